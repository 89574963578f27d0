package gradebook

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/show/text"
	"clew/game/view"
)

const (
	// usualWidth is what the table aims at where the output is no terminal.
	usualWidth = 80
	// whereWidth cuts a long ID short, so that it cannot push the other columns off the screen.
	whereWidth = 12
	// wordColumns come first, and are set to the left. The rest are figures.
	wordColumns = 3
)

// WriteTable writes for a terminal of some width, or with 0 for a file.
func (b Book) WriteTable(out io.Writer, width int, now time.Time) error {
	table := view.Table{Head: []string{"Name", "Where", "Reached", "Done", "Moves", "Coins", "Riddles", "Puzzles", "Medals", "Seen"}}
	for _, row := range b.Rows {
		var cells []view.Span
		for _, cell := range row.cells(now) {
			cells = append(cells, view.Span{Text: text.Clean(cell)})
		}
		table.Rows = append(table.Rows, cells)
	}
	page := ""
	if len(b.Rows) > 0 {
		page = layOut(table, width) + "\n"
	}
	summary := text.Style{Width: width}.AppendBlocks(nil, []view.Block{view.Text{{Text: b.summary()}}})
	_, err := io.WriteString(out, page+string(summary))
	return err
}

func (row Row) cells(now time.Time) []string {
	place := ansi.Truncate(row.Where, whereWidth, "~")
	if row.Banned {
		place = "banned"
	}
	if !row.Played {
		return []string{row.Name, cmp.Or(place, "not begun")}
	}
	cells := []string{row.Name, place, row.reached()}
	for _, figure := range []int{row.Finished, row.Moves, row.Coins, row.Riddles, row.Puzzles + row.Deep, row.Medals} {
		cells = append(cells, strconv.Itoa(figure))
	}
	return append(cells, ago(row.LastSeen, now))
}

func (row Row) reached() string {
	switch {
	case row.Won:
		return cmp.Or(row.Ending, "won")
	case row.Deepest == 0:
		return "town"
	}
	return "level " + strconv.Itoa(row.Deepest)
}

func ago(then *time.Time, now time.Time) string {
	if then == nil {
		return "-"
	}
	const day = 24 * time.Hour
	switch since := now.Sub(*then); {
	case since < time.Minute:
		return "now"
	case since < time.Hour:
		return fmt.Sprintf("%dm", since/time.Minute)
	case since < 2*day:
		return fmt.Sprintf("%dh", since/time.Hour)
	default:
		return fmt.Sprintf("%dd", since/day)
	}
}

func (b Book) summary() string {
	played, won := 0, 0
	for _, row := range b.Rows {
		if row.Played {
			played++
		}
		if row.Won {
			won++
		}
	}
	summary := fmt.Sprintf("%s: %d begun, %d won.", text.Count(len(b.Rows), "name"), played, won)
	switch {
	case b.riddles > 0:
		summary += fmt.Sprintf(" The world has %s and %s.", text.Count(b.levels, "level"), text.Count(b.riddles, "riddle"))
	case b.levels > 0:
		summary += fmt.Sprintf(" The world has %s.", text.Count(b.levels, "level"))
	}
	return summary
}

// layOut closes the columns up if need be. On a terminal that is still too narrow, each row becomes a sentence.
func layOut(table view.Table, width int) string {
	for _, gutter := range []string{"  ", " "} {
		page, widest := columns(table, gutter)
		if widest <= cmp.Or(width, usualWidth) {
			return page
		}
	}
	if width > 0 {
		return string(text.Style{Width: width, ScreenReader: true}.AppendBlocks(nil, []view.Block{table}))
	}
	page, _ := columns(table, " ")
	return page
}

func columns(table view.Table, gutter string) (page string, widest int) {
	rows := [][]string{table.Head}
	for _, spans := range table.Rows {
		var row []string
		for _, span := range spans {
			row = append(row, span.Text)
		}
		rows = append(rows, row)
	}
	widths := make([]int, len(table.Head))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	var lines strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			if i < wordColumns {
				line += cell + padding + gutter
			} else {
				line += padding + cell + gutter
			}
		}
		line = strings.TrimRight(line, " ")
		widest = max(widest, ansi.StringWidth(line))
		lines.WriteString(line + "\n")
	}
	return lines.String(), widest
}
