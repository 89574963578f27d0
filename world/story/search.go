package story

import "slices"

// search is the graph of every state that some moves can reach.
type search struct {
	moves []Move
	// places gives each subject its place in a state.
	places map[Condition]int
	// nodes holds the states, nearest the start first.
	nodes []node
}

// state has a byte for each subject, which is 1 where that is true.
type state string

type node struct {
	state state
	// parent and move are how it was first reached.
	parent, move int
	// sources lists the nodes that lead here by a move that can be counted on.
	sources []int
	// hopeful means that the goal can still be reached.
	hopeful bool
}

func (s *search) blank() state { return state(make([]byte, len(s.places))) }

func (s *search) meets(now state, conditions Conditions) bool {
	for _, c := range conditions {
		isTrue := now[s.places[c.Subject()]] == 1
		if isTrue == c.Not {
			return false
		}
	}
	return true
}

func (s *search) allows(now state, move Move) bool {
	isDisplaced := slices.ContainsFunc(move.unless, func(rival Conditions) bool { return s.meets(now, rival) })
	return s.meets(now, move.needs) && !isDisplaced
}

func (s *search) after(now state, made Conditions) state {
	next := []byte(now)
	for _, c := range made {
		place, matters := s.places[c.Subject()]
		if !matters {
			continue
		}
		next[place] = 1
		if c.Not {
			next[place] = 0
		}
	}
	return state(next)
}

// explore reports whether it found every state, within the limit.
func (s *search) explore(start state) bool {
	s.nodes = []node{{state: start}}
	indexes := map[state]int{start: 0}
	for i := 0; i < len(s.nodes) && len(s.nodes) <= MaxStates; i++ {
		now := s.nodes[i].state
		for m, move := range s.moves {
			if !s.allows(now, move) {
				continue
			}
			next := s.after(now, move.makes)
			j, seen := indexes[next]
			if !seen {
				j = len(s.nodes)
				indexes[next] = j
				s.nodes = append(s.nodes, node{state: next, parent: i, move: m})
			}
			if !move.chancy && j != i {
				s.nodes[j].sources = append(s.nodes[j].sources, i)
			}
		}
	}
	return len(s.nodes) <= MaxStates
}

// markHopeful works back from every state that meets the goal.
func (s *search) markHopeful(goal Condition) {
	var waiting []int
	for i := range s.nodes {
		if s.meets(s.nodes[i].state, Conditions{goal}) {
			waiting = append(waiting, i)
		}
	}
	for len(waiting) > 0 {
		n := &s.nodes[waiting[0]]
		waiting = waiting[1:]
		if !n.hopeful {
			n.hopeful = true
			waiting = append(waiting, n.sources...)
		}
	}
}

func (s *search) movesTo(i int) (moves []Move) {
	for ; i > 0; i = s.nodes[i].parent {
		moves = append(moves, s.moves[s.nodes[i].move])
	}
	slices.Reverse(moves)
	return moves
}
