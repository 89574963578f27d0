package terminal

import (
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

const (
	// escapeWait is how long an Esc waits to become the start of a longer key.
	escapeWait = 50 * time.Millisecond
	// pasteWait is the longest gap in a paste. Without it, one that lost its end would deafen the keyboard.
	pasteWait = 2 * time.Second
)

// decoder turns bytes into keys, wherever the reads happen to divide them.
type decoder struct {
	keys    []Key // decoded, and not yet taken
	state   state
	afterCR bool
	held    [8]byte // the start of a character, or of a sequence's parameters
	count   int
	// pasteEndSeen is how much of a paste's closing bracket has come.
	pasteEndSeen int
}

type state uint8

const (
	inText     state = iota
	afterEsc         // ESC
	inSequence       // ESC [ or ESC O
	inPaste
)

func (d *decoder) next(b byte) {
	switch d.state {
	case afterEsc:
		d.escape(b)
	case inSequence:
		d.sequence(b)
	case inPaste:
		d.paste(b)
	default:
		d.text(b)
	}
}

// take gives the keys so far, which last until the next byte is decoded.
func (d *decoder) take() []Key {
	keys := d.keys
	d.keys = d.keys[:0]
	return keys
}

func (d *decoder) emit(key Key) {
	if d.state == inPaste {
		key |= pastedMark
	}
	d.keys = append(d.keys, key)
}

// wait is how long to wait for more before giving up. It is 0 where nothing is unfinished.
func (d *decoder) wait() time.Duration {
	switch d.state {
	case inText:
		return 0
	case inPaste:
		return pasteWait
	}
	return escapeWait
}

// giveUp ends an escape sequence or a paste that nothing more is coming for.
func (d *decoder) giveUp() {
	switch d.state {
	case afterEsc:
		d.finish(Esc)
	case inSequence:
		d.finish(Unknown)
	case inPaste:
		d.finish(PasteEnd)
	}
}

// finish goes back to text, after the key that ends a sequence or a paste.
func (d *decoder) finish(key Key) {
	d.state = inText
	d.count = 0
	d.pasteEndSeen = 0
	d.emit(key)
}

func (d *decoder) text(b byte) {
	endsCRLF := d.afterCR && b == '\n'
	d.afterCR = b == '\r'
	if utf8.RuneStart(b) {
		d.emitHeldBytes()
	}
	switch {
	case endsCRLF:
		return
	case b >= utf8.RuneSelf:
		d.character(b)
	case b == '\n':
		d.emit(Enter)
	case b == '\b':
		d.emit(Backspace)
	case b == byte(Esc) && d.state != inPaste:
		d.state = afterEsc
	default:
		d.emit(Key(b))
	}
}

// character gathers UTF-8.
func (d *decoder) character(b byte) {
	d.held[d.count] = b
	d.count++
	held := d.held[:d.count]
	if !utf8.FullRune(held) {
		return
	}
	if !utf8.Valid(held) {
		d.emitHeldBytes()
		return
	}
	r, _ := utf8.DecodeRune(held)
	d.count = 0
	d.emit(Key(r))
}

// emitHeldBytes passes on the bytes that turned out to be no character.
func (d *decoder) emitHeldBytes() {
	for _, b := range d.held[:d.count] {
		d.emit(byteMark | Key(b))
	}
	d.count = 0
}

func (d *decoder) escape(b byte) {
	switch b {
	case '[', 'O':
		d.state = inSequence
	case 'b':
		d.finish(WordLeft)
	case 'f':
		d.finish(WordRight)
	case 'd':
		d.finish(AltD)
	case byte(Backspace):
		d.finish(CtrlW)
	default:
		d.finish(Esc)
		d.text(b)
	}
}

func (d *decoder) sequence(b byte) {
	if b < ' ' || b > '~' { // the sequence was cut short
		d.giveUp()
		d.text(b)
		return
	}
	isParameter := b < '@'
	isSecondBracket := b == '[' && d.count == 0 // the Linux console's F1 is ESC [ [ A
	if isParameter || isSecondBracket {
		if d.count < len(d.held) {
			d.held[d.count] = b
			d.count++
		}
		return
	}
	sequence := string(d.held[:d.count]) + string(rune(b))
	if "\x1b["+sequence == ansi.BracketedPasteStart {
		d.state = inPaste
		d.count = 0
		return
	}
	d.finish(namedKey(sequence))
}

// paste takes everything for text, up to the closing bracket.
func (d *decoder) paste(b byte) {
	const bracket = ansi.BracketedPasteEnd
	if b != bracket[d.pasteEndSeen] {
		for i := range d.pasteEndSeen {
			d.text(bracket[i])
		}
		d.pasteEndSeen = 0
	}
	if b != bracket[d.pasteEndSeen] {
		d.text(b)
		return
	}
	d.pasteEndSeen++
	if d.pasteEndSeen == len(bracket) {
		d.emitHeldBytes()
		d.finish(PasteEnd)
	}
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
	return Unknown
}
