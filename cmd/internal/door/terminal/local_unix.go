//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

const (
	keyboardPath  = "/dev/tty"
	hasJobControl = true
)

// stopJob stops every process of this job, as the terminal would, and returns once it is continued.
func stopJob() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	_ = syscall.Kill(0, syscall.SIGTSTP) // a process may always signal its own group
	select {
	case <-continued:
	case <-time.After(500 * time.Millisecond): // the system stops no job that has no shell to continue it
	}
}

func enableEscapes(*os.File) (restore func()) { return func() {} }

func (t *Terminal) followSize() {
	changes := make(chan os.Signal, 1)
	signal.Notify(changes, syscall.SIGWINCH)
	defer signal.Stop(changes)
	for {
		t.Resize(localSize())
		select {
		case <-changes:
		case <-t.closed:
			return
		}
	}
}
