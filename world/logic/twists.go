package logic

import "math/bits"

// countTurns takes the measures of the route's shape.
func (g *gauge) countTurns(s *Solution, m *measures) {
	cameFrom, retreating := nowhere, false
	for step, i := range g.route[:m.par] {
		from, to := s.nodes[i].at.you, s.nodes[g.route[step+1]].at.you
		if to == cameFrom {
			m.stepsBack++
		}
		away := g.steps[to] > g.steps[from]
		if away && !retreating {
			m.retreats++
		}
		cameFrom, retreating = from, away
	}
}

// countThrows counts a throw only when a later move would be refused without it.
func (g *gauge) countThrows(s *Solution, m *measures) {
	var settled, needed uint8
	for _, i := range g.route[:m.par] {
		n := s.nodes[i]
		for thrown := n.at.switches ^ settled; thrown != 0; thrown &= thrown - 1 {
			one := thrown & -thrown
			without := n.at
			without.switches ^= one
			if !s.puzzle.play(without, s.bestMove(n), g.frames[:]).Stands() {
				settled ^= one
				needed |= one
				m.twists++
			}
		}
	}
	m.switches = bits.OnesCount8(needed)
}

// countChases counts the times that a chaser sets off after two moves or more at a standstill.
func (g *gauge) countChases(s *Solution) (chases int) {
	still := 0
	for step, i := range g.route[1:] {
		if s.nodes[i].at.chaser == s.nodes[g.route[step]].at.chaser {
			still++
			continue
		}
		if still >= 2 {
			chases++
		}
		still = 0
	}
	return chases
}
