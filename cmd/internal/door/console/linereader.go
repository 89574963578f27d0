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
	afterCR := false
	for {
		b, err := in.ReadByte()
		if err != nil {
			break
		}
		endsCRLF := afterCR && b == '\n'
		afterCR = b == '\r'
		if endsCRLF {
			continue
		}
		if b != '\n' && b != '\r' {
			if len(line) < maxLineBytes {
				line = append(line, b)
			}
			continue
		}
		wanted := r.send(inputLine{text: string(line)})
		if !wanted {
			return
		}
		line = line[:0]
	}
	if len(line) > 0 {
		r.send(inputLine{text: string(line), unended: true})
	}
}

// send reports false once the reader is closed.
func (r *lineReader) send(line inputLine) bool {
	const byteOrderMark = "\ufeff"
	line.text = strings.TrimPrefix(line.text, byteOrderMark)
	select {
	case r.lines <- line:
		return true
	case <-r.done:
		return false
	}
}
