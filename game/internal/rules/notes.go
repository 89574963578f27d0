package rules

import (
	"slices"
	"strconv"
	"strings"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

const (
	notesInRoom = 4
	// notesKept is for each author, whose oldest fades to make room for another.
	notesKept = 20
	notesADay = 10
	// chalkedRecord is the day of the latest note as a number, times 100, plus that day's notes.
	chalkedRecord = "chalked"
)

// notes holds what is chalked on the walls. Its lists are oldest first.
type notes struct {
	byLevel  map[string]map[maze.Square][]world.Note
	byAuthor map[int64][]world.Note
}

// SetNotes puts back the saved notes, which are oldest first.
func (g *Game) SetNotes(saved []world.Note) {
	g.notes = &notes{byLevel: map[string]map[maze.Square][]world.Note{}, byAuthor: map[int64][]world.Note{}}
	for _, note := range saved {
		g.notes.add(note)
	}
}

func (n *notes) add(note world.Note) {
	if n.byLevel[note.Level] == nil {
		n.byLevel[note.Level] = map[maze.Square][]world.Note{}
	}
	rooms := n.byLevel[note.Level]
	rooms[note.Square] = append(rooms[note.Square], note)
	n.byAuthor[note.Author] = append(n.byAuthor[note.Author], note)
}

func (g *Game) removeNote(note world.Note) {
	isIt := func(other world.Note) bool { return other == note }
	rooms := g.notes.byLevel[note.Level]
	rooms[note.Square] = slices.DeleteFunc(rooms[note.Square], isIt)
	if len(rooms[note.Square]) == 0 {
		delete(rooms, note.Square)
	}
	g.notes.byAuthor[note.Author] = slices.DeleteFunc(g.notes.byAuthor[note.Author], isIt)
	note.Text = ""
	g.save(note)
}

// AllNotesHere has those that the character does not want to see, too. It must not be modified.
func (s *State) AllNotesHere() []world.Note { return s.Game.notes.byLevel[s.Level][s.Square] }

// HasNotes reports whether anything is chalked in this level, and the character wants to see it.
func (s *State) HasNotes() bool { return len(s.Game.notes.byLevel[s.Level]) > 0 && s.IsOn(event.Notes) }

// NotesAt lists those in a square of this level, but for any by a player who is ignored.
func (s *State) NotesAt(square maze.Square) (shown []world.Note) {
	for _, note := range s.Game.notes.byLevel[s.Level][square] {
		if !s.IsIgnoring(note.Name) {
			shown = append(shown, note)
		}
	}
	return shown
}

// OwnNoteHere gives the character's, if they have one.
func (s *State) OwnNoteHere() (note world.Note, found bool) {
	for _, note := range s.AllNotesHere() {
		if note.Author == s.ID {
			return note, true
		}
	}
	return note, false
}

// dayNumber gives 20060102 for a day.
func dayNumber(day string) int {
	number, _ := strconv.Atoi(strings.ReplaceAll(day, "-", ""))
	return number
}

func (s *State) chalkedToday() int {
	if record := s.record(chalkedRecord); record/100 == dayNumber(s.Day) {
		return record % 100
	}
	return 0
}

// Chalk leaves a note in this room, in place of any that the character has here.
type Chalk struct{ Text string }

func (Chalk) checkShared(s *State) *event.Refused {
	// In a ranked level a note could give the way.
	if s.InPuzzle() || s.Here.Level.Number < 0 {
		return event.Refuse(event.NoChalkHere)
	}
	if s.chalkedToday() >= notesADay {
		return &event.Refused{Reason: event.ChalkUsedUp, Count: notesADay}
	}
	// Every note has its day, so that nobody can push another's off the wall as soon as it is written.
	_, hasOwn := s.OwnNoteHere()
	if here := s.AllNotesHere(); !hasOwn && len(here) >= notesInRoom && here[0].Day == s.Day {
		return &event.Refused{Reason: event.WallFull, Count: notesInRoom}
	}
	return nil
}

func (a Chalk) do(t *turn) *event.Refused {
	var chalked event.Chalked
	if own, found := t.OwnNoteHere(); found {
		t.Game.removeNote(own)
		chalked.Replaced = true
	}
	if here := t.AllNotesHere(); len(here) >= notesInRoom {
		t.Game.removeNote(here[0])
	}
	if own := t.Game.notes.byAuthor[t.ID]; len(own) >= notesKept {
		t.Game.removeNote(own[0])
		chalked.Faded = true
	}
	note := world.Note{Author: t.ID, Name: t.Name, Level: t.Level, Square: t.Square, Day: t.Day, Text: a.Text}
	t.Game.notes.add(note)
	t.Game.save(note)
	t.setRecord(chalkedRecord, dayNumber(t.Day)*100+t.chalkedToday()+1)
	t.emit(chalked)
	return nil
}

// RubOut removes a note that is in this room. Only its author or an admin may.
type RubOut struct {
	Note    world.Note
	AsAdmin bool
}

func (a RubOut) checkShared(s *State) *event.Refused {
	if a.Note.Author != s.ID && !a.AsAdmin {
		return &event.Refused{Reason: event.NotYourNote, Text: a.Note.Name}
	}
	return nil
}

func (a RubOut) do(t *turn) *event.Refused {
	t.Game.removeNote(a.Note)
	t.emit(event.RubbedOut{Note: a.Note})
	return nil
}
