package logic

import "fmt"

// deepRules is one round of the Deep. It names its rules, so that a new rule changes no depth.
var deepRules = [...]string{"ice", "currents", "jumps", "levers", "no-left", "minotaur"}

// gentlePar is about where the Deep begins.
const gentlePar = 5

// Rounds count from 0.
const (
	firstHardRound = 4
	// lastRisingRound is as hard as the largest size allows. Later rounds are like it.
	lastRisingRound = 9
)

// The largest board of the Deep fits a screen of 40 x 24.
const (
	deepRows = 8
	deepCols = 9
)

// Deep makes the puzzle at a depth, from 1, which is the same for everyone. The rules take turns, and each has a
// higher par every time that it comes round, down to depth 60. It fails only for a depth below 1.
func Deep(depth int) (*Solution, error) {
	if depth < 1 {
		return nil, fmt.Errorf("the Deep begins at depth 1, and has no depth %d", depth)
	}
	rule, err := Lookup(deepRules[(depth-1)%len(deepRules)])
	if err != nil {
		return nil, err
	}
	round := min((depth-1)/len(deepRules), lastRisingRound)
	c := climber{aim: deepAim(rule, round), dice: newDice(uint64(depth), "deep"), workLimit: noWorkLimit}
	return c.find(), nil
}

func deepAim(rule *Rule, round int) aim {
	par := deepPar(&rule.recipe, round)
	rank := rule.recipe.rankOf(par)
	grade := rule.recipe.grades[rank]
	// The board grows with the par, within a band too.
	growth := lack(grade.par, par) * 4 / grade.par
	rows, cols := min(grade.rows+growth, deepRows), min(grade.cols+growth, deepCols)
	return aim{rule: rule, rows: rows, cols: cols, rank: rank, leastPar: par, mostPar: par + min(round, 1)}
}

// deepPar gives two rounds to the easy band and two to the medium, and then adds a tenth of the hard par in each.
func deepPar(r *recipe, round int) int {
	easy := r.grades[Easy.rank()].par
	medium := r.grades[Medium.rank()].par
	hard := r.grades[Hard.rank()].par
	early := [firstHardRound]int{(gentlePar + easy) / 2, (easy + medium) / 2, medium, (medium + hard) / 2}
	if round < firstHardRound {
		return early[round]
	}
	return hard + hard*(round-firstHardRound)/10
}
