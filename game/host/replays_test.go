package host

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/game/view"
	"clew/store"
	"clew/world"
	"clew/world/maze"
)

// shortestWay gives the squares from a level's entrance to its goal.
func shortestWay(level *world.Level) []maze.Square {
	squares := []maze.Square{level.Maze.Start()}
	for _, line := range wayThrough(level) {
		way, _ := maze.ParseDirection(line)
		squares = append(squares, squares[len(squares)-1].Step(way))
	}
	return squares
}

// saveRun saves a finished run through some squares. Any that is not beside the one before is an arrival.
func (g testGame) saveRun(name string, level *world.Level, squares []maze.Square) {
	id := g.guest(name).ID
	var changes []world.Change
	before := maze.Square{Row: -9}
	for _, square := range squares {
		way, isBeside := before.WayTo(square)
		changes = append(changes, world.RunStepped{Player: id, Level: level.ID, Layout: level.Layout, Way: way, Arrival: !isBeside, Square: square})
		before = square
	}
	g.commit(append(changes, world.RunFinished{Player: id, Level: level.ID, Day: today(), Layout: level.Layout, Moves: len(squares) - 1})...)
}

func (g testGame) commit(changes ...world.Change) {
	if err := g.saves.Commit(changes); err != nil {
		g.Fatal(err)
	}
}

func TestAMazeIsReplayedOnlyIfItsRunStillFits(t *testing.T) {
	g := start(t)
	level := g.world.Level(world.DailyID(today()))
	way := shortestWay(level)
	twice := slices.Concat(way[:3], way)
	rebuilt := *level
	rebuilt.Layout++
	g.saveRun("Ada", level, way)
	g.saveRun("bob", level, twice)
	g.saveRun("stale", &rebuilt, way)
	g.saveRun("short", level, way[:3])
	g.saveRun("outside", level, slices.Concat([]maze.Square{{Row: 500}}, way[len(way)-1:]))
	g.saveRun("walled", level, slices.Concat([]maze.Square{{}, {Row: -1}}, way[len(way)-1:]))

	levels := []string{world.DailyPuzzleID(today()), level.ID}
	for name, want := range map[string][]maze.Square{"ADA": way, "bob": twice} {
		run := must(g.Replay(view.Replay{Player: name, Levels: levels, Paused: true}))
		if !slices.Equal(run.Squares, want) || !run.Paused || !strings.EqualFold(run.Player, name) || run.Title != level.Name+", "+today() {
			t.Errorf("%s: got %+v, want the squares %v", name, run, want)
		}
	}
	for name, want := range map[string]string{
		"stale": "has changed", "short": "has changed", "outside": "has changed", "walled": "has changed", "ada": "ignoring Ada",
		"eve": "nobody of that name has a replay in the puzzle of " + today() + " or the maze of",
	} {
		if _, err := g.Replay(view.Replay{Player: name, Levels: levels, Ignored: []string{"ada"}}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	for want, ignored := range map[string][]string{"Ada": nil, "bob": {"ada"}, "": {"ada", "bob"}} {
		if run, found := g.bestRun(level.ID, ignored); run.Player != want || found != (want != "") {
			t.Errorf("ignoring %v, the best run is that of %q, want %q", ignored, run.Player, want)
		}
	}
	list := fmt.Sprint(must(g.Replays(view.Replay{Levels: levels})))
	if !strings.Contains(list, "bob") || !strings.Contains(list, "replay Ada maze") || strings.Contains(list, "short") {
		t.Errorf("the list is %s", list)
	}
}

func TestAPuzzleIsReplayedByItsLatestRoute(t *testing.T) {
	g := start(t)
	day := world.DayBefore(today())
	level := g.world.Level(world.DailyPuzzleID(day))
	best := level.Solution.Route(level.Solution.Puzzle().Start())
	var letters string
	for _, m := range best {
		letters += "neswz"[m : m+1]
	}
	request := view.Replay{Player: "ada", Levels: []string{level.ID}}
	result := world.RunFinished{Player: g.guest("ada").ID, Level: level.ID, Day: today(), Layout: level.Layout, Route: letters[1:], Moves: len(best)}
	g.commit(result)
	if _, err := g.Replay(request); err == nil {
		t.Error("a route that does not solve the puzzle is shown")
	}
	if list := fmt.Sprint(must(g.Replays(request))); !strings.Contains(list, "no run") {
		t.Errorf("the list is %s", list)
	}
	result.Route = letters
	g.commit(result)
	run := must(g.Replay(request))
	isOfThatPuzzle := run.Solution == level.Solution && strings.HasSuffix(run.Title, day)
	if !slices.Equal(run.Route, best) || !isOfThatPuzzle {
		t.Errorf("got %+v, want the route %v", run, best)
	}
	if list := fmt.Sprint(must(g.Replays(request))); !strings.Contains(list, "replay ada puzzle "+day) {
		t.Errorf("the list is %s", list)
	}
}

func TestAnyWayThroughTheDailyMazeIsReplayedStepForStep(t *testing.T) {
	g := start(t)
	lines := []string{
		"n", "e", "s", "w", "3e", "s, s", "back", "explore", "follow the right wall", "go to entrance", "go to park", "daily", "daily",
		"use thread", "drink espresso", "go to coffee shop. buy thread. buy espresso", "restart", "yes", "hint",
	}
	for seed := range uint64(12) {
		name := fmt.Sprint("ada", seed)
		g.join(name).Leave()
		g.Settle()
		must(g.db.Exec("UPDATE players SET coins = 500"))
		ada := g.join(name)
		first, _ := play(ada, "daily")
		level, _, _ := strings.Cut(first.State.Location, ":")
		dice := rand.New(rand.NewPCG(seed, 0))
		for range 40 {
			play(ada, lines[dice.IntN(len(lines))])
		}
		play(ada, "look") // which answers any question
		play(ada, "daily")
		visit := fmt.Sprintf("FROM visits WHERE level = '%s' AND player = %d", level, g.guest(name).ID)
		for tries := 0; tries < 200 && g.number("SELECT finished "+visit) == 0; tries++ {
			play(ada, "explore")
		}

		saved, err := g.saves.Run(store.Name{Text: name}, level)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		steps := 0
		for _, leg := range saved.Legs {
			steps += len(leg.Steps)
		}
		run, err := g.Replay(view.Replay{Player: name, Levels: []string{level}})
		moves, assisted := g.number("SELECT moves "+visit), g.number("SELECT assisted "+visit) == 1
		if err != nil || steps != moves || run.Moves != moves || run.Assisted != assisted {
			t.Errorf("seed %d: the board has %d moves, assisted %v, and the run of %d steps is %+v: %v", seed, moves, assisted, steps, saved, err)
		}
	}
}
