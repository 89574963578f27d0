package web

import (
	"container/list"
	"crypto/tls"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"clew/cmd/internal/lobby"
)

// connections bounds those of HTTP. One that has become a socket is the lobby's to count.
type connections struct {
	most, mostPerAddress int
	isProxy              func(netip.Addr) bool

	mu sync.Mutex
	// queue holds each net.Conn, with the one that has gone longest without a new request in front.
	queue     list.List
	members   map[net.Conn]*member
	byAddress map[netip.Addr]int
}

type member struct {
	place   *list.Element
	address netip.Addr
	used    bool
}

func newConnections(most, mostPerAddress int, isProxy func(netip.Addr) bool) *connections {
	return &connections{
		most:           most,
		mostPerAddress: mostPerAddress,
		isProxy:        isProxy,
		members:        map[net.Conn]*member{},
		byAddress:      map[netip.Addr]int{},
	}
}

// note is an http.Server's ConnState.
func (c *connections) note(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch state {
	case http.StateNew:
		c.add(conn)
	case http.StateActive:
		if m := c.members[conn]; m != nil {
			m.used = true
			c.queue.MoveToBack(m.place)
		}
	case http.StateHijacked, http.StateClosed:
		c.remove(conn)
	}
}

// add makes room in a full server by closing the stalest connection, so that idle or slow ones keep nobody out.
func (c *connections) add(conn net.Conn) {
	peer := parsePeer(conn.RemoteAddr().String()).Addr()
	address := lobby.CountedAs(peer)
	if c.byAddress[address] >= c.mostPerAddress && !c.isProxy(peer) {
		cut(conn)
		return
	}
	if len(c.members) >= c.most {
		stalest := c.queue.Front().Value.(net.Conn)
		c.remove(stalest)
		cut(stalest)
	}
	c.members[conn] = &member{place: c.queue.PushBack(conn), address: address}
	c.byAddress[address]++
}

func (c *connections) remove(conn net.Conn) {
	m := c.members[conn]
	if m == nil {
		return
	}
	delete(c.members, conn)
	c.queue.Remove(m.place)
	c.byAddress[m.address]--
	if c.byAddress[m.address] == 0 {
		delete(c.byAddress, m.address)
	}
}

// closeUnused closes the spare connections that browsers open ahead of need. Shutdown would wait for them.
func (c *connections) closeUnused() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for conn, m := range c.members {
		if !m.used {
			cut(conn)
		}
	}
}

// cut closes a connection at once. TLS would first wait to write that it is closing.
func cut(conn net.Conn) {
	if secured, ok := conn.(*tls.Conn); ok {
		conn = secured.NetConn()
	}
	conn.Close()
}
