package logic

// Solution is every position that play can reach, and how far each is from the goal. It never
// changes, so goroutines may share it, and a question about one position costs almost nothing.
type Solution struct {
	puzzle *Puzzle
	graph
}

// Puzzle is what was solved.
func (s *Solution) Puzzle() *Puzzle { return s.puzzle }

// Positions counts those that play can reach.
func (s *Solution) Positions() int { return len(s.nodes) }

// Par is the fewest moves that win, or -1 if none do.
func (s *Solution) Par() int { return int(s.nodes[0].left) }

// Left is the fewest moves that win from a position, or -1 if none do.
func (s *Solution) Left(from Position) int {
	if i := s.find(from); i != none {
		return int(s.nodes[i].left)
	}
	return none
}

// Route is a best route from a position, or nil if there is none. A tie goes to the earlier Move.
func (s *Solution) Route(from Position) (route []Move) {
	if s.Left(from) == none {
		return nil
	}
	n := s.nodes[s.find(from)]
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
	first := s.find(from)
	if first == none {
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
