package console

import (
	"slices"

	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// printView prints a view's blocks, set apart if they are from another player's game.
func (s *session) printView(v *view.View) {
	if v.Event == view.WatchEvent {
		s.unsent = s.style().AppendWatched(s.unsent, v.From, v.Blocks)
		return
	}
	s.print(v.Blocks...)
}

// isSilent reports whether a view is an event that only brings facts, such as a race's time.
func isSilent(v *view.View) bool { return v.Kind == view.Event && len(v.Blocks) == 0 && !v.Last }

// watchedBoard is the board of a watched player in a logic maze, which a terminal redraws in place.
type watchedBoard struct {
	player string
	// board is nil when there is none to show.
	board *view.Board
	// linesAbove counts the lines of the latest words, which the board must not push off the screen.
	linesAbove int
}

// follow takes every view.
func (w *watchedBoard) follow(v *view.View) {
	hasStopped := v.Event == view.UnwatchEvent || tellsStanding(v) && v.Watching != w.player
	if hasStopped {
		*w = watchedBoard{}
	}
	if v.Watched != nil {
		*w = watchedBoard{player: v.From, board: v.Watched.Board}
	}
}

// withoutBoard gives a view without the blocks that the board makes needless.
func (w *watchedBoard) withoutBoard(v *view.View) *view.View {
	if v.Watched == nil || w.board == nil {
		return v
	}
	shorter := *v // all the watchers share v
	shorter.Blocks = slices.DeleteFunc(slices.Clone(v.Blocks), func(block view.Block) bool {
		board, isBoard := block.(*view.Board)
		return isBoard && board.Puzzle == w.board.Puzzle
	})
	return &shorter
}

// rows lays the board out in at most so many.
func (w *watchedBoard) rows(style text.Style, most int) []string {
	if w.board == nil {
		return nil
	}
	return firstRows(splitRows(style.AppendWatchedBoard(nil, w.board, most-w.linesAbove)), most)
}
