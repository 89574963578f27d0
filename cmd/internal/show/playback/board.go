package playback

import (
	"clew/world/maze"
	"clew/world/mouse"
)

// board is the maze as a viewer sees it, kept up to date from a mouse's actions.
type board struct {
	maze   *maze.Maze
	walker walker
	spots  *maze.Sparse[spot]
	// distances holds each flood value plus one. It is nil until there is one.
	distances *maze.Sparse[int32]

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

// spot is what the board knows of one square.
type spot struct {
	sign mouse.Sign
	// left is a taught mouse's mark, which lies on top of its trail.
	left mouse.Sign
	// back leads along the trail to the start.
	back            maze.Direction
	walked, onRoute bool
	// These have a bit for each passage. One is walked twice by going there and back.
	walkedOnce, walkedTwice uint8
}

func (s *spot) cross(d maze.Direction) {
	s.walkedTwice |= s.walkedOnce & (1 << d)
	s.walkedOnce |= 1 << d
}

func (s spot) crossedTwice(d maze.Direction) bool { return s.walkedTwice&(1<<d) != 0 }

func newBoard(m *maze.Maze, by walker) *board {
	b := &board{
		maze:    m,
		walker:  by,
		spots:   maze.NewSparse[spot](m.Rows(), m.Cols()),
		at:      m.Start(),
		facing:  by.FirstFacing(m),
		outside: m.Ends().Entry && !by.isPlayer(),
	}
	b.beginTrail()
	return b
}

func (b *board) apply(a mouse.Action) {
	b.facing = a.Facing
	switch {
	case a.Kind == mouse.TurnLeft || a.Kind == mouse.TurnRight:
		b.turns++
	case a.Kind == mouse.Mark:
		b.mark(a)
	case b.outside || !b.maze.Contains(a.Square):
		b.outside = !b.outside
	case a.Kind == mouse.Jump && b.walker.isPlayer():
		b.comeBack(a.Square)
	default:
		b.move(a)
	}
}

func (b *board) mark(a mouse.Action) {
	if b.walker.Taught() {
		b.spots.At(a.Square).left = a.Sign
		return
	}
	if a.Sign == mouse.Distance {
		if b.distances == nil {
			b.distances = maze.NewSparse[int32](b.maze.Rows(), b.maze.Cols())
		}
		*b.distances.At(a.Square) = int32(a.Value) + 1
		return
	}
	b.ownMarks = true
	b.searching = a.Sign != mouse.Crumb && a.Sign != mouse.Abandoned
	b.spots.At(a.Square).sign = a.Sign
}

func (b *board) move(a mouse.Action) {
	from := b.at
	to := b.spots.At(a.Square)
	back := a.Facing.Opposite()
	b.at = a.Square
	b.moves++
	if a.Kind == mouse.Step {
		b.spots.At(from).cross(a.Facing)
		to.cross(back)
	}
	switch {
	case b.ownMarks:
		if !to.walked {
			to.back = back
		}
	case to.sign == mouse.Crumb:
		// The mouse has met its own trail, so all that it walked since led nowhere.
		b.abandon(from, b.at)
	default:
		to.back = back
		to.sign = mouse.Crumb
	}
	to.walked = true
}

// comeBack puts a player who left the maze on a square, in no moves. Unless it is on their trail, a new one begins there.
func (b *board) comeBack(to maze.Square) {
	b.abandon(b.at, to)
	b.at = to
	if b.spots.Get(to).sign != mouse.Crumb {
		b.beginTrail()
	}
}

func (b *board) beginTrail() {
	// Up is no side of a square, so the trail ends here.
	*b.spots.At(b.at) = spot{sign: mouse.Crumb, back: maze.Up, walked: true}
}

// abandon gives up the trail from its end back to a square that stays, or all of it if that square is not on it.
func (b *board) abandon(end, kept maze.Square) {
	for s := end; s != kept; s = s.Step(b.spots.Get(s).back) {
		b.spots.At(s).sign = mouse.Abandoned
		if b.spots.Get(s).back == maze.Up {
			return
		}
	}
}

// finish puts the result's route in place of the trail.
func (b *board) finish(result mouse.Result) {
	b.finished = true
	b.solved = result.Solved()
	for i, s := range result.Path {
		on := b.spots.At(s)
		on.onRoute = true
		if i > 0 {
			on.back, _ = s.WayTo(result.Path[i-1])
		}
	}
}

// sign is what s shows, with the route as crumbs.
func (b *board) sign(s maze.Square) mouse.Sign {
	on := b.spots.Get(s)
	switch {
	case on.onRoute:
		return mouse.Crumb
	case on.left != mouse.NoSign:
		return on.left
	case b.solved && on.sign == mouse.Crumb:
		return mouse.Abandoned
	}
	return on.sign
}

// leadsBack reports whether the trail joins s to its neighbour on the way to the start.
func (b *board) leadsBack(s maze.Square, side maze.Direction) bool {
	on := b.spots.Get(s)
	return on.back == side && on.walked && b.sign(s) == mouse.Crumb
}

// flooding reports whether flood values are on show.
func (b *board) flooding() bool { return b.distances != nil && !b.finished }
