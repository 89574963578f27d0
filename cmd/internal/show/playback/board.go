package playback

import (
	"clew/world/maze"
	"clew/world/mouse"
)

// board is the maze as a watcher sees it, kept up to date from a mouse's actions.
type board struct {
	maze  *maze.Maze
	mouse mouse.Mouse
	spots *maze.Sparse[spot]
	// values holds each flood value plus one. It is nil until there is one.
	values *maze.Sparse[int32]

	// at stays on the edge of the grid while the mouse is outside.
	at           maze.Square
	facing       maze.Direction
	outside      bool
	moves, turns int
	// ownMarks is set once the mouse marks squares. Until then the board lays a trail for it.
	ownMarks bool
	// searching is set while the mouse works on a frontier, and not along a trail.
	searching        bool
	finished, solved bool
	// drawn holds the symbols that have been shown, which the legend explains.
	drawn [symbolCount]bool
}

type spot struct {
	sign mouse.Sign
	// back leads along the trail to the start.
	back            maze.Direction
	walked, onRoute bool
	// walkedTwice has a bit for each passage that was walked, and then walked back.
	walkedOnce, walkedTwice uint8
}

func newBoard(m *maze.Maze, by mouse.Mouse) *board {
	b := &board{maze: m, mouse: by, spots: maze.NewSparse[spot](m.Rows(), m.Cols())}
	b.at, b.facing, b.outside = m.Start(), m.Ends().Facing, m.Ends().Entry
	*b.spots.At(b.at) = spot{sign: mouse.Crumb, back: maze.Up, walked: true}
	return b
}

func (b *board) apply(a mouse.Action) {
	b.facing = a.Facing
	switch {
	case a.Kind == mouse.TurnLeft || a.Kind == mouse.TurnRight:
		b.turns++
	case a.Kind == mouse.Mark && a.Sign == mouse.Distance:
		if b.values == nil {
			b.values = maze.NewSparse[int32](b.maze.Rows(), b.maze.Cols())
		}
		*b.values.At(a.Square) = int32(a.Value) + 1
	case a.Kind == mouse.Mark:
		b.ownMarks, b.searching = true, a.Sign != mouse.Crumb && a.Sign != mouse.Abandoned
		b.spots.At(a.Square).sign = a.Sign
	case b.outside || !b.maze.Contains(a.Square):
		b.outside = !b.outside
	default:
		b.move(a)
	}
}

func (b *board) move(a mouse.Action) {
	from, to, back := b.at, b.spots.At(a.Square), a.Facing.Opposite()
	b.at = a.Square
	b.moves++
	if a.Kind == mouse.Step {
		b.spots.At(from).cross(a.Facing)
		to.cross(back)
	}
	switch {
	case b.ownMarks && to.walked:
	case b.ownMarks:
		to.back = back
	case to.sign == mouse.Crumb:
		// The mouse has met its own trail, so all that it walked since led nowhere.
		for ; from != b.at; from = from.Step(b.spots.Get(from).back) {
			b.spots.At(from).sign = mouse.Abandoned
		}
	default:
		to.back, to.sign = back, mouse.Crumb
	}
	to.walked = true
}

func (s *spot) cross(d maze.Direction) {
	s.walkedTwice |= s.walkedOnce & (1 << d)
	s.walkedOnce |= 1 << d
}

// finish puts the referee's route in place of the trail.
func (b *board) finish(result mouse.Result) {
	b.finished, b.solved = true, result.Solved()
	for i, s := range result.Path {
		on := b.spots.At(s)
		on.onRoute = true
		if i > 0 {
			on.back = wayBetween(s, result.Path[i-1])
		}
	}
}

// sign is what s shows, with the route as crumbs.
func (b *board) sign(s maze.Square) mouse.Sign {
	switch on := b.spots.Get(s); {
	case on.onRoute:
		return mouse.Crumb
	case b.solved && on.sign == mouse.Crumb:
		return mouse.Abandoned
	default:
		return on.sign
	}
}
