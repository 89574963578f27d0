package logic

import "math"

// climber looks for a puzzle by local search: it changes one thing, and keeps the change unless the score falls.
// All is in whole numbers, and work is counted and not timed, so that every machine takes the same path.
type climber struct {
	aim    aim
	dice   *dice
	solver solver
	gauge  gauge
	// work counts the rooms and positions that have been looked at.
	work, workLimit int64
}

// verdict is how a draft stands against the aim.
type verdict struct {
	measures
	shortfall int
}

// unplayable is worse than any draft that has a route and no sealed room, and is worse for each fault.
func unplayable(faults int) verdict { return verdict{shortfall: math.MaxInt16 + faults} }

// These count changes, for each room of the puzzle.
const (
	// stallChanges is how long a climb may go without getting nearer to its aim.
	stallChanges = 50
	// polishChanges is how long it goes on for the sake of appeal, once it has met its aim.
	polishChanges = 24
)

// polishWork cuts that short on a large board.
const polishWork = 600_000

// mostTidyings is how many times an attempt may tidy, and find that it no longer meets its aim.
const mostTidyings = 12

// mostParLost is the most that one change may shorten a route that is already too short.
const mostParLost = 2

// find makes attempts until one succeeds. It gives nil once it has done more work than a limit.
func (c *climber) find() *Solution {
	for c.work <= c.workLimit {
		p, found := c.attempt()
		if !found {
			continue
		}
		// A mark that every room has was kept on the goal, in case the goal moved.
		p.marks[p.goal] = ""
		p.finish()
		c.solver.solve(p, 0)
		return &Solution{puzzle: p, graph: c.solver.graph}
	}
	return nil
}

func (c *climber) attempt() (p *Puzzle, found bool) {
	p = newDraft(c.aim, c.dice).Puzzle
	if !c.climb(p) {
		return nil, false
	}
	c.polish(p)
	// What is tidied away may have counted towards the aim, and then there is more to climb.
	for range mostTidyings {
		c.tidy(p)
		if c.judge(p, 0).shortfall == 0 {
			return p, true
		}
		if !c.climb(p) {
			break
		}
	}
	return nil, false
}

// climb changes a puzzle until it meets the aim, or gets no nearer.
func (c *climber) climb(p *Puzzle) (met bool) {
	best := c.judge(p, 0)
	trial := draft{p.clone(), c.aim.rank, c.dice}
	for stalled := 0; best.shortfall > 0; stalled++ {
		if stalled > stallChanges*len(p.sides) || c.work > c.workLimit {
			return false
		}
		trial.copyFrom(p)
		trial.change()
		v := c.judge(trial.Puzzle, min(best.par, c.aim.leastPar)-mostParLost)
		if v.shortfall < best.shortfall {
			stalled = 0
		}
		if v.shortfall <= best.shortfall {
			best = v
			p.copyFrom(trial.Puzzle)
		}
	}
	return true
}

// polish adds to the appeal of a puzzle that meets the aim.
func (c *climber) polish(p *Puzzle) {
	best := c.judge(p, 0)
	trial := draft{p.clone(), c.aim.rank, c.dice}
	workLimit := c.work + polishWork
	for range polishChanges * len(p.sides) {
		if c.work > workLimit {
			return
		}
		trial.copyFrom(p)
		trial.change()
		v := c.judge(trial.Puzzle, c.aim.leastPar)
		if v.shortfall == 0 && v.appeal() >= best.appeal() {
			best = v
			p.copyFrom(trial.Puzzle)
		}
	}
}

// judge measures a draft. One that is won in fewer moves than leastPar is not worth
// finishing, and counts as unplayable.
func (c *climber) judge(p *Puzzle, leastPar int) verdict {
	c.work += int64(len(p.sides))
	if !p.hasClearEnds() {
		return unplayable(len(p.sides))
	}
	if sealed := c.gauge.walkFromGoal(p); sealed > 0 {
		return unplayable(sealed)
	}
	finished := c.solver.solve(p, leastPar)
	c.work += int64(len(c.solver.nodes))
	if !finished || c.solver.Par() == none {
		return unplayable(0)
	}
	m := c.gauge.measure(&c.solver.Solution)
	if p.rule.recipe.worksBackwards {
		c.solver.solveEveryRoom()
		c.work += int64(len(c.solver.nodes))
		m.backForks = c.gauge.countBackForks(&c.solver)
	}
	return verdict{m, c.aim.shortfall(m)}
}
