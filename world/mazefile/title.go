package mazefile

import (
	"bytes"
	"slices"
)

const (
	// maxTitleLines is how many lines of title and comment may stand above a maze.
	maxTitleLines   = 40
	wordsNotDrawing = "it holds words, not a drawing"
)

// findBody returns the maze's own lines, without the title and the blank lines round them.
func findBody(data []byte) (text, error) {
	data, err := normalise(data)
	if err != nil {
		return text{}, err
	}
	body := text{data, 1}.trimmed(line.blank)
	if body.empty() {
		return text{}, notMaze(1, "the file is empty")
	}
	for range maxTitleLines + 1 {
		rest, ok := cutTitle(body)
		if !ok {
			return body, nil
		}
		if body = rest.trimmed(line.blank); body.empty() {
			break
		}
	}
	return text{}, notMaze(1, wordsNotDrawing)
}

// cutTitle removes a line of words from the top, with any ruled line above or below it.
func cutTitle(t text) (text, bool) {
	title, rest := t.next()
	if title.isRule() {
		title, rest = rest.next()
	}
	below, afterBelow := rest.cut()
	if !title.isProse() || opensMovingAI(title) || title.passesForRow(below) {
		return t, false
	}
	if below.isRule() && (!bytes.Equal(below.chars, []byte("#")) || title.at(0) == '#') {
		return afterBelow, true
	}
	return rest, true
}

// isRule is true of a title's underline, and of a comment with nothing in it.
func (l line) isRule() bool {
	chars := l.stripped().chars
	return !l.blank() && len(bytes.Trim(chars, "=-~/;`")) == 0 || string(l.chars) == "#"
}

// passesForRow is true of a first row with a mistake in it, which must not be dropped as a title.
func (l line) passesForRow(below line) bool {
	if len(l.chars) != len(below.chars) || below.isProse() {
		return false
	}
	drawn, spaced := 0, false
	for i, c := range l.chars {
		if isWall(c) || c == '-' || c == '_' || c == '0' || c == '1' {
			drawn++
		}
		spaced = spaced || i > 0 && l.chars[i-1] == ' ' && isLetter(c) && isLetter(l.at(i+1)) && !isWall(c)
	}
	return drawn*2 > len(l.chars) && !spaced
}

// isProse tells words from a row of any drawing, known or not.
func (l line) isProse() bool {
	if l.isPair() {
		return false
	}
	var foreign []byte // letters that mean nothing in a drawing
	var word, wall, digit bool
	for i, c := range l.chars {
		wall = wall || isWall(c) || c == '|'
		digit = digit || isDigit(c)
		if !isLetter(c) {
			continue
		}
		next := l.at(i + 1)
		word = word || isLetter(next) && (next != c || c == letterChar) || isDigit(next) && markOf(c) == noMark
		if !isWall(c) && markOf(c) == noMark && c != 'o' && !slices.Contains(foreign, c) {
			foreign = append(foreign, c)
		}
	}
	switch {
	case len(foreign) > 2:
		return true
	case l.opensComment() && (len(foreign) > 0 || digit || !wall):
		return true
	}
	return word && (len(foreign) > 0 || digit && !l.isDigitRow() || !wall && !digit && !bytes.ContainsRune(l.chars, '.'))
}

func (l line) opensComment() bool {
	return slices.ContainsFunc([]string{"# ", "% ", "//", ";"}, func(opener string) bool {
		return bytes.HasPrefix(l.stripped().chars, []byte(opener))
	})
}

// mostlyProse tells a program or a page of notes that begins with a row of stars from a broken maze.
func (t text) mostlyProse() bool {
	head := t.head(200)
	prose := 0
	for _, l := range head {
		if l.isProse() {
			prose++
		}
	}
	return prose > 1 && prose*3 > len(head)
}
