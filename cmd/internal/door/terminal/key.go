package terminal

import "unicode"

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
