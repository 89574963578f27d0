package verbs

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
	"clew/world/story"
)

const maxSpeech = 500

// speaks is for a row that says its text in a voice.
func speaks(voice event.Voice) func(*Line, parser.Command) rules.Action {
	return func(l *Line, c parser.Command) rules.Action { return l.speak(c, event.Spoke{Voice: voice}) }
}

// speak fills in the words of a speech, if they may be spoken.
func (l *Line) speak(c parser.Command, speech event.Spoke) rules.Action {
	speech.Words = unquoted(withoutPadding(c.Text))
	switch {
	case l.Muted:
		return l.aloud(speech, nil, refuse(event.Muted))
	case !strings.ContainsFunc(speech.Words, hasInk):
		return report(&event.Refused{Reason: event.NoWords, Text: exampleOf(c.Verb)})
	case utf8.RuneCountInString(speech.Words) > maxSpeech:
		return report(&event.Refused{Reason: event.SpeechTooLong, Count: maxSpeech})
	}
	return l.aloud(speech, speech, report(speech))
}

// withoutPadding leaves one space between words. With a run of blanks, a player could push the rest
// of a speech to a line of its own, where it would pass for the game's.
func withoutPadding(text string) string {
	words := strings.FieldsFunc(text, isBlank)
	words = slices.DeleteFunc(words, func(word string) bool { return !strings.ContainsFunc(word, hasInk) })
	return strings.Join(words, " ")
}

// isBlank covers spaces, and the letters and symbols that are drawn as one, such as Hangul's fillers.
func isBlank(r rune) bool {
	const emptyBraille, objectReplacement, nullNotehead = '\u2800', '\ufffc', '\U0001d159'
	if r == emptyBraille || r == objectReplacement || r == nullNotehead {
		return true
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// hasInk is false for what cannot be seen by itself, such as a joiner or a variation selector.
func hasInk(r rune) bool {
	return !isBlank(r) && unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol)
}

// aloud lets the story answer what is said or shouted, and is otherwise the plain action.
func (l *Line) aloud(speech event.Spoke, said event.Event, plain rules.Action) rules.Action {
	if speech.Voice != event.Say && speech.Voice != event.Shout {
		return plain
	}
	if action := l.overheard(speech.Words, said); action != nil {
		return action
	}
	return plain
}

// unquoted takes off the marks round a whole speech, since the game adds its own.
func unquoted(text string) string {
	for _, marks := range [][2]string{{`"`, `"`}, {"“", "”"}, {"'", "'"}} {
		inner, opens := strings.CutPrefix(text, marks[0])
		inner, closes := strings.CutSuffix(inner, marks[1])
		if opens && closes && !strings.Contains(inner, marks[1]) {
			return inner
		}
	}
	return text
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
	if c.Second.Scope != parser.Player {
		if action := l.guessSpeech(c.Verb); action != nil {
			return action
		}
	}
	other, refused := l.addressee(*c.Second)
	if refused != nil {
		return report(refused)
	}
	return l.speak(c, event.Spoke{Voice: event.Tell, To: other.Name})
}

// reply answers a riddle, for one whom no player has told anything.
func (l *Line) reply(c parser.Command) rules.Action {
	name := l.Hearing.LastTeller()
	switch {
	case name == "" && l.awaiting([]story.Cue{story.Say}, nil, "") != nil:
		return l.answer(c)
	case name == "":
		return refuse(event.NobodyToReplyTo)
	case l.Game.Roster.Named(name) == nil:
		return report(&event.Refused{Reason: event.NotConnected, Text: name})
	}
	return l.speak(c, event.Spoke{Voice: event.Tell, To: name})
}

// gestures has what others see of each, up to the name of whoever it is meant for.
var gestures = map[string]string{
	"wave": "waves to", "smile": "smiles at", "nod": "nods to", "bow": "bows to", "laugh": "laughs with", "clap": "claps for",
	"salute": "salutes", "dance": "dances with",
}

// gesture is nil unless a command is one that other players can see, and is not meant for a thing.
func (l *Line) gesture(c parser.Command) rules.Action {
	words, isGesture := gestures[c.Word]
	if !isGesture {
		return nil
	}
	_, company := l.Others(0)
	switch {
	case len(c.Things) > 0 && c.Things[0].Scope == parser.Player:
		c.Text = words + " " + c.Things[0].Name + "."
	case len(c.Things) == 0 && (company > 0 || c.Word == "wave"):
		c.Text, _ = firstWord(words)
		c.Text += "."
	default:
		return nil
	}
	return l.speak(c, event.Spoke{Voice: event.Emote})
}

// greetPlayers is nil unless a greeting is for a player, or for anyone and there are players here. The person may be nil.
func (l *Line) greetPlayers(c parser.Command, person *story.Prop) rules.Action {
	_, company := l.Others(0)
	if c.Verb != "hello" || company == 0 || l.Muted {
		return nil
	}
	said := event.Spoke{Voice: event.Say, Words: capitalised(c.Word)}
	switch {
	case len(c.Things) > 0 && c.Things[0].Scope == parser.Player:
		said.Words += ", " + c.Things[0].Name + "."
		return report(said)
	case len(c.Things) > 0:
		return nil
	}
	said.Words += "."
	if person == nil || rules.IsCompanion(person) || hasAny(lettersOf(c.Word), courtesies) {
		return report(said)
	}
	return l.greet(person, said)
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func (l *Line) give(c parser.Command) rules.Action {
	if person := l.personNamed(c.Second); person != nil {
		return l.offer(person, c)
	}
	if c.Second.Scope == parser.Monster && l.hasStory() {
		return report(event.Unheeded{Thing: thingOf(*c.Second)})
	}
	if c.Second.Scope == parser.Fixture && l.hasStory() {
		return report(event.Fruitless{Thing: thingOf(*c.Second)})
	}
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

// who lists the players, unless the question is about this room and one of the story's people is in it.
func (l *Line) who(c parser.Command) rules.Action {
	person, _, _ := l.listener(nil)
	if person != nil && slices.Contains(lettersOf(l.text), "here") {
		return l.look(c)
	}
	return report(event.Who)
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

func (l *Line) reportPlayer(c parser.Command) rules.Action {
	name, _ := firstWord(c.Text)
	if name == "" {
		return report(&event.Refused{Reason: event.NeedsMore, Text: exampleOf(c.Verb)})
	}
	speaker, quotes := l.Hearing.LastHeard(name)
	if author, chalked := l.notesBy(name); chalked != nil {
		speaker = author
		quotes = append(chalked, quotes...) // the admins are shown the last
	}
	if quotes == nil || speaker == l.Name {
		return report(&event.Refused{Reason: event.NothingToReport, Text: name})
	}
	return report(event.Requested{Request: view.Report{Player: speaker, Quotes: quotes}})
}
