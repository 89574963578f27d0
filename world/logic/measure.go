package logic

import "clew/world/maze"

// measures is what a search tells of how a solvable puzzle plays. Most are counted along its best route.
type measures struct {
	par, positions int
	// walk is the fewest steps to the goal with no rule, and every gate open.
	walk int
	// routes counts the best routes, up to manyRoutes.
	routes int
	// forks counts the positions where a wrong move opens a false trail.
	forks int
	// backForks counts the same for one who works back from the goal, in that half of the route.
	backForks int
	// trails adds up the positions in the longest false trail of each fork, to longTrail.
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
	// marks counts those in rooms and in walls.
	marks int
	// detours counts the positions off the route from which the goal can still be reached.
	detours int
}

const manyRoutes = 1 << 20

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

// walkFromGoal fills in steps, and counts the rooms that have no way to the goal.
func (g *gauge) walkFromGoal(p *Puzzle) (sealed int) {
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
	return len(p.sides) - len(g.rooms)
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
	m.marks = s.puzzle.countMarks()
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

func (p *Puzzle) countMarks() (marks int) {
	for r, sides := range p.sides {
		marks += len(p.marks[r])
		if isGate(sides[maze.East]) {
			marks++
		}
		if isGate(sides[maze.South]) {
			marks++
		}
	}
	return marks
}
