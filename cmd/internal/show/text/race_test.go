package text_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/testdata/suite"
)

func raceOf(racers int) *view.Race {
	race := &view.Race{Course: "a medium maze", Stage: view.RaceRunning, Millis: 65_900, Racers: []view.Racer{
		{Name: "bob", Status: view.Finished, Quarters: 4, Moves: 141, Place: 1, Millis: 61_000},
		{Name: "the right-hand mouse", IsPacer: true, Status: view.Racing, Quarters: 3, Moves: 99},
	}}
	for i := len(race.Racers); i < racers; i++ {
		race.Racers = append(race.Racers, view.Racer{Name: fmt.Sprint("racer", i+1), Status: view.Away, Quarters: 1, Moves: 1})
	}
	return race
}

func TestRaceStrip(t *testing.T) {
	for _, test := range []struct {
		style  text.Style
		racers int
		you    string
		want   string
	}{
		{text.Style{Width: 80, Height: 24}, 2, "bob", `Race 1:05  1 of 2 finished, a medium maze
1 you                  ████████████ 141 moves 1:01
2 the right-hand mouse █████████░░░ 99 moves`},
		{text.Style{Width: 40, Height: 24, ASCII: true}, 200, "racer150", `Race 1:05  1 of 200 finished, a medi...
  1 bob            #### 141 moves 1:01
  2 the right-hand ###. 99 moves
  3 you            #... 1 move away`},
		{text.Style{Width: 40, Height: 10, ASCII: true}, 3, "racer3", `Race 1:05  1 of 3 finished, a medium...
3 you              #... 1 move away`},
	} {
		if got := strings.Join(test.style.RaceStrip(raceOf(test.racers), test.you), "\n"); got != test.want {
			t.Errorf("got:\n%s\nwant:\n%s", got, test.want)
		}
	}
}

func TestAStripFitsAnyScreenAndKeepsNamesAsText(t *testing.T) {
	stages := []view.RaceStage{view.RaceOpen, view.RaceCounting, view.RaceRunning}
	suite.Check(t, func(t *rapid.T) {
		style := text.Style{Width: rapid.IntRange(10, 200).Draw(t, "width"), Height: rapid.IntRange(1, 60).Draw(t, "height")}
		style.ASCII = rapid.Bool().Draw(t, "ascii")
		race := raceOf(rapid.IntRange(2, 201).Draw(t, "racers"))
		race.Stage = rapid.SampledFrom(stages).Draw(t, "stage")
		race.Racers[0].Name = rapid.StringOf(rapid.RuneFrom([]rune("a迷é\x1b\n`{}"))).Draw(t, "name")
		rows := style.RaceStrip(race, "racer3")
		isBad := func(row string) bool {
			return ansi.StringWidth(row) >= style.Width || strings.ContainsAny(row, "\x1b\n")
		}
		if len(rows) == 0 || len(rows) > 4 || slices.ContainsFunc(rows, isBad) {
			t.Fatalf("%q", rows)
		}
	})
}
