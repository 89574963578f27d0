package mazefile

import "slices"

// signsOfWriting is what tells the words in a line from a row of a drawing.
type signsOfWriting struct {
	// drawingLetters holds, in lower case, the different letters that mean a wall or an end.
	drawingLetters []byte
	// otherLetters holds the different letters that mean nothing in a drawing.
	otherLetters []byte

	hasWord, hasCapitalisedWord bool
	hasWall, hasDigit           bool
}

func (l line) signsOfWriting() signsOfWriting {
	var s signsOfWriting
	for i, c := range l.chars {
		if isWall(c) || c == '|' {
			s.hasWall = true
		}
		if isDigit(c) {
			s.hasDigit = true
		}
		if isLetter(c) {
			s.addLetter(c, l.at(i+1))
		}
	}
	return s
}

func (s *signsOfWriting) addLetter(c, next byte) {
	if continuesWord(c, next) {
		s.hasWord = true
	}
	if isUpper(c) && isLower(next) {
		s.hasCapitalisedWord = true
	}
	if isWall(c) || isMark(c) {
		s.drawingLetters = appendNew(s.drawingLetters, toLower(c))
	} else if c != 'o' { // which may be a post
		s.otherLetters = appendNew(s.otherLetters, c)
	}
}

// continuesWord is false of a run of one letter, as in HHH, and of an end among digits, as in S01.
func continuesWord(letter, next byte) bool {
	if isDigit(next) {
		return !isMark(letter)
	}
	mayDiffer := next != letter || letter == letterChar
	return isLetter(next) && mayDiffer
}

func appendNew(set []byte, c byte) []byte {
	if slices.Contains(set, c) {
		return set
	}
	return append(set, c)
}

// spellsWord is true of Page and Hex: a row has a letter for its walls, its start and its goals, and no more.
func (s signsOfWriting) spellsWord() bool {
	wallLetters := count(s.drawingLetters, isWall)
	markLetters := len(s.drawingLetters) - wallLetters
	tooManyWalls := wallLetters > 1 && markLetters > 0
	tooManyMarks := markLetters > 2
	return s.hasWord && (tooManyWalls || tooManyMarks)
}

// isProse tells words from a row of any drawing, known or not.
func (l line) isProse() bool {
	s := l.signsOfWriting()
	switch {
	case l.isPair():
		return false
	case s.spellsWord():
		return true
	case l.isDigitRow():
		return false
	case len(s.otherLetters) > 2:
		return true
	case s.hasCapitalisedWord && !s.hasWall:
		return true
	case len(s.otherLetters) > 0 || s.hasDigit:
		return s.hasWord || l.opensComment()
	}
	return l.opensComment() && !isWall(l.stripped().at(0))
}

func (l line) opensComment() bool {
	return slices.ContainsFunc([]string{"# ", "% ", "//", ";"}, l.startsWith)
}

// mostlyProse tells a program or a page of notes that has a row of stars in it from a broken maze.
func (t text) mostlyProse() bool {
	const sampleLines = 200
	head := t.head(sampleLines)
	prose := 0
	for _, l := range head {
		if l.isProse() {
			prose++
		}
	}
	if prose > 1 && prose*3 > len(head) {
		return true
	}
	linesAbove := t.first - 1
	dwarfedByTitle := linesAbove > 4 && linesAbove > 2*len(head)
	return dwarfedByTitle && !head[0].isPair()
}
