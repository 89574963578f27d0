package mazefile

import "bytes"

// withoutCells turns a spreadsheet's export, where an empty cell is floor, into a plain drawing.
// It leaves any other text as it is.
func withoutCells(t text) text {
	first, _ := t.next()
	first = first.stripped()
	at := bytes.IndexAny(first.chars, ",;\t")
	if at < 0 {
		return t
	}
	separator := first.chars[at : at+1]
	var drawing []byte
	for row := range bytes.Lines(t.data) {
		for cell := range bytes.SplitSeq(row, separator) {
			cell = bytes.TrimSpace(cell)
			switch len(cell) {
			case 0:
				drawing = append(drawing, ' ')
			case 1:
				drawing = append(drawing, cell[0])
			default:
				return t
			}
		}
		drawing = append(drawing, '\n')
	}
	return text{data: drawing, first: t.first, admit: t.admit}
}
