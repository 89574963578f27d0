package mazefile

// readDat reads a header and then a line for each wall square.
func readDat(body text) (*draft, error) {
	h, rest, err := cutHeader(body)
	if err != nil {
		return nil, err
	}
	d, err := newDraft(body.admit, h.line, h.rows, h.cols, false)
	if err != nil {
		return nil, err
	}
	d.marks = h.marks()
	for l := range rest.filled() {
		wall, err := readSquare(l, "a wall")
		if err != nil {
			return nil, err
		}
		if !d.plan.Contains(wall.Square) {
			return nil, faultAt(l.number, "the wall %v is outside the grid of %d x %d squares", wall.Square, h.rows, h.cols)
		}
		d.plan.SetSolid(wall.Square, true)
	}
	return d, nil
}
