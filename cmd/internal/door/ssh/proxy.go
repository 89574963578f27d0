package ssh

import (
	"net"
	"net/netip"
	"slices"

	"github.com/pires/go-proxyproto"
)

// behindProxy gives a client's own address, and its connection from after the proxy's header. Only
// a trusted proxy is believed. A header may be left out, so that the host can still connect directly.
func (s *Server) behindProxy(raw net.Conn) (net.Conn, netip.AddrPort) {
	peer := addressOf(raw)
	holdsPeer := func(proxies netip.Prefix) bool { return proxies.Contains(peer.Addr().WithZone("")) }
	if !slices.ContainsFunc(s.TrustedProxies, holdsPeer) {
		return raw, peer
	}
	proxied := proxyproto.NewConn(raw, proxyproto.WithPolicy(proxyproto.USE), proxyproto.SetReadHeaderTimeout(s.timeouts.proposal))
	return proxied, addressOf(proxied)
}

func addressOf(conn net.Conn) netip.AddrPort {
	tcp, _ := conn.RemoteAddr().(*net.TCPAddr)
	address := tcp.AddrPort() // the zero value for nil
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}
