package narrate

import (
	"slices"
	"strconv"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

func (r *Reply) narrateNotes(e event.Event) bool {
	switch e := e.(type) {
	case event.Chalked:
		r.View.Spoke = true
		r.chalked(e)
	case event.RubbedOut:
		if e.Note.Author == r.s.ID {
			r.say("You rub out your note.")
		} else {
			r.say("You rub out the note by {}. `erase {} notes` would remove all of theirs.", person(e.Note.Name), plain(e.Note.Name))
		}
	default:
		return false
	}
	return true
}

func (r *Reply) chalked(e event.Chalked) {
	switch {
	case e.Replaced:
		r.say("You rub out your note here, and chalk the new one.")
	case e.Faded:
		r.say("You chalk it on the wall. The oldest of your notes has faded.")
	default:
		r.say("You chalk it on the wall, for whoever comes by. `rub out` removes it.")
	}
}

// showsNotes is false for watchers, since they may be ignoring an author, or have turned notes off.
func (r *Reply) showsNotes() bool { return !r.isForWatchers && r.s.HasNotes() }

func noteLine(note world.Note) view.Text {
	return view.Format(`Chalked by {} on {}: "{}"`, person(note.Name), plain(note.Day), plain(note.Text))
}

// chalkLine gives the newest note in this room, or for a brief look only that there are some.
func (r *Reply) chalkLine(withProse bool) view.Text {
	if !r.showsNotes() {
		return nil
	}
	notes := r.s.NotesAt(r.s.Square)
	switch {
	case notes == nil:
		return nil
	case !withProse:
		return view.Format("There is chalk on the wall: `read chalk`.")
	case len(notes) == 1:
		return noteLine(notes[0])
	}
	return join(noteLine(notes[len(notes)-1]), view.Format(" ({} more: `read chalk`)", number(len(notes)-1)))
}

func (r *Reply) showNotes() {
	notes := r.s.NotesAt(r.s.Square)
	switch {
	case !r.s.IsOn(event.Notes):
		r.say("You have turned notes off. `set notes on` shows them again.")
	case notes == nil:
		r.say("No player has left a note here. `chalk TEXT` leaves one.")
	case len(notes) == 1:
		r.add(noteLine(notes[0]))
	default:
		for i, note := range notes {
			r.add(join(faintLine(strconv.Itoa(i+1)+". "), noteLine(note)))
		}
	}
}

// chalkedRooms lists those that a map shows, and that have notes.
func (r *Reply) chalkedRooms(m *view.Map) (squares []maze.Square) {
	if !r.showsNotes() {
		return nil
	}
	for i, mark := range m.Marks {
		square := m.SquareAt(i)
		if mark.IsMapped() && r.s.NotesAt(square) != nil {
			squares = append(squares, square)
		}
	}
	return squares
}

// markNotes gives way to any mark that matters more than a landmark's.
func (r *Reply) markNotes(m *view.Map) {
	for _, square := range r.chalkedRooms(m) {
		if mark := m.At(square); *mark <= view.Landmark {
			*mark = view.Chalk
		}
	}
}

// listChalk names the nearest rooms that have notes, since another mark may hide theirs.
func (r *Reply) listChalk(m *view.Map) {
	const mostListed = 6
	squares := r.chalkedRooms(m)
	slices.SortStableFunc(squares, func(a, b maze.Square) int { return rules.Apart(a, r.s.Square) - rules.Apart(b, r.s.Square) })
	var names []view.Span
	for _, square := range squares[:min(len(squares), mostListed)] {
		names = append(names, exit(r.s.Here.Level.At(square).Name()))
	}
	if len(squares) > mostListed {
		names = append(names, counted(len(squares)-mostListed, "other room"))
	}
	if names != nil {
		r.add(listing("There is chalk in ", names, "."))
	}
}

func (r *Reply) refuseNote(e *event.Refused) bool {
	switch e.Reason {
	case event.NoChalkHere:
		r.say("Chalk does not take on these walls, where a note could give the way.")
	case event.NoteTooLong:
		r.say("That is too long for a note: the limit is {} characters.", number(e.Count))
	case event.ChalkUsedUp:
		r.say("Your chalk is worn down: it is good for {} a day.", counted(e.Count, "note"))
	case event.WallFull:
		r.say("There are {} from today on this wall, and no space for more. Try the next room.", counted(e.Count, "note"))
	case event.NoSuchNote:
		r.say("There is no such note here. `read chalk` shows those that there are.")
	case event.WhichNote:
		r.say("Say which, as in `rub out note 1`:")
		r.showNotes()
	case event.NotYourNote:
		r.say("Only {} or an admin can rub that out. `ignore {}` hides it, and `report {}` tells the host.",
			person(e.Text), plain(e.Text), plain(e.Text))
	default:
		return false
	}
	return true
}
