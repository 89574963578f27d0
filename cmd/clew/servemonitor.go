package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"

	"clew/cmd/internal/monitor"
)

// The values of --log-format.
const (
	logAsText = "text"
	logAsJSON = "json"
)

func newLog(format string, out io.Writer) (*slog.Logger, error) {
	switch format {
	case logAsText:
		return slog.New(slog.NewTextHandler(out, nil)), nil
	case logAsJSON:
		return slog.New(slog.NewJSONHandler(out, nil)), nil
	}
	return nil, fmt.Errorf("--log-format is text or json, not %q", format)
}

// serveMetrics replaces f.metrics with the address that it got.
func (f *serveFlags) serveMetrics(metrics *monitor.Monitor) (stop func(), err error) {
	errExposed := errors.New("--pprof needs --metrics on a loopback address, such as 127.0.0.1:9122")
	switch {
	case f.metrics == "" && f.pprof:
		return nil, errExposed
	case f.metrics == "":
		return func() {}, nil
	}
	listener, err := listen("--metrics", f.metrics)
	if err != nil {
		return nil, err
	}
	if f.pprof && !isLoopback(listener) {
		return nil, errors.Join(errExposed, listener.Close())
	}
	f.metrics = listener.Addr().String()
	return metrics.Serve(listener, f.pprof), nil
}
