package verbs

import (
	"slices"
	"strings"

	"clew/parser"
	"clew/world/story"
)

// restate gives the line as the parser should see it in a world that has a story.
func (l *Line) restate(text string) string {
	restated := l.storyCommand(text)
	// The trial reading comes second, since it is slow and few lines need it.
	if restated == text || l.carriesOwnWords(text) {
		return text
	}
	return restated
}

// verbatimVerbs are the rows whose text is for other players or for the server, whatever it speaks of.
var verbatimVerbs = list("shout, emote, reply, chalk, report, password, keys")

// carriesOwnWords holds for a line such as "announce the mouse has gone north", which is no order to the mouse.
func (l *Line) carriesOwnWords(text string) bool {
	chain := table().parser.Parse(text, &parser.Memory{})
	c, failure := chain.Next(l)
	if failure != nil || c.Text == "" {
		return false
	}
	if c.Verb == "say" {
		_, company := l.Others(0)
		return company > 0
	}
	isAdmins := l.Admin && table().byName[c.Verb].family == adminFamily
	return isAdmins || slices.Contains(verbatimVerbs, c.Verb)
}

// storyCommand gives the plain command for a line that is an answer, an errand for the mouse or an order about the fence,
// however it is put. These would otherwise be read as other commands: "clue", "mouse north", "set wall east".
func (l *Line) storyCommand(text string) string {
	text = l.unaddressed(text)
	words := lettersOf(text)
	if l.Memory.Talking && isFarewell(words) {
		return farewell
	}
	if l.Memory.Talking && isConfiding(words) {
		return "ask about " + text
	}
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

// farewell stands for a goodbye that ends a conversation. At any other time, one ends the game.
const farewell = "thank you goodbye"

var (
	praises      = list("good, clever, nice, brave, dear, sweet, poor, well")
	callingWords = list("come, on, along, now, oh, ok, please, old, little")
	beckonings   = list("follow me, come with me, come on, come along, come here, this way")
)

// unaddressed turns "mouse, what is this?" into "ask mouse what is this?", and "good mouse" into "praise mouse".
func (l *Line) unaddressed(text string) string {
	name, rest, isAddress := strings.Cut(text, ",")
	words := lettersOf(name)
	person, isNamed, after := l.addressed(words)
	switch {
	case person != nil && slices.Contains(beckonings, strings.Join(lettersOf(text), " ")):
		return "ask " + person.Name + " to follow"
	case !isNamed || len(after) > 0:
		return text
	case slices.Contains(greetings, words[0]) && !isAddress:
		return "greet " + person.Name
	case slices.Contains(praises, words[0]):
		return "praise " + person.Name
	case isAddress && containsOnly(words[:len(words)-1], callingWords) && !strings.Contains(rest, ",") && !isGameCommand(rest):
		return "ask " + person.Name + " " + rest
	}
	return text
}

// isGameCommand keeps "mouse, map" a chain of two commands.
func isGameCommand(text string) bool { return table().byName[strings.TrimSpace(text)] != nil }

// confidings begin what is said in a conversation, though a command could be found in the rest: "should I kill him?"
var confidings = list("should i, must i, what if, sorry, i m sorry, i am sorry")

func isConfiding(words []string) bool {
	line := strings.Join(words, " ") + " "
	return slices.ContainsFunc(confidings, func(opening string) bool { return strings.HasPrefix(line, opening+" ") })
}

func isFarewell(words []string) bool {
	return hasAny(words, []string{"bye", "goodbye"}) && mayBeOrder(words) && !slices.Contains(words, "quit")
}

// hedges may come with an answer: "I think it's yarn".
var hedges = list("i, think, guess, know, it, s, its, is, must, be, maybe, perhaps, the, a, answer, word, his, name, how, about")

// isAnswer reports whether some words are no more than what a trigger here awaits, and are not the name of a command.
func (l *Line) isAnswer(words []string) bool {
	isHedge := func(word string) bool { return slices.Contains(hedges, word) }
	// An answer may itself hold a hedge, as "open the way" does.
	readings := []string{strings.Join(words, " "), strings.Join(slices.DeleteFunc(slices.Clone(words), isHedge), " ")}
	for trigger := range l.Triggers(story.Say) {
		for _, said := range readings {
			if slices.Contains(trigger.Words, said) && table().byName[said] == nil {
				return true
			}
		}
	}
	return false
}

// notOrders are the rows that may mention a thing and a way, and mean something else by them.
var notOrders = list("go, run, enter, look, examine, take, help, hint, say, shout, tell, reply, chalk, emote, ask, attack, flee")

func mayBeOrder(words []string) bool {
	if words[0] == "move" {
		return true // though it is a word for "go"
	}
	verb, _ := table().parser.Lookup(strings.Join(words, " "))
	return !slices.Contains(notOrders, verb) && !slices.Contains(liftingWords, words[0])
}

var talkingVerbs = list("talk, hello, ask, tell, say, show, give")

// noteConversation keeps one going until the player walks off, or takes their leave.
func (l *Line) noteConversation(c parser.Command, failure *parser.Failure) {
	person, _, _ := l.listener(nil)
	switch {
	case person == nil, l.text == farewell, isTravelling(c.Verb):
		l.Memory.Talking = false
	case slices.Contains(talkingVerbs, c.Verb), failure != nil && l.isRemark(failure.Verb):
		l.Memory.Talking = true
	}
}
