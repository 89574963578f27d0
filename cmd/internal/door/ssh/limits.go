package ssh

import "time"

// The bounds that are SSH's own. The lobby has those that hold for every door.
const (
	maxSessions     = 10 // on one connection, as OpenSSH has it
	maxEnvBytes     = 8 << 10
	maxAuthTries    = 32 // an agent may hold many keys
	maxKeylessTries = 3  // as many as OpenSSH makes
	// wireRate is the bytes a second that a client may send, after wireBurst of them.
	wireRate  = 32 << 10
	wireBurst = 4 << 20
)

// timeouts are how long the server waits for things.
type timeouts struct {
	proposal time.Duration // for a client to say which host keys it can check
	login    time.Duration // for a connection to start a game, or answer a password prompt
	write    time.Duration // for a client to take what is written
	goodbye  time.Duration // for clients to hang up when the server stops
}

func defaultTimeouts() timeouts {
	return timeouts{proposal: 3 * time.Second, login: time.Minute, write: 30 * time.Second, goodbye: 2 * time.Second}
}
