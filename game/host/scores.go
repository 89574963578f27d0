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
	dailyMaze := board("The daily maze, "+request.Day, scores.Daily, []string{"Moves", ""}, dailyCells)
	dailyPuzzle, err := h.dailyPuzzleBoard(request)
	if err != nil {
		return nil, err
	}
	if request.Past {
		return slices.Concat(dailyMaze, dailyPuzzle), nil
	}
	deep, err := h.deepBoard()
	if err != nil {
		return nil, err
	}
	return slices.Concat(
		board("Came through every maze", scores.Winners, []string{"Moves"}, winnerCells),
		board("Deepest and richest", scores.Explorers, []string{"Level", "Coins"}, explorerCells),
		dailyMaze,
		dailyPuzzle,
		deep,
		h.footnote(),
	), nil
}

// footnote tells one who finds their result missing where to learn why.
func (h *Host) footnote() []view.Block {
	if h.alone {
		return nil
	}
	return []view.Block{view.Format("Each SSH key ranks one name: see `help scores`.")}
}

func winnerCells(s store.Score) (string, []view.Span) { return s.Name, []view.Span{number(s.Moves)} }

func explorerCells(s store.Score) (string, []view.Span) {
	return s.Name, []view.Span{number(s.Deepest), number(s.Coins)}
}

func dailyCells(s store.Score) (string, []view.Span) {
	if s.Assisted {
		return s.Name, []view.Span{number(s.Moves), {Role: view.Faint, Text: "assisted"}}
	}
	return s.Name, []view.Span{number(s.Moves)}
}

// board takes the columns that follow the name, and a function that gives the name and those cells of a score.
func board[S store.Score | store.DeepScore](title string, scores []S, head []string, cellsOf func(S) (string, []view.Span)) []view.Block {
	heading := view.Span{Role: view.Title, Text: title}
	if len(scores) == 0 {
		return []view.Block{view.Format("{}: nobody yet.", heading)}
	}
	table := view.Table{Head: append([]string{"", "Name"}, head...)}
	for i, score := range scores {
		name, cells := cellsOf(score)
		row := []view.Span{number(i + 1), {Role: view.Person, Text: name}}
		table.Rows = append(table.Rows, append(row, cells...))
	}
	return []view.Block{view.Text{heading}, table}
}

func number(n int) view.Span { return view.Span{Text: strconv.Itoa(n)} }
