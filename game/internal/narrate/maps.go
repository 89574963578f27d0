package narrate

import (
	"cmp"
	"slices"
	"strings"

	"clew/game/internal/plan"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// mapSize is in squares.
type mapSize struct{ rows, cols int }

// The large map fills a tall window, and costs the same in any maze.
var (
	smallThinMap  = mapSize{3, 5}
	smallSolidMap = mapSize{7, 9}
	largeMap      = mapSize{49, 49}
)

// roomMap stands beside a room. On a course it is the whole map, which a racer keeps in sight.
func (r *Reply) roomMap() *view.Map {
	if r.s.OnCourse() {
		return r.chart(largeMap)
	}
	size := smallSolidMap
	if r.s.Here.Level.Maze.Thin() {
		size = smallThinMap
	}
	m := r.chart(size)
	// Without its blank top rows, the map stands beside the room's text and not below it.
	for slices.Max(m.Marks[:m.Cols]) == view.Unknown {
		m.Marks = m.Marks[m.Cols:]
		m.Corner.Row++
	}
	return m
}

func (r *Reply) showMap() {
	r.add(view.Text{title(levelTitle(r.s.Here.Level))})
	m := r.chart(largeMap)
	if !r.inWords() {
		r.add(m)
	}
	r.listChalk(m)
	if goal, isFar := r.farGoal(); isFar {
		r.say("As the crow flies, the goal is {}.", r.offset(goal))
	}
	if r.inWords() || r.s.InTown() {
		r.listLandmarks()
	}
}

// chart copies what the player knows of a rectangle around them.
func (r *Reply) chart(size mapSize) *view.Map { return r.chartAround(r.s.Square, size) }

func (r *Reply) chartAround(middle maze.Square, size mapSize) *view.Map {
	m := r.chartWithoutYou(middle, size)
	if isShown(m, m.Here) {
		*m.At(m.Here) = view.You
	}
	return m
}

func (r *Reply) chartWithoutYou(middle maze.Square, size mapSize) *view.Map {
	grid := r.s.Here.Level.Maze
	rows := min(size.rows, grid.Rows())
	cols := min(size.cols, grid.Cols())
	m := &view.Map{Maze: grid, Here: r.s.Square, Cols: cols, Marks: make([]view.Mark, rows*cols)}
	m.Corner.Row = max(0, min(middle.Row-rows/2, grid.Rows()-rows))
	m.Corner.Col = max(0, min(middle.Col-cols/2, grid.Cols()-cols))
	for i := range m.Marks {
		m.Marks[i] = r.groundMark(m.SquareAt(i))
	}
	r.markThings(m)
	r.markNotes(m)
	r.markGhost(m)
	for _, door := range r.s.Here.Level.Doors {
		if isShown(m, door.Square) || isShown(m, door.Square.Step(door.Side)) {
			m.Doors = append(m.Doors, view.Door{Square: door.Square, Side: door.Side, Locked: r.s.IsLocked(door)})
		}
	}
	if at, side, isSet := r.s.Fence(); isSet && isShown(m, at.Square) {
		m.Fence = &view.Fence{Square: at.Square, Side: side}
	}
	if goal, isFar := r.farGoal(); isFar && m.At(goal) != nil {
		*m.At(goal) = cmp.Or(*m.At(goal), view.FarGoal)
	}
	return m
}

// farGoal gives the goal of the daily maze or of a race until it has been reached, so that they reward reasoning over luck.
// That adds nothing to the character's own map, and so gives no route.
func (r *Reply) farGoal() (maze.Square, bool) {
	level := r.s.Here.Level
	givesGoalAway := level.Number == world.DailyNumber || r.s.OnCourse()
	if !givesGoalAway || r.s.InPuzzle() {
		return maze.Square{}, false
	}
	goal := level.Maze.Ends().Goals[0]
	return goal, r.s.Knows(goal) != world.Walked
}

// offset says where a square lies from the player, such as "2 rooms south and 1 room east".
func (r *Reply) offset(to maze.Square) view.Span {
	from := r.s.Square
	northSouth, eastWest := rules.Towards(from, to)
	var legs []string
	if rows := max(to.Row-from.Row, from.Row-to.Row); rows > 0 {
		legs = append(legs, counted(rows, "room").Text+" "+northSouth.String())
	}
	if cols := max(to.Col-from.Col, from.Col-to.Col); cols > 0 {
		legs = append(legs, counted(cols, "room").Text+" "+eastWest.String())
	}
	return plain(strings.Join(legs, " and "))
}

func isShown(m *view.Map, square maze.Square) bool {
	mark := m.At(square)
	return mark != nil && mark.IsMapped()
}

func (r *Reply) groundMark(square maze.Square) view.Mark {
	known := r.s.Knows(square)
	where := r.s.Here.Level.At(square)
	switch {
	case known == world.Unknown || !where.Level.Maze.Floor(square):
		return view.Unknown
	case where.IsGoal():
		return view.WayOn
	case where.IsEntrance() && !r.s.OnCourse():
		return view.WayHome
	case known == world.Mapped:
		return view.Unwalked
	}
	return view.Empty
}

func (r *Reply) markThings(m *view.Map) {
	mark := func(square maze.Square, mark view.Mark) {
		if isShown(m, square) {
			*m.At(square) = max(*m.At(square), mark)
		}
	}
	level := r.s.Here.Level
	visit := r.s.Visiting
	for _, place := range level.Places {
		mark(place.Square, placeMark(place))
	}
	for slot := range visit.Baits.All() {
		mark(slot.Square, view.Crumbs)
	}
	for slot := range visit.Piles.All() {
		mark(slot.Square, view.Things)
	}
	for _, chest := range level.Chests {
		if visit.State(chest) != world.Open {
			mark(chest.Square, view.Chest)
		}
	}
	for home, f := range visit.Foes.All() {
		if r.s.HasNoticed(home) {
			mark(f.Square, view.Monster)
		}
	}
}

func placeMark(place *world.Place) view.Mark {
	switch {
	case place.Exits != nil:
		return view.WayOn
	case place.Shop != nil || place.Bank:
		return view.Shop
	}
	return view.Landmark
}

const mostLandmarks = 20

// listLandmarks is the map in words: how far each known place is, and which way to set out.
func (r *Reply) listLandmarks() {
	var table view.Table
	row := func(name string, trail *world.Trail) {
		if trail != nil && trail.Moves > 0 {
			table.Rows = append(table.Rows, []view.Span{exit(name), plain(directions(trail.Route()))})
		}
	}
	row("Nearest unseen room", plan.NearestUnseen(r.s))
	landmarks := plan.Landmarks(r.s)
	ways := plan.KnownWays(r.s, landmarks)
	for _, landmark := range landmarks {
		if len(table.Rows) == mostLandmarks {
			break
		}
		row(landmark.Name, ways[landmark.At.Square])
	}
	r.say("You are at {}. `go to` any of these:", title(r.s.Here.Name()))
	r.add(table)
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
