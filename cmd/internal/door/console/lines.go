package console

import (
	"bufio"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"clew/game/view"
)

// maxLineBytes holds enough of any line for the game to see that it is too long.
const maxLineBytes = (view.MaxLine + 2) * utf8.UTFMax

// hangUpWait is how long a line without an ending waits to learn that its sender has gone.
// To a reader, a dropped connection and the end of a file look the same.
const hangUpWait = 100 * time.Millisecond

// lineReader reads whole lines, for the modes that have no terminal.
type lineReader struct {
	lines chan inputLine
	done  chan struct{}
}

type inputLine struct {
	text    string
	unended bool
}

// readLines starts a goroutine that ends when in does, or at the first line after close.
func readLines(in io.Reader) *lineReader {
	r := &lineReader{lines: make(chan inputLine), done: make(chan struct{})}
	go r.split(bufio.NewReaderSize(in, 512))
	return r
}

func (r *lineReader) close() { close(r.done) }

func (r *lineReader) next(s *session) (string, error) {
	line, err := receive(s, r.lines)
	if line.unended {
		err = s.pause(hangUpWait)
	}
	return line.text, err
}

// split ends lines at LF, CRLF or CR.
func (r *lineReader) split(in io.ByteReader) {
	defer close(r.lines)
	var line []byte
	var previous byte
	for {
		b, err := in.ReadByte()
		switch {
		case err != nil:
			if len(line) > 0 {
				r.send(line, true)
			}
			return
		case b == '\n' && previous == '\r':
		case b == '\n' || b == '\r':
			if !r.send(line, false) {
				return
			}
			line = line[:0]
		case len(line) < maxLineBytes:
			line = append(line, b)
		}
		previous = b
	}
}

func (r *lineReader) send(line []byte, unended bool) bool {
	const byteOrderMark = "\ufeff"
	select {
	case r.lines <- inputLine{strings.TrimPrefix(string(line), byteOrderMark), unended}:
		return true
	case <-r.done:
		return false
	}
}
