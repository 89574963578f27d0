package console

import (
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/game/view"
	"clew/world/logic"
)

const undoCommand = "undo"

// releaseTime is longer than a keyboard waits before it repeats a key.
const releaseTime = 750 * time.Millisecond

var arrowMoves = map[terminal.Key]logic.Move{
	terminal.Up:    logic.North,
	terminal.Right: logic.East,
	terminal.Down:  logic.South,
	terminal.Left:  logic.West,
}

// arrowsMove is true in a logic maze and on a race's course.
func (m *terminalMode) arrowsMove() bool { return m.standing.Board != nil || m.onCourse }

// commandFor is the line that a key sends by itself, which it does only where arrows move and nothing is typed.
func (m *terminalMode) commandFor(key terminal.Key) string {
	if !m.arrowsMove() || len(m.editor.line) > 0 {
		return ""
	}
	if move, isArrow := arrowMoves[key]; isArrow {
		return move.String()
	}
	board := m.standing.Board
	switch {
	case board == nil:
		return ""
	case key == ' ' && board.Puzzle.Rule().Waits:
		return logic.Wait.String()
	case key == terminal.Backspace && !m.hasTyped:
		// One that is held down to empty a line must not run on into the player's moves.
		return undoCommand
	}
	return ""
}

// noteCourse begins to ignore the keys that move, when a view takes the player off a race's course.
func (m *terminalMode) noteCourse(v *view.View) {
	if m.onCourse && !isOnCourse(v) {
		m.heldAt = time.Now()
	}
	m.onCourse = isOnCourse(v)
}

// dropStrayKey reports whether a key was meant for a race's course, though it came before the start or after
// the end. It would move the player in their own game, or fill the line from the history.
func (m *terminalMode) dropStrayKey(key terminal.Key) bool {
	_, isArrow := arrowMoves[key]
	couldMove := (isArrow || key == ' ' || key == terminal.Backspace) && len(m.editor.line) == 0
	isStillHeld := !m.heldAt.IsZero() && (time.Since(m.heldAt) < releaseTime || m.term.KeysAreWaiting())
	m.heldAt = time.Time{}
	if !couldMove || m.onCourse {
		return false
	}
	if isStillHeld {
		m.heldAt = time.Now()
	}
	return isStillHeld || isCountingDown(m.standing.Race)
}

func isCountingDown(race *view.Race) bool { return race != nil && race.Stage == view.RaceCounting }
