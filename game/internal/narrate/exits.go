package narrate

import (
	"slices"
	"strconv"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// farthestLook is how many rooms of a straight corridor are counted.
const farthestLook = 200

func (r *Reply) showExits() { r.add(r.exitsLine()) }

// keptExitLines is far more than a usual world has.
const keptExitLines = 1024

// notedExits is all that a line of exits says, by direction.
type notedExits [maze.Down + 1]struct {
	isExit bool
	note   string
}

// exitsLine is shared by every view that says the same, since a world has few and each step shows one.
func (r *Reply) exitsLine() view.Text {
	var exits notedExits
	for _, e := range r.s.Here.Exits() {
		exits[e.Direction].isExit = true
		exits[e.Direction].note = r.exitNote(e)
	}
	lines := r.narrator.exitLines
	if line, isKept := lines[exits]; isKept {
		return line
	}
	if len(lines) == keptExitLines {
		clear(lines)
	}
	lines[exits] = slices.Clip(exits.line())
	return lines[exits]
}

func (exits notedExits) line() view.Text {
	var listed view.Text
	for d, exit := range exits {
		if !exit.isExit {
			continue
		}
		if listed != nil {
			listed = append(listed, plain(", "))
		}
		listed = append(listed, way(maze.Direction(d)))
		if exit.note != "" {
			listed = append(listed, faint(" ("+exit.note+")"))
		}
	}
	if listed == nil {
		return view.Format("Exits: none.")
	}
	return join(view.Text{plain("Exits: ")}, listed, view.Text{plain(".")})
}

// exitNote says what lies through an exit, if there is anything to say.
func (r *Reply) exitNote(e world.Exit) string {
	next := r.s.Square.Step(e.Direction)
	switch {
	case e.To != nil:
		return r.targetNote(e)
	case r.s.IsLocked(e.Door):
		return "locked " + e.Door.Name
	case e.Door != nil:
		return "open " + e.Door.Name
	case r.s.InTown():
		return r.s.Here.Level.At(next).Name()
	case r.s.Knows(next) != world.Walked:
		return "new"
	}
	return ""
}

func (r *Reply) targetNote(e world.Exit) string {
	switch e.Leads {
	case world.Daily:
		return "daily maze"
	case world.Home:
		return "to town"
	}
	if level := r.s.Landing(e.To).Level; level.Number > 0 {
		return "level " + strconv.Itoa(level.Number)
	}
	return "the way out"
}

func (r *Reply) lookAlong(d maze.Direction) {
	e, ok := r.s.Here.Exit(d)
	switch {
	case !ok && d >= maze.Up:
		r.add(noWayUpOrDown(d))
	case !ok:
		r.say("There is only a wall to the {}.", plain(d.String()))
	case e.To != nil:
		r.say("{}: {}.", capital(way(d)), plain(r.targetNote(e)))
	case r.s.IsLocked(e.Door):
		r.examineLock(e.Door)
	default:
		r.lookDownCorridor(d)
	}
}

func (r *Reply) lookDownCorridor(d maze.Direction) {
	if next := r.s.Square.Step(d); r.s.Knows(next) != world.Unknown {
		r.say("{}: {}.", capital(way(d)), title(r.s.Here.Level.At(next).Name()))
	} else {
		rooms := len(r.s.Corridor(r.s.Square, d, farthestLook))
		r.say("The way runs straight {} for {}. You have not been there.", way(d), counted(rooms, "room"))
	}
	for _, f := range r.s.FoesInSight() {
		if f.IsToward(d) {
			r.add(r.sighting(f))
		}
	}
}

func noWayUpOrDown(d maze.Direction) view.Text {
	return view.Format("There is no way {} from here.", plain(d.String()))
}

// noWay answers a step into a wall, with the ways that there are.
func (r *Reply) noWay(d maze.Direction) {
	text := view.Format("There is a wall to the {}.", plain(d.String()))
	if d >= maze.Up {
		text = noWayUpOrDown(d)
	}
	var ways []view.Span
	for _, e := range r.s.Here.Exits() {
		ways = append(ways, way(e.Direction))
	}
	if ways != nil {
		text = join(text, listing(" You can go ", ways, "."))
	}
	if d == maze.Up && !r.s.InTown() {
		text = join(text, view.Format(" `go home` walks back to town."))
	}
	if d == maze.Down {
		text = join(text, view.Format(" `hint` points the way on."))
	}
	r.add(text)
}
