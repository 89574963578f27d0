package logic

import "fmt"

// maxPositions is the most positions that a search may reach.
const maxPositions = 500_000

// Solve searches a whole puzzle. It fails only past the limit on positions.
func Solve(p *Puzzle) (*Solution, error) {
	var s solver
	if !s.solve(p, 0) {
		return nil, fmt.Errorf("the puzzle is past the limit of %d positions: make it smaller", maxPositions)
	}
	return &Solution{puzzle: p, graph: s.graph}, nil
}

// solver keeps its memory from one puzzle to the next, since the generator tries thousands.
type solver struct {
	Solution
	frames [MaxSide]Position
	// queue begins with the nodes that win.
	queue []int32
	// lastEntry heads a list, for each node, of the entries that lead to it.
	lastEntry []int32
	entries   []entry
}

// entry is a move, seen from where it ends.
type entry struct{ from, earlierEntry int32 }

// solve gives up past maxPositions, or as soon as it wins in fewer moves than leastPar.
func (s *solver) solve(p *Puzzle, leastPar int) (finished bool) {
	s.puzzle = p
	s.reset(len(p.sides))
	s.reach(p.Start(), none)
	s.queue = s.queue[:0]
	return s.search(0, leastPar)
}

// solveEveryRoom adds to a finished search the rooms that play did not reach, as if the player had begun in each.
func (s *solver) solveEveryRoom() {
	first := int32(len(s.nodes))
	s.queue = s.queue[:0]
	for i := range first {
		s.nodes[i].left = none
		if s.puzzle.Solved(s.nodes[i].at) {
			s.nodes[i].left = 0
			s.queue = append(s.queue, i)
		}
	}
	at := s.nodes[0].at
	for r := range room(len(s.puzzle.sides)) {
		at.you = r
		s.reach(at, none)
	}
	s.search(first, 0)
}

// search goes on from a node until every position has been expanded.
func (s *solver) search(first int32, leastPar int) (finished bool) {
	for i := first; int(i) < len(s.nodes); i++ {
		if len(s.nodes) > maxPositions {
			return false
		}
		if !s.puzzle.Solved(s.nodes[i].at) {
			s.expand(i)
			continue
		}
		if len(s.queue) == 0 && s.depth(i) < leastPar {
			return false
		}
		s.nodes[i].left = 0
		s.queue = append(s.queue, i)
	}
	if len(s.queue) > 0 {
		s.listEntries()
		s.countBack()
	}
	return true
}

func (s *solver) expand(i int32) {
	from := s.nodes[i].at
	for _, m := range s.puzzle.rule.Moves() {
		frames, refusal := s.puzzle.rule.move(s.puzzle, from, m, s.frames[:0])
		if refusal != "" {
			continue
		}
		if end := frames[len(frames)-1]; !end.caught() {
			next := s.reach(end, i)
			s.nodes[i].next[m] = next
		}
	}
}

func (s *solver) listEntries() {
	s.lastEntry = refill(s.lastEntry, len(s.nodes), none)
	s.entries = s.entries[:0]
	for i := range s.nodes {
		for _, next := range &s.nodes[i].next {
			if next != none {
				s.entries = append(s.entries, entry{from: int32(i), earlierEntry: s.lastEntry[next]})
				s.lastEntry[next] = int32(len(s.entries) - 1)
			}
		}
	}
}

// countBack fills in how many moves are left, by a search from the goal against the direction of play.
func (s *solver) countBack() {
	for head := 0; head < len(s.queue); head++ {
		i := s.queue[head]
		for e := s.lastEntry[i]; e != none; e = s.entries[e].earlierEntry {
			if from := s.entries[e].from; s.nodes[from].left == none {
				s.nodes[from].left = s.nodes[i].left + 1
				s.queue = append(s.queue, from)
			}
		}
	}
}
