package main

import (
	"net"
	"net/netip"
	"strconv"

	"clew/cmd/internal/door/web"
	"clew/cmd/internal/lab/online"
	"clew/cmd/internal/lobby"
	"clew/game"
)

const withoutTLS = "the web door is open to other machines without TLS, so anyone on the network can read passwords and cookies"

// newWebDoor adds to a door's settings what serve and web have in common.
func newWebDoor(door web.Config, l *lobby.Lobby, world string) *web.Server {
	door.Lobby = l
	door.Log = l.Log
	door.World = world
	door.Verbs = game.Verbs()
	door.Lab = online.New(l.Log, lobby.CountedAs)
	return web.New(door)
}

// plainSite is where a browser finds a listener that has no TLS.
func plainSite(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	host := hostToJoin(address.IP)
	// A phone can seldom look up a machine's name.
	if own := privateAddress(); address.IP.IsUnspecified() && own.IsValid() {
		host = own.String()
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(address.Port))
}

// privateAddress is this machine's first IPv4 address on a local network, or the zero value.
func privateAddress() netip.Addr {
	networks, _ := net.InterfaceAddrs() // none, if it fails
	for _, text := range networks {
		network, _ := netip.ParsePrefix(text.String())
		if network.Addr().Is4() && network.Addr().IsPrivate() {
			return network.Addr()
		}
	}
	return netip.Addr{}
}
