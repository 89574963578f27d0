package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world/story"
)

// guessSpeech is for a line that the parser could not read. It is nil unless that is a question, or is put to a person.
func (l *Line) guessSpeech(verb string) rules.Action {
	words := lettersOf(l.text)
	if len(words) == 0 {
		return nil
	}
	person, isNamed, _ := l.addressed(words)
	if verb == "tell" {
		// Whoever is named later is only spoken of, as in "tell bob that the smith is in".
		_, isNamed, _ = l.addressed(hearerIn(words))
		isNamed = isNamed || hasAny(hearerIn(words), pronouns)
	} else {
		isNamed = isNamed || hasAny(words, pronouns)
	}
	if person != nil && isNamed && slices.Contains([]string{"tell", "give", "show"}, verb) {
		return l.putTo(person, verb, words[1:])
	}
	switch {
	case verb == "tell":
		return l.unheeded()
	case !l.isRemark(verb):
		return nil
	case !isNamed && rules.IsCompanion(person):
		person = nil
	}
	return l.answerQuestion(person, words)
}

// hearerIn gives the words after "tell" that say who is told: two, as in "old woman", and any article.
func hearerIn(words []string) []string {
	length := 2
	if len(words) > 1 && slices.Contains(articles, words[1]) {
		length = 3
	}
	return words[1:min(1+length, len(words))]
}

// isRemark reports whether a line that could not be read is a question, or a sentence that does not start with its verb.
func (l *Line) isRemark(verb string) bool {
	words := lettersOf(l.text)
	if len(words) == 0 || verb == "tell" {
		return false
	}
	isQuestion := slices.Contains(questionWords, words[0]) || strings.HasSuffix(strings.TrimSpace(l.text), "?")
	return isQuestion || len(words) > 1 && slices.Contains(remarkWords, words[0])
}

// shrugAt is the last answer to a remark. It is nil unless someone is here to give it.
func (l *Line) shrugAt(failure *parser.Failure) rules.Action {
	person, _, _ := l.listener(lettersOf(l.text))
	if person == nil || !isHopeless(failure) || !l.isRemark(failure.Verb) {
		return nil
	}
	return report(event.Told{Text: person.Person.Shrug})
}

// answerQuestion answers a question by a topic, or else by a look at what it mentions. The person who hears it may be nil.
func (l *Line) answerQuestion(person *story.Prop, words []string) rules.Action {
	if person != nil {
		if topic := l.topic([]string{person.Name}, words); topic != nil {
			return rules.Fire{Trigger: topic}
		}
	}
	if known := l.topic(nil, words); known != nil {
		return rules.Fire{Trigger: known}
	}
	for _, thing := range l.mentioned() {
		if l.personNamed(&thing) == nil {
			return l.actionOf(parser.Command{Verb: "examine", Word: "examine", Things: []parser.Thing{thing}})
		}
	}
	return nil
}

// putTo answers what is told or offered to a person. It is nil for a gift that is not there to give, and means nothing to them.
func (l *Line) putTo(person *story.Prop, verb string, words []string) rules.Action {
	if trigger := l.heard(strings.Join(words, " ")); trigger != nil && !trigger.Secret {
		return rules.Fire{Trigger: trigger}
	}
	if verb != "tell" && !hasAny(words, moneyWords) {
		return nil
	}
	isTheirName := func(word string) bool { return namesThing([]string{word}, person.Name, person.Words) }
	if i := slices.IndexFunc(words, isTheirName); i >= 0 {
		words = slices.Delete(words, i, i+1)
	}
	return l.raiseTopic(person, words)
}
