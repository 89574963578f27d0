package terminal

import (
	"unicode/utf8"
)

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
	loneEsc := d.state == afterEsc
	d.state = inText
	d.count = 0
	if loneEsc {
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
	if b < ' ' || b > '~' { // the sequence was cut short
		d.giveUp()
		return d.text(b)
	}
	isParameter := b < '@'
	isSecondBracket := b == '[' && d.count == 0 // the Linux console's F1 is ESC [ [ A
	if isParameter || isSecondBracket {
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
