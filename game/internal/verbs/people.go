package verbs

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
)

const maxSpeech = 500

// speaks is for a row that says its text in a voice.
func speaks(voice event.Voice) func(*Line, parser.Command) rules.Action {
	return func(l *Line, c parser.Command) rules.Action { return l.speak(c, event.Spoke{Voice: voice}) }
}

// speak fills in the words of a speech, if they may be spoken.
func (l *Line) speak(c parser.Command, speech event.Spoke) rules.Action {
	speech.Words = strings.TrimSpace(c.Text)
	visible := func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }
	switch {
	case l.Muted:
		return refuse(event.Muted)
	case !strings.ContainsFunc(speech.Words, visible):
		return report(&event.Refused{Reason: event.NoWords, Text: exampleOf(c.Verb)})
	case utf8.RuneCountInString(speech.Words) > maxSpeech:
		return report(&event.Refused{Reason: event.SpeechTooLong, Count: maxSpeech})
	}
	return report(speech)
}

func exampleOf(verb string) string { return table().byName[verb].examples[0] }

// addressee is the other player that a command names.
func (l *Line) addressee(named parser.Thing) (*rules.Character, *event.Refused) {
	other := l.Game.Roster.Named(named.Name)
	if named.Scope == parser.Self || other == l.Character {
		return nil, event.Refuse(event.Yourself)
	}
	if named.Scope != parser.Player || other == nil {
		return nil, &event.Refused{Reason: event.NotPlayer, Thing: thingOf(named)}
	}
	return other, nil
}

func (l *Line) tell(c parser.Command) rules.Action {
	other, refused := l.addressee(*c.Second)
	if refused != nil {
		return report(refused)
	}
	return l.speak(c, event.Spoke{Voice: event.Tell, To: other.Name})
}

func (l *Line) give(c parser.Command) rules.Action {
	other, refused := l.addressee(*c.Second)
	if refused != nil {
		return report(refused)
	}
	if len(c.Things) == 0 {
		return rules.Pay{To: other, Amount: amountOf(c)}
	}
	// That the other will take nothing matters more than where the gift is.
	if refused := l.CheckGift(other); refused != nil {
		return report(refused)
	}
	return l.ifHeld(c.Things, rules.Give{To: other, Items: names(c.Things)})
}

func (l *Line) ignore(c parser.Command) rules.Action {
	name := strings.TrimSpace(c.Text)
	if name == "" {
		return report(event.IgnoreList)
	}
	return rules.Ignore{Name: name}
}

func (l *Line) unignore(c parser.Command) rules.Action {
	return rules.Unignore{Name: strings.TrimSpace(c.Text)}
}
