package terminal

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/cancelreader"
	"golang.org/x/term"
)

// ErrNoTerminal means that standard output is a pipe or a file, or that there is no keyboard.
var ErrNoTerminal = errors.New("this is not a terminal")

// ErrDumb means that nothing can be drawn on the terminal.
var ErrDumb = errors.New("this terminal cannot move its cursor (TERM=dumb)")

// IsDumb reports whether this process's terminal says that it cannot move its cursor.
func IsDumb() bool { return os.Getenv("TERM") == "dumb" }

// Open puts this process's terminal in raw mode until Close. It draws on standard output, and
// finds the keyboard even where standard input is a pipe. A signal to end the process closes
// Keys instead, so that the caller can tidy up; a second one ends it as usual.
func Open() (*Terminal, error) {
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, ErrNoTerminal
	}
	if IsDumb() {
		return nil, ErrDumb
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

// local is this process's own terminal.
type local struct {
	keyboard *os.File
	// A plain read, left blocked, would steal a key from whatever uses the terminal next.
	in      cancelreader.CancelReader
	signals chan os.Signal
	// switching keeps a signal's Close apart from a Suspend.
	switching sync.Mutex
	// giveBack undoes take.
	giveBack func()
}

func openKeyboard(keyboard *os.File) (*Terminal, error) {
	l := &local{keyboard: keyboard, signals: make(chan os.Signal, 1)}
	err := l.take()
	if err == nil {
		l.in, err = cancelreader.NewReader(keyboard)
	}
	if err != nil {
		l.giveBack()
		return nil, fmt.Errorf("cannot read single keys from this terminal: %w", err)
	}
	t := New(l.in, os.Stdout, localSize())
	t.local = l
	go t.followSize()
	go t.closeOn(l.signals)
	return t, nil
}

// take enters raw mode, and catches the signals that would leave the terminal in it.
func (l *local) take() error {
	signal.Notify(l.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	before, err := term.MakeRaw(int(l.keyboard.Fd()))
	restoreScreen := enableEscapes(os.Stdout)
	l.giveBack = func() {
		restoreScreen()
		if err == nil {
			_ = term.Restore(int(l.keyboard.Fd()), before) // it fails only when the terminal has gone
		}
		signal.Stop(l.signals)
	}
	return err
}

func (t *Terminal) closeLocal() {
	l := t.local
	l.switching.Lock()
	defer l.switching.Unlock()
	cancelled := l.in.Cancel()
	if cancelled {
		t.reading.Wait()
	}
	l.in.Close()
	l.giveBack()
	if l.keyboard != os.Stdin {
		l.keyboard.Close()
	}
}

// CanSuspend is false at the far end of a connection, where the process is a server, and on Windows.
func (t *Terminal) CanSuspend() bool { return t.local != nil && hasJobControl }

// Suspend does what Ctrl-Z does outside raw mode: it hands the terminal to the shell, and returns
// after "fg". The caller checks CanSuspend, and tidies the screen before and redraws it after.
func (t *Terminal) Suspend() {
	l := t.local
	l.switching.Lock()
	defer l.switching.Unlock()
	if t.isClosed() {
		return
	}
	t.switchPastes(ansi.ResetModeBracketedPaste)
	l.giveBack()
	stopJob()
	_ = l.take() // a terminal that has gone ends the keys
	t.switchPastes(ansi.SetModeBracketedPaste)
	t.Resize(localSize())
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
