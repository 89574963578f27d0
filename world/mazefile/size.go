package mazefile

import "clew/world/maze"

// size is what a file claims of its grid, and the line that claims it. The zero value claims nothing.
type size struct {
	rows, cols, line int
	// indent is that line's own.
	indent int
}

func readSize(l line) (size, error) {
	rows, cols, ok := l.pair()
	if !ok {
		return size{}, faultAt(l.number, "expected the size, as two numbers: rows and columns")
	}
	if err := maze.CheckSize(rows, cols); err != nil {
		return size{}, faultAt(l.number, "%v", err)
	}
	return size{rows: rows, cols: cols, line: l.number, indent: len(l.indentation())}, nil
}

func (s size) stated() bool { return s.line != 0 }

func (s size) checkRows(rows int) error {
	if s.stated() && rows != s.rows {
		return faultAt(s.line, "the header says %d rows, but the grid has %d", s.rows, rows)
	}
	return nil
}

func (s size) wrongCols(line, cols int) error {
	return faultAt(line, "the header says %d columns, but this row has %d", s.cols, cols)
}
