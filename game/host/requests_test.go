package host

import (
	"slices"
	"testing"

	"clew/game/view"
	"clew/store"
	"clew/world"
)

func TestOnlyAMouseThatCanRunMarksADailyRun(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	play(ada, "go to daily")
	const marked = "SELECT count(*) FROM visits WHERE assisted"
	for _, line := range []string{"mouse mine", "run my program", "mouse race mine tremaux"} {
		reply, _ := play(ada, line)
		if _, isAsked := reply.Request.(view.Mouse); !isAsked || g.number(marked) != 0 {
			t.Errorf("with no program, %q asks for %T and marks %d runs", line, reply.Request, g.number(marked))
		}
	}
	if err := g.saves.SetProgram(g.guest("ada").ID, store.Program{Source: "move()"}); err != nil {
		t.Fatal(err)
	}
	play(ada, "mouse mine")
	if g.number(marked) != 1 {
		t.Error("a taught mouse does not mark the run")
	}
}

func TestOnlyAReplayThatIsShownMarksThePuzzleAsHelped(t *testing.T) {
	g := start(t)
	id := world.DailyPuzzleID(today())
	solution := g.world.Level(id).Solution
	var route []string
	for _, m := range solution.Route(solution.Puzzle().Start()) {
		route = append(route, m.String())
	}
	// Ada has a result above par, and so has something to gain.
	g.join("ada").Leave()
	g.Settle()
	player := must(g.saves.Player(g.guest("ada").ID))
	player.Attempts.Set(world.Named(id), world.Attempt{Best: len(route) + 2})
	g.commit(player.Changes(nil)...)
	ada, bob := g.join("ada"), g.join("bob")
	g.join("cy")
	for _, line := range slices.Concat([]string{"enter the daily puzzle"}, route) {
		play(bob, line)
	}
	const marked = "SELECT count(*) FROM attempts WHERE helped"
	for _, line := range []string{"replay nobody puzzle", "replay cy puzzle", "ignore bob", "replay bob puzzle", "unignore bob"} {
		reply, _ := play(ada, line)
		if reply.Error != "" || g.number(marked) != 0 {
			t.Fatalf("%q gives the error %q, and marks %d attempts", line, reply.Error, g.number(marked))
		}
	}
	play(ada, "replay bob puzzle")
	if g.number(marked) != 1 {
		t.Error("a replay that is shown does not mark the attempt")
	}
}
