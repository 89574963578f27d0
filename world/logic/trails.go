package logic

import "slices"

// These count the positions of a false trail.
const (
	// shortTrail is the fewest that make one. Fewer are seen through at a glance.
	shortTrail = 3
	longTrail  = 8
)

// countForks takes a false trail to be all that the search first found by way of one wrong move.
func (g *gauge) countForks(s *Solution, m *measures) {
	trail := refill(g.counts, len(s.nodes), 1)
	g.counts = trail
	for i := len(s.nodes) - 1; i > 0; i-- {
		trail[s.nodes[i].parent] += trail[i]
	}
	cameFrom := nowhere
	for step, i := range g.route[:m.par] {
		n := &s.nodes[i]
		nearest := min(g.steps[n.at.you], g.steps[s.nodes[g.route[step+1]].at.you])
		longest, tempts := 0, false
		for _, next := range n.next {
			if next == none || s.nodes[next].left == n.left-1 {
				continue
			}
			wrong := &s.nodes[next]
			if wrong.parent != i || wrong.at.you == cameFrom {
				continue
			}
			longest = max(longest, int(trail[next]))
			tempts = tempts || g.steps[wrong.at.you] < nearest
		}
		if longest >= shortTrail {
			m.forks++
			m.trails += min(longest, longTrail)
		}
		if tempts {
			m.temptations++
		}
		cameFrom = n.at.you
	}
}

// countBackForks must follow solveEveryRoom. A false trail is now all whose best way on is by one
// move onto the route. A room in which no move ends is not followed, and so is not counted.
func (g *gauge) countBackForks(s *solver) (forks int) {
	trail := refill(g.counts, len(s.nodes), 0)
	g.counts = trail
	for _, i := range slices.Backward(s.queue) {
		if n := s.nodes[i]; n.left > 0 && s.lastEntry[i] != none {
			trail[i]++
			trail[n.next[s.bestMove(n)]] += trail[i]
		}
	}
	for step := len(g.route) / 2; step < len(g.route); step++ {
		i, before := g.route[step], g.route[step-1]
		// What is left besides this room and the route behind it is a false trail, less its far end.
		others := trail[i] - trail[before] - min(s.nodes[i].left, 1)
		if others+1 >= shortTrail {
			forks++
		}
	}
	return forks
}
