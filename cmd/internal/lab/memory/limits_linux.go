package memory

import (
	"math"
	"runtime/metrics"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

const (
	// Go takes addresses 64 MiB at a time, and each new thread takes 8 MiB for its stack.
	addressReserve  = 100 * megabyte
	residentReserve = 32 * megabyte
)

var cgroupLimit = sync.OnceValues(memlimit.FromCgroup)

// limits lists those that are set, and can be read.
func limits() (all []limit) {
	self, err := procfs.Self()
	if err != nil {
		return nil
	}
	used, err := self.NewStatus()
	if err != nil {
		return nil
	}
	all = appendUlimit(all, "ulimit -v", unix.RLIMIT_AS, used.VmSize)
	all = appendUlimit(all, "ulimit -d", unix.RLIMIT_DATA, used.VmData)
	if most, err := cgroupLimit(); err == nil && most <= math.MaxInt64 {
		all = append(all, limit{
			name:   "under this container's or service's limit of " + sizeInWords(int64(most)),
			wayOut: "raise that limit",
			free:   int64(most) - int64(used.VmRSS) - residentReserve,
		})
	}
	return appendMachine(all)
}

func appendUlimit(all []limit, command string, resource int, used uint64) []limit {
	var most unix.Rlimit
	if err := unix.Getrlimit(resource, &most); err != nil || most.Cur > math.MaxInt64 {
		return all
	}
	// Go never gives addresses back, but uses them again. One allocation cannot be part old and part new.
	unused := int64(most.Cur) - int64(used) - addressReserve
	return append(all, limit{
		name:   "under the limit of " + sizeInWords(int64(most.Cur)) + " set by " + command,
		wayOut: "raise that limit",
		free:   max(unused, idleHeap()-residentReserve),
	})
}

func idleHeap() int64 {
	idle := []metrics.Sample{{Name: "/memory/classes/heap/free:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(idle)
	return int64(idle[0].Value.Uint64() + idle[1].Value.Uint64())
}

func appendMachine(all []limit) []limit {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return all
	}
	info, err := proc.Meminfo()
	if err != nil || info.MemAvailableBytes == nil || info.SwapFreeBytes == nil {
		return all
	}
	return append(all, limit{
		name:   "on this machine",
		wayOut: "close other programs",
		free:   int64(*info.MemAvailableBytes+*info.SwapFreeBytes) - residentReserve,
	})
}
