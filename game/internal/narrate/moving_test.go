package narrate

import (
	"slices"
	"testing"

	"clew/game/internal/event"
	"clew/game/view"
)

func TestCoinsFoundAfterAWalkJoinItsOwn(t *testing.T) {
	r := &Reply{View: &view.View{}}
	r.Narrate(event.CoinsFound{Amount: 2, Total: 2}, event.Moved{Steps: 3}, event.CoinsFound{Amount: 5, Total: 7})
	var got []string
	for _, block := range r.View.Blocks {
		text, _ := block.(view.Text)
		got = append(got, text.String())
	}
	want := []string{"You walk 3 steps.", "You pick up 7 coins, and have 7."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
