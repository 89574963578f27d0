package console

import (
	"slices"
	"strings"

	"clew/cmd/internal/show/text"
)

// foot is the rows just above the prompt, which are redrawn in place. From the top they
// are a watched player's board, the player's own board, and the strip of a race. Any may be absent.
type foot struct {
	// rows were drawn above a line of lineRows, and are out of date once changed.
	rows     drawnRows
	lineRows int
	changed  bool
}

// refreshFoot draws the foot above a line of so many rows, if either has changed.
func (m *terminalMode) refreshFoot(lineRows int) {
	if !m.foot.changed && lineRows == m.foot.lineRows {
		return
	}
	m.foot.changed = false
	m.foot.lineRows = lineRows
	// A row that scrolled off the screen could never be erased.
	rows := m.footRows(max(0, m.screen.Height-lineRows))
	if slices.Equal(rows, m.foot.rows) {
		return
	}
	m.unsent = m.drawn.erase(m.unsent)
	m.unsent = m.foot.rows.draw(m.unsent, rows)
}

func (m *terminalMode) footRows(most int) []string {
	rows := firstRows(m.strip(), most)
	if m.kept != nil {
		rows = slices.Concat(m.kept.rows(m.boardStyle(), most-len(rows)), rows)
	}
	if m.hasFoot() {
		rows = slices.Concat(m.watched.rows(m.style(), most-len(rows)), rows)
	}
	return rows
}

// hasFoot is false where a row that changed by itself would be a nuisance.
func (m *terminalMode) hasFoot() bool { return !m.style().ScreenReader && !m.takingProgram }

func (m *terminalMode) strip() []string {
	if !m.hasFoot() {
		return nil
	}
	return m.style().RaceStrip(m.standing.Race, m.standing.State.Player)
}

// boardStyle is the part of the screen that the strip leaves.
func (m *terminalMode) boardStyle() text.Style {
	style := m.style()
	style.Height -= len(m.strip())
	return style
}

func (m *terminalMode) eraseFootAndLine() {
	m.unsent = m.drawn.erase(m.unsent)
	m.unsent = m.foot.rows.erase(m.unsent, m.screen.Width)
	m.foot.changed = true
}

// takeDownFoot erases any foot and the line under it, and prints for good the words that stood beside a board.
func (m *terminalMode) takeDownFoot() {
	m.foot.changed = true
	if m.kept == nil && len(m.foot.rows) == 0 {
		return
	}
	m.eraseFootAndLine()
	if m.kept != nil && len(m.kept.aside) > 0 {
		m.print(m.kept.aside...)
		m.write("\n")
		m.kept.aside = nil
	}
}

// refitFoot follows a change in the window's size.
func (m *terminalMode) refitFoot() {
	if m.kept == nil {
		m.takeDownFoot()
		return
	}
	m.eraseFootAndLine()
	if aside := m.kept.aside; len(aside) > 0 {
		m.kept.aside = nil
		m.tell(aside...)
	}
}

func splitRows(lines []byte) []string {
	return strings.Split(strings.TrimSuffix(string(lines), "\n"), "\n")
}

func firstRows(rows []string, most int) []string { return rows[:max(0, min(len(rows), most))] }
