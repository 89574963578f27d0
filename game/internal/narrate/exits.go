package narrate

import (
	"strconv"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// farthestLook is how many rooms of a straight corridor are counted.
const farthestLook = 200

func (r *Reply) showExits() { r.add(r.exitsLine()) }

func (r *Reply) exitsLine() view.Text {
	exits := r.s.Here.Exits()
	if len(exits) == 0 {
		return view.Format("Exits: none.")
	}
	text := make(view.Text, 0, 3*len(exits)+1)
	text = append(text, plain("Exits: "))
	for i, e := range exits {
		if i > 0 {
			text = append(text, plain(", "))
		}
		text = append(text, way(e.Direction))
		if note := r.exitNote(e); note != "" {
			text = append(text, faint(" ("+note+")"))
		}
	}
	return append(text, plain("."))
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
