package terminal

import (
	"io"
	"time"
)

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
	t.decoder.giveUp()
	t.sendDecoded()
	close(t.keys)
	t.notify()
}

// decode sends the keys in input, and reports whether anyone still wants them.
func (t *Terminal) decode(input []byte) bool {
	t.decoding.Lock()
	defer t.decoding.Unlock()
	defer t.notify() // once, so that the keys of one read are taken together
	t.reads++
	for i, b := range input {
		t.undecoded.Store(int32(len(input) - i - 1))
		t.decoder.next(b)
		wanted := t.sendDecoded()
		if !wanted {
			return false
		}
	}
	if wait := t.decoder.wait(); wait > 0 {
		reads := t.reads
		time.AfterFunc(wait, func() { t.giveUp(reads) })
	}
	return true
}

// giveUp settles an unfinished escape sequence or paste, unless more input has come since that read.
func (t *Terminal) giveUp(reads int) {
	t.decoding.Lock()
	defer t.decoding.Unlock()
	if t.reads == reads {
		t.decoder.giveUp()
		t.sendDecoded()
		t.notify()
	}
}

// sendDecoded reports false once the terminal is closed.
func (t *Terminal) sendDecoded() bool {
	for _, key := range t.decoder.take() {
		// Alone, the select could go on choosing a channel that has room over one that is closed.
		if t.isClosed() {
			return false
		}
		if len(t.keys) == cap(t.keys) {
			t.notify() // or nobody would make room
		}
		select {
		case t.keys <- key:
		case <-t.closed:
			return false
		}
	}
	return true
}
