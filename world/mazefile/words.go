package mazefile

import (
	"bytes"
	"slices"
	"strings"

	"clew/world/mazefile/internal/symbol"
)

// readsAsWords is true of a line that has letters or digits, and is more than the usual stuff of a drawing.
// That it is a row in other letters can be seen only from the rows beside it.
func (l line) readsAsWords() bool {
	if l.startsWith("//") || l.startsWith("; ") {
		return true
	}
	isWritten := func(c byte) bool { return symbol.IsLetter(c) || isDigit(c) }
	if !slices.ContainsFunc(l.chars, isWritten) || l.isPair() {
		return false
	}
	isUsual := l.isDigitRow() || l.isUsualRow() || l.countNumbers() > 1
	return !isUsual || l.spellsWord()
}

// isUsualRow is true where every letter is a wall, an end or a post.
func (l line) isUsualRow() bool {
	// An o is a post, or Pac-Man's capsule.
	mayHaveO := l.startsWith("o-") || l.startsWith("o ") || l.startsWith("%")
	return !slices.ContainsFunc(l.chars, func(c byte) bool {
		isUsual := isWall(c) || isMark(c) || c == 'o' && mayHaveO
		return isDigit(c) || symbol.IsLetter(c) && !isUsual
	})
}

// spellsWord is true of Page and Hex: a row has a letter for its walls, its start and its goals, and no more.
func (l line) spellsWord() bool {
	var seen [256]bool
	walls, marks, touching := 0, 0, false
	for i, c := range l.chars {
		if !symbol.IsLetter(c) {
			continue
		}
		next := l.at(i + 1)
		touching = touching || symbol.IsLetter(next) && next != c
		if seen[toLower(c)] {
			continue
		}
		seen[toLower(c)] = true
		if isWall(c) {
			walls++
		} else if isMark(c) {
			marks++
		}
	}
	return touching && (marks > 2 || walls > 1 && marks > 0)
}

var sizeTitle = lazyRegexp(`^\d+ ?[xX] ?\d+$`)

// isWordsAbove decides whether a line is a title or the first row of what follows it.
func (l line) isWordsAbove(rest text) bool {
	next, _ := rest.cut()
	_, isLoneNumber := l.single()
	switch {
	case isLoneNumber && next.isPair():
		return false // a header whose size is broken
	case l.isSideOfSquare(next):
		return true
	case !l.readsAsWords():
		return false
	}
	isUnderlined := next.isRule() && !next.isTopWall(rest)
	standsApart := next.blank() || next.isPair() || isUnderlined
	if standsApart || sizeTitle().Match(l.stripped().chars) {
		return true
	}
	return !patternOf(rest.head(headLines)).resembles(l)
}

// isSideOfSquare is true of a lone number above a longer row. Above digits it must be their count, since 10 may be a row.
func (l line) isSideOfSquare(next line) bool {
	n, isLone := l.single()
	if !isLone || len(l.chars) >= len(next.chars) {
		return false
	}
	isAboveDigits := next.isDigitRow() || next.countNumbers() > 0
	return !isAboveDigits || n == len(next.digitRow(nil))
}

// underlines takes a lone # for a ruled line only under a comment.
func (l line) underlines(title line, rest text) bool {
	if l.isEmptyComment() {
		return title.at(0) == '#'
	}
	return l.isRule() && !l.isTopWall(rest)
}

// isTopWall is true of a ruled line that a side wall hangs from. The rest may begin with the line itself.
func (l line) isTopWall(rest text) bool {
	side, _ := rest.trimmedTop(func(other line) bool { return other.number == l.number }).cut()
	if side.isRule() || l.startsWith("#") || len(side.chars) < len(l.chars) {
		return false
	}
	first := l.stripped().at(0)
	if first == '-' && bytes.ContainsRune(side.chars, '|') {
		return true
	}
	return side.stripped().at(0) == first && !isSeparator(first)
}

// isRule is true of a title's underline, a spreadsheet's empty row and a comment with nothing in it.
func (l line) isRule() bool {
	if l.isEmptyComment() {
		return true
	}
	chars := bytes.TrimPrefix(l.stripped().chars, []byte("# "))
	isUnruled := func(c byte) bool { return symbol.Arms(c) != acrossArms && strings.IndexByte("~/;,`\"'", c) < 0 }
	return !l.blank() && !slices.ContainsFunc(chars, isUnruled)
}

func (l line) isEmptyComment() bool { return string(l.chars) == "#" }
