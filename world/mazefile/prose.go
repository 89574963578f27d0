package mazefile

import (
	"bytes"
	"slices"
)

// wording is the signs of writing in a line.
type wording struct {
	// foreign holds the different letters that mean nothing in a drawing, and native, in lower case, those that do.
	foreign, native []byte
	// word is a letter before another or before a digit, and capitalised is a capital before a small letter.
	word, capitalised bool
	wall, digit       bool
}

func (l line) wording() wording {
	var w wording
	for i, c := range l.chars {
		w.wall = w.wall || isWall(c) || c == '|'
		w.digit = w.digit || isDigit(c)
		if !isLetter(c) {
			continue
		}
		next := l.at(i + 1)
		w.word = w.word || isLetter(next) && (next != c || c == letterChar) || isDigit(next) && markOf(c) == noMark
		w.capitalised = w.capitalised || c <= 'Z' && next >= 'a' && next <= 'z'
		if isWall(c) || markOf(c) != noMark {
			w.native = appendNew(w.native, c|0x20)
		} else if c != 'o' {
			w.foreign = appendNew(w.foreign, c)
		}
	}
	return w
}

func appendNew(set []byte, c byte) []byte {
	if slices.Contains(set, c) {
		return set
	}
	return append(set, c)
}

// spellsWord is true of Page and Hex: a row has a letter for its walls, its start and its goals, and no more.
func (w wording) spellsWord() bool {
	walls := count(w.native, isWall)
	return w.word && (walls > 1 && len(w.native) > walls || len(w.native)-walls > 2)
}

// isProse tells words from a row of any drawing, known or not.
func (l line) isProse() bool {
	switch w := l.wording(); {
	case l.isPair() || l.isDigitRow() && !w.spellsWord():
		return false
	case len(w.foreign) > 2 || w.capitalised && !w.wall || w.spellsWord():
		return true
	case len(w.foreign) > 0 || w.digit:
		return w.word || l.opensComment()
	default:
		return l.opensComment() && !isWall(l.stripped().at(0))
	}
}

func (l line) opensComment() bool {
	return slices.ContainsFunc([]string{"# ", "% ", "//", ";"}, func(opener string) bool {
		return bytes.HasPrefix(l.stripped().chars, []byte(opener))
	})
}

// mostlyProse tells a program or a page of notes that has a row of stars in it from a broken maze.
func (t text) mostlyProse() bool {
	head := t.head(200)
	prose := 0
	for _, l := range head {
		if l.isProse() {
			prose++
		}
	}
	above := t.first - 1
	return prose > 1 && prose*3 > len(head) || above > 4 && above > 2*len(head) && !head[0].isPair()
}
