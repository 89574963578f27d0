package arena

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// A family is a program and all that it starts. A daemon leaves both its parent
// and its session, so members are also known by a mark in their environment.
type family struct {
	leader proc
	mark   string
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	mark := "CLEW_ARENA_RUN=" + rand.Text()
	cmd.Env = append(cmd.Environ(), mark)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	leader, _ := readProc(cmd.Process.Pid)
	return &family{leader, mark}, nil
}

func (f *family) includes(p proc) bool {
	if p.session == f.leader.pid {
		return true
	}
	if p.born < f.leader.born {
		return false
	}
	environ, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", p.pid))
	return bytes.Contains(environ, []byte(f.mark))
}

func (f *family) kill() {
	killTrees(f.includes, f.leader.pid)
	killGroup(f.leader.pid) // all that can be done where /proc is missing
}

// adoptOrphans makes this process the parent of any that a program abandons, even one that has
// shed its mark. killOrphans kills every child gained since, so it comes after the last trial.
func adoptOrphans() (killOrphans func()) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it there is only less to find
	self, _ := readProc(os.Getpid())
	// A shell that execs us hands over children of its own, such as the reader in "> >(tee log)".
	inherited := map[int]bool{}
	for _, p := range findTrees(func(p proc) bool { return p.parent == self.pid }) {
		inherited[p.pid] = true
	}
	isAdopted := func(p proc) bool {
		return p.parent == self.pid && p.session != self.session && !inherited[p.pid]
	}
	return func() { killTrees(isAdopted, 0) }
}

// blockedOnPipes reports whether every thread waits for a pipe or a child, so that only we could wake one.
func (f *family) blockedOnPipes() bool {
	members := findTrees(f.includes)
	for _, p := range members {
		if !p.dead && !waitsForPipeOrChild(p) {
			return false
		}
	}
	return len(members) > 0
}

func waitsForPipeOrChild(p proc) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/wchan", p.pid))
	for _, thread := range threads {
		waitsIn, _ := os.ReadFile(thread)
		forPipe := bytes.Contains(waitsIn, []byte("pipe_"))
		forChild := string(waitsIn) == "do_wait"
		if !forPipe && !forChild {
			return false
		}
	}
	return true
}

// hasUnread reports whether anything written to a pipe is still in it.
func hasUnread(pipe *os.File) bool {
	// After pipe.Fd, closing the pipe would no longer end a read of it.
	raw, err := pipe.SyscallConn()
	if err != nil {
		return false
	}
	unread := 0
	_ = raw.Control(func(fd uintptr) { unread, _ = unix.IoctlGetInt(int(fd), unix.TIOCINQ) }) // a closed pipe holds nothing
	return unread > 0
}
