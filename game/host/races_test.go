package host

import (
	"slices"
	"testing"
	"testing/synctest"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// awaitEvent takes views until one that is wanted.
func awaitEvent(seat *Seat, isWanted func(*view.View) bool) *view.View {
	for v := range seat.Views() {
		if isWanted(v) {
			return v
		}
	}
	return nil
}

func isMoved(v *view.View) bool { return v.Moved }

// wayThrough is a best route from a level's entrance to its goal.
func wayThrough(level *world.Level) (lines []string) {
	for trail := range level.Search(level.Maze.Start(), func(maze.Square, maze.Direction) bool { return true }) {
		if !level.Maze.IsGoal(trail.Square) {
			continue
		}
		for _, d := range trail.Route() {
			lines = append(lines, d.String())
		}
		break
	}
	return lines
}

func TestADailyRunIsReplayedAndRacedAsAGhost(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		g := start(t)
		daily := g.world.Level(world.DailyID(today()))
		way := wayThrough(daily)
		ada, bob := g.join("ada"), g.join("bob")
		for _, line := range slices.Concat([]string{"go to daily"}, way) {
			play(ada, line)
		}
		// Bob's run is longer, and is in two stays.
		for _, line := range slices.Concat([]string{"go to daily", way[0], "go home", "go to daily"}, way) {
			play(bob, line)
		}

		reply, _ := play(ada, "replay BOB")
		run, err := g.Replay(reply.Request.(view.Replay))
		if err != nil || run.Player != "bob" || run.Moves != len(way)+2 || len(run.Squares) != run.Moves+1 {
			t.Fatalf("the replay is %+v, %v", run, err)
		}

		play(bob, "race ghost")
		begun := awaitEvent(bob, isMoved)
		if begun.State.Level != view.RaceLevel || g.Race(begun.Race.Code).Stage != view.RaceRunning {
			t.Fatalf("the start is %+v", begun)
		}
		for _, line := range way {
			reply, _ = play(bob, line)
		}
		if reply.State.Location != daily.At(daily.Maze.Ends().Goals[0]).ID() {
			t.Errorf("bob is back at %s", reply.State.Location)
		}
		isGhost := func(racer view.Racer) bool { return racer.Name == "ada's ghost" && racer.Moves == len(way) }
		if reply.Race.Stage != view.RaceOver || !slices.ContainsFunc(reply.Race.Racers, isGhost) {
			t.Errorf("the result is %+v", reply.Race)
		}
	})
}

func TestARaceGoesOnWhileNothingCanBeSaved(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		g := start(t)
		ada, bob := g.join("ada"), g.join("bob")
		before, _ := play(ada, "north")
		play(ada, "race")
		play(ada, "start")
		begun := awaitEvent(ada, isMoved)

		mend := g.breakSaving()
		g.inOneBatch(func() {
			bob.Send("north")
			ada.SendWithReceipt(begun.State.Exits[0], "first")
		})
		isReply := func(v *view.View) bool { return v.Kind == view.Reply }
		if reply := awaitEvent(bob, isReply); reply.Error != "unsaved" {
			t.Errorf("bob's step gave %+v", reply)
		}
		if reply := awaitEvent(ada, isReply); reply.Error != "" || reply.State.Moves != 1 || reply.State.Level != view.RaceLevel {
			t.Errorf("ada's step gave %+v", reply)
		}

		mend()
		if reply, _ := play(ada, "leave race"); reply.State.Location != before.State.Location || reply.State.Moves != before.State.Moves {
			t.Errorf("ada is back as %+v", reply.State)
		}
	})
}

func TestAPartysStepIsUndoneWithItsLeaders(t *testing.T) {
	t.Parallel()
	g := start(t)
	ada, bob, cy := g.join("ada"), g.join("bob"), g.join("cy")
	play(bob, "follow ada")
	play(cy, "watch ada")
	play(cy, "look")

	mend := g.breakSaving()
	play(ada, "north")
	play(ada, "north, chalk unsaved")
	mend()
	if reply, events := play(bob, "look"); reply.State.Moves != 0 || events != nil {
		t.Errorf("bob has made %d moves, and heard %v", reply.State.Moves, events)
	}

	if kept := g.number("SELECT count(*) FROM notes"); kept != 0 {
		t.Errorf("%d notes were kept", kept)
	}

	play(ada, "west")
	if step := awaitEvent(bob, isMoved); step.State.Moves != 1 || g.number("SELECT sum(moves) FROM players") != 2 {
		t.Errorf("bob's step is %+v", step)
	}
	seen := awaitEvent(cy, func(v *view.View) bool { return v.Watched != nil })
	if heading := seen.Blocks[0].(view.Text).String(); heading != "ada: go west" {
		t.Errorf("the watcher was first shown %q", heading)
	}
	play(ada, "go to level 1")
	if reply, _ := play(ada, "rub out"); reply.Error != "nothing" {
		t.Errorf("the note that was not saved is still on the wall: %+v", reply.Blocks)
	}
}
