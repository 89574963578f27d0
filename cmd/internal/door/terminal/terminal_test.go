package terminal

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestKeys(t *testing.T) {
	for input, want := range map[string][]Key{
		"a\r\nb\rc\n\n":                  {'a', Enter, 'b', Enter, 'c', Enter, Enter},
		"é迷\xff\xe8x":                    {'é', '迷', byteMark | 0xff, byteMark | 0xe8, 'x'},
		"\x00\b\x7f\x03":                 {0, Backspace, Backspace, CtrlC},
		"\x1b[A\x1bOB\x1b[C\x1b[D":       {Up, Down, Right, Left},
		"\x1b[1~\x1b[4~\x1b[H\x1bOF":     {Home, End, Home, End},
		"\x1b[3~\x1bb\x1b[1;5C\x1b\x7f":  {Delete, WordLeft, WordRight, CtrlW},
		"\x1bd":                          {AltD},
		"\x1b[200~n\r\n\x1b[201~\t":      {pastedMark | 'n', pastedMark | Enter, PasteEnd, Tab},
		"\x1b[200~\x1b[2\x1b\x1b[201~":   {pastedMark | Esc, pastedMark | '[', pastedMark | '2', pastedMark | Esc, PasteEnd},
		"\x1b[200~\xe9\x1b[201~":         {pastedMark | byteMark | 0xe9, PasteEnd},
		"\x1b[[A\x1b[99;99;99;99;99;9Zx": {Unknown, Unknown, 'x'},
		"\x1bq\x1b\x1b[A\x1b":            {Esc, 'q', Esc, Up, Esc},
		"\x1b[1\r":                       {Unknown, Enter},
	} {
		for _, in := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			synctest.Test(t, func(t *testing.T) {
				var got []Key
				for key := range New(in, io.Discard, Size{}).Keys() {
					got = append(got, key)
				}
				if !slices.Equal(got, want) {
					t.Errorf("%q gave %v, want %v", input, got, want)
				}
			})
		}
	}
}

func TestLoneEscDoesNotEatTheNextKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		defer keyboard.Close()
		keys := New(in, io.Discard, Size{}).Keys()
		start := time.Now()
		_, _ = io.WriteString(keyboard, "\x1b")
		if key := <-keys; key != Esc || time.Since(start) != escapeWait {
			t.Errorf("got key %v after %v, want Esc after %v", key, time.Since(start), escapeWait)
		}
		_, _ = io.WriteString(keyboard, "b")
		if key := <-keys; key != 'b' {
			t.Errorf("got key %v, want b", key)
		}
	})
}

func TestWildSizesAreClamped(t *testing.T) {
	term := New(strings.NewReader(""), io.Discard, Size{})
	if got := term.Size(); got != (Size{80, 24}) {
		t.Errorf("no size gave %v", got)
	}
	term.Resize(Size{1, 1 << 30})
	term.Resize(Size{1 << 30, 1})
	<-term.Resized()
	if got := term.Size(); got != (Size{MaxWidth, MinHeight}) {
		t.Errorf("a wild size gave %v", got)
	}
}

func TestCloseEndsAFloodThatNobodyReads(t *testing.T) {
	const flood = 1 << 20
	term := New(strings.NewReader(strings.Repeat("x", flood)), io.Discard, Size{})
	term.Close()
	count := 0
	for range term.Keys() {
		count++
	}
	if count > cap(term.keys) {
		t.Errorf("%d keys came after Close", count)
	}
}
