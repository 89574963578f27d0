package logic

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// Options says what Generate is to make.
type Options struct {
	Rule *Rule
	// Difficulty is Medium if it is empty.
	Difficulty Difficulty
	// Rows and Cols are from 3 to 16. One that is 0 is chosen to suit, and is then at most 8 rows or 9 columns.
	Rows, Cols int
	Seed       uint64
}

// The sides that a generated puzzle may have.
const (
	leastGeneratedSide = 3
	mostGeneratedSide  = 16
)

const (
	// sizedWorkLimit ends the search for a puzzle of a size that may not hold one.
	sizedWorkLimit = 15_000_000
	// noWorkLimit is for the recipes' own sizes, at which an attempt often succeeds.
	noWorkLimit = math.MaxInt64
)

// Generate makes a puzzle of a measured difficulty. The plain walk to its goal fails, wrong turns tempt,
// it has two best routes at most, and no room is sealed. The same options give the same puzzle on every
// machine and in every release. With a size of its own choosing it does not fail.
func Generate(o Options) (*Solution, error) {
	if !slices.Contains(rules, o.Rule) {
		return nil, errors.New("a logic maze needs one of the rules that Lookup finds")
	}
	difficulty, err := ParseDifficulty(string(cmp.Or(o.Difficulty, Medium)))
	if err != nil {
		return nil, err
	}
	dice := newDice(o.Seed, o.Rule.Name+" "+string(difficulty))
	a := bandAim(o.Rule, difficulty.rank(), dice)
	c := climber{aim: a, dice: dice, workLimit: noWorkLimit}
	c.aim.rows, c.aim.cols = cmp.Or(o.Rows, a.rows), cmp.Or(o.Cols, a.cols)
	if c.aim == a {
		return c.find(), nil
	}
	if err := c.aim.checkSize(); err != nil {
		return nil, err
	}
	c.aim.widen()
	c.workLimit = sizedWorkLimit
	if s := c.find(); s != nil {
		return s, nil
	}
	return nil, fmt.Errorf("found no %s %s maze of %d x %d rooms: try another seed, or a size nearer to %d x %d",
		difficulty, o.Rule.Name, c.aim.rows, c.aim.cols, a.rows, a.cols)
}

// bandAim aims at some part of a difficulty's band, so that pars vary from seed to seed.
func bandAim(rule *Rule, rank int, dice *dice) aim {
	grades := rule.recipe.grades
	grade := grades[rank]
	top := grade.par * 3 / 2
	if rank+1 < len(grades) {
		top = grades[rank+1].par - 1
	}
	least := grade.par + dice.below((top-grade.par)/2+1)
	return aim{rule: rule, rows: grade.rows, cols: grade.cols, rank: rank, leastPar: least, mostPar: least + (top-grade.par+1)/2}
}

// widen takes in the whole band, which a size that does not suit may need. The hard band has no end.
func (a *aim) widen() {
	grades := a.rule.recipe.grades
	a.leastPar = grades[a.rank].par
	a.mostPar = max(a.mostPar, a.rows*a.cols)
	if a.rank+1 < len(grades) {
		a.mostPar = grades[a.rank+1].par - 1
	}
}

func (a aim) checkSize() error {
	if min(a.rows, a.cols) < leastGeneratedSide || max(a.rows, a.cols) > mostGeneratedSide {
		return fmt.Errorf("a generated logic maze has from %d to %d rooms each way, and not %d x %d",
			leastGeneratedSide, mostGeneratedSide, a.rows, a.cols)
	}
	grade := a.rule.recipe.grades[a.rank]
	if a.rows*a.cols < grade.fewestRooms {
		return fmt.Errorf("%d x %d rooms is too small for %s %s mazes: they need %d rooms or more, and %d x %d suits them",
			a.rows, a.cols, difficulties[a.rank], a.rule.Name, grade.fewestRooms, grade.rows, grade.cols)
	}
	return nil
}
