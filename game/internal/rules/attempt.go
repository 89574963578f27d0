package rules

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/logic"
)

// history is a saved route played out, so that no move or undo need replay it.
type history struct {
	route []logic.Move
	// positions holds the start, and then where each move ended.
	positions []logic.Position
	// undone holds the moves that have been taken back, the earliest first. It is not saved.
	undone []logic.Move
}

// playOut stops at a move that an edit to the puzzle has spoilt, and before one that would now win.
func playOut(puzzle *logic.Puzzle, saved string) history {
	h := history{positions: []logic.Position{puzzle.Start()}}
	for _, letter := range saved {
		m := logic.Move(strings.IndexRune(world.MoveLetters, letter))
		turn := puzzle.Play(h.now(), m)
		if !turn.Stands() || puzzle.Solved(turn.End()) {
			break
		}
		h.add(m, turn.End())
	}
	return h
}

func (h *history) now() logic.Position { return h.positions[len(h.route)] }

func (h *history) add(m logic.Move, end logic.Position) {
	h.route = append(h.route, m)
	h.positions = append(h.positions, end)
	if len(h.undone) > 0 && h.undone[0] == m {
		h.undone = h.undone[1:]
	} else {
		h.undone = nil
	}
}

// first gives the history of the first few moves. What is added to it is copied, so that events may share the rest.
func (h *history) first(moves int) history {
	return history{slices.Clip(h.route[:moves]), slices.Clip(h.positions[:moves+1]), slices.Concat(h.route[moves:], h.undone)}
}

func (h *history) String() string {
	letters := make([]byte, len(h.route))
	for i, m := range h.route {
		letters[i] = world.MoveLetters[m]
	}
	return string(letters)
}

func (c *Character) resumeAttempt(level *world.Level) {
	c.played = history{}
	if level.Solution != nil {
		c.played = playOut(level.Solution.Puzzle(), c.Attempt(level.ID).Route)
	}
}

// InPuzzle reports whether the character is in a logic maze.
func (c *Character) InPuzzle() bool { return c.Here.Level.Solution != nil }

// Puzzle is the logic maze that the character is in.
func (c *Character) Puzzle() *logic.Puzzle { return c.Here.Level.Solution.Puzzle() }

// Attempt is what the character has done in a logic maze, given by its level's ID.
func (c *Character) Attempt(id string) world.Attempt { return c.Attempts.Get(world.Named(id)) }

// editAttempt alters the attempt at the present logic maze.
func (c *Character) editAttempt(edit func(*world.Attempt)) {
	attempt := c.Attempt(c.Level)
	edit(&attempt)
	c.Attempts.Set(world.Named(c.Level), attempt)
}

// Standing is how the character stands in their logic maze.
func (c *Character) Standing() event.Standing {
	return event.Standing{
		Level:    c.Here.Level,
		Position: c.played.now(),
		Route:    slices.Clip(c.played.route),
		Assisted: c.Attempt(c.Level).Helped,
	}
}

// MovesToUndo counts those made since the goal could last be reached. It is 0 if it can be now, or never could.
func (c *Character) MovesToUndo() int {
	for undone := range c.played.positions {
		if c.Here.Level.Solution.Left(c.played.positions[len(c.played.route)-undone]) >= 0 {
			return undone
		}
	}
	return 0
}
