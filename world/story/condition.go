package story

import "strings"

// Condition is one thing that may be true of a character.
type Condition struct {
	Test Test
	// Name is that of a fact, an item, a kind of monster or an ending. Level is the ID of the monster's.
	Name, Level string
	Not         bool
}

// Test is what a Condition asks. Each but the first is also the word that it is written with.
type Test string

// The tests.
const (
	IsSet    Test = ""
	Carrying Test = "carrying"
	Alive    Test = "alive"
	Reached  Test = "reached"
)

// Conditions hold if all of them do.
type Conditions []Condition

// ParseCondition reads "gate open", "not carrying pin" and their like, as written in a level's chapter.
func ParseCondition(text, level string) Condition {
	var c Condition
	c.Name, c.Not = strings.CutPrefix(text, "not ")
	for _, test := range []Test{Carrying, Alive, Reached} {
		if name, found := strings.CutPrefix(c.Name, string(test)+" "); found {
			c.Test, c.Name = test, name
			break
		}
	}
	if c.Test == Alive {
		c.Level = level
	}
	return c
}
