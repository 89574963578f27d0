package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"time"

	"clew/cmd/internal/address"
	"clew/cmd/internal/datadir"
	"clew/cmd/internal/door/ssh"
	"clew/cmd/internal/lobby"
)

func usualLimits() lobby.Limits {
	return lobby.Limits{Players: 1000, PerAddress: 200, Rate: 20, Idle: time.Hour, WrongPasswordDelay: time.Second}
}

// prepareDoors checks the limits, and fills in all of each door's settings that do not need a running game.
func (f *serveFlags) prepareDoors(log *slog.Logger) (err error) {
	leastCount := min(f.limits.Players, f.limits.PerAddress, f.door.MaxHandshakes, f.limits.Rate)
	if leastCount < 0 || f.limits.Idle < 0 {
		return errors.New("a limit cannot be negative; 0 lifts it")
	}
	for _, text := range f.proxies {
		proxies, err := parseNetwork(strings.TrimSpace(text))
		if err != nil {
			return fmt.Errorf("--trusted-proxy %q: give an address or a network, such as 127.0.0.1 or 10.0.0.0/8", text)
		}
		f.door.TrustedProxies = append(f.door.TrustedProxies, proxies)
	}
	if f.hostKey == "" {
		f.hostKey, err = datadir.HostKey()
		if err != nil {
			return err
		}
	}
	f.web.door.TrustedProxies = f.door.TrustedProxies
	if err := f.web.prepare(filepath.Dir(f.hostKey), log); err != nil {
		return err
	}
	f.door.Log = log
	f.door.HostKeys, err = ssh.LoadHostKeys(f.hostKey, log)
	return err
}

// lobbyConfig adds what the flags say.
func (f *serveFlags) lobbyConfig(config lobby.Config, listening *net.TCPAddr) lobby.Config {
	config.Limits = f.limits
	config.WebURL = f.web.site()
	// A proxy brings strangers to loopback, and a class may share one machine.
	isShared := f.requirePasswords || f.proxies != nil || f.policy.Roster != ""
	config.TrustLocal = listening.IP.IsLoopback() && !f.web.isPublic() && !isShared
	config.Slips = lobby.Slips{
		Path:      strings.TrimSuffix(f.db, filepath.Ext(f.db)) + "-passphrases.txt",
		HowToJoin: func(name string) string { return f.howToJoin(name, listening) },
	}
	return config
}

// howToJoin is for a pupil's slip. It leaves out an SSH door that they could not reach.
func (f *serveFlags) howToJoin(name string, listening *net.TCPAddr) string {
	switch {
	case f.web.listener == nil:
		return address.SSHCommand(name, listening)
	case f.web.isPublic() && listening.IP.IsLoopback():
		return f.web.site()
	}
	return f.web.site() + " or " + address.SSHCommand(name, listening)
}
