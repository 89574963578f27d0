package mazefile

import (
	"bufio"
	"bytes"
	"fmt"
	"strings"

	"clew/world/maze"
)

func isWall(c byte) bool {
	switch c {
	case '#', 'H', '*', '+', '%', 'X', 'h', 'x', blockChar:
		return true
	}
	return false
}

// size is what a file claims of its grid, and the line that claims it. The zero value claims nothing.
type size struct {
	rows, cols, line int
	// indent is that line's own.
	indent int
}

func readSize(l line) (size, error) {
	var n [2]int
	if !l.numbers(n[:]) {
		return size{}, faultAt(l.number, "expected the size, as two numbers: rows and columns")
	}
	if err := maze.CheckSize(n[0], n[1]); err != nil {
		return size{}, faultAt(l.number, "%v", err)
	}
	return size{n[0], n[1], l.number, len(l.indentation())}, nil
}

func (s size) checkRows(rows int) error {
	if s.line != 0 && rows != s.rows {
		return faultAt(s.line, "the header says %d rows, but the grid has %d", s.rows, rows)
	}
	return nil
}

func (s size) wrongCols(line, cols int) error {
	return faultAt(line, "the header says %d columns, but this row has %d", s.cols, cols)
}

func readGrid(body text) (*draft, error) {
	first, rest := body.next()
	if second, _ := rest.next(); !first.isPair() || isBitPair(first) && (isBitPair(second) || second.blank()) {
		return readSquares(body, size{})
	}
	claim, err := readSize(first)
	if err != nil {
		return nil, err
	}
	return readSquares(rest, claim)
}

// readSquares reads a drawing with a character a square.
func readSquares(t text, claim size) (*draft, error) {
	first, _ := t.next()
	if first.blank() {
		return nil, faultAt(claim.line, "the file ends after its header, with no grid")
	}
	if first.isDigitRow() || first.loneBits() > 1 {
		return readDigits(t, claim)
	}
	t = withoutCells(t)
	drawing := t.trimmed(line.blank)
	if drawing.empty() {
		return nil, faultAt(first.number, "every cell is empty")
	}
	if claim.line != 0 && drawing.measure().rows < claim.rows {
		// A row that is all floor is as wide as the others, unlike a blank line.
		drawing = t.trimmed(func(l line) bool { return l.blank() && l.saved < claim.cols })
	}
	l, err := layOut(drawing, claim)
	if err != nil {
		return nil, err
	}
	d, err := newDraft(first.number, l.rows, l.cols, false)
	if err != nil {
		return nil, err
	}
	return d, d.drawSquares(drawing, l)
}

// layout is how a drawing's characters map to squares.
type layout struct {
	rows, cols, indent int
	// stride is 2 where a space follows each square.
	stride int
	pacman bool
}

func layOut(t text, claim size) (layout, error) {
	e := t.measure()
	l := layout{rows: e.rows, cols: e.width - e.indent, indent: e.indent, stride: 1}
	if err := claim.checkRows(e.rows); err != nil {
		return l, err
	}
	if l.pacman = claim.line == 0 && firstWall(t) == '%'; l.pacman {
		l.cols = 0
		for row := range t.filled() {
			l.cols = max(l.cols, len(row.stripped().chars))
		}
		return l, nil
	}
	if l.cols != claim.cols && isSpacedOut(t, e) {
		l.cols, l.stride = (l.cols+1)/2, 2
	}
	if claim.line == 0 || l.cols == claim.cols {
		return l, nil
	}
	// The first or the last columns may be all floor.
	l.indent = min(claim.indent, e.indent)
	width := e.width - l.indent
	if l.stride > 1 || width > claim.cols || width < claim.cols && !savedAtWidth(t, l.indent+claim.cols) {
		return l, claim.wrongCols(e.widest, l.cols)
	}
	l.cols = claim.cols
	return l, nil
}

func savedAtWidth(t text, width int) bool {
	for l := range t.filled() {
		if l.saved != width {
			return false
		}
	}
	return true
}

func firstWall(t text) byte {
	for _, c := range t.data {
		if isWall(c) {
			return c
		}
	}
	return 0
}

// isSpacedOut is true where every second column holds nothing from top to bottom.
func isSpacedOut(t text, e extent) bool {
	for l := range t.filled() {
		for col := e.indent + 1; col < len(l.chars); col += 2 {
			if l.chars[col] != ' ' {
				return false
			}
		}
	}
	return e.rows > 2 && e.width-e.indent > 4
}

func (d *draft) drawSquares(t text, l layout) error {
	var used [256]bool
	for row, chars := range t.lines() {
		squares := chars.unindented(l.indent)
		if l.pacman {
			squares = chars.stripped()
		}
		for col, i := 0, 0; i < len(squares.chars); col, i = col+1, i+l.stride {
			s, c := maze.Square{Row: row, Col: col}, squares.chars[i]
			switch {
			case c == ' ':
			case isWall(c):
				used[c] = true
				d.plan.SetSolid(s, true)
			case !d.noteFloor(c, s, chars.number, l.pacman):
				return faultAt(chars.number, "%s in column %d is no wall (# H * + %% X), floor (space .), start (S A P) or goal (E G B F)",
					describe(c), len(chars.chars)-len(squares.chars)+i+1)
			}
		}
	}
	d.warnOfMixedWalls(&used)
	return nil
}

// noteFloor reports whether c is something that stands on floor.
func (d *draft) noteFloor(c byte, s maze.Square, line int, pacman bool) bool {
	switch {
	case pacman && c == '.':
		return d.note('G', s, line)
	case pacman && bytes.IndexByte([]byte("GgOo1234"), c) >= 0: // ghosts and capsules
		return true
	}
	return c == '.' || d.note(c, s, line)
}

// warnOfMixedWalls speaks up because a second wall character may be a route that someone drew in.
func (d *draft) warnOfMixedWalls(used *[256]bool) {
	var names []string
	for c, isUsed := range used {
		if isUsed {
			names = append(names, describe(byte(c)))
		}
	}
	if len(names) > 1 {
		d.warnings = append(d.warnings, fmt.Sprintf("%s are each read as wall", strings.Join(names, " and ")))
	}
}

func writeGrid(w *bufio.Writer, m *maze.Maze) {
	writeSquares(w, m, '#', func(s maze.Square) byte { return endMark(m, s, 'E') })
}

// endMark is the letter for s, or 0.
func endMark(m *maze.Maze, s maze.Square, goal byte) byte {
	switch {
	case s == m.Start():
		return 'S'
	case m.IsGoal(s):
		return goal
	}
	return 0
}

func writeSquares(w *bufio.Writer, m *maze.Maze, wall byte, letter func(maze.Square) byte) {
	// Blanks at the edge of a drawing cannot be told from its margin.
	floor := byte('.')
	if isFramed(m) {
		floor = ' '
	}
	chars := make([]byte, m.Cols()+1)
	chars[m.Cols()] = '\n'
	for row := range m.Rows() {
		for col := range m.Cols() {
			s := maze.Square{Row: row, Col: col}
			if !m.Floor(s) {
				chars[col] = wall
			} else if chars[col] = letter(s); chars[col] == 0 {
				chars[col] = floor
			}
		}
		_, _ = w.Write(chars) // Flush reports it
	}
}

// isFramed is true where the corners are walls, and the top row has a wall in an odd column.
func isFramed(m *maze.Maze) bool {
	if m.Floor(maze.Square{}) || m.Floor(maze.Square{Col: m.Cols() - 1}) || m.Floor(maze.Square{Row: m.Rows() - 1, Col: m.Cols() - 1}) {
		return false
	}
	for col := 1; col < m.Cols(); col += 2 {
		if !m.Floor(maze.Square{Col: col}) {
			return true
		}
	}
	return m.Cols() < 5
}
