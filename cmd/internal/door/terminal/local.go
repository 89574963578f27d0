package terminal

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/muesli/cancelreader"
	"golang.org/x/term"
)

// ErrNoTerminal means that standard output is a pipe or a file, or that there is no keyboard.
var ErrNoTerminal = errors.New("this is not a terminal")

// IsDumb reports whether this process's terminal says that it cannot move its cursor.
func IsDumb() bool { return os.Getenv("TERM") == "dumb" }

// Open puts this process's terminal in raw mode until Close. It draws on standard output, and
// finds the keyboard even where standard input is a pipe. A signal to end the process closes
// Keys instead, so that the caller can tidy up; a second one ends it as usual.
func Open() (*Terminal, error) {
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, ErrNoTerminal
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		return openKeyboard(os.Stdin)
	}
	keyboard, err := os.OpenFile(keyboardPath, os.O_RDWR, 0)
	if err != nil {
		return nil, ErrNoTerminal
	}
	return openKeyboard(keyboard)
}

func openKeyboard(keyboard *os.File) (*Terminal, error) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	before, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		signal.Stop(signals)
		return nil, fmt.Errorf("cannot read single keys from this terminal: %w", err)
	}
	restore := func() {
		_ = term.Restore(int(keyboard.Fd()), before) // it fails only when the terminal has gone
		signal.Stop(signals)
	}
	// A read left blocked would steal a key from whatever uses the terminal next.
	in, err := cancelreader.NewReader(keyboard)
	if err != nil {
		restore()
		return nil, fmt.Errorf("cannot read single keys from this terminal: %w", err)
	}
	t := New(in, os.Stdout, localSize())
	restoreScreen := enableEscapes(os.Stdout)
	t.release = func() {
		cancelled := in.Cancel()
		if cancelled {
			t.reading.Wait()
		}
		in.Close()
		restoreScreen()
		restore()
		if keyboard != os.Stdin {
			keyboard.Close()
		}
	}
	go t.followSize()
	go t.closeOn(signals)
	return t, nil
}

func (t *Terminal) closeOn(signals <-chan os.Signal) {
	select {
	case <-signals:
		t.Close()
	case <-t.closed:
	}
}

func localSize() Size {
	width, height, _ := term.GetSize(int(os.Stdout.Fd())) // zero stands for the usual size
	return Size{width, height}
}
