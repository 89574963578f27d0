// Package address works out what a player types to reach a listener on this machine.
package address

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"strconv"
	"strings"
)

// SSHCommand joins under a name.
func SSHCommand(name string, listening *net.TCPAddr) string {
	login := name + "@" + hostOf(listening.IP)
	if strings.Contains(name, "'") {
		login = `"` + login + `"` // for the player's shell
	}
	return fmt.Sprintf("ssh -p %d %s", listening.Port, login)
}

// SecureSite is where a browser finds a listener that has TLS. It has the machine's name, as a certificate does.
func SecureSite(listening *net.TCPAddr) string {
	return "https://" + net.JoinHostPort(hostOf(listening.IP), strconv.Itoa(listening.Port))
}

// PlainSite is where a browser finds a listener that has no TLS.
func PlainSite(listening *net.TCPAddr) string {
	host := hostOf(listening.IP)
	// A phone can seldom look up a machine's name.
	if own := privateAddress(); listening.IP.IsUnspecified() && own.IsValid() {
		host = own.String()
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(listening.Port))
}

func hostOf(ip net.IP) string {
	if ip.Equal(net.IPv4(127, 0, 0, 1)) {
		return "localhost"
	}
	if name, err := os.Hostname(); err == nil && ip.IsUnspecified() {
		return name
	}
	return ip.String()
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
