package logic

import "math/bits"

// aim is what a generated puzzle must be.
type aim struct {
	rule       *Rule
	rows, cols int
	// rank is that of its difficulty.
	rank              int
	leastPar, mostPar int
}

// mostRoutes is how many best routes a generated puzzle may have.
const mostRoutes = 2

// shortfall is how far some measures are from all that the aim demands, and 0 if they meet it.
// Its weights, like those of appeal, steer every seed, and so are fixed once released.
func (a aim) shortfall(m measures) int {
	grade := a.rule.recipe.grades[a.rank]
	short := 3*lack(m.par, a.leastPar) + 3*lack(a.mostPar, m.par)
	// The rule must matter: it makes the way half as long again as the plain walk.
	short += lack(2*max(m.par, a.leastPar), 3*m.walk)
	short += lack(m.walk, 3)
	short += 2 * lack(m.forks, max(leastForks[a.rank], a.leastPar/5))
	short += 2 * lack(m.temptations, a.rank+1)
	short += 2 * lack(m.retreats, a.rank+1)
	short += 3 * lack(m.twists, grade.twists)
	short += 3 * lack(m.switches, grade.switches)
	if a.rule.recipe.worksBackwards {
		short += 2 * lack(m.backForks, a.rank)
	}
	return short + bits.Len(uint((m.routes-1)/mostRoutes))
}

func lack(have, want int) int { return max(0, want-have) }

// appeal chooses among puzzles that meet an aim. It favours those that mislead, and use the whole board with few marks.
func (m measures) appeal() int {
	misleading := 2*m.forks + 12*m.backForks + m.trails + 4*m.temptations + min(m.detours, 2*m.par)
	eventful := 3*m.retreats + 6*m.twists - 8*m.stepsBack
	clean := 3*m.roomsInPlay - 5*m.marks - 10*m.routes
	return misleading + eventful + clean
}
