package console

import "github.com/charmbracelet/x/ansi"

// drawnRows are the rows just above the prompt that are redrawn in place, as the screen now shows
// them. Its methods append the bytes that change the screen. They find the cursor at the start
// of the empty row underneath, and leave it there.
type drawnRows []string

// draw sends only the rows that differ.
func (d *drawnRows) draw(out []byte, rows []string) []byte {
	old := *d
	*d = rows
	if len(old) > 0 {
		out = append(out, ansi.CursorUp(len(old))...)
	}
	for i, row := range rows {
		if i >= len(old) || row != old[i] {
			out = append(out, ansi.EraseLineRight...)
			out = append(out, row...)
		}
		out = append(out, '\n')
	}
	if len(rows) < len(old) {
		out = append(out, ansi.EraseScreenBelow...)
	}
	return out
}

// erase takes the rows off a screen that may have become narrower. Most terminals have then wrapped them afresh.
func (d *drawnRows) erase(out []byte, width int) []byte {
	height := 0
	for _, row := range *d {
		height += max(1, (ansi.StringWidth(row)+width-1)/width)
	}
	*d = nil
	if height == 0 {
		return out
	}
	return append(out, ansi.CursorUp(height)+ansi.EraseScreenBelow...)
}
