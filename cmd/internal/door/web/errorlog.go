package web

import (
	"log"
	"log/slog"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// errorLog takes net/http's complaints. Any stranger can cause one, as by a failed handshake, so they are rationed.
type errorLog struct {
	log    *slog.Logger
	ration rate.Sometimes
}

func newErrorLog(to *slog.Logger) *log.Logger {
	return log.New(&errorLog{log: to, ration: rate.Sometimes{First: 5, Interval: time.Minute}}, "", 0)
}

func (e *errorLog) Write(line []byte) (int, error) {
	complaint := strings.TrimSpace(string(line))
	if strings.HasPrefix(complaint, "http: panic") {
		e.log.Error("closed a connection after a panic", "panic", complaint)
	} else {
		e.ration.Do(func() { e.log.Warn("a web connection failed", "error", complaint) })
	}
	return len(line), nil
}
