package text_test

import (
	"testing"

	"clew/cmd/internal/show/text"
	"clew/data"
	"clew/game"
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
