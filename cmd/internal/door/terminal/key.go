package terminal

import (
	"unicode"
	"unicode/utf8"
)

// Key is a character, a control character such as CtrlC, or one of the named keys below zero.
type Key rune

// Keys that are control characters. CR, LF and CRLF are all one Enter, and Ctrl-H is Backspace.
const (
	CtrlA     Key = 'A' - '@'
	CtrlB     Key = 'B' - '@'
	CtrlC     Key = 'C' - '@'
	CtrlD     Key = 'D' - '@'
	CtrlE     Key = 'E' - '@'
	CtrlF     Key = 'F' - '@'
	CtrlK     Key = 'K' - '@'
	CtrlL     Key = 'L' - '@'
	CtrlN     Key = 'N' - '@'
	CtrlP     Key = 'P' - '@'
	CtrlU     Key = 'U' - '@'
	CtrlW     Key = 'W' - '@'
	Tab       Key = '\t'
	Enter     Key = '\r'
	Esc       Key = 0x1b
	Backspace Key = 0x7f

	noKey Key = 0
)

// Keys that arrive as escape sequences. Any other sequence is dropped whole, such as the
// brackets round a paste.
const (
	Up Key = -1 - iota
	Down
	Right
	Left
	Home
	End
	Delete
	WordLeft  // Alt-b, or Left with Ctrl or Alt
	WordRight // Alt-f, or Right with Ctrl or Alt
)

// Printable reports whether the key is text, and so neither a control nor an invisible character.
func (k Key) Printable() bool { return k >= ' ' && unicode.IsGraphic(rune(k)) }

// decoder turns bytes into keys, wherever the reads happen to divide them.
type decoder struct {
	state   state
	afterCR bool
	held    [8]byte // the start of a character, or of a sequence's parameters
	count   int
}

type state uint8

const (
	inText     state = iota
	afterEsc         // ESC
	inSequence       // ESC [ or ESC O
)

func (d *decoder) inEscape() bool { return d.state != inText }

// next takes one byte. It can complete two keys, where the first is a lone Esc.
func (d *decoder) next(b byte) (first, second Key) {
	switch d.state {
	case afterEsc:
		return d.escape(b)
	case inSequence:
		return d.sequence(b), noKey
	default:
		return d.text(b), noKey
	}
}

// giveUp ends an escape sequence that nothing more is coming for.
func (d *decoder) giveUp() Key {
	was := d.state
	d.state, d.count = inText, 0
	if was == afterEsc {
		return Esc
	}
	return noKey
}

func (d *decoder) text(b byte) Key {
	afterCR := d.afterCR
	d.afterCR = b == '\r'
	if b >= utf8.RuneSelf {
		return d.character(b)
	}
	d.count = 0
	switch {
	case b == byte(Esc):
		d.state = afterEsc
		return noKey
	case b == '\n' && afterCR:
		return noKey
	case b == '\n':
		return Enter
	case b == '\b':
		return Backspace
	}
	return Key(b)
}

// character gathers UTF-8, and drops what is not.
func (d *decoder) character(b byte) Key {
	if utf8.RuneStart(b) {
		d.count = 0
	}
	d.held[d.count] = b
	d.count++
	if !utf8.FullRune(d.held[:d.count]) {
		return noKey
	}
	r, _ := utf8.DecodeRune(d.held[:d.count])
	d.count = 0
	if r == utf8.RuneError {
		return noKey
	}
	return Key(r)
}

func (d *decoder) escape(b byte) (first, second Key) {
	d.state = inText
	switch b {
	case '[', 'O':
		d.state = inSequence
		return noKey, noKey
	case 'b':
		return WordLeft, noKey
	case 'f':
		return WordRight, noKey
	case byte(Backspace):
		return CtrlW, noKey
	}
	return Esc, d.text(b)
}

func (d *decoder) sequence(b byte) Key {
	switch {
	case b < ' ' || b > '~': // the sequence was cut short
		d.giveUp()
		return d.text(b)
	case b < '@' || b == '[' && d.count == 0: // the Linux console's F1 is ESC [ [ A
		if d.count < len(d.held) {
			d.held[d.count] = b
			d.count++
		}
		return noKey
	}
	key := namedKey(string(d.held[:d.count]) + string(rune(b)))
	d.giveUp()
	return key
}

func namedKey(sequence string) Key {
	switch sequence {
	case "A":
		return Up
	case "B":
		return Down
	case "C":
		return Right
	case "D":
		return Left
	case "H", "1~", "7~": // xterm, tmux and PuTTY, rxvt
		return Home
	case "F", "4~", "8~":
		return End
	case "3~":
		return Delete
	case "1;3C", "1;5C":
		return WordRight
	case "1;3D", "1;5D":
		return WordLeft
	case "M": // the keypad's
		return Enter
	}
	return noKey
}
