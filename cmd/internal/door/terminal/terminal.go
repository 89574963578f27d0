// Package terminal is a keyboard and a screen, local or at the far end of a connection:
// decoded keys, a size that follows the window, and somewhere to write.
package terminal

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// Size is a window's size in characters.
type Size struct{ Width, Height int }

// A client may report any size at all, so sizes are held within these.
const (
	MinWidth  = 20
	MaxWidth  = 500
	MinHeight = 5
	MaxHeight = 200
)

// clamped takes 0, which "ssh -tt" reports from a pipe, to mean the usual 80 by 24.
func (s Size) clamped() Size {
	if s.Width <= 0 {
		s.Width = 80
	}
	if s.Height <= 0 {
		s.Height = 24
	}
	return Size{min(max(s.Width, MinWidth), MaxWidth), min(max(s.Height, MinHeight), MaxHeight)}
}

// escapeWait is how long an Esc waits to become the start of a longer key.
const escapeWait = 50 * time.Millisecond

// Terminal is in raw mode: nothing is echoed, and Ctrl-C is a key like any other.
// One goroutine at a time takes its keys and writes to it; any may resize or close it.
type Terminal struct {
	out     io.Writer
	keys    chan Key
	resized chan struct{}
	size    atomic.Pointer[Size]
	closed  chan struct{}
	close   sync.Once
	reading sync.WaitGroup
	release func() // gives a local terminal back

	decoding sync.Mutex // shared by the reading goroutine and the Esc timer
	decoder  decoder
	reads    int
}

// New decodes keys from in, on a goroutine that ends when in does, or at the first key after Close.
func New(in io.Reader, out io.Writer, size Size) *Terminal {
	t := &Terminal{
		out:     out,
		keys:    make(chan Key, 64),
		resized: make(chan struct{}, 1),
		closed:  make(chan struct{}),
	}
	size = size.clamped()
	t.size.Store(&size)
	t.reading.Go(func() { t.read(in) })
	return t
}

// Keys is closed when the input ends, which its reader should take as a request to leave.
// Keys that nobody takes hold the sender back, and are not lost.
func (t *Terminal) Keys() <-chan Key { return t.keys }

// Size is the window's present size, within the limits.
func (t *Terminal) Size() Size { return *t.size.Load() }

// Resized receives after Size has changed. Changes that come in a burst are told once.
func (t *Terminal) Resized() <-chan struct{} { return t.resized }

// Resize records the window's new size. It never blocks.
func (t *Terminal) Resize(size Size) {
	size = size.clamped()
	if *t.size.Swap(&size) == size {
		return
	}
	select {
	case t.resized <- struct{}{}:
	default:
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
		if raw.Write(words); ended {
			raw.WriteString("\r\n")
		}
	}
	if _, err := t.out.Write(raw.Bytes()); err != nil {
		return 0, err
	}
	return len(text), nil
}

// Close stops the keys, and puts a local terminal back as it was. It may be called again.
func (t *Terminal) Close() {
	t.close.Do(func() {
		close(t.closed)
		if t.release != nil {
			t.release()
		}
	})
}

func (t *Terminal) read(in io.Reader) {
	buffer := make([]byte, 256)
	for {
		n, err := in.Read(buffer)
		if !t.decode(buffer[:n]) || err != nil {
			break
		}
	}
	t.decoding.Lock()
	defer t.decoding.Unlock()
	t.send(t.decoder.giveUp())
	close(t.keys)
}

// decode sends the keys in input, and reports whether anyone still wants them.
func (t *Terminal) decode(input []byte) bool {
	t.decoding.Lock()
	defer t.decoding.Unlock()
	t.reads++
	for _, b := range input {
		if first, second := t.decoder.next(b); !t.send(first) || !t.send(second) {
			return false
		}
	}
	if t.decoder.inEscape() {
		reads := t.reads
		time.AfterFunc(escapeWait, func() { t.endEscape(reads) })
	}
	return true
}

// endEscape settles an unfinished escape sequence, unless more input has come since that read.
func (t *Terminal) endEscape(reads int) {
	t.decoding.Lock()
	defer t.decoding.Unlock()
	if t.reads == reads {
		t.send(t.decoder.giveUp())
	}
}

func (t *Terminal) send(key Key) bool {
	if key == noKey {
		return true
	}
	select {
	case <-t.closed:
		return false
	default:
	}
	select {
	case t.keys <- key:
		return true
	case <-t.closed:
		return false
	}
}
