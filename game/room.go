package game

import (
	"strconv"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// namedInCrowd is how many players a crowded room names.
const namedInCrowd = 3

// describe shows the location. Without full, it leaves out the prose.
func (t *turn) describe(full bool) {
	room := view.Room{Paragraphs: append(make([]view.Text, 0, 6), view.Text{title(t.here.Name())})}
	add := func(text view.Text) {
		if text != nil {
			room.Paragraphs = append(room.Paragraphs, text)
		}
	}
	if full {
		add(view.Format(t.here.Description()))
	}
	if clue := t.here.Clue(); full && clue != "" {
		add(view.Format(`Scratched on the wall: "{}"`, plain(clue)))
	}
	add(t.waresLine())
	add(t.chestLine())
	if names := t.onFloor(); names != nil {
		add(listing("You see ", t.phrases(names), "."))
	}
	if t.visit.Baits.Get(world.Slot{Square: t.Square}) > 0 {
		add(view.Format("Your crumbs are scattered here."))
	}
	add(t.peopleLine())
	room.Paragraphs = append(room.Paragraphs, t.threats(true)...)
	add(t.exitsLine())
	if !t.Settings.ScreenReader {
		room.Map = t.smallMap()
	}
	t.add(room)
	t.mention()
}

// phrases turns a list with a name for each thing into "a garnet" and "cocoa (3)".
func (t *turn) phrases(names []string) (spans []view.Span) {
	for _, lot := range lots(names) {
		if lot.count == 1 {
			spans = append(spans, thing(t.item(lot.name).Phrase))
		} else {
			spans = append(spans, thing(lot.name+" ("+strconv.Itoa(lot.count)+")"))
		}
	}
	return spans
}

func (t *turn) chestLine() view.Text {
	chest := t.here.Chest()
	switch {
	case chest == nil:
		return nil
	case t.visit.State(chest) == world.Open:
		return view.Format("The {} stands open.", plain(chest.Name))
	case t.visit.State(chest) == world.Locked:
		return view.Format("There is a locked {} here.", thing(chest.Name))
	}
	return view.Format("There is a closed {} here.", thing(chest.Name))
}

func (t *turn) peopleLine() view.Text {
	others, count := t.dm.others(t.character, crowd-1)
	if count == 0 {
		return nil
	}
	if count >= crowd {
		others = others[:namedInCrowd]
	}
	names := make([]view.Span, len(others), len(others)+1)
	for i, other := range others {
		names[i] = person(other.name)
	}
	if count > len(others) {
		names = append(names, counted(count-len(others), "other"))
	}
	return listing("Also here: ", names, ".")
}

func (t *turn) exitsLine() view.Text {
	exits := t.here.Exits()
	if len(exits) == 0 {
		return view.Format("Exits: none.")
	}
	text := append(make(view.Text, 0, 3*len(exits)+1), plain("Exits: "))
	for i, e := range exits {
		if i > 0 {
			text = append(text, plain(", "))
		}
		text = append(text, way(e.Direction))
		if note := t.exitNote(e); note != "" {
			text = append(text, faint(" ("+note+")"))
		}
	}
	return append(text, plain("."))
}

func (t *turn) exitNote(e world.Exit) string {
	number := t.here.Level.Number
	switch {
	case e.Leads == world.Deepest:
		return "level " + strconv.Itoa(t.behindGate().Number)
	case e.Leads == world.Daily:
		return "daily maze"
	case e.Leads == world.Home:
		return "to town"
	case e.Leads == world.Onward && number > 0 && number < len(t.dm.world.Levels):
		return "level " + strconv.Itoa(number+1)
	case e.Leads == world.Onward:
		return "the way out"
	case e.Door != nil && t.visit.State(e.Door) == world.Locked:
		return "locked " + e.Door.Name
	case e.Door != nil:
		return "open " + e.Door.Name
	case t.inTown():
		return t.here.Level.At(t.Square.Step(e.Direction)).Name()
	case t.knows(t.Square.Step(e.Direction)) != world.Walked:
		return "new"
	}
	return ""
}

func (t *turn) exits(command) { t.add(t.exitsLine()) }

func (t *turn) look(c command) {
	if !c.HasDirection {
		t.describe(true)
		return
	}
	e, ok := t.here.Exit(c.Direction)
	switch {
	case !ok && c.Direction >= maze.Up:
		t.say("There is no way {} from here.", plain(c.Direction.String()))
	case !ok:
		t.say("There is only a wall to the {}.", plain(c.Direction.String()))
	case e.Leads != world.Neighbour:
		t.say("{}: {}.", capital(way(c.Direction)), plain(t.exitNote(e)))
	case !t.unlocked(t.Square, c.Direction):
		t.examineLock(e.Door)
	default:
		t.lookAlong(c.Direction)
	}
}

func (t *turn) lookAlong(d maze.Direction) {
	if next := t.Square.Step(d); t.knows(next) != world.Unknown {
		t.say("{}: {}.", capital(way(d)), title(t.here.Level.At(next).Name()))
	} else {
		t.say("The way runs straight {} for {}. You have not been there.", way(d), counted(len(t.corridor(t.Square, d, maxSteps)), "room"))
	}
	for _, f := range t.foesInSight() {
		if f.distance > 0 && f.side == d {
			t.add(t.sighting(f))
		}
	}
}

// unlocked reports whether a step is through no locked door.
func (t *turn) unlocked(from maze.Square, d maze.Direction) bool {
	door := t.here.Level.Door(from, d)
	return door == nil || t.visit.State(door) != world.Locked
}

// corridor lists up to limit squares in a straight line, as far as a wall or a locked door.
func (t *turn) corridor(from maze.Square, d maze.Direction, limit int) (squares []maze.Square) {
	for len(squares) < limit && t.here.Level.Maze.Open(from, d) && t.unlocked(from, d) {
		from = from.Step(d)
		squares = append(squares, from)
	}
	return squares
}
