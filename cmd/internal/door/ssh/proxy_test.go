package ssh

import (
	"net"
	"net/netip"
	"testing"

	"github.com/pires/go-proxyproto"

	"clew/cmd/internal/door/sshtest"
	"clew/cmd/internal/lobby"
)

func trusting(network string) func(*testServer) {
	return func(s *testServer) { s.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(network)} }
}

// proxied is a login that says it is from an address, in one version of the PROXY protocol.
func (s *testServer) proxied(t *testing.T, name, from string, version byte) sshtest.Login {
	address := net.TCPAddrFromAddrPort(netip.MustParseAddrPort(from))
	header, err := proxyproto.HeaderProxyFromAddrs(version, address, address).Format()
	sshtest.Check(t, err)
	return sshtest.Login{Address: s.address, Name: name, Prelude: header}
}

func TestTrustedProxyGivesEachPlayerTheirOwnAddress(t *testing.T) {
	s := startWith(t, lobby.Limits{PerAddress: 1}, trusting("127.0.0.0/8"))
	s.proxied(t, "ada", "192.0.2.1:5", 1).Play(t)
	s.proxied(t, "bob", "[2001:db8::1]:5", 2).Play(t)
	s.as("host").Play(t)
	expect(t, s.proxied(t, "eve", "192.0.2.1:6", 2).Run(t, "look"), 1, "connections from your address")
	if !s.log.holds("msg=joined name=ada address=192.0.2.1:5") {
		t.Error("the log lacks the player's address")
	}
}

func TestNobodyElseCanChooseAnAddress(t *testing.T) {
	s := start(t, trusting("10.0.0.0/8"))
	s.proxied(t, "eve", "192.0.2.1:5", 1).Run(t, "look")
	if s.log.holds("192.0.2.1") {
		t.Error("a stranger's header was believed")
	}
}
