package cells_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"clew/cmd/internal/show/cells"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

// hook is two rows of three squares between thin walls, with a wall under the first two and a gap at the top left.
func hook(t *testing.T) *maze.Maze {
	plan, _ := maze.NewPlan(2, 3, true)
	plan.Fill()
	plan.SetWall(maze.Square{}, maze.West, false)
	for row := range 2 {
		plan.SetWall(maze.Square{Row: row, Col: 1}, maze.West, false)
		plan.SetWall(maze.Square{Row: row, Col: 1}, maze.East, false)
	}
	plan.SetWall(maze.Square{Col: 2}, maze.South, false)
	return build(t, plan, maze.Square{})
}

// corridor is five floor squares in a row, walled in.
func corridor(t *testing.T) *maze.Maze {
	plan, _ := maze.NewPlan(3, 7, false)
	plan.Fill()
	for col := 1; col <= 5; col++ {
		plan.SetSolid(maze.Square{Row: 1, Col: col}, false)
	}
	return build(t, plan, maze.Square{Row: 1, Col: 1})
}

func build(t *testing.T, plan *maze.Plan, start maze.Square) *maze.Maze {
	m, err := plan.Build(maze.Ends{Start: start})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestDrawings(t *testing.T) {
	column := func(s maze.Square) cells.Content { return cells.Content{Text: "abcdefg"[s.Col : s.Col+1]} }
	firstTwo := func(s maze.Square) bool { return s.Col < 2 && s.Row == 0 }
	for name, test := range map[string]struct {
		maze   cells.Maze
		window cells.Window
		want   string
	}{
		"thin": {maze: cells.Maze{Walls: hook(t), Content: column}, want: `
╶───────────┐
  a   b   c │
┌───────╴   │
│ a   b   c │
└───────────┘`},
		"narrowed ASCII": {maze: cells.Maze{Walls: hook(t), ASCII: true}.Fit(8, 1), want: `
+-+-+-+
      |
+-+-+ +
|     |
+-+-+-+`},
		"partly known": {maze: cells.Maze{Walls: hook(t), Known: firstTwo, Content: column}, want: `
╶───────╴
  a   b
╶───────╴

`},
		"window": {maze: cells.Maze{Walls: hook(t), Content: column}, window: cells.Window{Top: 1, Left: 1, Rows: 1, Cols: 2}, want: `
╶───╴   ╷
  b   c │
╶───────┘`},
		"solid, partly known": {maze: cells.Maze{Walls: corridor(t), ASCII: true, Content: column, Known: func(s maze.Square) bool { return s.Col < 3 }}, want: `
########
##b c
########`},
	} {
		if test.window == (cells.Window{}) {
			test.window = test.maze.Whole()
		}
		if got := "\n" + string(test.maze.Canvas(test.window).AppendLines(nil, false)); got != test.want+"\n" {
			t.Errorf("%s: got%swant%s", name, got, test.want)
		}
	}
}

func TestTextIsOnlyText(t *testing.T) {
	c := cells.NewCanvas(8, 1)
	c.Text(0, 0, "a\x1b[2J\r\n\u202e世界", cells.Ink{})
	if got := string(c.AppendLines(nil, true)); got != "a[2J世界\n" {
		t.Errorf("got %q", got)
	}
}

func TestFollowKeepsTheFocusInViewAndMovesSeldom(t *testing.T) {
	plan, _ := maze.NewPlan(100, 100, false)
	m := cells.Maze{Walls: build(t, plan, maze.Square{})}
	var window cells.Window
	shifts := 0
	for i := range 100 {
		next := m.Follow(window, maze.Square{Row: i, Col: i}, 40, 20)
		inRows := i >= next.Top && i < next.Top+next.Rows
		inCols := i >= next.Left && i < next.Left+next.Cols
		if !inRows || !inCols {
			t.Fatalf("%d,%d is not in %+v", i, i, next)
		}
		if next.Top+next.Rows > 100 {
			t.Fatalf("%+v runs past the maze", next)
		}
		if next != window {
			window = next
			shifts++
		}
	}
	if shifts > 15 {
		t.Errorf("the view moved %d times", shifts)
	}
}

func TestChangesBringAScreenUpToDate(t *testing.T) {
	const width, height = 12, 3
	suite.Check(t, func(t *rapid.T) {
		screen := vt.NewEmulator(width+1, height)
		shown := cells.NewCanvas(width, height)
		for range 4 {
			next := cells.NewCanvas(width, height)
			for y := range height {
				ink := cells.Ink{Fore: cells.Colour(rapid.IntRange(0, 2).Draw(t, "colour"))}
				next.Text(0, y, rapid.StringOfN(rapid.RuneFrom([]rune("aaa  b─世")), 0, width, -1).Draw(t, "text"), ink)
			}
			_, _ = screen.Write(next.AppendChanges(nil, shown, true))
			shown = next
			got := strings.Split(screen.String(), "\n")
			for y := range height {
				if want := string(next.AppendLine(nil, y, false)); strings.TrimRight(got[y], " ") != want {
					t.Fatalf("row %d shows %q, want %q", y, got[y], want)
				}
			}
			if again := next.AppendChanges(nil, shown, true); len(again) > 0 {
				t.Fatalf("sent %q for no change", again)
			}
		}
	})
}
