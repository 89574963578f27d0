// Package literal reads arrays and objects as JSON, Python, Java and C write them, which no one library does.
// A value is only a piece of the source, and is split when asked, so a huge array takes no memory.
package literal

import (
	"bytes"
	"iter"
)

// Value is a list in brackets of any kind, a string, or a bare word such as a number.
// An object is a list whose items have keys.
type Value struct {
	source []byte
	// Line is where it begins.
	Line int
	// bare is set for lists that follow each other with no brackets round them all.
	bare bool
}

// Parse reads the value at the start of source. Several lists in a row, as a loop prints them, make one list.
// Its error is a *Fault.
func Parse(source []byte, line int) (Value, error) {
	s := scanner{source, line}
	whole, err := s.value(0)
	for err == nil && whole.IsList() {
		s.skipGaps()
		if len(s.rest) == 0 || s.rest[0] != source[0] {
			break
		}
		_, err = s.value(0)
		whole.source = source[:len(source)-len(s.rest)]
		whole.bare = true
	}
	return whole, err
}

// Source is the value as it is written.
func (v Value) Source() []byte { return v.source }

// IsList is true of an object too.
func (v Value) IsList() bool { return len(v.source) > 0 && opens(v.source[0]) }

// IsString is true of anything in quotes.
func (v Value) IsString() bool { return len(v.source) > 0 && quotes(v.source[0]) }

// IsObject is true of a list whose first item has a key.
func (v Value) IsObject() bool {
	for key := range v.Items() {
		return key != ""
	}
	return false
}

// Text is a word, or what stands between a string's quotes, with its escapes as they are.
func (v Value) Text() []byte {
	if !v.IsString() {
		return v.source
	}
	quote := len(quoteOf(v.source))
	return v.source[quote : len(v.source)-quote]
}

// First is a list's first item, or else the zero Value.
func (v Value) First() Value {
	for _, item := range v.Items() {
		return item
	}
	return Value{}
}

// Len counts a list's items.
func (v Value) Len() (n int) {
	for range v.Items() {
		n++
	}
	return n
}

// Items yields what a list holds, each with its key or "".
func (v Value) Items() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if !v.IsList() {
			return
		}
		s := scanner{v.source, v.Line}
		if !v.bare {
			s.rest = v.source[1 : len(v.source)-1]
		}
		for s.skipGaps(); len(s.rest) > 0; s.skipGaps() {
			key, item := s.item()
			if !yield(key, item) {
				return
			}
		}
	}
}

// item takes a value and any key before it. Parse has already found any fault.
func (s *scanner) item() (key string, item Value) {
	item = s.unwrapped()
	after := bytes.TrimLeft(s.rest, " \t")
	if len(after) == 0 || !endsKey(after[0]) {
		return "", item
	}
	s.rest = after[1:]
	s.skipGaps()
	if len(s.rest) == 0 {
		return "", item
	}
	return string(item.Text()), s.unwrapped()
}

// unwrapped takes a value without the call round it, as in list("#.#"), or the method after it, as in "#.#".toCharArray().
func (s *scanner) unwrapped() Value {
	v, _ := s.value(0)
	if v.IsString() && s.startsWith(".") {
		s.skipWord()
		s.skipCall()
	}
	if v.IsList() || v.IsString() || len(s.rest) == 0 || !opens(s.rest[0]) {
		return v
	}
	arguments, _ := s.value(0)
	if arguments.Len() == 1 {
		return arguments.First()
	}
	return arguments
}

func (s *scanner) skipCall() {
	if s.startsWith("(") {
		_ = s.skipList(0)
	}
}
