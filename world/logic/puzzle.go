package logic

import (
	"fmt"
	"math"

	"clew/world/maze"
)

// MaxSide is the most rooms that a puzzle may have each way.
const MaxSide = 100

// CheckSize refuses a size that no puzzle may have.
func CheckSize(rows, cols int) error {
	if rows > MaxSide || cols > MaxSide {
		return fmt.Errorf("%d x %d rooms is past the limit of %d x %d for a logic maze", rows, cols, MaxSide, MaxSide)
	}
	return maze.CheckSize(rows, cols)
}

// Puzzle is a logic maze. It never changes once made, so goroutines may share it.
type Puzzle struct {
	rule        *Rule
	walls       *maze.Maze
	rows, cols  int
	start, goal room
	// sides holds each room's four sides, by direction: a gap, a wall, or the symbol of a gate.
	sides [][4]byte
	// marks holds the symbols in each room.
	marks []string
}

// room numbers the squares in reading order.
type room uint16

const nowhere room = math.MaxUint16

// What a side of a room may be, apart from a gate.
const (
	gap  byte = ' '
	wall byte = '#'
)

func isGate(side byte) bool { return side != gap && side != wall }

// New makes a puzzle of a thin-walled maze with one goal. The outer wall is taken to be whole, and a gate
// takes the place of any wall. An error about one mark or one room is a *Fault.
func New(rule *Rule, walls *maze.Maze, marks []Mark) (*Puzzle, error) {
	if err := checkWalls(walls); err != nil {
		return nil, err
	}
	p := blank(rule, walls.Rows(), walls.Cols())
	p.start = p.roomAt(walls.Start())
	p.goal = p.roomAt(walls.Ends().Goals[0])
	for r := range room(len(p.sides)) {
		for _, d := range maze.Compass() {
			if walls.Open(p.square(r), d) {
				p.sides[r][d] = gap
			}
		}
	}
	if err := p.addMarks(marks); err != nil {
		return nil, err
	}
	p.finish()
	return p, nil
}

func checkWalls(walls *maze.Maze) error {
	goals := walls.Ends().Goals
	switch {
	case !walls.Thin():
		return fmt.Errorf("a logic maze needs thin walls")
	case len(goals) != 1:
		return fmt.Errorf("a logic maze needs one goal, and this has %d", len(goals))
	case goals[0] == walls.Start():
		return &Fault{Mark{Square: goals[0]}, "the start and the goal are in the same room"}
	}
	return CheckSize(walls.Rows(), walls.Cols())
}

// blank is a puzzle with every wall standing, and no marks.
func blank(rule *Rule, rows, cols int) *Puzzle {
	p := &Puzzle{rule: rule, rows: rows, cols: cols, sides: make([][4]byte, rows*cols), marks: make([]string, rows*cols)}
	for r := range p.sides {
		p.sides[r] = [4]byte{wall, wall, wall, wall}
	}
	return p
}

// finish builds the maze that Walls gives, once nothing more will change.
func (p *Puzzle) finish() {
	plan, _ := maze.NewPlan(p.rows, p.cols, true) // the size has been checked
	for r := range room(len(p.sides)) {
		for _, d := range maze.Compass() {
			plan.SetWall(p.square(r), d, p.sides[r][d] == wall)
		}
	}
	p.walls, _ = plan.Build(maze.Ends{Start: p.square(p.start), Goals: []maze.Square{p.square(p.goal)}}) // both are rooms
}

// Rule is the puzzle's rule.
func (p *Puzzle) Rule() *Rule { return p.rule }

// Walls gives the walls, the start and the goal. A gate is a gap in it.
func (p *Puzzle) Walls() *maze.Maze { return p.walls }

// Start is the position before any move.
func (p *Puzzle) Start() Position {
	return Position{you: p.start, chaser: p.chaserHome(), heading: Wait}
}

// Where is the player's square in a position.
func (p *Puzzle) Where(at Position) maze.Square { return p.square(at.you) }

func (p *Puzzle) roomAt(s maze.Square) room { return room(s.Row*p.cols + s.Col) }

func (p *Puzzle) square(r room) maze.Square {
	return maze.Square{Row: int(r / room(p.cols)), Col: int(r % room(p.cols))}
}

// beyond is the room on the other side of one that is not the outer wall.
func (p *Puzzle) beyond(r room, d maze.Direction) room {
	switch d {
	case maze.North:
		return r - room(p.cols)
	case maze.South:
		return r + room(p.cols)
	case maze.West:
		return r - 1
	}
	return r + 1
}

func (p *Puzzle) isWalled(r room, d maze.Direction) bool { return p.sides[r][d] == wall }

// setSide alters a side that is not the outer wall, for both its rooms.
func (p *Puzzle) setSide(r room, d maze.Direction, side byte) {
	p.sides[r][d] = side
	p.sides[p.beyond(r, d)][d.Opposite()] = side
}
