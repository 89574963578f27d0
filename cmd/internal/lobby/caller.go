package lobby

import (
	"context"
	"log/slog"
	"net/netip"
	"sync"

	"clew/cmd/internal/lobby/names"
	"clew/store"
)

// Caller is one connection, through any door, and what it has proved.
type Caller struct {
	lobby  *Lobby
	remote netip.AddrPort
	// address is what the limits count this caller under.
	address netip.Addr
	// overLimit means that the address is over its limit, which the caller is here to be told.
	overLimit bool

	mu sync.Mutex
	// knownHash is the hash of a password that this caller gave, chose or was given. Its salt
	// ties it to one account, and a new password makes it worthless.
	knownHash string
}

// Connect counts a connection, until Close. It gives nil for one that is to be closed without a word.
func (l *Lobby) Connect(remote netip.AddrPort) *Caller {
	c := &Caller{lobby: l, remote: remote, address: CountedAs(remote.Addr())}
	l.mu.Lock()
	defer l.mu.Unlock()
	if limit := l.Limits.PerAddress; limit > 0 {
		c.overLimit = l.byAddress[c.address] >= limit
		if l.byAddress[c.address]-callersToldOfLimit >= limit {
			l.CountRefusal(TooManyConnections)
			return nil
		}
	}
	l.byAddress[c.address]++
	l.callers++
	return c
}

// Close says that the connection has gone.
func (c *Caller) Close() {
	l := c.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	l.byAddress.drop(c.address)
	l.callers--
}

// NoteRefusal logs and counts a refusal. The lobby notes its own, so this is for those of a door.
func (c *Caller) NoteRefusal(name string, reason Reason, details ...slog.Attr) {
	c.lobby.CountRefusal(reason)
	fields := []slog.Attr{
		slog.String("name", clip(name, names.MaxLength)),
		slog.String("address", c.remote.String()),
		slog.String("reason", string(reason)),
	}
	c.lobby.Log.LogAttrs(context.Background(), slog.LevelInfo, "refused", append(fields, details...)...)
}

// refuse notes a refusal, and gives it back.
func (c *Caller) refuse(name string, why *Refusal) *Refusal {
	c.NoteRefusal(name, why.Reason)
	return why
}

// learn notes that this caller has a password, so that its later sessions need not ask for it.
func (c *Caller) learn(password store.Password) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.knownHash = password.Hash
}

func (c *Caller) knows(password store.Password) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.knownHash != "" && c.knownHash == password.Hash
}
