//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
)

const keyboardPath = "/dev/tty"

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
