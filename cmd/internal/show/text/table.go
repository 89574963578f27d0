package text

import (
	"slices"

	"clew/game/view"
)

// minLastColumn is the least room in which a table's last column, which wraps, is still worth reading.
const minLastColumn = 16

// appendTable lines the columns up. Where that cannot be, each row becomes a sentence.
func (s Style) appendTable(out []byte, table view.Table) []byte {
	rows := table.Rows
	if table.Head != nil {
		head := make([]view.Span, len(table.Head))
		for i, title := range table.Head {
			head[i] = view.Span{Role: view.Faint, Text: title}
		}
		rows = slices.Concat([][]view.Span{head}, rows)
	}
	starts := s.columnStarts(rows)
	if s.ScreenReader || !s.fitsColumns(starts) {
		return s.appendSentences(out, table)
	}
	w := wrapper{Style: s, out: out}
	for _, row := range rows {
		w.row(row, starts)
	}
	return w.out
}

// columnStarts gives where each column starts, and then where one more would.
func (s Style) columnStarts(rows [][]view.Span) []int {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], width(s.cellText(cell)))
		}
	}
	starts := []int{0}
	for i, columnWidth := range widths {
		starts = append(starts, starts[i]+columnWidth+gutter)
	}
	return starts
}

func (s Style) cellText(cell view.Span) string { return s.spanText(view.Text{cell}, 0) }

// fitsColumns reports whether the screen holds a table, if need be with its last column wrapped.
func (s Style) fitsColumns(starts []int) bool {
	if s.Width <= 0 {
		return true
	}
	unwrapped := starts[len(starts)-1] - gutter
	wrapped := starts[max(0, len(starts)-2)] + minLastColumn
	return min(unwrapped, wrapped) < s.Width
}

func (w *wrapper) row(cells []view.Span, starts []int) {
	for len(cells) > 1 && cells[len(cells)-1].Text == "" {
		cells = cells[:len(cells)-1]
	}
	last := len(cells) - 1
	w.beginLine()
	for i, cell := range cells[:last] {
		text := w.cellText(cell)
		w.setRole(cell.Role)
		w.put(text, width(text))
		w.padTo(starts[i+1])
	}
	w.needsSpace = false
	w.indent = starts[last]
	w.paragraph(cells[last:])
}

func (s Style) appendSentences(out []byte, table view.Table) []byte {
	w := wrapper{Style: s, out: out, indent: gutter}
	for _, row := range table.Rows {
		w.paragraph(rowAsSentence(table.Head, row))
	}
	return w.out
}

// rowAsSentence puts each cell after its column's title. With no titles, the first cell is a label for the rest.
func rowAsSentence(head []string, row []view.Span) view.Text {
	var sentence view.Text
	written := 0
	for i, cell := range row {
		if cell.Text == "" {
			continue
		}
		lead := ", "
		switch {
		case written == 0:
			lead = ""
		case written == 1 && head == nil:
			lead = ": "
		}
		if i < len(head) && head[i] != "" {
			lead += head[i] + " "
		}
		sentence = append(sentence, view.Span{Text: lead}, cell)
		written++
	}
	return sentence
}
