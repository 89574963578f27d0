package verbs

import (
	"cmp"
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
)

// Speaker is who is typing, apart from their character.
type Speaker struct {
	Admin, Muted bool
	Hearing      Hearing
	// Memory holds what "it" means, and any open question.
	Memory *parser.Memory
	// CanShow reports whether an account's request would find anything in the saves.
	CanShow func(account int64, request view.Request) bool
}

// Hearing is what a player remembers of others' speech.
type Hearing interface {
	// LastHeard quotes the latest speeches of the player with a name, oldest first, and spells that name.
	LastHeard(name string) (speaker string, quotes []string)
	// LastTeller names whoever last told the player something, if anyone has.
	LastTeller() string
}

// Line is a typed line being read, one command at a time. Each is read in the state that the one before it left.
type Line struct {
	*rules.State
	Speaker
	levels *LevelIndex
	text   string
	chain  parser.Chain
	// whole is set for a line that is one command, which the parser never sees. isDone means that it has been read.
	whole  *Command
	isDone bool
}

// Begin starts on a new line.
func (l *Line) Begin(text string, s *rules.State, speaker Speaker, levels *LevelIndex) {
	*l = Line{State: s, Speaker: speaker, levels: levels, text: text}
	l.whole = cmp.Or(l.goToSquare(), l.teachAtOnce())
	if s.InPuzzle() && strings.EqualFold(strings.TrimSpace(text), redo) {
		l.whole = &Command{Action: rules.Redo{}, Verb: redo, IsPublic: true, Moves: true}
	}
	if s.InPuzzle() {
		l.text = expandShorthand(text)
	} else if l.hasStory() {
		l.text = l.restate(text)
	}
	l.chain = table().parser.Parse(l.text, speaker.Memory)
}

// More reports whether there is another command.
func (l *Line) More() bool { return !l.isDone && l.chain.More() }

// Rest is the text of the commands that are yet to be read.
func (l *Line) Rest() string { return l.chain.Rest() }

// Command is one command of a line, as it was understood.
type Command struct {
	Action rules.Action
	// Verb and Direction are for programs, and are empty where there is none.
	Verb, Direction string
	// Assumed is the whole command, if a word was repaired or an object supplied.
	Assumed string
	// Unread means that the parser could not read it. Its Action only says so, or answers it.
	Unread bool
	// IsPublic means that watchers may be shown it, and Moves that it is one of the ways to get about.
	IsPublic, Moves bool
}

// Next reads the next command.
func (l *Line) Next() Command {
	if l.whole != nil {
		l.isDone = true
		return *l.whole
	}
	c, failure := l.chain.Next(l)
	l.noteConversation(c, failure)
	if failure != nil {
		command := understood(parser.Command{Verb: failure.Verb, Direction: failure.Direction, HasDirection: failure.HasDirection})
		command.Action = l.explain(failure)
		command.Unread = true
		command.IsPublic = isStory(command.Action)
		return command
	}
	command := understood(c)
	command.Assumed = c.Assumed
	command.Action = l.actionOf(c)
	family := table().byName[c.Verb].family
	command.IsPublic = slices.Contains(watchable, family) || isStory(command.Action)
	command.Moves = family == movingFamily
	if c.Verb == view.Kick && !l.Admin {
		command.Verb = "attack" // which is what a player means by it
	}
	return command
}

func isStory(action rules.Action) bool {
	_, is := action.(rules.Fire)
	return is
}

func understood(c parser.Command) (command Command) {
	if row := table().byName[c.Verb]; row != nil {
		command.Verb = row.reported()
	}
	moves := command.Verb == "go" || command.Verb == "run" || command.Verb == "flee"
	if moves && c.HasDirection {
		command.Direction = c.Direction.String()
	}
	return command
}

func (l *Line) actionOf(c parser.Command) rules.Action {
	if action := l.raceAction(c); action != nil {
		return action
	}
	if l.InPuzzle() {
		if action := l.puzzleAction(c); action != nil {
			return action
		}
	}
	if action := l.signAction(c); action != nil {
		return action
	}
	if action := l.storyAction(c); action != nil {
		return action
	}
	if action := l.gesture(c); action != nil {
		return action
	}
	row := table().byName[c.Verb]
	if row.action == nil {
		return report(&event.Refused{Reason: event.Lacking, Text: row.answer})
	}
	return row.action(l, c)
}

// report is the action of a command that changes nothing. Its event may be a refusal.
func report(e event.Event) rules.Action { return rules.Report{Event: e} }

// refuse is report for a reason that needs no other field.
func refuse(reason event.Reason) rules.Action { return report(event.Refuse(reason)) }

// always is for a row whose action does not depend on what was typed.
func always(action rules.Action) func(*Line, parser.Command) rules.Action {
	return func(*Line, parser.Command) rules.Action { return action }
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(text), " ")
	return word, strings.TrimSpace(rest)
}
