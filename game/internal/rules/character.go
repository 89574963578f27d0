package rules

import (
	"math/rand/v2"
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

// Character is a player in memory: what is saved, and what is derived from it or can be lost.
type Character struct {
	*world.Player
	Name string
	// Admin means that others see the character marked as one.
	Admin bool
	Here  world.Location
	// Visiting is the character's own copy of the level that they are in.
	Visiting *world.Visit

	// trail holds the latest steps in this level, for going back.
	trail []maze.Direction
	// noticed holds the homes of the foes that have been seen or heard in this stay.
	noticed []world.Slot
	// played is the moves made in the present level, if it is a logic maze.
	played  history
	touched bool
	receipt receipt
	listing listing

	// parked is the character as they stood before a race, while they are on its course.
	parked *Character
	// These are times: until which a move is taken to be meant for a course, and from which a new race is told.
	settledAt, nextCall int64
	// ties is by event.Tie, and approaches counts by account those begun to this character since they last typed.
	ties       [len(tieTerms)]tie
	approaches map[int64]int
	// led holds a leader's latest legs, for followers to catch up by.
	led []leg
}

func (c *Character) clone() *Character {
	twin := *c
	twin.Player = c.Clone()
	twin.Visiting = twin.Visit(c.Level)
	twin.trail = slices.Clone(c.trail)
	twin.noticed = slices.Clone(c.noticed)
	twin.played.route = slices.Clone(c.played.route)
	twin.played.positions = slices.Clone(c.played.positions)
	if c.OnCourse() {
		twin.parked = c.parked.clone()
	}
	return &twin
}

// InTown reports whether the character is in the town, and not in a maze.
func (c *Character) InTown() bool { return c.Here.Level.Number == 0 }

// standAt puts the character on a square of a level that has been furnished. In a logic maze, that
// is always where their saved route ends.
func (c *Character) standAt(where world.Location) {
	where.Level = where.Level.SeenBy(c.Player)
	if c.Level != where.Level.ID || c.Visiting == nil {
		c.Visiting = c.Visit(where.Level.ID)
		c.trail = nil
		c.noticed = nil
		c.resumeAttempt(where.Level)
	}
	if where.Level.Solution != nil {
		where.Square = where.Level.Solution.Puzzle().Where(c.played.now())
	}
	c.Here = where
	c.Level = where.Level.ID
	c.Square = where.Square
}

// Knows says what is known of a square in the present level. The whole town is known from the start.
func (c *Character) Knows(square maze.Square) world.Knowledge {
	if c.InTown() {
		return world.Walked
	}
	return c.Visiting.Knows(square)
}

// roll throws a die numbered from 0. The count of throws is saved, so reconnecting cannot change one.
func (c *Character) roll(sides int) int {
	c.Rolls++
	return rand.New(rand.NewPCG(c.Seed, uint64(c.Rolls))).IntN(sides)
}

// MaxHealth grows with the deepest level reached.
func (s *State) MaxHealth() int { return s.Game.World.Newcomer.HealthAt(s.Deepest) }

// BadlyHurt reports whether a third of the health is left, or less.
func (s *State) BadlyHurt() bool { return 3*s.Health <= s.MaxHealth() }

// Condition is the health as it stands.
func (s *State) Condition() event.Health {
	return event.Health{Now: s.Health, Full: s.MaxHealth(), Low: s.BadlyHurt()}
}
