package text_test

import (
	"testing"

	"clew/cmd/internal/show/text"
	"clew/data"
	"clew/game"
	"clew/game/view"
	"clew/world"
)

// BenchmarkStepAndLayout is the rules and the layout of a step through the Park's gate, without SSH or SQLite.
func BenchmarkStepAndLayout(b *testing.B) {
	w, err := world.Load(data.Files, "data")
	if err != nil {
		b.Fatal(err)
	}
	dm := game.New(w, nil)
	style := text.Style{Width: 80, Height: 24, Colour: true}
	steps := []string{"n", "s"}
	dm.Join(1, game.Arrival{Guest: game.Guest{ID: 1, Name: "ada"}})
	var out []byte
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		dm.Line(1, steps[i%len(steps)], "2030-01-01")
		out = style.AppendBlocks(out[:0], dm.Outcome().Views[0].View.Blocks)
	}
}

// BenchmarkCompany is what one terminal spends on one event, of which a crowd may be sent hundreds at once.
func BenchmarkCompany(b *testing.B) {
	w, err := world.Load(data.Files, "data")
	if err != nil {
		b.Fatal(err)
	}
	dm := game.New(w, nil)
	dm.Join(1, game.Arrival{Guest: game.Guest{ID: 1, Name: "ada"}})
	play := func(line string) *view.View {
		dm.Outcome()
		dm.Line(1, line, "2030-01-01")
		return dm.Outcome().Views[0].View
	}
	room := play("north").Blocks
	play("south")
	board := play("enter the daily puzzle").Board
	layOut := func(s text.Style) text.BoardLayout { return s.LayOutBoard(board.Puzzle, board.Frames[0]) }
	race := raceOf(200)
	style := text.Style{Width: 80, Height: 24, Colour: true}
	var out []byte
	for name, show := range map[string]func(){
		"a watched room":  func() { out = style.AppendWatched(out[:0], "ada", room) },
		"a watched board": func() { out = style.AppendWatchedBoard(out[:0], layOut, board.Paragraphs, 22) },
		"a race of 200":   func() { style.RaceStrip(race, "racer150") },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				show()
			}
		})
	}
}
