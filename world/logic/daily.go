package logic

import (
	"fmt"
	"time"
)

// week gives each weekday its puzzle. It names its rules, so that a new rule changes no day.
var week = [...]struct {
	rule       string
	difficulty Difficulty
}{
	time.Monday:    {"minotaur", Easy},
	time.Tuesday:   {"currents", Medium},
	time.Wednesday: {"no-left", Medium},
	time.Thursday:  {"jumps", Medium},
	time.Friday:    {"levers", Medium},
	time.Saturday:  {"ice", Hard},
	time.Sunday:    {"minotaur", Hard},
}

// Daily makes the puzzle of a day, such as 2006-01-02. It is the same everywhere, and fails only for what is not a date.
func Daily(day string) (*Solution, error) {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return nil, fmt.Errorf("%q is not a day: write one as year-month-day, such as 2030-01-31", day)
	}
	plan := week[date.Weekday()]
	rule, err := Lookup(plan.rule)
	if err != nil {
		return nil, err
	}
	return Generate(Options{Rule: rule, Difficulty: plan.difficulty, Seed: newDice(0, "daily "+day).next()})
}
