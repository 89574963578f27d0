package verbs

import (
	"regexp"
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
)

func (l *Line) look(c parser.Command) rules.Action {
	if c.HasDirection {
		return report(event.LookedAlong{Direction: c.Direction})
	}
	return report(event.Room)
}

func (l *Line) examine(c parser.Command) rules.Action {
	// The parser drops "hi" as politeness, and a name alone would ask for a look.
	if words := lettersOf(l.text); c.Word == "" && c.Things[0].Scope == parser.Player && hasAny(words, greetings) {
		return l.talk(parser.Command{Verb: "hello", Word: "hello", Things: c.Things})
	}
	return report(l.closeLook(c.Things[0]))
}

func (l *Line) closeLook(named parser.Thing) event.Event {
	if person := l.personNamed(&named); person != nil {
		return event.SceneryExamined{Description: person.Description}
	}
	switch named.Scope {
	case parser.Self:
		return event.Status
	case parser.Monster:
		foe := l.FoesInSight()[named.ID]
		return event.FoeExamined{Monster: foe.Monster, Health: foe.Health}
	case parser.Player:
		other := l.Game.Roster.Named(named.Name)
		return event.PlayerExamined{Name: other.Name, Moves: other.Moves, Deepest: other.Deepest}
	case parser.Place:
		return l.closeLookAtPlace(named)
	case parser.Fixture:
		return l.closeLookAtFixture(named)
	}
	return event.ItemExamined{Item: l.Item(named.Name)}
}

func (l *Line) closeLookAtFixture(named parser.Thing) event.Event {
	if l.InPuzzle() {
		return event.Room
	}
	if lock := l.lockNamed(named); lock != nil {
		return event.LockExamined{Lock: lock}
	}
	if scenery := l.scenery(named.Name); scenery != nil {
		return l.closeLookAtScenery(scenery)
	}
	if named.Name == writing {
		return event.Writing
	}
	return event.Wall
}

func (l *Line) closeLookAtPlace(named parser.Thing) event.Event {
	// Today's maze is made only when someone sets out for it.
	if named.ID != dailyID && l.IsAt(l.locate(named)) {
		return event.Room
	}
	chamber := l.chamberNamed(named)
	if chamber == nil {
		return event.DistantPlaceExamined{Name: named.Name, Sentence: l.sentenceWith(named.Name)}
	}
	if chamber == l.Here.Level.Chamber {
		return event.Room
	}
	return event.ChamberExamined{Chamber: chamber}
}

// sentences end at a stop that has a space after it, or at the end of the text.
var sentences = regexp.MustCompile(`.+?(?:[.!?]["'”’)]* |$)`)

// sentenceWith gives the first sentence of the description that has every word of a noun, or else "".
func (l *Line) sentenceWith(noun string) string {
	for _, sentence := range sentences.FindAllString(l.Description(), -1) {
		words := lettersOf(sentence)
		isMissing := func(word string) bool { return !slices.Contains(words, word) && !slices.Contains(words, word+"s") }
		if wanted := lettersOf(noun); len(wanted) > 0 && !slices.ContainsFunc(wanted, isMissing) {
			return strings.TrimSpace(sentence)
		}
	}
	return ""
}

func (l *Line) scores(parser.Command) rules.Action {
	return report(event.Requested{Request: view.Scores{Day: l.Day}})
}
