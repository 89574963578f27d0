package plan

import (
	"clew/game/internal/event"
	"clew/game/internal/rules"
)

// PuzzleHint is the next hint in a logic maze: one nudge, and after that a move at a time.
func PuzzleHint(s *rules.State) rules.Action {
	now := s.Standing()
	if now.Stuck() {
		// The player was told as it happened, so this gives nothing away.
		return rules.Report{Event: event.UndoHinted{Moves: s.MovesToUndo()}}
	}
	route := now.Level.Solution.Route(now.Position)
	if !s.Attempt(s.Level).Nudged {
		return rules.Nudge{Hint: event.Nudged{Left: len(route)}}
	}
	return rules.Assist{Help: event.MoveHinted{Move: route[0], Left: len(route)}}
}
