package maze

import "iter"

// Reach yields every square that can be walked to from a square, nearest first,
// with its distance in moves. It needs a bit a square and the frontier.
func (m *Maze) Reach(from Square) iter.Seq2[Square, int] {
	return func(yield func(Square, int) bool) {
		seen := newBitSet(len(m.squares))
		seen.add(m.Index(from))
		frontier := []Square{from}
		var next []Square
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

// appendUnseen adds the new neighbours of s to found, and to seen.
func (m *Maze) appendUnseen(found []Square, s Square, seen bitSet) []Square {
	for d := North; d <= West; d++ {
		if !m.Open(s, d) {
			continue
		}
		if i := m.Index(s.Step(d)); !seen.has(i) {
			seen.add(i)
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

// bitSet is a set of squares, by index.
type bitSet []uint64

func newBitSet(size int) bitSet { return make(bitSet, size/64+1) }

func (b bitSet) has(i int) bool { return b[uint(i)/64]&(1<<(uint(i)%64)) != 0 }
func (b bitSet) add(i int)      { b[uint(i)/64] |= 1 << (uint(i) % 64) }
