package playback

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

// detour goes down the fork's dead end, leaves, and comes back at the start.
func detour(t *testing.T, player string) view.Run {
	squares := []maze.Square{{}, {Col: 1}, {Row: 1, Col: 1}, {Row: 1, Col: 2}, {}, {Col: 1}, {Col: 2}}
	return view.Run{Player: player, Title: "The daily maze", Maze: requestFor(t, fork).Maze, Squares: squares, Moves: 5}
}

func TestAReplayIsDrawnAsAPlayer(t *testing.T) {
	// A player with a mouse's name gets none of that mouse's looks.
	for _, name := range []string{"bob", tremauxName} {
		replay := newReplayTrack(detour(t, name))
		frame := func() string { return frameOf(replay, text.Style{ASCII: true}, 60, 10) }
		contains(t, frame(), name+"'s run (The daily maze)", "| @       G |", "The run takes 5 moves.", "G goal")
		replay.Advance(3)
		contains(t, frame(), "| S o o   G |\n+---+ o +---+\n|     o o @ |", "Move 3 of 5: east.")
		replay.Advance(1)
		contains(t, frame(), "| @   .   G |", "Left the maze, and came back.")
		replay.Advance(2)
		contains(t, frame(), "| S o o o G |\n+---+   +---+\n|     .   x |", "Reached the goal in 5 moves.")
		replay.stop()
	}
}

func TestAReplayInWords(t *testing.T) {
	run := detour(t, "bob")
	run.Assisted = true
	got := string(AppendReplay(t.Context(), nil, text.Style{ScreenReader: true}, run))
	want := "The route from the start: east 1, south 1, east 1, out and back in, east 2.\n" +
		"bob took 5 moves, with help (The daily maze). The shortest route is 2 moves.\n"
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
	contains(t, string(AppendReplay(t.Context(), nil, text.Style{ASCII: true}, run)), "| S o o o G |", want)
}

func TestAnyWalkWithJumpsPlaysToItsEnd(t *testing.T) {
	const side = 4
	m := generated(t, side).Maze
	suite.Check(t, func(t *rapid.T) {
		squares := []maze.Square{m.Start()}
		for _, choice := range rapid.SliceOf(rapid.IntRange(0, 4)).Draw(t, "choices") {
			here := squares[len(squares)-1]
			if choice == 4 {
				at := rapid.IntRange(0, side*side-1).Draw(t, "landing")
				squares = append(squares, maze.Square{Row: at / side, Col: at % side})
			} else if way := maze.Compass()[choice]; m.Open(here, way) {
				squares = append(squares, here.Step(way))
			}
		}
		run := view.Run{Player: "bob", Maze: m, Squares: squares}
		replay := newReplayTrack(run)
		defer replay.stop()
		if progress := replay.Advance(len(squares) + 1); progress != animation.Done {
			t.Fatal("it did not end")
		}
		if at := replay.lanes[0].board.at; at != squares[len(squares)-1] {
			t.Fatalf("it ended at %v", at)
		}
		if path := ReplayPath(run); !slices.Equal(path, slices.Compact(slices.Clone(squares))) {
			t.Fatalf("the path is %v", path)
		}
	})
}
