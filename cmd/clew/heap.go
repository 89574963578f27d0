package main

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
	usualHeadroom, crowdedHeadroom = 50, 400
)

// tuneCollector suits Go's garbage collector to the crowd until ctx ends, unless GOGC is set. With thousands
// of players a collection holds every reply up, so it is worth much memory to have few of them.
func tuneCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	ballast := make([]byte, ballastBytes)
	defer runtime.KeepAlive(ballast)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for set := 0; ctx.Err() == nil; time.Sleep(time.Second) {
		headroom := usualHeadroom
		if metrics.Read(live); live[0].Value.Uint64() > crowdedHeap {
			headroom = crowdedHeadroom
		}
		if headroom != set { // setting it stops the world for a moment
			debug.SetGCPercent(headroom)
			set = headroom
		}
	}
}
