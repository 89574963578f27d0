package verbs

import (
	"slices"
	"strings"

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
	isHopeless := slices.Contains([]string{parser.CodeUnknown, parser.CodeGrammar, parser.CodeNotHere, parser.CodeNothing}, failure.Code)
	if !l.hasStory() || !isHopeless {
		return nil
	}
	if action := l.guessSpeech(failure.Verb); action != nil {
		return action
	}
	switch failure.Verb {
	case "":
		return l.guessFromWords(handling, 1)
	case "buy", "take", "enter", "leave":
		if action := l.guessFromWords(cuesOf[failure.Verb], 1); action != nil {
			return action
		}
	case "examine", "look", "help":
		return nil // to look is never to act
	}
	// A known verb that was misused is no sign of what was meant, unless two things that go together are named.
	return l.guessFromWords(handling, 2)
}

// guessFromWords finds a trigger for at least so many of the things that the line mentions, or for a word in it.
func (l *Line) guessFromWords(cues []story.Cue, least int) rules.Action {
	if trigger := l.heard(l.text); trigger != nil && !trigger.Secret {
		return rules.Fire{Trigger: trigger}
	}
	mentioned := l.mentioned()
	for i, first := range mentioned {
		for _, second := range mentioned[i+1:] {
			trigger := l.awaiting(cues, []string{first, second}, "")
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
	for _, name := range mentioned {
		if trigger := l.awaiting(cues, []string{name}, ""); trigger != nil {
			return rules.Fire{Trigger: trigger}
		}
	}
	return nil
}

// mentioned names what is at hand and has a word in the line.
func (l *Line) mentioned() (names []string) {
	words := lettersOf(l.text)
	for _, thing := range l.Things("") {
		name := strings.ToLower(thing.Name)
		isAtHand := thing.Scope&(parser.Held|parser.Fixture|parser.Monster) != 0
		if isAtHand && namesThing(words, name, thing.Words) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// namesThing reports whether some words hold the noun of a name, or one of its other words.
func namesThing(words []string, name string, others []string) bool {
	noun := name[strings.LastIndexByte(name, ' ')+1:]
	return hasPhrase(words, noun) || slices.ContainsFunc(others, func(other string) bool { return hasPhrase(words, other) })
}

// hasPhrase reports whether each word of a phrase is among some words, whether as one or as many.
func hasPhrase(words []string, phrase string) bool {
	wanted := lettersOf(phrase)
	for _, word := range wanted {
		isSame := func(typed string) bool { return typed == word || typed == word+"s" || typed+"s" == word }
		if !slices.ContainsFunc(words, isSame) {
			return false
		}
	}
	return len(wanted) > 0
}

// restate gives the plain command for a line that is an answer, an errand for the mouse or an order about the fence,
// however it is put. These would otherwise be read as other commands: "clue", "mouse north", "set wall east".
func (l *Line) restate(text string) string {
	words := lettersOf(text)
	isChain := strings.ContainsAny(strings.TrimRight(text, ".!? "), ",;.") || slices.Contains(words, "then")
	if len(words) == 0 || len(words) > parser.MaxWords || isChain {
		return text
	}
	if l.isAnswer(words) {
		return "answer " + text
	}
	if way, isErrand := l.errandIn(words); isErrand {
		return "send mouse " + way
	}
	if item, way := l.fenceMentioned(), compassIn(words); item != "" && way != "" && mayBeOrder(words) {
		return "put " + item + " " + way
	}
	return text
}

// isAnswer reports whether some words are no more than what a trigger here awaits, and are not the name of a command.
func (l *Line) isAnswer(words []string) bool {
	said := strings.Join(words, " ")
	for trigger := range l.Triggers(story.Say) {
		if slices.Contains(trigger.Words, said) && table().byName[said] == nil {
			return true
		}
	}
	return false
}

// notOrders are the rows that may mention a thing and a way, and mean something else by them.
var notOrders = list("go, run, enter, look, examine, help, hint, say, shout, tell, emote, ask, attack, flee")

func mayBeOrder(words []string) bool {
	verb, _ := table().parser.Lookup(strings.Join(words, " "))
	return !slices.Contains(notOrders, verb) || words[0] == "move"
}
