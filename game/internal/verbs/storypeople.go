package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
	"clew/world/story"
)

// personNamed is nil unless a thing is one of the story's people.
func (l *Line) personNamed(named *parser.Thing) *story.Prop {
	if named == nil || named.Scope&(parser.Fixture|parser.Monster) == 0 {
		return nil
	}
	for _, person := range l.People() {
		if strings.EqualFold(person.Name, named.Name) {
			return person
		}
	}
	return nil
}

// addressed is the person that some words begin by naming, or else the first one here, with the words that are left.
// It is nil if there is nobody.
func (l *Line) addressed(words []string) (person *story.Prop, isNamed bool, rest []string) {
	people := l.People()
	if len(people) == 0 {
		return nil, false, words
	}
	for i, word := range words {
		if slices.Contains(topicMarks, word) {
			break
		}
		for _, person := range people {
			if namesThing([]string{word}, person.Name, person.Words) {
				return person, true, words[i+1:]
			}
		}
	}
	return people[0], false, words
}

var (
	// topicMarks end the name of the person who is asked.
	topicMarks    = list("about, for, of, if, whether, what, who, where, why, how, when, which")
	questionWords = list("what, whats, who, whos, whose, where, wheres, why, how, when, which, is, are, do, does, did, can, have, tell, was, were, will, would, could, should")
	remarkWords   = list("i, you, your, it, that, this, nice, lovely, sorry, any, my, we, they, he, she")
	pronouns      = list("her, him")
	courtesies    = list("thank, thanks, goodbye, bye, farewell, goodnight, cheers")
	greetings     = list("hello, hi, hey, greetings, morning, evening, afternoon")
)

func (l *Line) talk(c parser.Command) rules.Action {
	person, _, _ := l.addressed(nil)
	if len(c.Things) > 0 {
		person = l.personNamed(&c.Things[0])
	}
	if action := l.greetPlayers(c, person); action != nil {
		return action
	}
	switch {
	case person != nil && hasAny(lettersOf(l.text), courtesies) && c.Text == "":
		return report(event.Nodded{})
	case person != nil && c.Text != "":
		return l.raiseTopic(person, lettersOf(c.Text))
	case person != nil:
		return l.greet(person, nil)
	case len(c.Things) > 0 && c.Things[0].Scope != parser.Player:
		return l.talkToThing(c)
	}
	return refuse(event.NobodyToTalkTo)
}

// talkToThing examines it, which is how the people of a world with no story speak.
func (l *Line) talkToThing(c parser.Command) rules.Action {
	if trigger := l.awaiting([]story.Cue{story.Talk}, []string{storyName(c.Things[0])}, ""); trigger != nil {
		return rules.Fire{Trigger: trigger}
	}
	if c.Things[0].Scope == parser.Monster && l.hasStory() {
		return report(event.Unheeded{Thing: thingOf(c.Things[0])})
	}
	return l.examine(c)
}

// greet gives a person's greeting, after an event of the player's own, which may be nil.
func (l *Line) greet(person *story.Prop, first event.Event) rules.Action {
	if trigger := l.awaiting([]story.Cue{story.Talk}, []string{person.Name}, ""); trigger != nil {
		return rules.Fire{Trigger: trigger, First: first}
	}
	return rules.Reports{first, event.Greeted{Name: person.Name, Greeting: person.Person.Greeting, Topics: l.Topics(person.Name)}}
}

func (l *Line) ask(c parser.Command) rules.Action {
	words := lettersOf(c.Text)
	person, isNamed, rest := l.listener(words)
	first, _ := firstWord(c.Text)
	player := l.Game.Roster.Named(first)
	namesPlayer := player != nil && player != l.Character && !slices.Contains(topicMarks, strings.ToLower(first))
	hasNoTopic := len(rest) == 0 || isNamed && slices.Equal(rest, []string{"about"})
	switch {
	case namesPlayer && !isNamed:
		return report(&event.Refused{Reason: event.AskPlayer, Text: player.Name})
	case person != nil && hasNoTopic:
		return l.greet(person, nil)
	case person != nil:
		return l.raiseTopic(person, rest)
	}
	if unheeded := l.unheeded(); unheeded != nil {
		return unheeded
	}
	if known := l.topic(nil, words); known != nil {
		return rules.Fire{Trigger: known}
	}
	for _, feature := range l.Features() {
		if namesThing(words[:max(slices.Index(words, "about"), 0)], feature.Name, feature.Words) {
			return report(event.SceneryExamined{Description: feature.Description})
		}
	}
	return refuse(event.NobodyToTalkTo)
}

// listener is like addressed, except that a companion must be named: one speaks only when spoken to.
func (l *Line) listener(words []string) (person *story.Prop, isNamed bool, rest []string) {
	person, isNamed, rest = l.addressed(words)
	if !isNamed && rules.IsCompanion(person) {
		return nil, false, rest
	}
	return person, isNamed, rest
}

// unheeded is nil unless the line names a monster, which is then taken to be who it was said to.
func (l *Line) unheeded() rules.Action {
	for _, thing := range l.mentioned() {
		if thing.Scope == parser.Monster && l.personNamed(&thing) == nil {
			return report(event.Unheeded{Thing: thingOf(thing)})
		}
	}
	return nil
}

// raiseTopic has a person answer some words, if only with a shrug.
func (l *Line) raiseTopic(person *story.Prop, words []string) rules.Action {
	if topic := l.topic([]string{person.Name}, words); topic != nil {
		return rules.Fire{Trigger: topic}
	}
	return report(event.Told{Text: person.Person.Shrug})
}

// topic is what a person has to say to some words, or nil. With no person, it is what the player knows already.
func (l *Line) topic(person, words []string) *story.Trigger {
	return l.bestMatch(story.Ask, words, func(t *story.Trigger) bool { return slices.Equal(t.Things, person) })
}

// heard is the trigger that awaits a word in some text, or nil.
func (l *Line) heard(text string) *story.Trigger {
	return l.bestMatch(story.Say, lettersOf(text), func(*story.Trigger) bool { return true })
}

// bestMatch is the trigger with the longest phrase among some words, and the first of those.
func (l *Line) bestMatch(cue story.Cue, words []string, counts func(*story.Trigger) bool) (best *story.Trigger) {
	longest := 0
	for trigger := range l.Triggers(cue) {
		for _, phrase := range trigger.Words {
			length := len(lettersOf(phrase))
			if length > longest && counts(trigger) && hasPhrase(words, phrase) {
				best, longest = trigger, length
			}
		}
	}
	return best
}

func (l *Line) answer(c parser.Command) rules.Action {
	if strings.TrimSpace(c.Text) == "" && l.awaiting([]story.Cue{story.Say}, nil, "") != nil {
		return report(&event.Refused{Reason: event.NoWords, Text: "answer WORD"})
	}
	if trigger := l.heard(c.Text); trigger != nil {
		return rules.Fire{Trigger: trigger}
	}
	if wrong := l.awaiting([]story.Cue{story.Say}, nil, ""); wrong != nil {
		return rules.Fire{Trigger: wrong}
	}
	if note, isOnWall := strings.CutSuffix(c.Text, " on the wall"); isOnWall && c.Word == "write" {
		return l.chalk(parser.Command{Verb: "chalk", Text: note})
	}
	return refuse(event.NoQuestion)
}

// overheard is how the story answers words spoken aloud, or nil. Said is nil for a player whom nobody else can hear.
// People keep out of what players say to each other, unless they are named.
func (l *Line) overheard(text string, said event.Event) rules.Action {
	words := lettersOf(text)
	_, company := l.Others(0)
	trigger := l.heard(text)
	if trigger == nil && company == 0 && len(words) == 1 {
		trigger = l.awaiting([]story.Cue{story.Say}, nil, "")
	}
	if trigger != nil {
		return rules.Fire{Trigger: trigger, First: said}
	}
	person, isNamed, _ := l.listener(words)
	if person == nil || !isNamed && company > 0 {
		return nil
	}
	if topic := l.topic([]string{person.Name}, words); topic != nil {
		return rules.Fire{Trigger: topic, First: said}
	}
	if hasAny(words, courtesies) {
		return rules.Reports{said, event.Nodded{}}
	}
	if hasAny(words, greetings) {
		return l.greet(person, said)
	}
	return nil
}

func (l *Line) show(c parser.Command) rules.Action {
	if refused := l.checkScope(parser.Held, c.Things...); refused != nil {
		return report(refused)
	}
	if person := l.personNamed(c.Second); person != nil {
		return l.offer(person, c)
	}
	if c.Second.Scope != parser.Player {
		return report(event.Fruitless{Thing: thingOf(*c.Second)})
	}
	c.Text = "shows " + c.Second.Name + " " + l.Item(c.Things[0].Name).Phrase
	return l.speak(c, event.Spoke{Voice: event.Emote})
}

// offer is for a thing or some coins that no trigger takes. The person speaks of them, and the player keeps them.
func (l *Line) offer(person *story.Prop, c parser.Command) rules.Action {
	if len(c.Things) == 0 {
		return l.raiseTopic(person, moneyWords)
	}
	if refused := l.checkScope(parser.Held, c.Things...); refused != nil {
		return report(refused)
	}
	named := c.Things[0]
	if topic := l.topic([]string{person.Name}, lettersOf(named.Name)); topic != nil {
		return rules.Fire{Trigger: topic}
	}
	return l.raiseTopic(person, lettersOf(strings.Join(named.Words, " ")))
}
