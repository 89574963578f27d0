package parser

import "strings"

// fillMissing deals with each slot that is needed and took no words.
func (m *matcher) fillMissing(rd *reading) {
	for i, part := range m.parts {
		e := &m.pattern.elements[i]
		needed := !e.optional && e.slot != literal && e.slot != textSlot
		if !needed || !part.isEmpty() {
			continue
		}
		rd.omitted++
		if rd.failure == nil {
			m.supplyOrAsk(rd, i)
		}
	}
}

// supplyOrAsk supplies the slot at index if one thing is obvious, and otherwise asks for it.
func (m *matcher) supplyOrAsk(rd *reading, index int) {
	e := &m.pattern.elements[index]
	at := m.words[m.parts[index].start-1].end
	hole := span{at, at}
	// The question about "give sword" needs the word that was not typed: "Give sword to whom?"
	before := &m.pattern.elements[index-1]
	lacksPreposition := before.slot == literal && !before.optional && m.parts[index-1].isEmpty()
	if lacksPreposition {
		rd.line = rd.line[:at] + " " + before.words[0]
		rd.whole.end = len(rd.line)
		hole = span{len(rd.line), len(rd.line)}
	}
	if !e.slot.isNoun() {
		rd.ask(hole, e, nil)
		return
	}
	n := m.newResolver(rd, e)
	if thing := n.obvious(); thing != nil && !lacksPreposition {
		rd.put(e, []Thing{*thing})
		rd.supply = &edit{hole, " " + thing.label()}
		return
	}
	options := n.inScope(mostChoices)
	if len(options) == 0 && e.slot != secondSlot && !e.scope.includes(Place|Player) {
		n.failNothing(hole)
		return
	}
	rd.ask(hole, e, labels(options))
}

// ask gives back the command so far as a question: "Hit the rat with what?"
func (rd *reading) ask(hole span, e *element, choices []string) {
	what := "what"
	switch {
	case e.slot == directionSlot:
		what = "where"
		choices = directionNames()
	case e.slot == amountSlot:
		what = "how much"
		rd.asksAmount = true
	case e.scope.includes(Place):
		what = "where"
	case e.scope == Player:
		what = "whom"
	}
	asked := strings.TrimSuffix(rd.shown(span{rd.whole.start, hole.start}), " the")
	if len(asked) == 1 {
		asked = rd.Verb // not "X what?"
	}
	message := capitalised(strings.TrimSpace(asked + " " + what + "?"))
	rd.fail(hole, Failure{Code: CodeMissing, Message: message, Question: true, Choices: choices})
}
