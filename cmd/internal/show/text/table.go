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
	starts, end := s.columns(rows)
	if last := starts[max(0, len(starts)-2)]; s.ScreenReader || s.Width > 0 && min(end, last+minLastColumn) >= s.Width {
		return s.appendSentences(out, table)
	}
	w := wrapper{Style: s, out: out}
	for _, row := range rows {
		w.row(row, starts)
	}
	return w.out
}

// columns gives where each column starts, with one more for the end, and the width of the whole.
func (s Style) columns(rows [][]view.Span) (starts []int, end int) {
	var widths []int
	for _, row := range rows {
		for i := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], width(s.spell(row[i:i+1], 0)))
		}
	}
	starts = []int{0}
	for i, columnWidth := range widths {
		starts = append(starts, starts[i]+columnWidth+gutter)
	}
	return starts, starts[len(widths)] - gutter
}

func (w *wrapper) row(cells []view.Span, starts []int) {
	for len(cells) > 1 && cells[len(cells)-1].Text == "" {
		cells = cells[:len(cells)-1]
	}
	last := len(cells) - 1
	w.beginLine()
	for i, cell := range cells[:last] {
		text := w.spell(cells[i:i+1], 0)
		w.dip(cell.Role)
		w.put(text, width(text))
		w.padTo(starts[i+1])
	}
	w.blank, w.indent = true, starts[last]
	w.paragraph(cells[last:])
}

func (s Style) appendSentences(out []byte, table view.Table) []byte {
	w := wrapper{Style: s, out: out, indent: gutter}
	for _, row := range table.Rows {
		var sentence view.Text
		for i, cell := range row {
			if cell.Text == "" {
				continue
			}
			lead := ", "
			switch {
			case sentence == nil:
				lead = ""
			case table.Head == nil && len(sentence) == 2:
				lead = ": "
			}
			if i < len(table.Head) && table.Head[i] != "" {
				lead += table.Head[i] + " "
			}
			sentence = append(sentence, view.Span{Text: lead}, cell)
		}
		w.paragraph(sentence)
	}
	return w.out
}
