package wire

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"clew/game/view"
	"clew/world/maze"
)

// crowdedRace has ada at one place among 200, and a pacer of the same name last. Each has as many moves as their place.
func crowdedRace(stage view.RaceStage, place int) *view.Race {
	race := &view.Race{Code: "abcdef", Opener: "bob", Course: "a medium maze", Stage: stage, Millis: 61_000}
	for i := range 200 {
		race.Racers = append(race.Racers, view.Racer{Name: fmt.Sprint("racer", i), Status: view.Racing, Quarters: 3 - i/50, Moves: i + 1})
	}
	race.Racers[place-1].Name = "ada"
	race.Racers = append(race.Racers, view.Racer{Name: "ada", IsPacer: true, Status: view.Racing, Moves: 201})
	return race
}

func TestARacerIsSentTheFewWhoMatterToThem(t *testing.T) {
	p, _ := openPage(t)
	for _, test := range []struct {
		stage view.RaceStage
		place int
		want  []int
	}{
		{view.RaceRunning, 1, []int{1, 2, 3, 4, 5, 6, 7, 201}},
		{view.RaceRunning, 90, []int{1, 2, 3, 4, 89, 90, 91, 201}},
		{view.RaceOver, 200, []int{1, 2, 3, 4, 5, 199, 200, 201}},
		{view.RaceOpen, 90, []int{90, 195, 196, 197, 198, 199, 200, 201}},
	} {
		message := p.screen.Message(&view.View{Kind: view.Event, Event: view.RaceEvent, Race: crowdedRace(test.stage, test.place)})
		if places := each(message.Race.Racers, func(r Racer) int { return r.Moves }); !slices.Equal(places, test.want) {
			t.Errorf("%+v: got %v", test, places)
		}
		for _, racer := range message.Race.Racers {
			sharedRank := 1 + 50*(3-racer.Quarters)
			if racer.IsYou != (racer.Moves == test.place) || racer.Rank != sharedRank {
				t.Errorf("%+v: got %+v", test, racer)
			}
		}
		if sent := p.encode(message); len(sent) > 900 || message.Race.Field != 201 {
			t.Errorf("%+v: got %d bytes: %s", test, len(sent), sent)
		}
	}
}

// asWatched is the event that a watcher gets of a page's latest reply.
func (p *page) asWatched(name string) *view.View {
	watched := &view.Watched{State: p.view.State, Board: p.view.Board, Surroundings: p.view.Surroundings}
	return &view.View{Kind: view.Event, Event: view.WatchEvent, From: name, Blocks: p.view.Blocks, Watched: watched}
}

func TestAWatchedMapIsKeptApartFromTheWatchersOwn(t *testing.T) {
	ada, _ := openPage(t)
	bob, _ := openPage(t)
	ada.play("north")
	for _, line := range []string{"north", "north", "west"} {
		own := bob.play(line).Standing
		message := ada.screen.Message(bob.asWatched("bob"))
		got := message.Watched.Standing
		if ada.encode(got.Chart) != ada.encode(own.Chart) || len(got.Offers)+len(got.Pack) > 0 || message.Standing != nil {
			t.Errorf("after %q the watcher gets %s", line, ada.encode(message))
		}
	}
	if len(bob.view.Surroundings.Offers) == 0 {
		t.Error("the event, which all watchers share, was changed")
	}
	if rooms := ada.screen.Message(bob.asWatched("cy")).Watched.Standing.Chart.Rooms; len(rooms) != 3 {
		t.Errorf("another player's map names %v, want all three rooms", rooms)
	}
	if rooms := ada.play("north").Standing.Chart.Rooms; len(rooms) != 1 {
		t.Errorf("the watcher's own step names %v, want the one new room", rooms)
	}
}

func TestAWatcherIsOfferedNoCommand(t *testing.T) {
	ada, _ := openPage(t)
	bob, _ := openPage(t)
	const command = `"role":"command"`
	own := bob.encode(bob.play("help"))
	watched := ada.encode(ada.screen.Message(bob.asWatched("bob")))
	if !strings.Contains(own, command) || strings.Contains(watched, command) {
		t.Errorf("the player gets %s\nand the watcher %s", own, watched)
	}
}

func TestEachMarkHasALetterOfItsOwn(t *testing.T) {
	marks := map[byte]view.Mark{}
	for mark := range view.Ghost + 1 {
		letter := markLetters[mark]
		if _, isTaken := marks[letter]; isTaken || letter == 0 && mark != view.You {
			t.Errorf("mark %d has the letter %q", mark, letter)
		}
		marks[letter] = mark
	}
}

func TestAReplayHoldsOnlyWhatWasWalkedAndCountsNoJump(t *testing.T) {
	p, _ := openPage(t)
	var way []maze.Square
	for _, line := range []string{"north", "north", "west"} {
		p.play(line)
		way = append(way, p.view.State.Square)
	}
	way = append(way, way[0], way[1])
	outing := OutingOfRun(view.Run{Player: "ada", Moves: 3, Maze: p.world.Levels[0].Maze, Squares: way})
	if want := []int{0, 1, 2, 2, 3}; !slices.Equal(outing.Replay.Moves, want) {
		t.Errorf("the moves go %v, want %v", outing.Replay.Moves, want)
	}
	sent := map[maze.Square]bool{}
	for _, square := range outing.Squares {
		sent[maze.Square{Row: square[0], Col: square[1]}] = true
	}
	if want := wallsOf(p.play("look").Standing.Chart.Grid); !maps.Equal(sent, want) {
		t.Errorf("got the walls of %v, want %v", sent, want)
	}
}

func TestAReplayOfAPuzzleEndsAtItsGoal(t *testing.T) {
	p, _ := openPage(t)
	p.play("enter the deep")
	p.play("mouse")
	solution := p.view.Request.(view.Search).Solution
	route := solution.Route(solution.Puzzle().Start())
	replay := OutingOfRun(view.Run{Player: "ada", Moves: len(route), Solution: solution, Route: route}).Replay
	frames := replay.Board.Frames
	if len(frames) != len(replay.Moves) || frames[len(frames)-1].You != replay.Board.Goal {
		t.Errorf("got %s", p.encode(replay))
	}
	if counts := slices.Compact(replay.Moves); len(counts) != len(route)+1 {
		t.Errorf("%d moves are counted as %v", len(route), counts)
	}
}
