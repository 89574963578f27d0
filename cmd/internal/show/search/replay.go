package search

import (
	"context"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// newReplay is a player's run of a puzzle, as a search that has a route and no waves.
func newReplay(replay view.Run) search {
	puzzle := replay.Solution.Puzzle()
	return search{
		Search:   view.Search{Title: replay.Title, Solution: replay.Solution, From: puzzle.Start(), Paused: replay.Paused},
		puzzle:   puzzle,
		route:    replay.Route,
		solvable: true,
		player:   replay.Player,
	}
}

// AnimateReplay plays a player's run of a puzzle. The error is that of a write.
func AnimateReplay(ctx context.Context, t *terminal.Terminal, style text.Style, replay view.Run) error {
	_, err := newReplay(replay).animate(ctx, t, style, 0)
	return err
}

// AppendReplay is AppendReport for a player's run of a puzzle.
func AppendReplay(out []byte, style text.Style, replay view.Run) []byte {
	if !style.ScreenReader {
		out = newReplay(replay).appendDrawing(out, style)
	}
	return style.AppendBlocks(out, DescribeReplay(replay))
}

// DescribeReplay gives a player's route through a puzzle, and its result, in words alone.
func DescribeReplay(replay view.Run) []view.Block {
	route := view.Format("From the start: " + routeInWords(replay.Route) + ".")
	return append([]view.Block{route}, ReplayVerdict(replay)...)
}

// ReplayVerdict sets a player's moves beside the puzzle's par.
func ReplayVerdict(replay view.Run) []view.Block {
	par := replay.Solution.Left(replay.Solution.Puzzle().Start())
	return playback.ReplayVerdict(replay, par)
}
