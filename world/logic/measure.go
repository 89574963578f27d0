package logic

import (
	"math/bits"

	"clew/world/maze"
)

// measures is what a search tells of how a solvable puzzle plays. Most are counted along its best route.
type measures struct {
	par, positions int
	// walk is the fewest steps to the goal with no rule, and every gate open.
	walk int
	// routes counts the best routes, up to manyRoutes.
	routes int
	// forks counts the positions where a wrong move opens a false trail.
	forks int
	// trails adds up the positions in those, to longTrail for each.
	trails int
	// temptations counts the positions where a wrong move gets nearer to the goal, and the right one does not get as near.
	temptations int
	// retreats counts the times that the route turns away from the goal.
	retreats int
	// stepsBack counts the moves that return to the room just left.
	stepsBack int
	// twists counts the switches thrown to some purpose, and the times that a chaser is drawn out again.
	twists int
	// switches counts the different ones among those.
	switches int
	// roomsInPlay counts those in which a move can begin.
	roomsInPlay int
	// detours counts the positions off the route from which the goal can still be reached.
	detours int
}

const (
	manyRoutes = 1 << 20
	// shortTrail is the fewest positions in a false trail. Fewer are seen through at a glance.
	shortTrail = 3
	longTrail  = 8
)

// gauge takes measures, and keeps its memory from one puzzle to the next.
type gauge struct {
	// steps is each room's plain walk to the goal.
	steps []int32
	rooms []room
	// route is the nodes of the best route, from the start to the goal.
	route []int32
	// counts has a number for each node or room, for whichever measure is being taken.
	counts []int32
	frames [MaxSide]Position
}

// walkFromGoal fills in steps, and reports whether every room has a way to the goal.
func (g *gauge) walkFromGoal(p *Puzzle) (connected bool) {
	g.steps = refill(g.steps, len(p.sides), none)
	g.steps[p.goal] = 0
	g.rooms = append(g.rooms[:0], p.goal)
	for head := 0; head < len(g.rooms); head++ {
		r := g.rooms[head]
		for _, d := range maze.Compass() {
			if p.isWalled(r, d) {
				continue
			}
			if next := p.beyond(r, d); g.steps[next] == none {
				g.steps[next] = g.steps[r] + 1
				g.rooms = append(g.rooms, next)
			}
		}
	}
	return len(g.rooms) == len(p.sides)
}

// measure must follow walkFromGoal.
func (g *gauge) measure(s *Solution) measures {
	g.route = append(g.route[:0], 0)
	for n := s.nodes[0]; n.left > 0; {
		next := n.next[s.bestMove(n)]
		g.route = append(g.route, next)
		n = s.nodes[next]
	}
	m := measures{par: s.Par(), positions: s.Positions(), walk: int(g.steps[s.puzzle.start]), routes: g.countRoutes(s)}
	g.countInPlay(s, &m)
	g.countForks(s, &m)
	g.countTurns(s, &m)
	g.countThrows(s, &m)
	m.twists += g.countChases(s)
	return m
}

// countRoutes relies on the order of the nodes: a best route never goes to an earlier one.
func (g *gauge) countRoutes(s *Solution) (routes int) {
	g.counts = refill(g.counts, len(s.nodes), 0)
	g.counts[0] = 1
	for i, ways := range g.counts {
		n := &s.nodes[i]
		if ways == 0 {
			continue
		}
		if n.left == 0 {
			routes += int(ways)
		}
		for _, next := range n.next {
			if next != none && s.nodes[next].left == n.left-1 {
				g.counts[next] = min(g.counts[next]+ways, manyRoutes)
			}
		}
	}
	return min(routes, manyRoutes)
}

func (g *gauge) countInPlay(s *Solution, m *measures) {
	g.counts = refill(g.counts, len(g.steps), 0)
	m.detours = -m.par
	for i := range s.nodes {
		n := &s.nodes[i]
		if n.left > 0 {
			m.detours++
		}
		canMove := n.next != [...]int32{none, none, none, none, none}
		if canMove && g.counts[n.at.you] == 0 {
			g.counts[n.at.you] = 1
			m.roomsInPlay++
		}
	}
}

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
