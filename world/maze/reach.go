package maze

import "iter"

// Reach yields every square that can be walked to from a square, nearest first,
// with its distance in moves. It needs a bit a square and the frontier.
func (m *Maze) Reach(from Square) iter.Seq2[Square, int] {
	return func(yield func(Square, int) bool) {
		seen := make([]uint64, len(m.squares)/64+1)
		seen[m.Index(from)/64] = 1 << (m.Index(from) % 64)
		frontier, next := []Square{from}, []Square(nil)
		for distance := 0; len(frontier) > 0; distance++ {
			for _, s := range frontier {
				if !yield(s, distance) {
					return
				}
				next = m.appendUnseen(next, s, seen)
			}
			frontier, next = next, frontier[:0]
		}
	}
}

func (m *Maze) appendUnseen(found []Square, s Square, seen []uint64) []Square {
	for d := North; d <= West; d++ {
		if !m.Open(s, d) {
			continue
		}
		if i := uint(m.Index(s.Step(d))); seen[i/64]&(1<<(i%64)) == 0 {
			seen[i/64] |= 1 << (i % 64)
			found = append(found, s.Step(d))
		}
	}
	return found
}

// Shortest returns the fewest moves from the start to a goal, if there is a route.
func (m *Maze) Shortest() (moves int, ok bool) {
	for s, distance := range m.Reach(m.Start()) {
		if m.IsGoal(s) {
			return distance, true
		}
	}
	return 0, false
}
