package verbs

import (
	"cmp"
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/parser"
	"clew/world"
)

// Texts is part of parser.DescribedScene.
func (l *Line) Texts(named parser.Thing) (own, room string) {
	room = l.Here.Name() + ". " + l.Description()
	switch named.Scope {
	case parser.Held, parser.Here, parser.Ware:
		item := l.Item(named.Name)
		return item.Phrase + ". " + item.Description, room
	case parser.Monster:
		monster := l.FoesInSight()[named.ID].Monster
		return monster.Phrase + ". " + monster.Description, room
	case parser.Fixture:
		return l.Here.Name() + ". " + l.fixtureText(named), room
	case parser.Place:
		if named.ID < firstLevelID {
			return "", l.landmark(named.ID).At.Description()
		}
	}
	return "", ""
}

func (l *Line) fixtureText(named parser.Thing) string {
	if lock := l.lockNamed(named); lock != nil {
		return string(l.Visiting.State(lock)) + ". " + lock.Description
	}
	if scenery := l.scenery(named.Name); scenery != nil {
		return scenery.Description
	}
	return ""
}

// TellsApart is part of parser.DescribedScene. Only items have fellows that are out of sight.
func (l *Line) TellsApart(word string, named parser.Thing) bool {
	if named.Scope&(parser.Held|parser.Here|parser.Ware) == 0 {
		return false
	}
	item := l.Item(named.Name)
	for other := range l.Game.World.AllItems() {
		if other.Kind == item.Kind && other != item && isCalled(other, word) {
			return true
		}
	}
	return false
}

// isItemWord reports whether a noun ends as the name of some item does.
func (l *Line) isItemWord(noun string) bool {
	for item := range l.Game.World.AllItems() {
		if lastWord(item.Name) == lastWord(noun) {
			return true
		}
	}
	return false
}

func isCalled(item *world.Item, word string) bool {
	return slices.Contains(item.Words, word) || slices.Contains(lettersOf(item.Name), word)
}

// answerDescribed is for a noun that is no thing. It is nil unless some text here has it.
func (l *Line) answerDescribed(verb, noun string) event.Event {
	inRoom := mentions(l.Here.Name()+" "+l.Description(), noun)
	closer := l.closeLookThatMentions(noun)
	switch {
	case !inRoom && closer == nil && verb == "examine":
		return l.pieceThatMentions(noun)
	case !inRoom && (closer == nil || l.isItemWord(noun)):
		return nil // a door that speaks of its key does not put the key here
	case !inRoom && (verb == "examine" || verb == "use"):
		return closer
	case verb == "examine":
		return event.SceneryExamined{Description: cmp.Or(l.sentenceWith(lastWord(noun)), l.Description())}
	}
	return event.Refuse(event.OnlyScenery)
}

// closeLookThatMentions examines the fixture or the chamber whose description has a noun. It is nil if there is none.
func (l *Line) closeLookThatMentions(noun string) event.Event {
	for _, feature := range l.Features() {
		if mentions(feature.Description, noun) {
			return event.SceneryExamined{Description: feature.Description}
		}
	}
	for _, lock := range l.LocksHere() {
		if mentions(lock.Description, noun) {
			return event.LockExamined{Lock: lock}
		}
	}
	if chamber := l.ChamberHere(); chamber != nil && mentions(chamber.Description, noun) {
		return event.ChamberExamined{Chamber: chamber}
	}
	return nil
}

// pieceThatMentions reads a piece of this level's story again. It is nil unless one that has been found has the noun.
func (l *Line) pieceThatMentions(noun string) event.Event {
	if l.Chapter() == nil || l.isItemWord(noun) {
		return nil
	}
	for _, piece := range l.PiecesOf(l.Chapter()) {
		// What is quoted speaks of things far away.
		setting, _, _ := strings.Cut(piece, `"`)
		if mentions(setting, noun) {
			return event.Told{Text: piece}
		}
	}
	return nil
}

// misdescribes reports whether a noun ends in the name of a fixture, which the words before it must then be untrue of.
func (l *Line) misdescribes(noun string) bool {
	return slices.ContainsFunc(l.Features(), func(feature world.Feature) bool { return mentions(feature.Name, noun) }) ||
		slices.ContainsFunc(l.LocksHere(), func(lock *world.Lock) bool { return mentions(lock.Name, noun) })
}

// mentions reports whether a text has the last word of a noun, as one or as several.
func mentions(text, noun string) bool {
	last := lastWord(noun)
	return len(last) > 2 && hasNoun(lettersOf(text), last)
}
