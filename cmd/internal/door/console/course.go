package console

import (
	"cmp"
	"slices"

	"clew/game/view"
	"clew/world/maze"
)

// course is what a racer has seen of a plain maze. A terminal keeps it in sight, as it does a logic maze's
// board, since a room for every step would scroll by too fast to read.
type course struct {
	// chart is the whole maze, pieced together from the maps that came with the views. It is nil before the first.
	chart *view.Map
	// covered is what lies under the racer and any ghost. They may be outside the next map when they move on.
	covered map[maze.Square]view.Mark
	// room holds the paragraphs of the latest room, the first of which is its title.
	room []view.Text
	// here is the racer's square, and hasWalked means that the latest view changed it.
	here      maze.Square
	hasWalked bool
}

func isOnCourse(v *view.View) bool { return v.State.Level == view.RaceLevel }

// follow takes each view that says where the character stands.
func (c *course) follow(v *view.View) {
	if !isOnCourse(v) || v.Board != nil {
		*c = course{}
		return
	}
	c.hasWalked = c.here != v.State.Square
	c.here = v.State.Square
	for _, block := range v.Blocks {
		switch b := block.(type) {
		case view.Room:
			c.learn(b.Map)
			c.room = b.Paragraphs
		case *view.Map:
			c.learn(b)
		}
	}
}

func (c *course) learn(part *view.Map) {
	if part == nil {
		return
	}
	if c.chart == nil || c.chart.Maze != part.Maze {
		c.chart = blankChart(part.Maze)
		c.covered = map[maze.Square]view.Mark{}
	}
	for square, mark := range c.covered {
		*c.chart.At(square) = mark
	}
	clear(c.covered)
	c.chart.Here = part.Here
	for i, mark := range part.Marks {
		c.mark(maze.Square{Row: part.Corner.Row + i/part.Cols, Col: part.Corner.Col + i%part.Cols}, mark)
	}
}

func (c *course) mark(square maze.Square, mark view.Mark) {
	charted := c.chart.At(square)
	switch mark {
	case view.Unknown:
		return
	case view.You:
		c.covered[square] = view.Empty
	case view.Ghost:
		c.covered[square] = cmp.Or(*charted, view.Unwalked)
	}
	*charted = mark
}

// blankChart shows only the goal, which every racer is told.
func blankChart(m *maze.Maze) *view.Map {
	chart := &view.Map{Maze: m, Cols: m.Cols(), Marks: make([]view.Mark, m.Rows()*m.Cols())}
	for _, goal := range m.Ends().Goals {
		*chart.At(goal) = view.FarGoal
	}
	return chart
}

// sight is nil off a course.
func (c *course) sight() *sight {
	if c.chart == nil || len(c.room) == 0 {
		return nil
	}
	help := view.Format("Take @ to >. Arrows or `n` `e` `s` `w` move.")
	if slices.Contains(c.chart.Marks, view.Ghost) {
		help = append(help, view.Span{Text: " The ghost is g."})
	}
	return &sight{chart: c.chart, paragraphs: slices.Clone(c.room[:1]), extras: c.room[1:], help: []view.Text{help}}
}

// divide gives what to keep in sight after a view, or nil, and the blocks that are still to be printed.
func (c *course) divide(v *view.View) (*sight, []view.Block) {
	seen := c.sight()
	if seen == nil {
		return nil, v.Blocks
	}
	isStep := v.Kind == view.Reply && (c.hasWalked || v.Direction != "")
	if v.Kind == view.Reply && !isStep {
		return seen, v.Blocks
	}
	var words []view.Block
	for _, block := range v.Blocks {
		paragraph, isText := block.(view.Text)
		switch {
		case isText && isStep:
			seen.paragraphs = append(seen.paragraphs, paragraph)
		case !seen.standsFor(block):
			words = append(words, block)
		}
	}
	return seen, words
}
