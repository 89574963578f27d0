package console

import (
	"slices"

	"clew/game/view"
)

// showStanding shows a view that says where the player stands, and keeps in sight any board that they now have.
func (m *terminalMode) showStanding(v *view.View) {
	m.noteCourse(v)
	m.course.follow(v)
	if i := slices.IndexFunc(v.Blocks, m.isKeptPuzzle); i >= 0 {
		m.playFrames(v.Blocks[i].(*view.Board))
	}
	seen, words := m.divide(v)
	onlyBoard := len(words) == 0 && len(v.Blocks) > 0
	if onlyBoard && v.Kind == view.Reply && m.kept != nil {
		m.redrawInPlace(v, seen)
		return
	}
	if v.Kind == view.Reply {
		m.answered(v.Secret)
	} else {
		m.eraseFootAndLine()
	}
	m.takeDownFoot()
	m.kept = keep(seen)
	m.tell(words...)
	if v.Moved {
		m.bringBackBoard() // a race does not wait for its words to be read
	}
	if v.Moved && m.kept == nil && len(words) > 0 {
		m.write("\n") // as there is under a reply
	}
}

// divide gives what to keep in sight after a view, or nil, and the blocks that are still to be printed.
func (m *terminalMode) divide(v *view.View) (*sight, []view.Block) {
	if v.Last || !m.hasFoot() {
		return nil, v.Blocks
	}
	if v.Board == nil {
		return m.course.divide(v)
	}
	words := slices.DeleteFunc(slices.Clone(v.Blocks), func(block view.Block) bool {
		board, _ := block.(*view.Board)
		return board == v.Board
	})
	return sightOf(v.Board), words
}

// isKeptPuzzle reports whether a block is a later board of the puzzle that is on the screen.
func (m *terminalMode) isKeptPuzzle(block view.Block) bool {
	board, isBoard := block.(*view.Board)
	return isBoard && m.kept != nil && board.Puzzle == m.kept.puzzle
}

// redrawInPlace leaves no echo of the line, so that moves do not scroll the screen.
func (m *terminalMode) redrawInPlace(reply *view.View, seen *sight) {
	if len(m.kept.aside) > 0 {
		m.takeDownFoot()
	}
	if !reply.Secret {
		m.editor.remember()
	}
	m.editor.reset()
	before := m.kept
	m.kept = keep(seen)
	if m.onCourse {
		m.kept.leastRows = before.drawnRows
	}
	m.foot.changed = true
	if m.sentByKey {
		return // on a screen too small for the board's words, the next key must still move
	}
	if words := m.kept.arrange(m.boardStyle(), nil); len(words) > 0 {
		m.eraseFootAndLine()
		m.unsent = append(m.unsent, words...)
	}
}

// tell prints words under a line that has been left, where they can be read with any board.
func (m *terminalMode) tell(blocks ...view.Block) {
	m.takeDownFoot()
	before := len(m.unsent)
	if m.kept == nil {
		m.print(blocks...)
	} else {
		m.kept = keep(m.kept.sight)
		m.unsent = append(m.unsent, m.kept.arrange(m.boardStyle(), blocks)...)
	}
	m.watched.linesAbove = countLines(m.unsent[before:]) + 1
}

// showNews prints above the foot, which news never holds back.
func (m *terminalMode) showNews(news *view.View) {
	m.foot.changed = true
	if isSilent(news) {
		return
	}
	if news.Last {
		m.takeDownFoot()
	}
	m.eraseFootAndLine()
	before := len(m.unsent)
	m.printView(news)
	lines := countLines(m.unsent[before:])
	if news.Event == view.WatchEvent {
		m.watched.linesAbove = min(lines, 1) // the command that led to the board
	} else if m.kept != nil {
		m.kept.linesAbove = max(m.kept.linesAbove, lines)
	}
}

// bringBackBoard lets the board push the latest words away, and reports whether it was held back.
func (m *terminalMode) bringBackBoard() bool {
	if m.kept == nil || !m.kept.heldBack {
		return false
	}
	m.kept = keep(m.kept.sight)
	m.foot.changed = true
	return true
}
