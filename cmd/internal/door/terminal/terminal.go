// Package terminal is a keyboard and a screen, local or at the far end of a connection:
// decoded keys, a size that follows the window, and somewhere to write. It knows nothing of
// lines or of the game: package console and the animations are built on it.
package terminal

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"
)

// Terminal is in raw mode: nothing is echoed, and Ctrl-C is a key like any other.
// One goroutine at a time takes its keys and writes to it; any may resize or close it.
type Terminal struct {
	out     io.Writer
	keys    chan Key
	resized chan struct{}
	size    atomic.Pointer[Size]
	closed  chan struct{}
	closing sync.Once
	reading sync.WaitGroup
	local   *local // nil at the far end of a connection

	markingPastes atomic.Bool
	wake          atomic.Pointer[func()]

	decoding sync.Mutex // shared by the reading goroutine and the Esc timer
	decoder  decoder
	reads    int
	// undecoded counts the bytes of the last read that follow the key being sent.
	undecoded atomic.Int32
}

// New decodes keys from in, on a goroutine that ends when in does, or at the first key after Close.
func New(in io.Reader, out io.Writer, size Size) *Terminal {
	t := &Terminal{
		out:     out,
		keys:    make(chan Key, 64),
		resized: make(chan struct{}, 1),
		closed:  make(chan struct{}),
	}
	size = size.Clamped()
	t.size.Store(&size)
	t.reading.Go(func() { t.read(in) })
	return t
}

// Keys is closed when the input ends, which its reader should take as a request to leave.
// Keys that nobody takes hold the sender back, and are not lost.
func (t *Terminal) Keys() <-chan Key { return t.keys }

// Notify has wake called after Keys or Resized has something new, or Keys is closed. Wake must not wait.
func (t *Terminal) Notify(wake func()) { t.wake.Store(&wake) }

func (t *Terminal) notify() {
	if wake := t.wake.Load(); wake != nil {
		(*wake)()
	}
}

// KeysAreWaiting reports whether more input has already come, as it does in a paste or from a script.
func (t *Terminal) KeysAreWaiting() bool { return t.undecoded.Load() > 0 || len(t.keys) > 0 }

// Size is the window's present size, within the limits.
func (t *Terminal) Size() Size { return *t.size.Load() }

// Resized receives after Size has changed. Changes that come in a burst are told once.
func (t *Terminal) Resized() <-chan struct{} { return t.resized }

// Resize records the window's new size. It never blocks.
func (t *Terminal) Resize(size Size) {
	size = size.Clamped()
	before := t.size.Swap(&size)
	if *before == size {
		return
	}
	select {
	case t.resized <- struct{}{}:
		t.notify()
	default: // an earlier change is still waiting to be told
	}
}

// outgoing lends buffers, so that a write makes no garbage and an idle terminal holds none.
var outgoing = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Write sends text in one piece. "\n" goes to the start of the next line.
func (t *Terminal) Write(text []byte) (int, error) {
	raw := outgoing.Get().(*bytes.Buffer)
	defer outgoing.Put(raw)
	raw.Reset()
	for line := range bytes.Lines(text) {
		words, ended := bytes.CutSuffix(line, []byte("\n"))
		raw.Write(words)
		if ended {
			raw.WriteString("\r\n")
		}
	}
	if _, err := t.out.Write(raw.Bytes()); err != nil {
		return 0, err
	}
	return len(text), nil
}

// MarkPastes asks the terminal to tell a paste from typing, until Close.
func (t *Terminal) MarkPastes() {
	t.markingPastes.Store(true)
	t.switchPastes(ansi.SetModeBracketedPaste)
}

func (t *Terminal) switchPastes(code string) {
	if t.markingPastes.Load() {
		_, _ = io.WriteString(t.out, code) // a terminal that has gone has no modes
	}
}

// Close stops the keys, and puts the terminal back as it was. It may be called again.
func (t *Terminal) Close() {
	t.closing.Do(func() {
		close(t.closed)
		t.switchPastes(ansi.ResetModeBracketedPaste)
		if t.local != nil {
			t.closeLocal()
		}
	})
}

func (t *Terminal) isClosed() bool {
	select {
	case <-t.closed:
		return true
	default:
		return false
	}
}
