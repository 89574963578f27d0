package console

import (
	"slices"

	"clew/game/view"
)

// showWithBoard shows a reply or a welcome that finds the player in a logic maze, or leaves them in one.
func (m *terminalMode) showWithBoard(v *view.View) {
	if i := slices.IndexFunc(v.Blocks, m.isKeptPuzzle); i >= 0 {
		m.playFrames(v.Blocks[i].(*view.Board))
	}
	if v.Board == nil || v.Last || m.style().ScreenReader {
		m.takeDownBoard()
		m.kept = nil
		m.showWords(v)
		return
	}
	words := slices.DeleteFunc(slices.Clone(v.Blocks), func(block view.Block) bool {
		board, _ := block.(*view.Board)
		return board == v.Board
	})
	if onlyBoard := len(words) == 0 && len(v.Blocks) > 0; onlyBoard && m.kept != nil {
		m.redrawInPlace(v)
		return
	}
	if v.Kind == view.Reply {
		m.answered(v.Secret)
	}
	m.takeDownBoard()
	m.kept = keep(v.Board)
	m.tell(words...)
}

// isKeptPuzzle reports whether a block is a later board of the puzzle that is on the screen.
func (m *terminalMode) isKeptPuzzle(block view.Block) bool {
	board, isBoard := block.(*view.Board)
	return isBoard && m.kept != nil && board.Puzzle == m.kept.board.Puzzle
}

// redrawInPlace leaves no echo of the line, so that moves do not scroll the screen.
func (m *terminalMode) redrawInPlace(reply *view.View) {
	if len(m.kept.aside) > 0 {
		m.takeDownBoard()
	}
	if !reply.Secret {
		m.editor.remember()
	}
	m.editor.reset()
	m.kept = keep(reply.Board)
	m.boardChanged = true
	if m.sentByKey {
		return // on a screen too small for the board's words, the next key must still move
	}
	if words := m.kept.arrange(m.style(), nil); len(words) > 0 {
		m.eraseBoardAndLine()
		m.unsent = append(m.unsent, words...)
	}
}

// tell prints words under a line that has been left, where they can be read with any board.
func (m *terminalMode) tell(blocks ...view.Block) {
	if m.kept == nil {
		m.print(blocks...)
		return
	}
	m.takeDownBoard()
	m.kept = keep(m.kept.board)
	m.unsent = append(m.unsent, m.kept.arrange(m.style(), blocks)...)
}

// showNews prints above the board, which news never holds back.
func (m *terminalMode) showNews(news *view.View) {
	if news.Last {
		m.takeDownBoard()
	}
	m.eraseBoardAndLine()
	before := len(m.unsent)
	m.print(news.Blocks...)
	if m.kept != nil {
		m.kept.linesAbove = max(m.kept.linesAbove, countLines(m.unsent[before:]))
	}
}

func (m *terminalMode) eraseBoardAndLine() {
	m.unsent = m.drawn.erase(m.unsent)
	m.unsent = m.boardRows.erase(m.unsent, m.screen.Width)
	m.boardChanged = true
}

// takeDownBoard erases the board and the line under it, and prints for good the words that stood aside.
func (m *terminalMode) takeDownBoard() {
	if m.kept == nil {
		return
	}
	m.eraseBoardAndLine()
	if len(m.kept.aside) > 0 {
		m.print(m.kept.aside...)
		m.write("\n")
		m.kept.aside = nil
	}
}

// refitBoard follows a change in the window's size.
func (m *terminalMode) refitBoard() {
	m.eraseBoardAndLine()
	if aside := m.kept.aside; len(aside) > 0 {
		m.kept.aside = nil
		m.tell(aside...)
	}
}

// refreshBoard draws the board above a line of so many rows, if either has changed.
func (m *terminalMode) refreshBoard(lineRows int) {
	if !m.boardChanged && lineRows == m.lineRows {
		return
	}
	m.boardChanged = false
	m.lineRows = lineRows
	// A row that scrolled off the screen could never be erased.
	rows := m.kept.rows(m.style(), m.screen.Height-lineRows)
	m.unsent = m.drawn.erase(m.unsent)
	m.unsent = m.boardRows.draw(m.unsent, rows)
}

// bringBackBoard lets the board push the latest words away, and reports whether it was held back.
func (m *terminalMode) bringBackBoard() bool {
	if m.kept == nil || !m.kept.heldBack {
		return false
	}
	m.kept = keep(m.kept.board)
	m.boardChanged = true
	return true
}
