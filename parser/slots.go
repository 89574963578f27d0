package parser

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// fits reports whether words have the form that a slot takes. Whether nouns name anything is found later.
func fits(s slot, words []token) bool {
	switch s {
	case directionSlot:
		_, _, ok := directionAmong(words)
		return ok
	case diagonalSlot:
		return containsAny(words, diagonals) && containsOnly(words, diagonals, wayWords)
	case countSlot:
		return isCount(trimFor(words))
	case amountSlot:
		return isAmount(words)
	case allSlot:
		return containsOnly(words, alls, coinWords, allLinks)
	}
	return true
}

// trimFor drops the first word of "for 3 steps" or of "[except] for the ruby".
func trimFor(words []token) []token {
	if len(words) > 1 && words[0].word == "for" {
		return words[1:]
	}
	return words
}

// isCount accepts "3" and "three steps".
func isCount(words []token) bool {
	return len(words) <= 2 && isCardinal(words[0].word) && containsOnly(words[1:], stepWords)
}

// isAmount accepts "30", "30 coins" and "all of my coins".
func isAmount(words []token) bool {
	if !containsOnly(words[1:], coinWords, amountLinks) {
		return false
	}
	if alls[words[0].word] {
		return len(words) > 1
	}
	return isCardinal(words[0].word)
}

// fillAll puts into the reading the words that each element took.
func (m *matcher) fillAll(rd *reading) {
	pt := m.pattern
	end := rd.whole.start // of what has been read
	for i, part := range m.parts {
		e := &pt.elements[i]
		if e.slot == textSlot {
			rd.Text = strings.TrimSpace(m.line[end:])
			rd.hasText = true
			rd.whole.end = len(m.line)
			return
		}
		words := m.words[part.start:part.end]
		if len(words) == 0 {
			continue
		}
		if e.slot != literal && pt.slotIs(i+1, textSlot) {
			words = []token{nextField(m.line, end)}
			rd.whole.end = len(m.line)
		}
		m.fill(rd, i, words)
		end = words[len(words)-1].end
	}
}

// nextField is the next run of characters up to a space: the name in "tell ada.l, hello".
func nextField(line string, from int) token {
	start := len(line) - len(strings.TrimLeftFunc(line[from:], unicode.IsSpace))
	end := len(line)
	if i := strings.IndexFunc(line[start:], unicode.IsSpace); i >= 0 {
		end = start + i
	}
	return token{asPlayerName(line[start:end]), span{start, end}}
}

// fill puts into the reading the words that the element at index took.
func (m *matcher) fill(rd *reading, index int, words []token) {
	switch e := &m.pattern.elements[index]; e.slot {
	case literal:
		rd.literals++
		if typed := words[0]; index > 0 && !slices.Contains(e.words, typed.word) {
			rd.repairs = append(rd.repairs, edit{typed.span, e.correction(typed.word)})
		}
	case directionSlot:
		m.fillDirection(rd, words)
	case countSlot:
		rd.Count = rd.number(trimFor(words)[0], MaxCount)
	case amountSlot:
		rd.All = alls[words[0].word]
		if !rd.All {
			rd.Count = rd.number(words[0], MaxAmount)
		}
	case allSlot:
		rd.All = true
	case restSlot:
		rd.ignored = true
	case thingSlot, thingsSlot, secondSlot:
		m.fillNoun(rd, index, words)
	}
}

func (m *matcher) fillDirection(rd *reading, words []token) {
	typed, word, _ := directionAmong(words)
	rd.Direction, rd.HasDirection = m.direction(word)
	if containsWord(words, "door") {
		rd.strays++ // "look at the north door" is better read as the door, if there is one
	}
	if word != typed.word {
		rd.repairs = append(rd.repairs, edit{typed.span, word})
	}
}

func (m *matcher) fillNoun(rd *reading, index int, words []token) {
	if rd.failure != nil {
		return
	}
	e := &m.pattern.elements[index]
	n := m.newResolver(rd, e)
	rd.put(e, n.list(words))
	// With no word to part two nouns, only the second's scope shows that there are two: not so in "kill 2.rat".
	followsNoun := e.slot == secondSlot && m.pattern.nounAt(index-1)
	if followsNoun && rd.Second != nil && !rd.Second.isIn(e.scope) {
		rd.nameCut = true
	}
}

// put stores the things of a noun slot in the command.
func (rd *reading) put(e *element, things []Thing) {
	if e.slot == secondSlot {
		if len(things) > 0 {
			rd.Second = &things[0]
		}
		return
	}
	rd.Things = things
	// To go to a door is to go its way.
	if len(things) == 1 && e.scope.includes(Place) && things[0].HasDirection {
		rd.Direction = things[0].Direction
		rd.HasDirection = true
	}
}

// number reads a number, and fails the reading unless it lies from 1 to limit.
func (rd *reading) number(t token, limit int) int {
	n, _ := cardinal(t.word)
	if n < 1 || n > limit {
		message := fmt.Sprintf("%s is out of range: give a number from 1 to %d.", quote(t.word), limit)
		rd.fail(t.span, Failure{Code: CodeLimit, Message: message})
	}
	return n
}
