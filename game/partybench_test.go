package game

import (
	"fmt"
	"strings"
	"testing"

	"clew/game/internal/rules"
	"clew/world"
	"clew/world/maze"
)

// BenchmarkParty is a long line for a full party, each of whom has a monster near enough that every step must be tried first.
func BenchmarkParty(b *testing.B) {
	dm := New(shippedWorld(b), nil)
	start := dm.game.Level("drains").At(maze.Square{})
	for id := range SeatID(9) {
		dm.Join(id, Arrival{Guest: Guest{ID: int64(id) + 1, Name: fmt.Sprint("p", id)}})
		s := dm.stateOf(dm.seats[id], "")
		rules.Do(s, rules.Place{At: start})
		s.Visiting.Foes.Clear()
		if id > 0 {
			behindWalls := maze.Square{Row: 3, Col: 3}
			s.Visiting.Foes.Set(world.Slot{Square: behindWalls, Name: "rat"}, world.Foe{Square: behindWalls, Health: 1})
			dm.Line(id, "follow p0", "")
		}
	}
	line := strings.Repeat("e, w, ", 24) + "e, w"
	for b.Loop() {
		dm.Line(0, line, "")
		dm.Outcome()
	}
	if leader, last := dm.seats[0].player, dm.seats[8].player; last.Moves != leader.Moves {
		b.Fatalf("the leader made %d moves, and a follower %d", leader.Moves, last.Moves)
	}
}
