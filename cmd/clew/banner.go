package main

import (
	"fmt"
	"io"
	"net"
	"os"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"clew/cmd/internal/door/ssh"
	"clew/cmd/internal/show/text"
)

// printBanner tells the host how to join, who else can, and where things are kept.
func (f *serveFlags) printBanner(out io.Writer, world string, address *net.TCPAddr, config ssh.Config, seeded bool) {
	var banner strings.Builder
	line := func(format string, args ...any) {
		banner.WriteString(text.Clean(fmt.Sprintf(format, args...)) + "\n")
	}
	line("Serving %s on %s. To join, with any name in place of NAME:", world, address)
	line("")
	line("    ssh -p %d NAME@%s", address.Port, hostToJoin(address.IP))
	line("")
	switch {
	case config.TrustLocal:
		line("This server is local only, so it does not ask for generated passphrases")
		line("(--require-passwords makes it). To open it to others: --listen :%d", address.Port)
	case address.IP.IsLoopback():
		line("This server is local only. To open it to others: --listen :%d", address.Port)
	default:
		line("This server is open to anyone who can reach this machine.")
	}
	line("")
	line("Saves:    %s", f.db)
	line("Host key: %s", gossh.FingerprintSHA256(config.HostKey.PublicKey()))
	if f.adminKeys != "" {
		line("Admins:   %d in %s", len(config.AdminKeys), f.adminKeys)
	}
	if seeded {
		line("Seed:     %d, for new characters; it has no effect on saved ones", f.seed)
	}
	if f.metrics != "" {
		line("Metrics:  http://%s/metrics and /healthz", f.metrics)
	}
	line("Ctrl-C stops the server. Every move is already saved.")
	fmt.Fprint(out, banner.String())
}

func hostToJoin(ip net.IP) string {
	if ip.Equal(net.IPv4(127, 0, 0, 1)) {
		return "localhost"
	}
	if name, err := os.Hostname(); err == nil && ip.IsUnspecified() {
		return name
	}
	return ip.String()
}
