package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneCollector suits Go's garbage collector to a server, unless GOGC says otherwise. Each cycle scans
// every player's stacks, so a small heap should be collected less often than by default, and a large one
// needs less headroom. The ballast, which is never touched and so costs no memory, does the first.
// The function returned must be called when the server stops.
func tuneCollector() (stop func()) {
	const ballastBytes, headroomPercent = 32 << 20, 50
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	debug.SetGCPercent(headroomPercent)
	ballast := make([]byte, ballastBytes)
	return func() { runtime.KeepAlive(ballast) }
}
