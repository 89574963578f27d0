package logic

import "fmt"

// MaxPositions is the most positions that a search may reach.
const MaxPositions = 500_000

// Solution is every position that play can reach, and how far each is from the goal. It never
// changes, so goroutines may share it, and a question about one position costs almost nothing.
type Solution struct {
	puzzle *Puzzle
	// nodes is in the order of a breadth-first search from the start.
	nodes []node
	index map[Position]int32
}

type node struct {
	at Position
	// next is the node that each move leads to.
	next [Wait + 1]int32
	// left is the fewest moves from here that win.
	left int32
}

// none stands for no node, and for no way to win.
const none = -1

// Solve searches a whole puzzle. It fails only past MaxPositions.
func Solve(p *Puzzle) (*Solution, error) {
	s := &Solution{puzzle: p, index: map[Position]int32{}}
	s.reach(p.Start())
	buffer := make([]Position, 0, MaxSide)
	for i := 0; i < len(s.nodes); i++ {
		if len(s.nodes) > MaxPositions {
			return nil, fmt.Errorf("the puzzle is past the limit of %d positions: make it smaller", MaxPositions)
		}
		s.expand(i, buffer)
	}
	s.countBack()
	return s, nil
}

// reach gives a position's node, which it adds if it is new.
func (s *Solution) reach(at Position) int32 {
	if i, found := s.index[at]; found {
		return i
	}
	i := int32(len(s.nodes))
	s.index[at] = i
	s.nodes = append(s.nodes, node{at: at, next: [...]int32{none, none, none, none, none}, left: none})
	return i
}

func (s *Solution) expand(i int, buffer []Position) {
	from := s.nodes[i].at
	if s.puzzle.Solved(from) {
		return
	}
	for _, m := range s.puzzle.rule.Moves() {
		if turn := s.puzzle.play(from, m, buffer); turn.Stands() {
			next := s.reach(turn.End())
			s.nodes[i].next[m] = next
		}
	}
}

// countBack fills in how many moves are left, by a search from the goal against the direction of play.
func (s *Solution) countBack() {
	before := make([][]int32, len(s.nodes))
	var queue []int32
	for i, n := range s.nodes {
		for _, next := range n.next {
			if next != none {
				before[next] = append(before[next], int32(i))
			}
		}
		if s.puzzle.Solved(n.at) {
			s.nodes[i].left = 0
			queue = append(queue, int32(i))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, earlier := range before[queue[0]] {
			if s.nodes[earlier].left == none {
				s.nodes[earlier].left = s.nodes[queue[0]].left + 1
				queue = append(queue, earlier)
			}
		}
	}
}

// Puzzle is what was solved.
func (s *Solution) Puzzle() *Puzzle { return s.puzzle }

// Positions counts those that play can reach.
func (s *Solution) Positions() int { return len(s.nodes) }

// Par is the fewest moves that win, or -1 if none do.
func (s *Solution) Par() int { return int(s.nodes[0].left) }

// Left is the fewest moves that win from a position, or -1 if none do.
func (s *Solution) Left(from Position) int {
	if i, found := s.index[from]; found {
		return int(s.nodes[i].left)
	}
	return none
}

// Route is a best route from a position, or nil if there is none. A tie goes to the earlier Move.
func (s *Solution) Route(from Position) (route []Move) {
	if s.Left(from) == none {
		return nil
	}
	n := s.nodes[s.index[from]]
	for n.left > 0 {
		m := s.bestMove(n)
		route = append(route, m)
		n = s.nodes[n.next[m]]
	}
	return route
}

func (s *Solution) bestMove(n node) Move {
	m := North
	for n.next[m] == none || s.nodes[n.next[m]].left != n.left-1 {
		m++
	}
	return m
}

// Waves is a breadth-first search from a position, for showing: the positions first reached in no moves,
// in one, and so on. It ends with the wave that wins, or else when there is nowhere new.
func (s *Solution) Waves(from Position) (waves [][]Position) {
	first, found := s.index[from]
	if !found {
		return nil
	}
	reached := map[int32]bool{first: true}
	wave := []int32{first}
	for len(wave) > 0 {
		var positions []Position
		var nextWave []int32
		for _, i := range wave {
			positions = append(positions, s.nodes[i].at)
			for _, next := range s.nodes[i].next {
				if next != none && !reached[next] {
					reached[next] = true
					nextWave = append(nextWave, next)
				}
			}
		}
		waves = append(waves, positions)
		if len(waves) == s.Left(from)+1 {
			break
		}
		wave = nextWave
	}
	return waves
}
