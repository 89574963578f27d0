package proof

import (
	"slices"

	"clew/world/story"
)

// search is the graph of every state that some moves can reach.
type search struct {
	rules []rule
	// places gives each subject its place in a state.
	places map[story.Condition]int
	// nodes holds the states, nearest the start first.
	nodes []node
	// steps counts the work done, in this search and those before it.
	steps int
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

// bit is a condition, by its place in a state.
type bit struct {
	place int
	value byte
}

// rule is a move, with its conditions as bits.
type rule struct {
	move         Move
	needs, makes []bit
	unless       [][]bit
	rewards      []reward
}

type reward struct{ unsolved, gives []bit }

// place gives each subject a place, and returns those that had none.
func (s *search) place(conditions story.Conditions) (added story.Conditions) {
	s.steps += len(conditions)
	for _, c := range conditions {
		if _, known := s.places[subject(c)]; !known {
			s.places[subject(c)] = len(s.places)
			added = append(added, subject(c))
		}
	}
	return added
}

// bits leaves out what has no place, and so does not matter.
func (s *search) bits(conditions story.Conditions) (bits []bit) {
	s.steps += len(conditions)
	for _, c := range conditions {
		place, matters := s.places[subject(c)]
		if matters && c.Not {
			bits = append(bits, bit{place, 0})
		} else if matters {
			bits = append(bits, bit{place, 1})
		}
	}
	return bits
}

// add must come after every subject has its place.
func (s *search) add(move Move) {
	r := rule{move: move, needs: s.bits(move.needs), makes: s.bits(move.makes)}
	for _, rival := range move.unless {
		r.unless = append(r.unless, s.bits(rival))
	}
	for _, riddle := range move.solves {
		unsolved := story.Conditions{opposite(riddle.Goal().Condition)}
		r.rewards = append(r.rewards, reward{s.bits(unsolved), s.bits(riddle.Rewards())})
	}
	s.rules = append(s.rules, r)
}

func (s *search) blank() state { return state(make([]byte, len(s.places))) }

func (s *search) meets(now state, bits []bit) bool {
	s.steps += 1 + len(bits)
	return !slices.ContainsFunc(bits, func(b bit) bool { return now[b.place] != b.value })
}

func (s *search) allows(now state, r *rule) bool {
	isMet := func(rival []bit) bool { return s.meets(now, rival) }
	return s.meets(now, r.needs) && !slices.ContainsFunc(r.unless, isMet)
}

func after(now state, made []bit) state {
	next := []byte(now)
	for _, b := range made {
		next[b.place] = b.value
	}
	return state(next)
}

// bytesPerStep makes a long state count for more, which bounds the memory of a search as well as its time.
const bytesPerStep = 8

func (s *search) follow(now state, r *rule) state {
	s.steps += len(r.makes) + len(now)/bytesPerStep
	next := after(now, r.makes)
	for _, reward := range r.rewards {
		if s.meets(now, reward.unsolved) {
			next = after(next, reward.gives)
		}
	}
	return next
}

// explore finds every state, or stops past a limit.
func (s *search) explore(start state) {
	s.nodes = []node{{state: start}}
	indexes := map[state]int{start: 0}
	for i := 0; i < len(s.nodes) && len(s.nodes) <= MaxStates && s.steps <= MaxSteps; i++ {
		now := s.nodes[i].state
		for m := range s.rules {
			r := &s.rules[m]
			if !s.allows(now, r) {
				continue
			}
			next := s.follow(now, r)
			j, seen := indexes[next]
			if !seen {
				j = len(s.nodes)
				indexes[next] = j
				s.nodes = append(s.nodes, node{state: next, parent: i, move: m})
			}
			if !r.move.chancy && j != i {
				s.nodes[j].sources = append(s.nodes[j].sources, i)
			}
		}
	}
}

// markHopeful works back from every state that meets the goal.
func (s *search) markHopeful(goal []bit) {
	var waiting []int
	for i := range s.nodes {
		if s.meets(s.nodes[i].state, goal) {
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
		moves = append(moves, s.rules[s.nodes[i].move].move)
	}
	slices.Reverse(moves)
	return moves
}
