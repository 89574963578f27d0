package verbs

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
)

const maxNote = 140

func (l *Line) chalk(c parser.Command) rules.Action {
	text := unquoted(withoutPadding(c.Text))
	isBareNoun := text == "" && c.Word == "chalk"
	switch {
	case isBareNoun && (l.AllNotesHere() != nil || l.chalkScenery() != nil):
		return l.readChalk(c)
	case !strings.ContainsFunc(text, hasInk):
		return report(&event.Refused{Reason: event.NoWords, Text: exampleOf(c.Verb)})
	case l.Muted:
		return refuse(event.Muted)
	case utf8.RuneCountInString(text) > maxNote:
		return report(&event.Refused{Reason: event.NoteTooLong, Count: maxNote})
	}
	return rules.Chalk{Text: text}
}

// readChalk shows the author's own chalk too, as on a scoreboard.
func (l *Line) readChalk(parser.Command) rules.Action {
	scenery := l.chalkScenery()
	if scenery != nil && l.NotesAt(l.Square) == nil {
		return report(scenery)
	}
	return rules.Reports{scenery, event.Chalk}
}

// chalkScenery is a look at whatever in the room's description is called chalk, or nil.
func (l *Line) chalkScenery() event.Event {
	for _, feature := range l.Features() {
		if slices.Contains(lettersOf(feature.Name), "chalk") || slices.Contains(feature.Words, "chalk") {
			return event.SceneryExamined{Description: feature.Description}
		}
	}
	return nil
}

func (l *Line) rubOut(c parser.Command) rules.Action { return l.rubOutNumber(c.Count) }

// rubOutNumber counts as "read chalk" does. With 0 it means the player's own note, or the only one.
func (l *Line) rubOutNumber(number int) rules.Action {
	notes := l.NotesAt(l.Square)
	own, hasOwn := l.OwnNoteHere()
	switch {
	case number == 0 && hasOwn:
		return rules.RubOut{Note: own}
	case number > len(notes) || notes == nil:
		return refuse(event.NoSuchNote)
	case number == 0 && len(notes) > 1 && l.Admin:
		return refuse(event.WhichNote)
	}
	return rules.RubOut{Note: notes[max(number, 1)-1], AsAdmin: l.Admin}
}

var noteWords = list("note, notes, chalk")

// eraseNote is nil unless the words after "erase" name a note in this room, and not a player.
func (l *Line) eraseNote(text string) rules.Action {
	words := slices.DeleteFunc(strings.Fields(strings.ToLower(text)), func(word string) bool { return slices.Contains(articles, word) })
	if len(words) == 0 && !l.Admin {
		return l.rubOutNumber(0)
	}
	if len(words) == 0 || !slices.Contains(noteWords, words[0]) {
		return nil
	}
	if len(words) == 1 {
		return l.rubOutNumber(0)
	}
	number, err := strconv.Atoi(words[1])
	if err != nil || number < 1 {
		return nil
	}
	return l.rubOutNumber(number)
}

// notesBy quotes a player's note in this room, and spells their name.
func (l *Line) notesBy(name string) (author string, quotes []string) {
	for _, note := range l.AllNotesHere() {
		if strings.EqualFold(note.Name, name) {
			return note.Name, []string{note.Name + " chalked at " + l.Here.ID() + `: "` + note.Text + `"`}
		}
	}
	return "", nil
}
