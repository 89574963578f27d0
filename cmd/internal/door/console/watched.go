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

// watchedBoard is a watched player's logic maze or race course, which a terminal redraws in place.
type watchedBoard struct {
	player string
	course course
	// seen is nil when there is nothing to draw.
	seen *sight
	// linesAbove counts the lines of the latest words, which the board must not push off the screen.
	linesAbove int
}

// follow takes every view.
func (w *watchedBoard) follow(v *view.View) {
	hasStopped := v.Event == view.UnwatchEvent || tellsStanding(v) && v.Watching != w.player
	if hasStopped {
		*w = watchedBoard{}
	}
	if v.Watched == nil {
		return
	}
	theirs := &view.View{State: v.Watched.State, Board: v.Watched.Board, Blocks: v.Blocks}
	w.course.follow(theirs)
	w.player = v.From
	w.seen = w.course.sight()
	if theirs.Board != nil {
		w.seen = sightOf(theirs.Board)
	}
}

// withoutBoard gives a view without the blocks that the board makes needless.
func (w *watchedBoard) withoutBoard(v *view.View) *view.View {
	if v.Watched == nil || w.seen == nil {
		return v
	}
	shorter := *v // all the watchers share v
	shorter.Blocks = slices.DeleteFunc(slices.Clone(v.Blocks), w.seen.standsFor)
	return &shorter
}

// rows lays the board out in at most so many.
func (w *watchedBoard) rows(style text.Style, most int) []string {
	if w.seen == nil {
		return nil
	}
	paragraphs := slices.Concat(w.seen.paragraphs, w.seen.extras)
	return firstRows(splitRows(style.AppendWatchedBoard(nil, w.seen.layout, paragraphs, most-w.linesAbove)), most)
}
