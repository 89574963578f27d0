// Package generate makes mazes from a seed. The same options always give the same maze.
package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"clew/world/maze"
)

// Options describe a maze.
type Options struct {
	// Algorithm is one of Algorithms. If it is empty, the first is used.
	Algorithm string
	// Rows and Cols count rooms.
	Rows, Cols int
	Seed       uint64
	// Loops is the percentage of dead ends to open. At 0 there is one route between any two rooms.
	Loops int
	// Progress, if set, is told now and then how many more rooms have been joined.
	Progress func(rooms int)
}

type algorithm struct {
	name  string
	carve func(*carver)
	// randomWalk is set where the time grows with the square of the longer side.
	randomWalk bool
	// bytesPerRoom is the memory that it works in, as measured. bytesPerColumn is for one that works a row at a time.
	bytesPerRoom, bytesPerColumn int64
}

const maxRandomWalkSide = 12_000

func algorithms() []algorithm {
	return []algorithm{
		{name: "backtracker", carve: backtracker, bytesPerRoom: 4},
		{name: "growing-tree", carve: growingTree, bytesPerRoom: 5},
		{name: "prim", carve: prim, bytesPerRoom: 2},
		{name: "kruskal", carve: kruskal, bytesPerRoom: 12},
		{name: "wilson", carve: wilson, randomWalk: true, bytesPerRoom: 2},
		{name: "aldous-broder", carve: aldousBroder, randomWalk: true, bytesPerRoom: 1},
		{name: "hunt-and-kill", carve: huntAndKill, bytesPerRoom: 1},
		{name: "eller", carve: eller, bytesPerColumn: 24},
		{name: "division", carve: division},
		{name: "binary-tree", carve: binaryTree},
		{name: "sidewinder", carve: sidewinder},
	}
}

// Algorithms lists the generators' names.
func Algorithms() []string {
	var names []string
	for _, a := range algorithms() {
		names = append(names, a.name)
	}
	return names
}

// Maze makes a maze with thin walls. It is entered by a gap north of the first room and left by
// one south of the last, so a wall follower always gets through, whatever its loops.
func Maze(options Options) (*maze.Maze, error) {
	a, err := findAlgorithm(options.Algorithm)
	if err != nil {
		return nil, err
	}
	if err := options.checkFor(a); err != nil {
		return nil, err
	}
	plan, err := maze.NewPlan(options.Rows, options.Cols, true)
	if err != nil {
		return nil, err
	}
	plan.Fill()
	random := rand.New(rand.NewPCG(options.Seed, stream))
	c := &carver{Plan: plan, random: random, progress: options.Progress}
	a.carve(c)
	first := maze.Square{}
	last := maze.Square{Row: options.Rows - 1, Col: options.Cols - 1}
	plan.SetWall(first, maze.North, false)
	plan.SetWall(last, maze.South, false)
	openDeadEnds(c, options.Loops)
	return plan.Build(maze.Ends{Start: first, Goals: []maze.Square{last}, Facing: maze.South, Entry: true})
}

// WorkingBytes is about how much memory Maze takes, beside the maze's own byte a room.
func (o Options) WorkingBytes() int64 {
	a, _ := findAlgorithm(o.Algorithm) // Maze refuses a bad name, having taken nothing
	return (a.bytesPerRoom*int64(o.Rows) + a.bytesPerColumn) * int64(o.Cols)
}

// stream is the second half of the random state. Changing it would change every seed's maze.
const stream = 0x636c6577

func findAlgorithm(name string) (algorithm, error) {
	if name == "" {
		return algorithms()[0], nil
	}
	index := slices.Index(Algorithms(), strings.ToLower(name))
	if index < 0 {
		return algorithm{}, fmt.Errorf("no algorithm is called %q: there are %s", name, strings.Join(Algorithms(), ", "))
	}
	return algorithms()[index], nil
}

func (o Options) checkFor(a algorithm) error {
	longer := max(o.Rows, o.Cols)
	switch {
	case o.Loops < 0 || o.Loops > 100:
		return fmt.Errorf("loops is a percentage, from 0 to 100, not %d", o.Loops)
	case o.Rows < 1 || o.Cols < 1:
		return fmt.Errorf("a maze of %d x %d rooms is empty", o.Rows, o.Cols)
	case longer > maze.MaxSquares/2 || maze.CheckSize(2*o.Rows+1, 2*o.Cols+1) != nil:
		return fmt.Errorf("%d x %d rooms and their walls are past the limit of %d squares", o.Rows, o.Cols, maze.MaxSquares)
	case a.randomWalk && longer > maxRandomWalkSide:
		return fmt.Errorf("%s walks at random, so it is limited to %d rooms a side", a.name, maxRandomWalkSide)
	}
	return nil
}
