package plan

import (
	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world"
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
		return rules.Nudge{Hint: event.Nudged{Left: len(route), Enough: hasHadEnoughOfTheDeep(s)}}
	}
	return rules.Assist{Help: event.MoveHinted{Move: route[0], Left: len(route)}}
}

// helpedDepths is how many depths hints lead a player down before they lead out, since the Deep has no end.
const helpedDepths = 10

func hasHadEnoughOfTheDeep(s *rules.State) bool {
	helped := s.Depth() - int(s.Records.Get(world.Named(world.UnaidedRecord)))
	return world.SeriesOf(s.Level) == world.DeepSeries && helped > 0 && helped%helpedDepths == 0
}
