package terminal

import (
	"io"
	"time"
)

// escapeWait is how long an Esc waits to become the start of a longer key.
const escapeWait = 50 * time.Millisecond

func (t *Terminal) read(in io.Reader) {
	buffer := make([]byte, 256)
	for {
		n, err := in.Read(buffer)
		wanted := t.decode(buffer[:n])
		if !wanted || err != nil {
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
		first, second := t.decoder.next(b)
		for _, key := range [...]Key{first, second} {
			wanted := t.send(key)
			if !wanted {
				return false
			}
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

// send reports false once the terminal is closed.
func (t *Terminal) send(key Key) bool {
	if key == noKey {
		return true
	}
	// Alone, the second select could go on choosing a channel that has room over one that is closed.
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
