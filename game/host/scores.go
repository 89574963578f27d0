package host

import (
	"slices"
	"strconv"

	"clew/game/view"
	"clew/store"
	"clew/world"
)

const boardLength = 5

// Scores reads the scoreboards, on the caller's goroutine.
func (h *Host) Scores(request view.Scores) ([]view.Block, error) {
	scores, err := h.saves.Scores(world.DailyID(request.Day), boardLength)
	if err != nil {
		return nil, err
	}
	return slices.Concat(
		board("Came through every maze", scores.Winners, []string{"Moves"}, winnerCells),
		board("Deepest and richest", scores.Explorers, []string{"Level", "Coins"}, explorerCells),
		board("The daily maze, "+request.Day, scores.Daily, []string{"Moves", ""}, dailyCells),
	), nil
}

func winnerCells(s store.Score) []view.Span { return []view.Span{number(s.Moves)} }

func explorerCells(s store.Score) []view.Span { return []view.Span{number(s.Deepest), number(s.Coins)} }

func dailyCells(s store.Score) []view.Span {
	if s.Assisted {
		return []view.Span{number(s.Moves), {Role: view.Faint, Text: "assisted"}}
	}
	return []view.Span{number(s.Moves)}
}

func board(title string, scores []store.Score, head []string, cells func(store.Score) []view.Span) []view.Block {
	heading := view.Span{Role: view.Title, Text: title}
	if len(scores) == 0 {
		return []view.Block{view.Format("{}: nobody yet.", heading)}
	}
	table := view.Table{Head: append([]string{"", "Name"}, head...)}
	for i, score := range scores {
		row := []view.Span{number(i + 1), {Role: view.Person, Text: score.Name}}
		table.Rows = append(table.Rows, append(row, cells(score)...))
	}
	return []view.Block{view.Text{heading}, table}
}

func number(n int) view.Span { return view.Span{Text: strconv.Itoa(n)} }
