package verbs

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world"
)

var (
	// handsOffVerbs only look, sense or speak. Any other verb disturbs what it names.
	handsOffVerbs = list("examine, look, listen, smell, value, hint, help, talk, hello, ask, tell, say, shout, answer, show, emote")
	// pryingWords are the ways to examine a thing that mean more than a look.
	pryingWords = list("search, look under, look behind, look in, look inside, look into")
)

// signAction is nil unless a command acts on a sign that hides something.
func (l *Line) signAction(c parser.Command) rules.Action {
	cache, isHere := l.Here.Cache()
	if !isHere || isHandsOff(c) || !namesFeature(c, cache.Cover) {
		return nil
	}
	if !l.AtFullCache() {
		return report(event.SceneryExamined{Description: cache.Emptied})
	}
	return rules.Search{}
}

func isHandsOff(c parser.Command) bool {
	return slices.Contains(handsOffVerbs, c.Verb) && !slices.Contains(pryingWords, c.Word)
}

// namesFeature reports whether either object of a command is a feature.
func namesFeature(c parser.Command, feature world.Feature) bool {
	isFeature := func(named parser.Thing) bool { return named.Scope == parser.Fixture && named.Name == feature.Name }
	return slices.ContainsFunc(c.Things, isFeature) || c.Second != nil && isFeature(*c.Second)
}

// search is of the whole room. To pry at a thing that hides nothing is only to look at it.
func (l *Line) search(c parser.Command) rules.Action {
	if len(c.Things) > 0 {
		return l.examine(c)
	}
	return rules.Search{}
}

// closeLookAtScenery does not let a sign promise coins that have been taken.
func (l *Line) closeLookAtScenery(scenery *world.Feature) event.Event {
	cache, isHere := l.Here.Cache()
	if isHere && scenery.Name == cache.Cover.Name && !l.AtFullCache() {
		return event.SceneryExamined{Description: cache.Emptied}
	}
	return event.SceneryExamined{Description: scenery.Description}
}
