package race

import (
	"cmp"

	"clew/game/view"
	"clew/world"
	"clew/world/generate"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mouse"
)

// The milliseconds that a pacer takes over a move. The mouse takes wrong turns, and in a logic maze it has to think.
const (
	mouseStride  = 700
	ghostStride  = 600
	puzzleStride = 5000
)

const (
	// mazeLoops is the percentage of dead ends that are opened, so that there is more than one way.
	mazeLoops = 20
	// quarters is how many make the whole way.
	quarters = 4
)

// Order is all that is needed to make a course, which is too slow for the game's loop.
type Order struct {
	Plan Plan
	// Starter is the player who asked for it.
	Starter int64

	race    *Race
	levelID string
	seed    uint64
}

// Course is where one round is run. It never changes.
type Course struct {
	Level *world.Level
	// movesLeft is by square, in a plain maze.
	movesLeft map[maze.Square]int
	pacer     pacer
}

// pacer is a run that is known beforehand. One with no name stands for none.
type pacer struct {
	name   string
	stride int64
	// marks begins with the start, and has one more for each move.
	marks []mark
}

type mark struct {
	square maze.Square
	// quarters is the most that have been reached so far.
	quarters int
}

func (p *pacer) add(square maze.Square, reached int) {
	if len(p.marks) > 0 {
		reached = max(reached, p.marks[len(p.marks)-1].quarters)
	}
	p.marks = append(p.marks, mark{square, reached})
}

// Make is safe on any goroutine. Ghost is the run that the plan asks for, or nil if there is none, and the mouse then stands in.
// It gives nil if no logic maze of the plan's size is found.
func (o Order) Make(w *world.World, ghost *view.Run) *Course {
	if o.Plan.Rule != nil {
		return o.makePuzzle(w)
	}
	grid := o.maze(w)
	if grid == nil {
		return nil
	}
	grid = walledIn(grid)
	course := &Course{Level: w.Course(o.levelID, grid, nil), movesLeft: map[maze.Square]int{}}
	for square, distance := range grid.Reach(grid.Ends().Goals[0]) {
		course.movesLeft[square] = distance
	}
	if ghost != nil {
		course.paceByGhost(ghost)
	} else if o.Plan.Mouse != "" {
		course.paceByMouse(o.Plan.Mouse, o.seed)
	}
	return course
}

func (o Order) maze(w *world.World) *maze.Maze {
	if o.Plan.Ghost != "" {
		return w.Level(o.Plan.Ghost).Maze
	}
	side := mazeSizes[o.Plan.Size].side
	options := generate.Options{Rows: cmp.Or(o.Plan.Rows, side), Cols: cmp.Or(o.Plan.Cols, side), Loops: mazeLoops, Seed: o.seed}
	grid, _ := generate.Maze(options) // nil is all that a caller needs to know
	return grid
}

// walledIn closes the gap that a generated maze is entered by, since on a course it leads nowhere.
func walledIn(grid *maze.Maze) *maze.Maze {
	ends := grid.Ends()
	plan := grid.Plan()
	plan.SetWall(ends.Start, ends.Facing.Opposite(), true)
	ends.Entry = false
	closed, _ := plan.Build(ends) // they were its ends before
	return closed
}

func (o Order) makePuzzle(w *world.World) *Course {
	plan := o.Plan
	solution, err := logic.Generate(logic.Options{Rule: plan.Rule, Difficulty: plan.Size, Rows: plan.Rows, Cols: plan.Cols, Seed: o.seed})
	if err != nil {
		return nil
	}
	course := &Course{Level: w.Course(o.levelID, nil, solution)}
	if plan.Mouse == "" {
		return course
	}
	course.pacer = pacer{name: view.MouseRacer, stride: puzzleStride}
	for left := solution.Par(); left >= 0; left-- {
		course.pacer.add(maze.Square{}, course.quartersWith(left))
	}
	return course
}

func (c *Course) paceByGhost(run *view.Run) {
	c.pacer = pacer{name: run.Player + "'s ghost", stride: ghostStride}
	for _, square := range run.Squares {
		c.pacer.add(square, c.QuartersAt(square))
	}
}

func (c *Course) paceByMouse(name string, seed uint64) {
	c.pacer = pacer{name: view.MouseRacer, stride: mouseStride}
	grid := c.Level.Maze
	c.pacer.add(grid.Start(), 0)
	follow := func(action mouse.Action) bool {
		moved := action.Kind == mouse.Step || action.Kind == mouse.Jump
		if !moved || !grid.Contains(action.Square) {
			return true
		}
		c.pacer.add(action.Square, c.QuartersAt(action.Square))
		return !grid.IsGoal(action.Square) && len(c.pacer.marks) <= longestRace/mouseStride
	}
	runner, _ := mouse.Lookup(name) // the plan holds a valid name
	runner.Run(grid, mouse.Options{Seed: seed, Observe: follow})
}

// QuartersAt is how much of the way a square of a plain maze is.
func (c *Course) QuartersAt(square maze.Square) int { return c.quartersWith(c.movesLeft[square]) }

// QuartersIn is how much of the way a position of a logic maze is.
func (c *Course) QuartersIn(position logic.Position) int {
	return c.quartersWith(c.Level.Solution.Left(position))
}

// quartersWith takes the fewest moves that are left, which is -1 if none win.
func (c *Course) quartersWith(left int) int {
	fewest := c.Level.Par.Fewest
	if left < 0 || left >= fewest {
		return 0
	}
	return quarters * (fewest - left) / fewest
}
