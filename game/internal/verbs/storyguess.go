package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world/story"
)

// No grammar has every way to put a riddle's answer. Where the parser gives up, the words are searched for what the story awaits.

// bareAnswer is nil unless a line that is no command means something to the story.
func (l *Line) bareAnswer(failure *parser.Failure) rules.Action {
	if failure.Code == parser.CodeMissing && failure.Verb == "use" && l.hasStory() {
		return l.guessFromWords([]story.Cue{story.Give}, 1) // "feed the mouse" need not say with what
	}
	if !l.hasStory() || !isHopeless(failure) {
		return nil
	}
	if action := l.guessSpeech(failure.Verb); action != nil {
		return action
	}
	switch failure.Verb {
	case "":
		return l.guessWithoutVerb(failure)
	case "listen":
		verb, _ := firstWord(strings.ToLower(l.text))
		return l.fireFor(cuesFor(parser.Command{Verb: failure.Verb, Word: verb}))
	case "buy", "take", "enter", "leave", "push", "put":
		if action := l.guessFromWords(cuesOf[failure.Verb], 1); action != nil {
			return action
		}
	case "examine", "look", "help":
		return nil // to look is never to act
	}
	// A known verb that was misused is no sign of what was meant, unless two things that go together are named.
	return l.guessFromWords(handling, 2)
}

func isHopeless(failure *parser.Failure) bool {
	return slices.Contains([]string{parser.CodeUnknown, parser.CodeGrammar, parser.CodeNotHere, parser.CodeNothing}, failure.Code)
}

// fireFor is nil unless a trigger awaits one of some cues, whatever that is done to.
func (l *Line) fireFor(cues []story.Cue) rules.Action {
	if trigger := l.awaiting(cues, nil, ""); trigger != nil {
		return rules.Fire{Trigger: trigger}
	}
	return nil
}

// guessWithoutVerb tries the story. If that has no use for the scenery that a real verb is done to, then nothing has.
func (l *Line) guessWithoutVerb(failure *parser.Failure) rules.Action {
	if action := l.guessFromWords(handling, 1); action != nil {
		return action
	}
	mentioned := l.mentioned()
	if !failure.RealWord || len(mentioned) == 0 || mentioned[0].Scope != parser.Fixture {
		return nil
	}
	return report(event.Fruitless{Thing: thingOf(mentioned[0])})
}

// guessFromWords finds a trigger for at least so many of the things that the line mentions, or for a word in it.
func (l *Line) guessFromWords(cues []story.Cue, least int) rules.Action {
	if trigger := l.heard(l.text); trigger != nil && !trigger.Secret {
		return rules.Fire{Trigger: trigger}
	}
	mentioned := l.mentioned()
	for i, first := range mentioned {
		for _, second := range mentioned[i+1:] {
			trigger := l.awaiting(cues, []string{storyName(first), storyName(second)}, "")
			if trigger != nil && trigger.With != nil {
				return rules.Fire{Trigger: trigger}
			}
		}
	}
	if least > 1 {
		return nil
	}
	if item := l.fenceMentioned(); item != "" && slices.Contains(cues, story.Use) {
		return l.setFence(item, parser.Command{})
	}
	for _, thing := range mentioned {
		if trigger := l.awaiting(cues, []string{storyName(thing)}, ""); trigger != nil {
			return rules.Fire{Trigger: trigger}
		}
	}
	return nil
}

// mentioned lists what is at hand and has a word in the line.
func (l *Line) mentioned() (things []parser.Thing) {
	words := lettersOf(l.text)
	for _, thing := range l.Things("") {
		isNamesake := func(other parser.Thing) bool { return other.Name == thing.Name }
		isAtHand := thing.Scope&atHand != 0
		if isAtHand && namesThing(words, storyName(thing), thing.Words) && !slices.ContainsFunc(things, isNamesake) {
			things = append(things, thing)
		}
	}
	return things
}

func storyName(thing parser.Thing) string { return strings.ToLower(thing.Name) }
