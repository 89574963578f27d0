package playback

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/generate"
	"clew/world/mazefile"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

const (
	fork = `
+---+---+---+
| S       G |
+---+   +---+
|           |
+---+---+---+`
	island = `
+---+---+---+
| S         |
+   +   +   +
|   | G |   |
+   +---+   +
|           |
+---+---+---+`
)

func requestFor(t testing.TB, text string, mice ...string) view.Mouse {
	file, err := mazefile.Read("test.txt", strings.NewReader(text), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return view.Mouse{File: file.Name, Format: string(file.Format), Maze: file.Maze, Mice: mice}
}

func generated(t rapid.TB, side int, mice ...string) view.Mouse {
	m, err := generate.Maze(generate.Options{Rows: side, Cols: side, Seed: 1, Loops: 10})
	if err != nil {
		t.Fatal(err)
	}
	return view.Mouse{Title: "The Cellar", Maze: m, Mice: mice}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func TestReport(t *testing.T) {
	got := string(AppendReport(t.Context(), nil, text.Style{ASCII: true}, requestFor(t, fork, "right-hand")))
	contains(t, got, `+---+---+---+
| S o o o G |
+---+   +---+
| x   .   x |
+---+---+---+
S start  G goal  o route  x dead end  . tried
turn to the right
turn to the left
turn to the left
step forward
`, "reached the goal in 8 moves", "The shortest route is 2 moves.")
}

func TestAScreenReaderGetsWordsOnly(t *testing.T) {
	got := string(AppendReport(t.Context(), nil, text.Style{ASCII: true, ScreenReader: true}, requestFor(t, fork, "queue")))
	contains(t, got, "The route from the start: east 2.\n", "reached the goal")
	if strings.ContainsAny(got, "+|") {
		t.Errorf("there is a drawing in:\n%s", got)
	}
}

func TestAHugeReportIsCutShort(t *testing.T) {
	got := string(AppendReport(t.Context(), nil, text.Style{}, generated(t, 300, "right-hand")))
	contains(t, got, "the part round the start", "actions more\n", "reached the goal")
	if len(got) > 50_000 {
		t.Errorf("the report has %d bytes", len(got))
	}
}

func TestTremauxTakesOver(t *testing.T) {
	request := requestFor(t, island, "right-hand")
	contains(t, string(AppendReport(t.Context(), nil, text.Style{}, request)),
		"the goal is not on the wall that it follows", "Trémaux's mouse takes over.", "Trémaux's mouse reached the goal")
	record, _ := Summarise(t.Context(), request)
	line, _ := json.Marshal(record)
	contains(t, string(line), `{"file":"test.txt","format":"walls","rows":3,"cols":3,"start":[0,0],"goals":[[1,1]],"mouse":"right-hand","solved":false,`,
		`"shortest":2,"reason":"a route exists`, `"takeover":{`, `"mouse":"tremaux","solved":true`)
}

func TestARaceHasAWinner(t *testing.T) {
	for _, test := range []struct{ maze, a, b, want string }{
		{fork, "right-hand", "astar", "The astar mouse wins by 6 moves."},
		{fork, "right-hand", "karel", "It is a tie."},
		{island, "right-hand", "queue", "The queue mouse wins."},
		{island, "right-hand", "karel", "Neither mouse wins."},
	} {
		record, words := Summarise(t.Context(), requestFor(t, test.maze, test.a, test.b))
		contains(t, string(text.Style{}.AppendBlocks(nil, words)), test.want)
		if record.Rival.Mouse != test.b || record.Takeover != nil {
			t.Errorf("got %+v", record)
		}
	}
}

func TestACancelledRunStopsAtOnce(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	record, _ := Summarise(ctx, generated(t, 300, "right-hand"))
	line, _ := json.Marshal(record)
	if record.Solved || record.Moves > checkEvery || strings.Contains(string(line), "shortest") {
		t.Errorf("got %s", line)
	}
}

// animated plays a request in fake time, where a goroutine left behind fails the test.
func animated(t *testing.T, request view.Mouse, keys string) (result string, took time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		defer keyboard.Close()
		screen := terminal.New(in, io.Discard, terminal.Size{Width: 80, Height: 24})
		began := time.Now()
		_, _ = io.WriteString(keyboard, keys)
		drawing, words, err := AnimateForGame(t.Context(), screen, text.Style{}, request)
		if err != nil {
			t.Fatal(err)
		}
		result = string(text.Style{Width: 80}.AppendBlocks(drawing, words))
		took = time.Since(began)
	})
	return result, took
}

func TestEveryAnimationOfALevelEndsInGoodTime(t *testing.T) {
	for _, m := range mouse.All() {
		result, took := animated(t, generated(t, 12, m.Name), "")
		contains(t, result, "reached the goal")
		if took > 20*time.Second {
			t.Errorf("%s took %v", m.Name, took)
		}
	}
}

func TestTheResultStaysHoweverTheAnimationEnds(t *testing.T) {
	for _, keys := range []string{"", "q"} {
		result, _ := animated(t, requestFor(t, island, "right-hand"), keys)
		contains(t, result, "│ ◆ │", "takes over", "Trémaux's mouse reached the goal")
	}
}

func frameOf(mice *track, style text.Style, width, height int) string {
	canvas := cells.NewCanvas(width, height)
	mice.Draw(animation.Frame{Canvas: canvas, Style: style, Paused: true})
	return string(canvas.AppendLines(nil, false))
}

func TestEachMouseShowsItsOwnMarks(t *testing.T) {
	for _, test := range []struct {
		mouse string
		steps int
		want  []string
	}{
		{"right-hand", 13, []string{"| S o o   G |\n+---+ o +---+\n| x   >     |", "step forward       4 moves, 9 turns"}},
		{"queue", 2, []string{"| S   >   G |\n+---+   +---+\n|     ?     |", "? frontier"}},
		{"flood-fill", 3, []string{"| v   1   G |", "| 3   2   1 |"}},
		{"dead-end-fill", 3, []string{"|:::::::::::|", "fill 1,1"}},
	} {
		mice := newTrack(requestFor(t, fork, test.mouse), forGame)
		mice.Advance(test.steps)
		contains(t, frameOf(mice, text.Style{ASCII: true}, 60, 10), test.want...)
		mice.stop()
	}
}

func TestATaughtMouseShowsItsLineAndItsMarks(t *testing.T) {
	taught, err := mouse.Teach(view.OwnMouse, []byte("turn_right()\nmove()\nput_beeper()\nturn_right()\nmove()\nmove()"))
	if err != nil {
		t.Fatal(err)
	}
	request := requestFor(t, fork, view.OwnMouse)
	request.Taught = []mouse.Mouse{taught}
	mice := newTrack(request, forGame)
	defer mice.stop()
	mice.Advance(3)
	contains(t, frameOf(mice, text.Style{ASCII: true}, 40, 12), "Your mouse", "line 4: turn to the right\n1 move, 2 turns")
	mice.Advance(9)
	contains(t, frameOf(mice, text.Style{ASCII: true}, 40, 14), "| S   *   G |", "|     v     |", "Line 6: the mouse walked into the wall")
}

func TestMiceWithALookOfTheirOwnExist(t *testing.T) {
	for _, name := range []string{rightHandName, tremauxName, breadcrumbsName, floodFillName} {
		if m, ok := mouse.Lookup(name); !ok || m.Name != name {
			t.Errorf("no mouse is called %q", name)
		}
	}
}

func TestTheLostMouseSaysWhyOnTheScreen(t *testing.T) {
	mice := newTrack(requestFor(t, island, "right-hand"), forGame)
	defer mice.stop()
	if progress := mice.Advance(1000); progress != animation.Resting {
		t.Error("there is no time to read the reason")
	}
	contains(t, frameOf(mice, text.Style{}, 200, 23), "not on the wall that it follows. Trémaux's mouse takes over.")
	mice.Advance(1)
	contains(t, frameOf(mice, text.Style{}, 80, 23), "Trémaux's mouse marks", "The right-hand mouse gave up: the goal is not on the wall")
}

func TestTheMouseIsInViewOnAnyScreen(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.SampledFrom([]string{"right-hand", "tremaux", "queue", "flood-fill"}), 1, 2).Draw(t, "mice")
		mice := newTrack(generated(t, 30, names...), forGame)
		defer mice.stop()
		style := text.Style{Colour: rapid.Bool().Draw(t, "colour")}
		for range 5 {
			mice.Advance(rapid.IntRange(1, 20).Draw(t, "steps"))
			width := rapid.IntRange(terminal.MinWidth, 130).Draw(t, "width")
			height := rapid.IntRange(terminal.MinHeight, 50).Draw(t, "height")
			frame := frameOf(mice, style, width, height-1)
			seen := 0
			for _, heading := range []string{"▲", "►", "▼", "◄"} {
				seen += strings.Count(frame, heading)
			}
			if seen != len(names) {
				t.Fatalf("%d mice are in view:\n%s", seen, frame)
			}
		}
	})
}

// BenchmarkFrame is one viewer's work for one frame of a large level.
func BenchmarkFrame(b *testing.B) {
	request := generated(b, 12, "right-hand")
	mice := newTrack(request, forGame)
	shown, next := cells.NewCanvas(80, 24), cells.NewCanvas(80, 24)
	var out []byte
	sent := 0
	for b.Loop() {
		if progress := mice.Advance(2); progress == animation.Done {
			mice = newTrack(request, forGame)
		}
		next.Clear()
		mice.Draw(animation.Frame{Canvas: next, Style: text.Style{Colour: true}})
		out = next.AppendChanges(out[:0], shown, true)
		shown, next = next, shown
		sent += len(out)
	}
	mice.stop()
	b.ReportMetric(float64(sent)/float64(b.N), "bytes/frame")
}
