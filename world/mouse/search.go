package mouse

import (
	"slices"

	"clew/world/maze"
)

// terrain is a maze as a planning mouse believes it to be.
type terrain interface {
	Open(maze.Square, maze.Direction) bool
	IsGoal(maze.Square) bool
	// estimate never exceeds the moves to a goal, and differs by at most one between neighbours.
	estimate(maze.Square) int
}

// search is A*. It can be run again and again at no cost for the squares that it does not touch.
type search struct {
	terrain terrain
	// note is told of each square that joins the Frontier or is Explored, and stops the search by returning false.
	note func(s maze.Square, sign Sign, moves int) bool

	nodes *maze.Sparse[node]
	// round counts the searches. A node from an earlier round counts as unseen.
	round uint32
	// Costs are small whole numbers, so the frontier is a stack for each total cost
	// over the first estimate. Taking the newest among equals heads straight for the goal.
	frontier [][]maze.Square
}

type node struct {
	round    uint32
	moves    int32
	entered  arrow
	explored bool
}

func newSearch(m chalk, t terrain, note func(maze.Square, Sign, int) bool) *search {
	return &search{terrain: t, note: note, nodes: maze.NewSparse[node](m.size())}
}

// route returns the ways of a shortest route to a goal.
func (s *search) route(from maze.Square) ([]maze.Direction, bool) {
	s.round++
	for i := range s.frontier {
		s.frontier[i] = s.frontier[i][:0]
	}
	s.frontier = s.frontier[:0]
	least := s.terrain.estimate(from)
	*s.nodes.At(from) = node{round: s.round}
	s.push(from, 0)
	for extra := 0; extra < len(s.frontier); extra++ {
		for len(s.frontier[extra]) > 0 {
			last := len(s.frontier[extra]) - 1
			square := s.frontier[extra][last]
			s.frontier[extra] = s.frontier[extra][:last]
			if s.nodes.Get(square).explored {
				continue
			}
			if s.terrain.IsGoal(square) {
				return s.waysTo(square), true
			}
			goOn := s.explore(square, least)
			if !goOn {
				return nil, false
			}
		}
	}
	return nil, false
}

func (s *search) push(square maze.Square, extra int) {
	if extra >= len(s.frontier) {
		s.frontier = slices.Grow(s.frontier, extra+1-len(s.frontier))[:extra+1]
	}
	s.frontier[extra] = append(s.frontier[extra], square)
}

// explore adds a square's neighbours to the frontier. Least is the estimate at the start of the search.
func (s *search) explore(square maze.Square, least int) (goOn bool) {
	n := s.nodes.At(square)
	n.explored = true
	moves := n.moves + 1
	for _, d := range maze.Compass() {
		if !s.terrain.Open(square, d) {
			continue
		}
		to := square.Step(d)
		if next := s.nodes.At(to); next.round != s.round || moves < next.moves {
			*next = node{round: s.round, moves: moves, entered: arrowOf(d)}
			s.push(to, int(moves)+s.terrain.estimate(to)-least)
			s.note(to, Frontier, int(moves))
		}
	}
	return s.note(square, Explored, int(n.moves))
}

func (s *search) waysTo(square maze.Square) []maze.Direction {
	ways := make([]maze.Direction, s.nodes.Get(square).moves)
	for i := range slices.Backward(ways) {
		ways[i] = s.nodes.Get(square).entered.direction()
		square = square.Step(ways[i].Opposite())
	}
	return ways
}
