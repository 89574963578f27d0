package logic

import (
	"fmt"
	"slices"
	"strings"
)

// Difficulty is a band of par and of forks. Each rule has its own pars, since a jump takes more thought than a step.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

var difficulties = [...]Difficulty{Easy, Medium, Hard}

// leastForks is what each difficulty needs besides its par, so that a long corridor is still easy.
var leastForks = [len(difficulties)]int{1, 3, 6}

// ParseDifficulty reads a difficulty's name, in any case.
func ParseDifficulty(name string) (Difficulty, error) {
	d := Difficulty(strings.ToLower(strings.TrimSpace(name)))
	if d.rank() == none {
		return "", fmt.Errorf("no difficulty is called %q: there are %s, %s and %s", name, Easy, Medium, Hard)
	}
	return d, nil
}

// rank counts from 0 for Easy.
func (d Difficulty) rank() int { return slices.Index(difficulties[:], d) }

// Difficulty is the highest whose par and forks the puzzle reaches. A fork is a position on the best
// route where a wrong move opens a false trail of three positions or more. It is empty if no route wins.
func (s *Solution) Difficulty() Difficulty {
	if s.Par() == none {
		return ""
	}
	var g gauge
	g.walkFromGoal(s.puzzle)
	m := g.measure(s)
	rank := s.puzzle.rule.recipe.rankOf(m.par)
	for rank > 0 && m.forks < leastForks[rank] {
		rank--
	}
	return difficulties[rank]
}
