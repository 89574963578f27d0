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

// The places of some fields of proc_pid_stat(5), counted from the one after the name.
const (
	stateField   = 0
	parentField  = 1
	sessionField = 3
	threadsField = 17
	bornField    = 19
)

// readProc reads the fields that follow the name, which may hold anything.
func readProc(pid int) (p proc, ok bool) {
	p.pid = pid
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
	fields := strings.Fields(string(afterName))
	if len(fields) <= bornField {
		return p, false
	}
	p.dead = fields[stateField] == "Z" && fields[threadsField] == "1" // a zombie with no thread left
	p.parent, _ = strconv.Atoi(fields[parentField])
	p.session, _ = strconv.Atoi(fields[sessionField])
	p.born, _ = strconv.ParseUint(fields[bornField], 10, 64)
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
		p, exists := readProc(pid)
		if !exists {
			continue
		}
		if chosen(p) {
			found = append(found, p)
		} else {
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
	deadline := time.Now().Add(exitWait)
	for time.Now().Before(deadline) {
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
		time.Sleep(time.Millisecond)
	}
}
