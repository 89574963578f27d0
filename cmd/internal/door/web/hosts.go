package web

import (
	"errors"
	"net"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
)

var usualPorts = map[string]string{"http": "80", "https": "443"}

// ParseURL reads the address that players type, and spells it as a browser spells an origin.
func ParseURL(text string) (*url.URL, error) {
	typed, err := url.Parse(strings.TrimSpace(text))
	if err != nil || usualPorts[typed.Scheme] == "" || typed.Hostname() == "" {
		return nil, errors.New("give the address that players type, such as https://maze.example.org")
	}
	if strings.Trim(typed.Path, "/") != "" || typed.RawQuery != "" || typed.Fragment != "" || typed.User != nil {
		return nil, errors.New("the game needs a host name or a port to itself, so give nothing after those")
	}
	host, err := canonicalHost(typed.Hostname())
	if err != nil {
		return nil, err
	}
	if typed.Port() != "" && typed.Port() != usualPorts[typed.Scheme] {
		if port, err := strconv.ParseUint(typed.Port(), 10, 16); err != nil || port == 0 {
			return nil, errors.New("a port is from 1 to 65535")
		}
		host += ":" + typed.Port()
	}
	return &url.URL{Scheme: typed.Scheme, Host: host}, nil
}

func canonicalHost(name string) (string, error) {
	if address, err := netip.ParseAddr(name); err == nil && address.Is6() {
		return "[" + address.String() + "]", nil
	}
	return idna.New(idna.MapForLookup(), idna.StrictDomainName(false)).ToASCII(name)
}

// IsLoopback reports whether a host name or an address can only mean the machine that uses it.
func IsLoopback(name string) bool {
	address, _ := netip.ParseAddr(name)
	return name == "localhost" || strings.HasSuffix(name, ".localhost") || address.IsLoopback()
}

// hosts are the names that the server answers to. Any other may be a stranger's, whose DNS has been
// pointed here so that their page can reach this server from a visitor's browser.
type hosts struct {
	names []string
	// anyAddress allows every IP address. Nobody can point one of those elsewhere.
	anyAddress bool
}

func newHosts(listening net.Addr, public *url.URL) hosts {
	h := hosts{anyAddress: !parsePeer(listening.String()).Addr().IsLoopback()}
	if public != nil {
		h.names = []string{plainName(public.Host)}
		return h
	}
	if machine, err := os.Hostname(); err == nil && h.anyAddress {
		machine = strings.ToLower(machine)
		short, _, _ := strings.Cut(machine, ".")
		h.names = []string{machine, short, short + ".local"}
	}
	return h
}

// allow takes a Host header.
func (h hosts) allow(host string) bool {
	name := plainName(host)
	address, _ := netip.ParseAddr(name)
	isAllowedAddress := h.anyAddress && address.IsValid()
	return IsLoopback(name) || slices.Contains(h.names, name) || isAllowedAddress
}

// plainName gives a Host header's name, with no port, capitals or final dot.
func plainName(host string) string {
	name := (&url.URL{Host: host}).Hostname()
	return strings.TrimSuffix(strings.ToLower(name), ".")
}
