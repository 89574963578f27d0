package mouse

import "clew/world/maze"

// passages counts how often each way out of a square has been walked, in two bits each.
type passages uint8

func (p passages) walked(d maze.Direction) int { return int(p >> (2 * d) & 3) }

func (p *passages) add(d maze.Direction) { *p += 1 << (2 * d) }

func tremaux(m chalk) {
	marks := maze.NewSparse[passages](m.size())
	closedLoop := false
	m.mark(m.here(), Crumb, 0)
	for m.running() {
		from := m.here()
		way, ok := chooseWay(m, marks.Get(from), closedLoop)
		if !ok {
			return
		}
		to := from.Step(way)
		newPassage := marks.Get(from).walked(way) == 0
		knownSquare := marks.Get(to) != 0
		if !newPassage && !closedLoop {
			m.mark(from, Abandoned, 0)
		}
		marks.At(from).add(way)
		marks.At(to).add(way.Opposite())
		m.walk(way)
		if !knownSquare {
			m.mark(to, Crumb, 0)
		}
		closedLoop = newPassage && knownSquare
	}
}

// chooseWay turns back from a passage that has just closed a loop.
// Otherwise it prefers a new passage to the one walked once, which leads back.
func chooseWay(m whiskers, marks passages, closedLoop bool) (maze.Direction, bool) {
	ahead := m.facing()
	if closedLoop {
		return ahead.Opposite(), true
	}
	for times := range 2 {
		for _, d := range [...]maze.Direction{ahead, ahead.Right(), ahead.Left(), ahead.Opposite()} {
			if marks.walked(d) == times && m.open(d) {
				return d, true
			}
		}
	}
	return 0, false
}
