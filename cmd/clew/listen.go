package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"syscall"
)

func listen(flag, address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf("%s %q: give a host and a port, such as 127.0.0.1:2222, or :2222 for every address of this machine", flag, address)
	}
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w); choose another address with %s", address, failure.Err, flag)
	}
	return listener, err
}

func addressOf(listener net.Listener) *net.TCPAddr { return listener.Addr().(*net.TCPAddr) }

func isLoopback(listener net.Listener) bool { return addressOf(listener).IP.IsLoopback() }

// untilStopped ends at Ctrl-C or SIGTERM. A second signal changes nothing, because some supervisors send two at once.
func untilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	signal.Ignore(syscall.SIGPIPE) // losing the log's reader must not put the players out
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}

// parseNetwork takes one address for a network of one.
func parseNetwork(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return address.Prefix(address.BitLen())
	}
	return netip.ParsePrefix(text)
}
