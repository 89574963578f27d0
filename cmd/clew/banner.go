package main

import (
	"fmt"
	"io"
	"net"
	"strings"

	"clew/cmd/internal/address"
	"clew/cmd/internal/lobby"
	"clew/cmd/internal/show/text"
)

// printBanner tells the host how to join, who else can, and where things are kept.
func (f *serveFlags) printBanner(out io.Writer, world string, listening *net.TCPAddr, policy lobby.Policy, seeded bool) {
	var banner strings.Builder
	line := func(format string, args ...any) {
		banner.WriteString(text.Clean(fmt.Sprintf(format, args...)) + "\n")
	}
	which := "any name"
	if f.policy.Roster != "" {
		which = "a listed name"
	}
	line("Serving %s on %s. To join, with %s in place of NAME:", world, listening, which)
	line("")
	line("    %s", address.SSHCommand("NAME", listening))
	line("")
	if site := f.web.site(); site != "" {
		line("Or in a browser, where /lab is the maze lab:")
		line("")
		line("    %s/", site)
		line("")
	}
	isLocal := listening.IP.IsLoopback() && !f.web.isPublic()
	switch {
	case f.door.Lobby.TrustLocal:
		line("This server is local only, so it does not ask for generated passphrases")
		line("(--require-passwords makes it). To open it to others: %s", f.flagsToOpen(listening))
	case isLocal && f.proxies != nil:
		line("Others can reach this server only through its proxy.")
	case isLocal:
		line("This server is local only. To open it to others: %s", f.flagsToOpen(listening))
	case f.policy.Roster != "":
		line("This server is open to the names on its roster, from any machine that can reach it.")
	default:
		line("This server is open to anyone who can reach this machine.")
	}
	if !isLocal && listening.IP.IsLoopback() && f.proxies == nil {
		line("Its SSH door is local only. To open that too: --listen :%d", listening.Port)
	}
	if !isLocal && f.web.listener != nil && !f.web.isPublic() {
		line("Its web door is local only. To open that too: --web :%d", addressOf(f.web.listener).Port)
	}
	line("")
	line("Saves:    %s", f.db)
	line("Host key: %s", f.door.HostKeys.Fingerprint())
	if f.policy.AdminKeys != "" {
		line("Admins:   %d in %s", policy.Admins(), f.policy.AdminKeys)
	}
	if f.policy.Roster != "" {
		line("Roster:   %s in %s", text.Count(policy.Names(), "name"), f.policy.Roster)
		line("          Their first passphrases, to print, are in %s", f.door.Lobby.Slips.Path)
	}
	if seeded {
		line("Seed:     %d, for new characters; it has no effect on saved ones", f.seed)
	}
	if f.metrics != "" {
		line("Metrics:  http://%s/metrics and /healthz", f.metrics)
	}
	if f.web.door.URL != nil {
		line("Web door: %s, where the link above must lead", f.web.listener.Addr())
	}
	line("Ctrl-C stops the server. Every move is already saved.")
	fmt.Fprint(out, banner.String())
}

func (f *serveFlags) flagsToOpen(listening *net.TCPAddr) string {
	flags := fmt.Sprintf("--listen :%d", listening.Port)
	if f.web.listener != nil {
		flags += fmt.Sprintf(" --web :%d", addressOf(f.web.listener).Port)
	}
	return flags
}
