package host

import (
	"slices"
	"strings"

	"clew/game/view"
	"clew/store"
	"clew/world"
	"clew/world/logic"
)

// dailyPuzzleBoard is nil in a world that has no daily puzzle.
func (h *Host) dailyPuzzleBoard(request view.Scores) ([]view.Block, error) {
	level := h.world.Level(world.DailyPuzzleID(request.Day))
	if level == nil {
		return nil, nil
	}
	scores, err := h.saves.PuzzleScores(level.ID, boardLength)
	if err != nil {
		return nil, err
	}
	title := level.Name + " (par " + number(level.Par.Fewest).Text + ")"
	blocks := board(title, scores, []string{"Moves", ""}, dailyCells)
	if request.Past {
		blocks = slices.Concat(blocks, answer(level, !request.InWords))
	}
	return blocks, nil
}

// answer gives a best route, beside its puzzle if that can be drawn.
func answer(level *world.Level, drawn bool) []view.Block {
	puzzle := level.Solution.Puzzle()
	var moves []string
	for _, m := range level.Solution.Route(puzzle.Start()) {
		moves = append(moves, m.String())
	}
	route := view.Format("The answer: {}.", view.Span{Text: strings.Join(moves, ", ")})
	if !drawn {
		return []view.Block{route}
	}
	rule := view.Text{{Role: view.Title, Text: "Its rule: " + puzzle.Rule().Name}}
	return []view.Block{&view.Board{Puzzle: puzzle, Frames: []logic.Position{puzzle.Start()}, Paragraphs: []view.Text{rule, route}}}
}

// deepBoard is nil in a world that has no Deep.
func (h *Host) deepBoard() ([]view.Block, error) {
	deep := h.world.ChamberOf(world.DeepSeries)
	if deep == nil {
		return nil, nil
	}
	scores, err := h.saves.DeepScores(boardLength)
	if err != nil {
		return nil, err
	}
	cells := func(s store.DeepScore) (string, []view.Span) {
		return s.Name, []view.Span{number(s.Depth), number(s.Unaided)}
	}
	return board(deep.Name, scores, []string{"Depth", "Unaided"}, cells), nil
}
