package terminal

import (
	"os"
	"time"

	"golang.org/x/sys/windows"
)

const (
	keyboardPath  = "CONIN$"
	hasJobControl = false
)

func stopJob() {}

// enableEscapes asks the console to obey escape sequences, which an old one shows as text.
func enableEscapes(screen *os.File) (restore func()) {
	handle := windows.Handle(screen.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(handle, &mode); err != nil {
		return func() {}
	}
	_ = windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { _ = windows.SetConsoleMode(handle, mode) }
}

// followSize polls, because Windows has no signal for a resize.
func (t *Terminal) followSize() {
	ticker := time.NewTicker(250 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			t.Resize(localSize())
		case <-t.closed:
			return
		}
	}
}
