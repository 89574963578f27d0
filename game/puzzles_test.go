package game

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
	"clew/world/logic"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// bestRoute is the solver's, from where a character stands.
func bestRoute(s *rules.State) (lines []string) {
	for _, m := range s.Here.Level.Solution.Route(s.Standing().Position) {
		lines = append(lines, m.String())
	}
	return lines
}

// solve types a best route, and gives what the last move shows.
func (g *savedGame) solve(name string) (last []Delivery) {
	for _, line := range bestRoute(g.state(name)) {
		last = g.line(name, line)
	}
	return last
}

// withoutBoards leaves their titles, so that a transcript does not depend on which puzzles the world ships.
func withoutBoards(deliveries []Delivery) []Delivery {
	for _, d := range deliveries {
		for i, block := range d.View.Blocks {
			if board, ok := block.(*view.Board); ok {
				d.View.Blocks[i] = board.Paragraphs[0]
			}
		}
	}
	return deliveries
}

// playPuzzles seats ada in a generated puzzle of any rule, as "clew play FILE" would.
func playPuzzles(t *testing.T, play func(t *rapid.T, g *savedGame, solution *logic.Solution)) {
	shipped := shippedWorld(t)
	suite.Check(t, func(t *rapid.T) {
		rule, _ := logic.Lookup(rapid.SampledFrom(logic.Names()).Draw(t, "rule"))
		solution, err := logic.Generate(logic.Options{Rule: rule, Difficulty: logic.Easy, Seed: rapid.Uint64().Draw(t, "seed")})
		if err != nil {
			t.Fatal(err)
		}
		file, err := mazefile.Read("puzzle.txt", strings.NewReader(solution.Puzzle().String()), mazefile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		w, err := shipped.WithMazes([]*mazefile.File{file})
		if err != nil {
			t.Fatal(err)
		}
		g := newSavedGame(t, w)
		defer g.saves.Close()
		g.join(Guest{Name: "ada"})
		play(t, g, solution)
	})
}

func TestTheSolversRouteWinsInTheGame(t *testing.T) {
	t.Parallel()
	playPuzzles(t, func(t *rapid.T, g *savedGame, solution *logic.Solution) {
		route := solution.Route(solution.Puzzle().Start())
		for i, m := range route {
			reply := replyIn(g.line("ada", m.String()))
			got := reply.State.Puzzle
			isLast := i == len(route)-1
			if reply.Error != "" || got.Solved != isLast || reply.State.Won != isLast {
				t.Fatalf("move %d of %v gave %q and %+v", i+1, route, reply.Error, got)
			}
			if !slices.Equal(got.Route, route[:i+1]) || got.Par != len(route) {
				t.Fatalf("move %d of %v gave %+v", i+1, route, got)
			}
		}
	})
}

var puzzleLines = list("n, e, s, w, n, e, s, w, wait, undo, look, hint, drop stick, reconnect")

// wander types some lines that do not win, and gives the state after each move that still stands.
func (g *savedGame) wander(t *rapid.T, solution *logic.Solution) []view.State {
	states := []view.State{replyIn(g.line("ada", "look")).State}
	for _, line := range rapid.SliceOfN(rapid.SampledFrom(puzzleLines), 10, 30).Draw(t, "lines") {
		if solution.Left(states[len(states)-1].Puzzle.Position) == 1 {
			break
		}
		if line == "reconnect" {
			g.dm.Leave(g.seats["ada"])
			g.join(Guest{Name: "ada"})
			line = "look"
		}
		now := replyIn(g.line("ada", line)).State
		states = states[:min(len(states), len(now.Puzzle.Route)+1)]
		if len(now.Puzzle.Route) == len(states) {
			states = append(states, now)
		}
		checkSameState(t, line, now, states[len(states)-1])
	}
	return states
}

// checkSameState overlooks the mark of a hint, which is the one thing that undo does not take back.
func checkSameState(t *rapid.T, line string, got, want view.State) {
	describe := func(s view.State) string {
		return fmt.Sprintf("%v %v %v", s.Puzzle.Route, s.Puzzle.Position, s.Puzzle.Stuck)
	}
	gotPuzzle, wantPuzzle := describe(got), describe(want)
	got.Puzzle, want.Puzzle = nil, nil
	if gotPuzzle != wantPuzzle || !reflect.DeepEqual(got, want) {
		t.Fatalf("after %q:\n got %s %+v\nwant %s %+v", line, gotPuzzle, got, wantPuzzle, want)
	}
}

func TestUndoRestoresEachStateInTurn(t *testing.T) {
	t.Parallel()
	playPuzzles(t, func(t *rapid.T, g *savedGame, solution *logic.Solution) {
		states := g.wander(t, solution)
		for _, want := range slices.Backward(states[:len(states)-1]) {
			checkSameState(t, "undo", replyIn(g.line("ada", "undo")).State, want)
		}
		if reply := replyIn(g.line("ada", "undo")); reply.Error == "" {
			t.Fatal("a move was undone that was never made")
		}
	})
}

func TestHintsAloneWinFromAnywhere(t *testing.T) {
	t.Parallel()
	playPuzzles(t, func(t *rapid.T, g *savedGame, solution *logic.Solution) {
		g.wander(t, solution)
		for range solution.Positions() + 1 {
			try := replyIn(g.line("ada", "hint")).Try
			if try == "" {
				try = replyIn(g.line("ada", "hint")).Try
			}
			reply := replyIn(g.line("ada", try))
			if reply.Error != "" {
				t.Fatalf("the hint %q gave %q", try, reply.Error)
			}
			if got := reply.State.Puzzle; got.Solved && got.Assisted {
				return
			}
		}
		t.Fatal("the hints never led to an assisted win")
	})
}

func TestEveryShippedChamberPaysOnce(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	w := shippedWorld(t)
	g := newSavedGame(t, w)
	defer g.saves.Close()
	g.join(Guest{Name: "ada"})
	played := 0
	for _, chamber := range w.Chambers {
		if chamber.Series != world.AuthoredSeries {
			continue
		}
		played++
		g.place("ada", chamber.At)
		want := g.state("ada").Coins + chamber.Coins
		for range 2 {
			g.line("ada", "enter "+chamber.Name)
			for _, level := range chamber.Puzzles {
				if at := g.state("ada").Level; at != level.ID {
					t.Fatalf("in %s, and not in %s", at, level.ID)
				}
				g.solve("ada")
			}
			if s := g.state("ada"); !s.IsAt(chamber.At) || s.Coins != want {
				t.Fatalf("%s ends at %s with %d coins, and not %d", chamber.Name, s.Here.ID(), s.Coins, want)
			}
		}
	}
	if played != 7 {
		t.Errorf("there are %d chambers", played)
	}
}

func TestARouteIsLimited(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("maze ice.txt; new ada")
	toAndFro := strings.Repeat("s, n, ", 24) + "s, n"
	for range 20 {
		s.line("ada", toAndFro)
	}
	reply := replyIn(s.line("ada", toAndFro))
	if moves := len(reply.State.Puzzle.Route); reply.Error != "limit" || moves != 1009 {
		t.Errorf("got %q after %d moves", reply.Error, moves)
	}
}
