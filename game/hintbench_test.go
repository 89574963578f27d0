package game

import (
	"testing"

	"clew/world/story"
)

// BenchmarkHint follows the hints until a level is entered or a fact is set, and then asks again and again.
func BenchmarkHint(b *testing.B) {
	w := shippedWorld(b)
	for _, c := range []struct {
		name  string
		level int
		fact  string
	}{
		{"new", 0, ""},
		{"level 2", 2, ""},
		{"level 5, bell rung", 5, "bell rung"},
		{"level 6, wall cast", 6, "wall cast"},
		{"level 8", 8, ""},
		{"level 8, shawl given", 8, "shawl given"},
		{"level 8, leading him out", 8, "the island"},
	} {
		b.Run(c.name, func(b *testing.B) {
			const day = "2030-01-01"
			dm := New(w, nil)
			dm.Join(1, Arrival{Guest: Guest{ID: 1, Name: "ada"}, Seed: 1, Day: day})
			dm.Outcome()
			send := func(line string) (try string) {
				dm.Line(1, line, day)
				return replyIn(dm.Outcome().Views).Try
			}
			isThere := func() bool {
				s := dm.stateOf(dm.seats[1], day)
				return s.Here.Level.Number == c.level && (c.fact == "" || s.Meets(story.Condition{Name: c.fact}))
			}
			for hints := 0; !isThere(); hints++ {
				if hints == mostHints {
					b.Fatal("the hints did not lead there")
				}
				if try := send("hint"); try != "" {
					send(try)
				}
			}
			b.ReportAllocs()
			for b.Loop() {
				send("hint")
			}
		})
	}
}
