package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

// drawnGame has ada playing on a drawn screen.
func drawnGame(t *testing.T, w *world.World) *savedGame {
	g := newSavedGame(t, w)
	t.Cleanup(func() { _ = g.saves.Close() })
	g.join(Guest{Name: "ada", Draws: true})
	return g
}

// tappable lists the whole commands that a reply offers.
func tappable(reply *view.View) []string {
	commands := slices.Clone(reply.Choices)
	for _, offer := range slices.Concat(reply.Surroundings.Offers, reply.Surroundings.Pack) {
		commands = append(commands, offer.Commands...)
	}
	return slices.DeleteFunc(commands, func(command string) bool { return strings.HasSuffix(command, " ") })
}

func TestEveryTapIsUnderstood(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	dice := rand.New(rand.NewPCG(1, 0))
	tapped := map[string]bool{}
	for _, where := range suite.Sample(busyPlaces(w), 3) {
		g := drawnGame(t, w)
		g.endow("ada")
		g.place("ada", where)
		reply := g.unsavedLine("look")
		for range 30 {
			// The pack has the most commands, and would crowd out the rest.
			if dice.IntN(3) > 0 && len(reply.Surroundings.Offers) > 0 {
				reply.Surroundings.Pack = nil
			}
			commands := tappable(reply)
			if len(commands) == 0 {
				break
			}
			command := commands[dice.IntN(len(commands))]
			reply = g.unsavedLine(command)
			asksWhich := len(reply.Choices) > 0
			if slices.Contains(misreadings, reply.Error) && !asksWhich {
				t.Errorf("at %s, %q gets: %s", reply.State.Location, command, blockLines(reply.Blocks))
			}
			tapped[strings.Fields(command)[0]] = true
		}
	}
	for _, verb := range list("go, enter, take, buy, sell, talk, ask, attack, open, examine, use, equip, give, deposit") {
		if !tapped[verb] {
			t.Errorf("%q was never tapped", verb)
		}
	}
}

func TestWhatIsOfferedFollowsTheMoment(t *testing.T) {
	t.Parallel()
	g := drawnGame(t, shippedWorld(t))
	for _, c := range []struct{ line, offered, withheld string }{
		{"look", "go north, examine fountain, talk to mouse, unequip stick", "buy cocoa"},
		{"west", "buy cocoa, talk to owner", "go north, ask owner about the maze"},
		{"talk to owner", "ask owner about the maze", ""},
		{"east, west", "talk to owner", "ask owner about the maze"},
		{"drop stick", "take stick", "unequip stick"},
		{"puzzles", "enter the deep, enter the daily puzzle", "enter the hopscotch"},
	} {
		commands := tappable(g.unsavedLine(c.line))
		for _, command := range list(c.offered) {
			if !slices.Contains(commands, command) {
				t.Errorf("after %q, %q is not among %q", c.line, command, commands)
			}
		}
		for _, command := range list(c.withheld) {
			if slices.Contains(commands, command) {
				t.Errorf("after %q, %q is offered", c.line, command)
			}
		}
	}
}

func TestOnlyADrawnScreenHasSurroundings(t *testing.T) {
	t.Parallel()
	g := drawnGame(t, shippedWorld(t))
	g.join(Guest{Name: "bob"})
	if around := replyIn(g.line("bob", "look")).Surroundings; around != nil {
		t.Errorf("a terminal gets %+v", around)
	}
	words := strings.Join(blockLines(g.unsavedLine("enter the deep").Blocks), "\n")
	if !strings.Contains(words, "Reach the flag") || strings.Contains(words, "@ to G") {
		t.Errorf("a drawn board says:\n%s", words)
	}
}

// A tap on a room is shown as "go to" and its name, so the two must do the same.
func TestGoingToASquareIsGoingToItsName(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	for _, level := range []*world.Level{w.Town, w.Levels[0]} {
		bySquare, byName := drawnGame(t, w), drawnGame(t, w)
		for _, g := range []*savedGame{bySquare, byName} {
			g.place("ada", level.At(level.Maze.Start()))
			g.unsavedLine(strings.Repeat("explore, ", 20) + "look")
		}
		for square := range level.Maze.Reach(level.Maze.Start()) {
			if bySquare.state("ada").Knows(square) == world.Unknown {
				continue
			}
			got := bySquare.unsavedLine(fmt.Sprintf("go to square %d %d", square.Row, square.Col)).State
			want := byName.unsavedLine("go to " + level.At(square).Name()).State
			if got.Square != square || got.Location != want.Location || got.Moves != want.Moves {
				t.Errorf("%s: by its square to %s in %d moves, and by its name to %s in %d",
					level.At(square).Name(), got.Location, got.Moves, want.Location, want.Moves)
			}
		}
	}
}

func TestGoingToASquareTellsNothingOfTheUnknown(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	g := drawnGame(t, w)
	before := g.unsavedLine("north").State
	var answers []string
	for _, square := range []maze.Square{w.Levels[0].Maze.Ends().Goals[0], {}, {Row: 999_999_999, Col: 7}} {
		reply := g.unsavedLine(fmt.Sprintf("Go to square %d, %d", square.Row, square.Col))
		if reply.Error == "" || reply.State.Moves != before.Moves {
			t.Errorf("%v gets %s", square, blockLines(reply.Blocks))
		}
		answers = append(answers, strings.Join(blockLines(reply.Blocks), "\n"))
	}
	if len(slices.Compact(answers)) > 1 {
		t.Errorf("the answers differ: %q", answers)
	}
}
