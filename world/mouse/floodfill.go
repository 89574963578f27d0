package mouse

import "clew/world/maze"

// Up to maxWholeFlood squares, the whole maze is flooded afresh each time. In a
// larger maze that would take hours. There the mouse floods out from itself
// over at least lookahead squares, as far as one that it has not stood on, and
// raises only those values (Koenig and Likhachev's Real-Time Adaptive A*).
const (
	maxWholeFlood = 4096
	lookahead     = 128
)

// chart is what the flood-fill mouse has learnt. Where it has not been, it hopes for no walls.
type chart struct {
	mouse      compass
	rows, cols int
	box        box
	squares    *maze.Sparse[charted]
	search     *search
	// explored are the squares of the last search, with their moves from the mouse.
	explored []reached
}

type charted struct {
	// raised is how far the square's value stands above the way to the box as the crow flies.
	raised               int32
	walls                uint8
	solid, goal, visited bool
}

type reached struct {
	square maze.Square
	moves  int
}

func floodFill(m compass) {
	c := newChart(m)
	var ways []maze.Direction
	for m.running() {
		c.feelWalls()
		if len(ways) == 0 || !m.open(ways[0]) {
			ways = c.plan()
		}
		if len(ways) == 0 {
			return
		}
		m.walk(ways[0])
		ways = ways[1:]
	}
}

func newChart(m compass) *chart {
	c := &chart{mouse: m, box: boxAround(m.goals()), squares: maze.NewSparse[charted](m.size())}
	c.rows, c.cols = m.size()
	for _, goal := range m.goals() {
		c.squares.At(goal).goal = true
	}
	c.search = newSearch(m, c, func(s maze.Square, sign Sign, moves int) bool {
		if sign == Explored {
			c.explored = append(c.explored, reached{s, moves})
		}
		return true
	})
	return c
}

func (c *chart) small() bool { return c.rows*c.cols <= maxWholeFlood }

func (c *chart) contains(s maze.Square) bool {
	return uint(s.Row) < uint(c.rows) && uint(s.Col) < uint(c.cols)
}

// IsGoal reports whether a plan may end at s.
func (c *chart) IsGoal(s maze.Square) bool {
	square := c.squares.Get(s)
	if square.goal {
		return true
	}
	return !square.visited && !c.small() && len(c.explored) >= lookahead
}

func (c *chart) Open(s maze.Square, d maze.Direction) bool {
	next := s.Step(d)
	return c.contains(next) && c.squares.Get(s).walls&(1<<d) == 0 && !c.squares.Get(next).solid
}

func (c *chart) estimate(s maze.Square) int { return c.box.estimate(s) + int(c.squares.Get(s).raised) }

func (c *chart) feelWalls() {
	here := c.mouse.here()
	c.squares.At(here).visited = true
	for _, d := range maze.Compass() {
		if next := here.Step(d); c.contains(next) && !c.mouse.open(d) {
			c.squares.At(here).walls |= 1 << d
			c.squares.At(next).walls |= 1 << d.Opposite()
			c.squares.At(next).solid = !c.mouse.thinWalls()
		}
	}
}

// plan brings the values up to date, and returns the way downhill.
func (c *chart) plan() []maze.Direction {
	if len(c.mouse.goals()) == 0 {
		return nil
	}
	if c.small() {
		c.flood()
	}
	c.explored = c.explored[:0]
	ways, ok := c.search.route(c.mouse.here())
	if ok && !c.small() {
		c.raiseExplored(ways)
	}
	return ways
}

// raiseExplored gives each square of the last search the value that the route found implies.
func (c *chart) raiseExplored(ways []maze.Direction) {
	end := c.mouse.here()
	for _, d := range ways {
		end = end.Step(d)
	}
	for _, r := range c.explored {
		c.setValue(r.square, len(ways)+c.estimate(end)-r.moves)
	}
}

// flood spreads out from the goals through every wall not yet met.
func (c *chart) flood() {
	firstFlood := c.search.round == 0
	flooded := make([]bool, c.rows*c.cols)
	front := make([]reached, 0, len(flooded))
	reach := func(s maze.Square, moves int) {
		if i := s.Row*c.cols + s.Col; !flooded[i] {
			flooded[i] = true
			front = append(front, reached{s, moves})
		}
	}
	for _, goal := range c.mouse.goals() {
		reach(goal, 0)
	}
	for i := 0; i < len(front); i++ {
		r := front[i]
		if firstFlood || r.moves != c.estimate(r.square) {
			c.setValue(r.square, r.moves)
		}
		for _, d := range maze.Compass() {
			if c.Open(r.square, d) {
				reach(r.square.Step(d), r.moves+1)
			}
		}
	}
}

func (c *chart) setValue(s maze.Square, value int) {
	c.squares.At(s).raised = int32(value - c.box.estimate(s))
	c.mouse.mark(s, Distance, value)
}
