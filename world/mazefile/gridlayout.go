package mazefile

// gridLayout is how a drawing's characters map to squares.
type gridLayout struct {
	rows, cols, indent int
	// stride is 2 where a space follows each square.
	stride int
	pacman bool
}

func (g gridLayout) withoutMargin(l line) []byte {
	if g.pacman {
		return l.stripped().chars
	}
	return l.unindented(g.indent).chars
}

func findGridLayout(t text, claim size) (gridLayout, error) {
	e := t.measure()
	if err := claim.checkRows(e.rows); err != nil {
		return gridLayout{}, err
	}
	if !claim.stated() && firstWall(t) == '%' {
		return gridLayout{rows: e.rows, cols: widestStripped(t), stride: 1, pacman: true}, nil
	}
	g := gridLayout{rows: e.rows, cols: e.width - e.indent, indent: e.indent, stride: 1}
	if g.cols != claim.cols && isSpacedOut(t, e) {
		g.cols = (g.cols + 1) / 2
		g.stride = 2
	}
	if !claim.stated() || g.cols == claim.cols {
		return g, nil
	}
	// The first or the last columns may be all floor.
	g.indent = min(claim.indent, e.indent)
	width := e.width - g.indent
	endsInFloor := width < claim.cols && savedAtWidth(t, g.indent+claim.cols)
	fits := width == claim.cols || endsInFloor
	if g.stride > 1 || !fits {
		return gridLayout{}, claim.wrongCols(e.widestLine, g.cols)
	}
	g.cols = claim.cols
	return g, nil
}

func widestStripped(t text) int {
	widest := 0
	for l := range t.filled() {
		widest = max(widest, len(l.stripped().chars))
	}
	return widest
}

func savedAtWidth(t text, width int) bool {
	for l := range t.filled() {
		if l.savedLength != width {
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
