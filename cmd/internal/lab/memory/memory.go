// Package memory says whether there is room for large work. Go cannot recover from running out:
// it ends in a stack trace, or the system kills it without a word. Only Linux's limits are known.
package memory

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"time"
)

const (
	megabyte = 1_000_000
	gigabyte = 1000 * megabyte
	// worthChecking spares small work the cost of asking the system.
	worthChecking = 16 * megabyte
	// fastestGrowth, in bytes a millisecond, sets how soon the memory must be looked at again.
	fastestGrowth = 4 * megabyte
)

// A limit is one of the bounds on this process's memory.
type limit struct {
	// name follows "free" in a sentence.
	name, wayOut string
	// free leaves out a reserve, for all that is too small to be checked. It is negative once that is in use.
	free int64
}

func tightest() limit {
	all := append(limits(), limit{free: math.MaxInt64})
	return slices.MinFunc(all, func(a, b limit) int { return cmp.Compare(a.free, b.free) })
}

// tightestFor collects the garbage first, if that could matter for so many bytes.
func tightestFor(bytes int64) limit {
	if l := tightest(); l.free/2 >= bytes {
		return l
	}
	debug.FreeOSMemory()
	return tightest()
}

// Check refuses work that needs more bytes than are free. The error begins with what.
func Check(what string, bytes int64) error {
	if bytes < worthChecking {
		return nil
	}
	l := tightestFor(bytes)
	if bytes <= l.free {
		return nil
	}
	return fmt.Errorf("%s would take about %s of memory, and only %s is free %s: %s, or use a smaller maze",
		what, sizeInWords(bytes), sizeInWords(max(l.free, 0)), l.name, l.wayOut)
}

// Watch is for work whose need cannot be known beforehand. It returns an error just before the memory
// runs out, or nil when ctx ends. From then on the collector keeps garbage within the limit too.
func Watch(ctx context.Context) error {
	limitGarbage()
	for {
		l := tightestFor(0)
		if l.free < 0 {
			return fmt.Errorf("the work has used up the memory that was free %s: %s, or use a smaller maze", l.name, l.wayOut)
		}
		milliseconds := min(max(l.free/fastestGrowth, 10), 500)
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Duration(milliseconds) * time.Millisecond):
		}
	}
}

func limitGarbage() {
	free := tightest().free
	isChosen := debug.SetMemoryLimit(-1) != math.MaxInt64 // by GOMEMLIMIT
	if free == math.MaxInt64 || isChosen {
		return
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	debug.SetMemoryLimit(int64(stats.Sys-stats.HeapReleased) + max(free, 0))
}

// sizeInWords words a number of bytes.
func sizeInWords(bytes int64) string {
	if bytes < gigabyte {
		return fmt.Sprintf("%d MB", bytes/megabyte)
	}
	return fmt.Sprintf("%.2f GB", float64(bytes)/gigabyte)
}
