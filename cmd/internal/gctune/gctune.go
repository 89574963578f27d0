// Package gctune suits Go's garbage collector to the number of players. With thousands of
// them a collection holds every reply up, so it is worth much memory to have few collections.
package gctune

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// The ballast is never touched, so it costs no memory. It keeps a small heap from being collected all the time.
	ballastBytes = 32 << 20
	// crowdedHeap is the live heap of about 2,000 players, with the ballast.
	crowdedHeap = 128 << 20
	// These are values of GOGC.
	usualPercent, crowdedPercent = 50, 400
)

// Run adjusts the collector until ctx ends. It does nothing where GOGC is set.
func Run(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	ballast := make([]byte, ballastBytes)
	defer runtime.KeepAlive(ballast)
	current := 0
	for ctx.Err() == nil {
		// Setting it stops every goroutine for a moment, so it is set only when it changes.
		if wanted := wantedPercent(); wanted != current {
			debug.SetGCPercent(wanted)
			current = wanted
		}
		time.Sleep(time.Second)
	}
}

func wantedPercent() int {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	if live[0].Value.Uint64() > crowdedHeap {
		return crowdedPercent
	}
	return usualPercent
}
