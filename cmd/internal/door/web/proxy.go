package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// clientOf gives the address that a request is from. Each proxy adds the one that it heard from to the right of
// X-Forwarded-For, so the list is believed from the right, and only for as long as trusted proxies wrote it.
func (s *Server) clientOf(r *http.Request) netip.AddrPort {
	client := parsePeer(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, text := range slices.Backward(hops) {
		hop := parsePeer(strings.TrimSpace(text))
		if !s.isTrustedProxy(client.Addr()) || !hop.IsValid() {
			break
		}
		client = hop
	}
	return client
}

func (s *Server) isTrustedProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(address.WithZone("")) })
}

// parsePeer reads an address, with or without a port. It gives the zero value for anything else.
func parsePeer(text string) netip.AddrPort {
	if peer, err := netip.ParseAddrPort(text); err == nil {
		return netip.AddrPortFrom(peer.Addr().Unmap(), peer.Port())
	}
	address, _ := netip.ParseAddr(text)
	return netip.AddrPortFrom(address.Unmap(), 0)
}

// isForwarded reports whether a request says that it came through a proxy.
func isForwarded(r *http.Request) bool {
	has := func(name string) bool { return r.Header.Get(name) != "" }
	return slices.ContainsFunc([]string{"X-Forwarded-For", "X-Real-Ip", "Forwarded"}, has)
}
