package arena

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A proc is what /proc says of a process.
type proc struct {
	pid, parent, session int
	born                 uint64 // in clock ticks
	dead                 bool
}

// readProc reads the fields of proc_pid_stat(5) that follow the name, which may hold anything.
func readProc(pid int) (p proc, ok bool) {
	p.pid = pid
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) < 20 {
		return p, false
	}
	p.dead = fields[0] == "Z" && fields[17] == "1" // a zombie with no thread left
	p.parent, _ = strconv.Atoi(fields[1])
	p.session, _ = strconv.Atoi(fields[3])
	p.born, _ = strconv.ParseUint(fields[19], 10, 64)
	return p, true
}

// findTrees lists the chosen processes and their descendants.
func findTrees(chosen func(proc) bool) []proc {
	var found []proc
	children := map[int][]proc{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if p, ok := readProc(pid); ok && chosen(p) {
			found = append(found, p)
		} else if ok {
			children[p.parent] = append(children[p.parent], p)
		}
	}
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i].pid]...)
	}
	return found
}

// killTrees goes round until nobody is left, since one may fork while the others die.
// It collects the dead that were left to us, but for the one that os/exec is waiting for.
func killTrees(chosen func(proc) bool, awaited int) {
	for deadline := time.Now().Add(exitWait); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		done := true
		for _, p := range findTrees(chosen) {
			// Either call fails only where there is nothing left for it to do.
			if !p.dead {
				done = false
				_ = syscall.Kill(p.pid, syscall.SIGKILL)
			} else if p.pid != awaited {
				_, _ = syscall.Wait4(p.pid, nil, syscall.WNOHANG, nil)
			}
		}
		if done {
			return
		}
	}
}
