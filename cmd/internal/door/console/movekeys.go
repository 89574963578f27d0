package console

import (
	"clew/cmd/internal/door/terminal"
	"clew/game/view"
	"clew/world/logic"
)

const undoCommand = "undo"

var arrowMoves = map[terminal.Key]logic.Move{
	terminal.Up:    logic.North,
	terminal.Right: logic.East,
	terminal.Down:  logic.South,
	terminal.Left:  logic.West,
}

// commandFor is the line that a key sends by itself, which it does only in a logic maze with nothing typed.
func (m *terminalMode) commandFor(key terminal.Key) string {
	if m.rule == nil || len(m.editor.line) > 0 {
		return ""
	}
	if move, isArrow := arrowMoves[key]; isArrow {
		return move.String()
	}
	switch {
	case key == ' ' && m.rule.Waits:
		return logic.Wait.String()
	case key == terminal.Backspace && !m.hasTyped:
		// One that is held down to empty a line must not run on into the player's moves.
		return undoCommand
	}
	return ""
}

// ruleOf is the rule of the logic maze that a reply leaves the player in, or nil.
func ruleOf(reply *view.View) *logic.Rule {
	if reply.Board != nil {
		return reply.Board.Puzzle.Rule()
	}
	return nil
}
