package literal

import (
	"bytes"
	"fmt"
)

// MaxDepth is how deeply brackets may nest.
const MaxDepth = 32

// Fault is what is wrong with a literal.
type Fault struct {
	Line  int
	Cause string
}

func (f *Fault) Error() string { return f.Cause }

// scanner walks over source, and counts its lines.
type scanner struct {
	rest []byte
	line int
}

func (s *scanner) advance(n int) {
	s.line += bytes.Count(s.rest[:n], []byte{'\n'})
	s.rest = s.rest[n:]
}

func (s *scanner) startsWith(prefix string) bool { return bytes.HasPrefix(s.rest, []byte(prefix)) }

// advancePast goes to the end if the text never comes.
func (s *scanner) advancePast(text string) {
	_, after, _ := bytes.Cut(s.rest, []byte(text))
	s.advance(len(s.rest) - len(after))
}

// skipGaps passes blanks, comments, and the commas or semicolons between items.
func (s *scanner) skipGaps() {
	for len(s.rest) > 0 {
		switch c := s.rest[0]; {
		case c == '\n':
			s.line++
			s.rest = s.rest[1:]
		case c == ' ', c == '\t', c == ',', c == ';':
			s.rest = s.rest[1:]
		case c == '#' && !s.isAtLoneHash(), c == '/' && s.startsWith("//"):
			s.advancePast("\n")
		case c == '/' && s.startsWith("/*"):
			s.advancePast("*/")
		default:
			return
		}
	}
}

// isAtLoneHash tells a wall in Java's [#, ., #] from Python's comment. Items scans a list without its closing bracket.
func (s *scanner) isAtLoneHash() bool {
	return len(s.rest) == 1 || s.rest[1] == ',' || closes(s.rest[1])
}

func opens(c byte) bool  { return c == '[' || c == '{' || c == '(' }
func closes(c byte) bool { return c == ']' || c == '}' || c == ')' }
func quotes(c byte) bool { return c == '"' || c == '\'' || c == '`' }

func endsWord(c byte) bool {
	switch c {
	case ' ', '\t', '\n', ',', ';':
		return true
	}
	return endsKey(c) || opens(c) || closes(c) || quotes(c)
}

// value takes the list, the string or the word that the scanner is at.
func (s *scanner) value(depth int) (Value, error) {
	from := *s
	var err error
	switch c := s.rest[0]; {
	case opens(c):
		err = s.skipList(depth)
	case quotes(c):
		err = s.skipString()
	default:
		s.skipWord()
	}
	return Value{source: from.rest[:len(from.rest)-len(s.rest)], Line: from.line}, err
}

func endsKey(c byte) bool { return c == ':' || c == '=' }

func (s *scanner) skipWord() {
	// Items trusts what Parse has checked, so both must see a comment that follows a key at once.
	mayOpenComment := len(s.rest) > 1 && (s.rest[1] == '#' || s.rest[1] == '/')
	if endsKey(s.rest[0]) && mayOpenComment {
		s.rest = s.rest[1:]
		return
	}
	n := 1
	for n < len(s.rest) && !endsWord(s.rest[n]) {
		n++
	}
	s.rest = s.rest[n:]
}

func (s *scanner) skipList(depth int) error {
	if depth == MaxDepth {
		return &Fault{s.line, fmt.Sprintf("brackets are nested past the limit of %d deep", MaxDepth)}
	}
	opener, line := s.rest[0], s.line
	s.rest = s.rest[1:]
	for {
		s.skipGaps()
		if len(s.rest) == 0 {
			return &Fault{line, fmt.Sprintf("this %c is never closed: the file may have been cut short", opener)}
		}
		if closes(s.rest[0]) {
			s.rest = s.rest[1:]
			return nil
		}
		if _, err := s.value(depth + 1); err != nil {
			return err
		}
	}
}

// quoteOf gives what opens the string at the start of source, and so must close it.
func quoteOf(source []byte) []byte {
	if bytes.HasPrefix(source, []byte(`"""`)) || bytes.HasPrefix(source, []byte("'''")) {
		return source[:3]
	}
	return source[:1]
}

func (s *scanner) skipString() error {
	quote := quoteOf(s.rest)
	spansLines := len(quote) > 1 || quote[0] == '`'
	for n := len(quote); n < len(s.rest); n++ {
		c := s.rest[n]
		if c == '\n' && !spansLines {
			break
		}
		if c == '\\' {
			n++
		} else if c == quote[0] && bytes.HasPrefix(s.rest[n:], quote) {
			s.advance(n + len(quote))
			return nil
		}
	}
	return &Fault{s.line, "a string is never closed"}
}
