package terminal

import (
	"unicode"
	"unicode/utf8"
)

// Key is a character, a control character such as CtrlC, or one of the named keys below zero.
// A character that was pasted is equal to no key that can be pressed, until it is Unmarked.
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
	CtrlY     Key = 'Y' - '@'
	CtrlZ     Key = 'Z' - '@'
	Tab       Key = '\t'
	Enter     Key = '\r'
	Esc       Key = 0x1b
	Backspace Key = 0x7f
)

// Keys that arrive as escape sequences.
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
	AltD
	PasteEnd // follows the last character of a paste
	Unknown  // any other sequence
)

// These marks are bits above those of any character.
const (
	pastedMark Key = 1 << 24
	// byteMark is on a byte that is not UTF-8, such as a letter from a Latin-1 terminal.
	byteMark Key = 1 << 25
)

// Printable reports whether the key is text, and so neither a control nor an invisible character.
func (k Key) Printable() bool { return k >= ' ' && k <= unicode.MaxRune && unicode.IsGraphic(rune(k)) }

// Pasted reports whether the key came between the brackets of a paste.
func (k Key) Pasted() bool { return k > 0 && k&pastedMark != 0 }

// Unmarked is the key that a pasted character would be, had it been typed.
func (k Key) Unmarked() Key {
	if k.Pasted() {
		return k &^ pastedMark
	}
	return k
}

// AppendBytes appends a character as the terminal sent it. Of a named key, it gives only the Esc.
func (k Key) AppendBytes(out []byte) []byte {
	switch {
	case k < 0:
		return append(out, byte(Esc))
	case k&byteMark != 0:
		return append(out, byte(k))
	}
	return utf8.AppendRune(out, rune(k.Unmarked()))
}
