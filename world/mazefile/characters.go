package mazefile

import (
	"bytes"
	"fmt"
	"unicode/utf8"
)

// Beyond ASCII only the kind of character matters, so each becomes one of these
// bytes, and a byte's offset in a line is its column.
const (
	blockChar = utf8.RuneSelf + iota
	boxChar
	letterChar
	otherChar
)

const blanks = " \t"

func isWall(c byte) bool {
	switch c {
	case '#', 'H', '*', '+', '%', 'X', 'h', 'x', blockChar:
		return true
	}
	return false
}

// markKind is the end that a letter stands for.
type markKind uint8

const (
	noMark markKind = iota
	startMark
	goalMark
)

func markOf(c byte) markKind {
	switch c {
	case 'S', 'A', 'P', 's', 'a', 'p':
		return startMark
	case 'E', 'G', 'B', 'F', 'e', 'g', 'b', 'f':
		return goalMark
	}
	return noMark
}

// isSeparator is true of what stands between numbers, in a spreadsheet's export or a pasted array.
func isSeparator(c byte) bool {
	switch c {
	case ' ', '\t', ',', ';', '"', '[', ']', '{', '}', '(', ')':
		return true
	}
	return false
}

func isMark(c byte) bool { return markOf(c) != noMark }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isBit(c byte) bool { return c == '0' || c == '1' }

func isLetter(c byte) bool { return isLower(c) || isUpper(c) || c == letterChar }

func isLower(c byte) bool { return c >= 'a' && c <= 'z' }

func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }

func toLower(c byte) byte {
	if isUpper(c) {
		return c - 'A' + 'a'
	}
	return c
}

func count(chars []byte, match func(byte) bool) (n int) {
	for _, c := range chars {
		if match(c) {
			n++
		}
	}
	return n
}

// consistsOf reports whether chars has nothing but characters of the set.
func consistsOf(chars []byte, set string) bool { return len(bytes.Trim(chars, set)) == 0 }

// describe names a normalised character in a message.
func describe(c byte) string {
	switch c {
	case '\t':
		return "a tab"
	case ' ':
		return "a space"
	case blockChar:
		return "a block"
	case boxChar:
		return "a box-drawing character"
	case letterChar, otherChar:
		return "a character outside ASCII"
	}
	return fmt.Sprintf("%q", c)
}
