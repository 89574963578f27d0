package league

import (
	"context"
	"math/rand/v2"

	"clew/cmd/internal/lobby/pace"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mouse"
)

// Saved results are of these mazes, so what a secret makes must never change.
const (
	plainMazes  = 12
	islandMazes = 8
	// mazeCount is how many a mouse is tried on.
	mazeCount = plainMazes + islandMazes

	shortestSide, longestSide = 8, 16
	// islandLoops is the percentage of dead ends that are opened, which makes smaller islands as well.
	islandLoops = 25
	// moatRadius is how far from the goal its moat runs.
	moatRadius = 2
)

var algorithms = []string{"backtracker", "kruskal", "prim", "wilson"}

// hiddenSet is the hidden mazes, with how the built-in mice do on them.
type hiddenSet struct {
	mazes   []hiddenMaze
	builtIn []Row
	// practice is the same on every server. A fault's message may hold what a program has learnt, so only those made here are shown.
	practice hiddenMaze
}

type hiddenMaze struct {
	*maze.Maze
	hasIsland bool
	// seed is for the random mouse.
	seed uint64
}

func newHiddenSet(key [32]byte) (*hiddenSet, error) {
	dice := rand.New(rand.NewChaCha8(key))
	practice, err := newMaze(rand.New(rand.NewChaCha8([32]byte{})), algorithms[0], true)
	if err != nil {
		return nil, err
	}
	h := &hiddenSet{practice: practice}
	for i := range mazeCount {
		hidden, err := newMaze(dice, algorithms[i%len(algorithms)], i >= plainMazes)
		if err != nil {
			return nil, err
		}
		h.mazes = append(h.mazes, hidden)
	}
	for _, builtIn := range mouse.All() {
		// This is done once for everybody, so it is nobody's to break off or to rest for.
		result := h.try(context.Background(), builtIn)
		h.builtIn = append(h.builtIn, Row{Name: builtIn.Name, Solved: result.solved, Moves: result.moves, BuiltIn: true})
	}
	return h, nil
}

// newMaze makes one with a closed outer wall. The mouse starts in the south-west corner, facing north, as Karel does.
func newMaze(dice *rand.Rand, algorithm string, hasIsland bool) (hiddenMaze, error) {
	side := func() int { return shortestSide + dice.IntN(longestSide-shortestSide+1) }
	rows, cols := side(), side()
	options := generate.Options{Algorithm: algorithm, Rows: rows, Cols: cols, Seed: dice.Uint64()}
	if hasIsland {
		options.Loops = islandLoops
	}
	open, err := generate.Maze(options)
	if err != nil {
		return hiddenMaze{}, err
	}
	plan := open.Plan()
	plan.SetWall(maze.Square{}, maze.North, true)
	plan.SetWall(maze.Square{Row: rows - 1, Col: cols - 1}, maze.South, true)
	goal := maze.Square{Row: dice.IntN(rows / 2), Col: cols - 1 - dice.IntN(cols/2)}
	if hasIsland {
		goal = maze.Square{Row: moatRadius + dice.IntN(rows/2-moatRadius), Col: cols - 1 - moatRadius - dice.IntN(cols/2-moatRadius)}
		digMoat(plan, goal)
	}
	built, err := plan.Build(maze.Ends{Start: maze.Square{Row: rows - 1}, Goals: []maze.Square{goal}, Facing: maze.North})
	return hiddenMaze{Maze: built, hasIsland: hasIsland, seed: dice.Uint64()}, err
}

// digMoat opens a square corridor round a goal. No wall inside it then joins the outer wall, which is the one that a follower keeps to.
func digMoat(plan *maze.Plan, goal maze.Square) {
	at := maze.Square{Row: goal.Row + moatRadius, Col: goal.Col - moatRadius}
	for _, way := range maze.Compass() {
		for range 2 * moatRadius {
			plan.SetWall(at, way, false)
			at = at.Step(way)
		}
	}
}

// result is how a mouse did on the hidden mazes. It holds nothing that tells of a maze: no square, no printed text and no message.
type result struct {
	// moves are those in the mazes that it solved.
	solved, moves int
	failures      []failure
}

// failure is one way in which a program failed, and in how many mazes of each sort.
type failure struct {
	kind mouse.FaultKind
	// line is where it first happened.
	line           int
	plain, islands int
}

// practise gives the fault of a run in the practice maze, or nil.
func (h *hiddenSet) practise(m mouse.Mouse) *mouse.Fault {
	return m.Run(h.practice.Maze, mouse.Options{}).Fault
}

// try runs a mouse through every maze, unless ctx ends.
func (h *hiddenSet) try(ctx context.Context, m mouse.Mouse) (r result) {
	for _, hidden := range h.mazes {
		pace.MeterOf(ctx).Rest(ctx)
		if ctx.Err() != nil {
			break
		}
		run := m.Run(hidden.Maze, mouse.Options{Seed: hidden.seed})
		switch {
		case run.Solved():
			r.solved++
			r.moves += run.Moves
		case run.Fault != nil:
			r.failureOf(run.Fault).count(hidden)
		}
	}
	return r
}

// failureOf finds the failure of a fault's kind, or adds it.
func (r *result) failureOf(fault *mouse.Fault) *failure {
	for i := range r.failures {
		if r.failures[i].kind == fault.Kind {
			return &r.failures[i]
		}
	}
	r.failures = append(r.failures, failure{kind: fault.Kind, line: fault.Line})
	return &r.failures[len(r.failures)-1]
}

func (f *failure) count(in hiddenMaze) {
	if in.hasIsland {
		f.islands++
	} else {
		f.plain++
	}
}
