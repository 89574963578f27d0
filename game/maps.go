package game

import (
	"slices"
	"strings"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// The sizes of maps, in squares. The large one fills a tall window, and costs the same in any maze.
var (
	smallThinMap  = maze.Square{Row: 3, Col: 5}
	smallSolidMap = maze.Square{Row: 7, Col: 9}
	largeMap      = maze.Square{Row: 49, Col: 49}
)

func (t *turn) smallMap() *view.Map {
	size := smallSolidMap
	if t.here.Level.Maze.Thin() {
		size = smallThinMap
	}
	// Without its blank top rows, the map stands beside the room's text and not below it.
	m := t.chart(size)
	for slices.Max(m.Marks[:m.Cols]) == view.Unknown {
		m.Marks, m.Corner.Row = m.Marks[m.Cols:], m.Corner.Row+1
	}
	return m
}

func (t *turn) showMap(command) {
	t.add(view.Text{title(levelTitle(t.here.Level))})
	if !t.Settings.ScreenReader {
		t.add(t.chart(largeMap))
	}
	if t.Settings.ScreenReader || t.inTown() {
		t.listLandmarks()
	}
}

// chart copies what the player knows of a rectangle around them.
func (t *turn) chart(size maze.Square) *view.Map {
	level := t.here.Level
	rows, cols := min(size.Row, level.Maze.Rows()), min(size.Col, level.Maze.Cols())
	m := &view.Map{Maze: level.Maze, Here: t.Square, Cols: cols, Marks: make([]view.Mark, rows*cols)}
	m.Corner.Row = max(0, min(t.Square.Row-rows/2, level.Maze.Rows()-rows))
	m.Corner.Col = max(0, min(t.Square.Col-cols/2, level.Maze.Cols()-cols))
	for i := range m.Marks {
		m.Marks[i] = t.groundMark(maze.Square{Row: m.Corner.Row + i/cols, Col: m.Corner.Col + i%cols})
	}
	t.markThings(func(s maze.Square, mark view.Mark) {
		if at := m.At(s); at != nil && *at != view.Unknown {
			*at = max(*at, mark)
		}
	})
	for _, door := range level.Doors {
		for _, side := range []maze.Square{door.Square, door.Square.Step(door.Side)} {
			if at := m.At(side); at != nil && *at != view.Unknown {
				m.Doors = append(m.Doors, view.Door{Square: door.Square, Side: door.Side, Locked: t.visit.State(door) == world.Locked})
				break
			}
		}
	}
	return m
}

func (t *turn) groundMark(s maze.Square) view.Mark {
	switch known, where := t.knows(s), t.here.Level.At(s); {
	case known == world.Unknown || !where.Level.Maze.Floor(s):
		return view.Unknown
	case s == t.Square:
		return view.You
	case where.IsGoal():
		return view.WayOn
	case where.IsEntrance():
		return view.WayHome
	case known == world.Mapped:
		return view.Unwalked
	}
	return view.Empty
}

func (t *turn) markThings(mark func(maze.Square, view.Mark)) {
	for _, place := range t.here.Level.Places {
		switch {
		case place.Exits != nil:
			mark(place.Square, view.WayOn)
		case place.Shop != nil || place.Bank:
			mark(place.Square, view.Shop)
		default:
			mark(place.Square, view.Landmark)
		}
	}
	for slot := range t.visit.Baits.All() {
		mark(slot.Square, view.Crumbs)
	}
	for slot := range t.visit.Piles.All() {
		mark(slot.Square, view.Things)
	}
	for _, chest := range t.here.Level.Chests {
		if t.visit.State(chest) != world.Open {
			mark(chest.Square, view.Chest)
		}
	}
	for home, f := range t.visit.Foes.All() {
		if slices.Contains(t.noticed, home) {
			mark(f.Square, view.Monster)
		}
	}
}

// listLandmarks is the map in words: how far each known place is, and which way to set out.
func (t *turn) listLandmarks() {
	const most = 20
	var sheet view.Table
	row := func(name string, trail *world.Trail) {
		if trail != nil && trail.Moves > 0 && len(sheet.Rows) < most {
			sheet.Rows = append(sheet.Rows, []view.Span{exit(name), plain(directions(trail.Route()))})
		}
	}
	row("Nearest unseen room", t.nearestUnseen())
	for _, place := range t.landmarks() {
		if len(sheet.Rows) < most {
			row(place.name, t.nearest(t.overKnownGround, is(place.square)))
		}
	}
	t.say("You are at {}. `go to` any of these:", title(t.here.Name()))
	t.add(sheet)
}

// directions spells a short route out, and gives the length and first step of a long one.
func directions(route []maze.Direction) string {
	const short = 3
	if len(route) > short {
		return counted(len(route), "step").Text + ", starting " + route[0].String()
	}
	words := make([]string, len(route))
	for i, d := range route {
		words[i] = d.String()
	}
	return strings.Join(words, ", ")
}
