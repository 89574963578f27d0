package search

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/mazefile"
)

const (
	rink = `rules: ice
+---+---+---+
| S         |
+---+---+   +
| G         |
+---+---+---+
`
	// No wall stops a slide on this goal.
	noRoute = `rules: ice
+---+---+---+
| S   G     |
+---+---+---+
`
)

func requestFor(t *testing.T, file string, played ...logic.Move) view.Search {
	t.Helper()
	read, err := mazefile.Read("rink.txt", strings.NewReader(file), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	solution, err := logic.Solve(read.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	from, _ := read.Puzzle.After(played)
	return view.Search{Title: "Rink", File: read.Name, Solution: solution, From: from}
}

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n%s\nwant:\n%s", what, got, want)
	}
}

func frameOf(s *source, width, height int) string {
	canvas := cells.NewCanvas(width, height)
	s.Draw(animation.Frame{Canvas: canvas, Style: text.Style{ASCII: true}})
	return string(canvas.AppendLines(nil, false))
}

// storyOf gives the rooms and the status of each step, one step a line.
func storyOf(request view.Search) string {
	s := newSource(newSearch(request))
	var story strings.Builder
	for {
		for line := range strings.Lines(frameOf(s, 80, 23)) {
			if strings.HasPrefix(line, "|") || strings.HasSuffix(line, ".\n") {
				story.WriteString(strings.TrimSuffix(line, "\n"))
			}
		}
		story.WriteString("\n")
		if s.progress() == animation.Done {
			return story.String()
		}
		s.Advance(1)
	}
}

func TestTheWavesSpreadAndThenTheRouteIsPlayed(t *testing.T) {
	expect(t, "with a route", storyOf(requestFor(t, rink)), `| @         || G         |The search tries every move at once.
| @       ? || G         |2 positions within 1 move, 1 of them new.
| @       o || G       ? |3 positions within 2 moves, 1 of them new.
| @       o || G?      o |The goal is 3 moves away. The search reached 4 positions.
| @         || G         |The best route takes 3 moves.
| *   @     || G         |Move 1 of 3: east.
| *   *   @ || G         |Move 1 of 3: east.
| *   *   * || G       @ |Move 2 of 3: south.
| *   *   * || G   @   * |Move 3 of 3: west.
| *   *   * || @G  *   * |Move 3 of 3: west.
`)
	expect(t, "with none", storyOf(requestFor(t, noRoute)), `| @   G     |The search tries every move at once.
| @   G   ? |There is no route. The search reached 2 positions, and there are no more.
`)
}

func TestAnyWindowCanBeDrawnIn(t *testing.T) {
	s := newSource(newSearch(requestFor(t, rink)))
	for height := terminal.MinHeight - 1; height < 10; height++ {
		if frame := frameOf(s, terminal.MinWidth, height); height > 5 && !strings.Contains(frame, "@") {
			t.Errorf("at %d lines:\n%s", height, frame)
		}
	}
}

func TestAnimateSaysWhetherTheViewerStayed(t *testing.T) {
	request := requestFor(t, rink)
	for keys, want := range map[string]bool{"": true, "q": false} {
		synctest.Test(t, func(t *testing.T) {
			in, keyboard := io.Pipe()
			defer keyboard.Close()
			screen := terminal.New(in, io.Discard, terminal.Size{})
			_, _ = io.WriteString(keyboard, keys)
			stayed, err := Animate(t.Context(), screen, text.Style{}, request, 0)
			expect(t, "after "+keys, fmt.Sprint(stayed, err), fmt.Sprint(want, nil))
		})
	}
}

func TestReport(t *testing.T) {
	report := func(style text.Style, request view.Search) string { return string(AppendReport(nil, style, request)) }
	expect(t, "from where the player stands", report(text.Style{ASCII: true}, requestFor(t, rink, logic.East)), `+---+---+---+
|         @ |
+---+---+   +
| G*  *   * |
+---+---+---+
@ start, G goal, * route.
The best route takes 2 moves. The search reached 4 positions to find it.
From here: south, west.
`)
	expect(t, "for a screen reader", report(text.Style{ScreenReader: true}, requestFor(t, noRoute)),
		"There is no route. The search reached 2 positions, and there are no more.\n")
	route := []logic.Move{logic.North, logic.Wait, logic.Wait, logic.East, logic.East, logic.East}
	expect(t, "runs of one move", routeInWords(route), "north, wait twice, east 3 times")
}

func TestRecord(t *testing.T) {
	for file, want := range map[string]string{
		rink: `{"file":"rink.txt","rules":"ice","rows":2,"cols":3,"start":[0,0],"goals":[[1,0]],"solved":true,"moves":3,` +
			`"shortest":3,"route":["east","south","west"],"positions":4}`,
		noRoute: `{"file":"rink.txt","rules":"ice","rows":1,"cols":3,"start":[0,0],"goals":[[0,1]],"solved":false,"moves":0,` +
			`"shortest":null,"route":null,"positions":2,"reason":"no route reaches the goal"}`,
	} {
		record, _ := json.Marshal(NewRecord(requestFor(t, file)))
		expect(t, "the record", string(record), want)
	}
	expect(t, "the path", fmt.Sprint(Path(requestFor(t, rink)), Path(requestFor(t, noRoute))), "[0,0 0,2 1,2 1,0] []")
}
