package parser

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"clew/world/maze"
)

// fits reports whether words have the form that a slot takes. Whether nouns name anything is found later.
func fits(s slot, words []token) bool {
	switch s {
	case directionSlot:
		_, _, ok := wayWord(words)
		return ok
	case diagonalSlot:
		return slices.ContainsFunc(words, func(t token) bool { return diagonals[t.word] }) &&
			!slices.ContainsFunc(words, func(t token) bool { return !diagonals[t.word] && !wayWords[t.word] })
	case countSlot:
		if words[0].word == "for" && len(words) > 1 {
			words = words[1:]
		}
		_, ok := cardinal(words[0].word)
		return ok && (len(words) == 1 || len(words) == 2 && stepWords[words[1].word])
	case amountSlot:
		_, counted := cardinal(words[0].word)
		return counted && onlyCoins(words[1:]) || alls[words[0].word] && len(words) > 1 && onlyCoins(words[1:])
	case allSlot:
		return !slices.ContainsFunc(words, func(t token) bool {
			return !alls[t.word] && !coinWords[t.word] && t.word != "of" && t.word != "it"
		})
	}
	return true
}

func onlyCoins(words []token) bool {
	return !slices.ContainsFunc(words, func(t token) bool { return !coinWords[t.word] && t.word != "of" })
}

// wayWord finds the one direction among words that otherwise only speak of a way, and gives its right spelling.
func wayWord(words []token) (typed token, word string, ok bool) {
	for _, t := range words {
		switch {
		case wayWords[t.word]:
		case word != "" && (word != "straight" || !isDirection(t.word)):
			return typed, "", false
		case isDirection(t.word):
			typed, word = t, t.word
		default:
			near := nearest(t.word, repairableWays)
			if len(near) == 0 || len(t.word) < 3 {
				return typed, "", false
			}
			typed, word = t, near[0]
		}
	}
	return typed, word, word != ""
}

var repairableWays = strings.Fields("north east south west down left right forward")

// direction gives the way that a word points.
func (r *reader) direction(word string) (maze.Direction, bool) {
	if turns, relative := quarterTurns[word]; relative {
		return (r.scene.Facing() + turns) % 4, true
	}
	d, ok := directions[word]
	return d, ok
}

// fill puts the words that a slot took into the reading.
func (m *matcher) fill(rd *reading, e *element, words []token) {
	switch e.slot {
	case directionSlot:
		typed, word, _ := wayWord(words)
		rd.Direction, rd.HasDirection = m.direction(word)
		if slices.ContainsFunc(words, func(t token) bool { return t.word == "door" }) {
			rd.strays++ // "look at the north door" is better read as the door, if there is one
		}
		if word != typed.word {
			rd.repairs = append(rd.repairs, repair{typed.span, word})
		}
	case countSlot:
		if words[0].word == "for" {
			words = words[1:]
		}
		rd.Count = rd.number(words[0], MaxCount)
	case amountSlot:
		if rd.All = alls[words[0].word]; !rd.All {
			rd.Count = rd.number(words[0], MaxAmount)
		}
	case allSlot:
		rd.All = true
	case restSlot:
		rd.ignored = true
	case thingSlot, thingsSlot, secondSlot:
		if rd.failure == nil {
			n := naming{reader: m.reader, reading: rd, element: e, sight: m.sight(rd.Verb)}
			rd.put(e, n.list(words))
		}
	}
}

func (rd *reading) put(e *element, things []Thing) {
	switch {
	case e.slot != secondSlot:
		rd.Things = things
		if len(things) == 1 && e.scope&Place != 0 && things[0].HasDirection {
			rd.Direction, rd.HasDirection = things[0].Direction, true
		}
	case len(things) > 0:
		rd.Second = &things[0]
	}
}

func (rd *reading) number(t token, limit int) int {
	n, _ := cardinal(t.word)
	if n < 1 || n > limit {
		rd.fail(t.span, Failure{Code: CodeLimit, Message: fmt.Sprintf("%s is out of range: give a number from 1 to %d.", quote(t.word), limit)})
	}
	return n
}

// missing supplies the slot at index, which was left out after the byte at, or asks for it.
func (m *matcher) missing(rd *reading, index, at int) {
	if rd.gaps++; rd.failure != nil {
		return
	}
	e, hole := &m.pattern.elements[index], span{at, at}
	before, part := &m.pattern.elements[index-1], m.parts[index-1]
	incomplete := before.slot == literal && !before.optional && part.start == part.end
	if incomplete {
		rd.line = rd.line[:at] + " " + before.words[0]
		rd.whole.end, hole = len(rd.line), span{len(rd.line), len(rd.line)}
	}
	if !e.slot.isNoun() {
		rd.ask(hole, e, nil)
		return
	}
	n := naming{reader: m.reader, reading: rd, element: e, sight: m.sight(rd.Verb)}
	if thing := n.obvious(); thing != nil && !incomplete {
		rd.put(e, []Thing{*thing})
		rd.supply = &repair{hole, " " + thing.label()}
		return
	}
	options := n.inScope()
	if len(options) == 0 && e.slot != secondSlot && e.scope&(Place|Player) == 0 {
		n.nothing(hole)
		return
	}
	rd.ask(hole, e, labels(options))
}

// ask gives back the command so far as a question: "Hit the rat with what?"
func (rd *reading) ask(hole span, e *element, choices []string) {
	what := "what"
	switch {
	case e.slot == directionSlot:
		what, choices = "where", directionNames()
	case e.slot == amountSlot:
		what, rd.wantsAmount = "how much", true
	case e.scope&Place != 0:
		what = "where"
	case e.scope == Player:
		what = "whom"
	}
	asked := strings.TrimSuffix(rd.shown(span{rd.whole.start, hole.start}), " the")
	if len(asked) == 1 {
		asked = rd.Verb // not "X what?"
	}
	message := []rune(strings.TrimSpace(asked + " " + what + "?"))
	message[0] = unicode.ToUpper(message[0])
	rd.fail(hole, Failure{Code: CodeMissing, Message: string(message), Question: true, Choices: choices})
}
