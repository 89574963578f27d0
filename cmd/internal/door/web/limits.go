package web

import (
	"math"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"clew/cmd/internal/lobby/pace"
	"clew/world/mouse"
)

// The bounds that are the web's own. The lobby has those that hold for every door, and the lab has its own.
const (
	// maxHeaderBytes leaves room for the cookies of other programs on the same host.
	maxHeaderBytes = 32 << 10
	maxLoginBytes  = 8 << 10
	// maxMessageBytes holds the longest program, though JSON should double each of its characters.
	maxMessageBytes = 2*mouse.MaxProgram + 16<<10
	// queuedMessages is how many lines may wait while the socket is still read, and its probes answered.
	queuedMessages = 8

	// maxConnections counts HTTP connections, and not sockets.
	maxConnections = 4096
	// connectionsPerBrowser is as many as one opens to a host.
	connectionsPerBrowser = 6
	// fewestBrowsers keeps a low limit on an address's players from stopping their pages loading.
	fewestBrowsers = 20
	// requestBurstSeconds is how many seconds' worth of requests to the lobby may come at once.
	requestBurstSeconds = 5
	// pollsPerSecond is a little more than a projector's page makes.
	pollsPerSecond = 3
)

// browsersPerAddress is the lobby's limit, held to a range in which it is safe to multiply.
func browsersPerAddress(players int) int { return min(max(players, fewestBrowsers), math.MaxInt16) }

func connectionsPerAddress(players int) int {
	if players == 0 {
		return maxConnections
	}
	return connectionsPerBrowser * browsersPerAddress(players)
}

// requestLimits allow an address so many requests a second for each browser that it may have.
func requestLimits(players, perSecond int) *pace.Limiters[netip.Addr] {
	if players == 0 {
		return nil
	}
	requests := perSecond * browsersPerAddress(players)
	return pace.NewLimiters[netip.Addr](rate.Limit(requests), requestBurstSeconds*requests)
}

// timeouts are how long the server waits for things.
type timeouts struct {
	header   time.Duration // for a TLS handshake, and for a request's header
	request  time.Duration // for all of a request, which may bring the lab a few megabytes
	response time.Duration // from the header to the end of the answer
	idle     time.Duration // for a connection's next request
	ping     time.Duration // between a socket's pings, and for the answer to one
	goodbye  time.Duration // for a socket that is to be closed to take its last words
}

func defaultTimeouts() timeouts {
	return timeouts{
		header:   10 * time.Second,
		request:  time.Minute,
		response: 2 * time.Minute,
		idle:     time.Minute,
		ping:     25 * time.Second,
		goodbye:  2 * time.Second,
	}
}
