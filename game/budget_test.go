package game

import (
	"strings"
	"testing"

	"clew/game/view"
	"clew/world"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// inWalkedMaze seats a player who has walked every room of a large maze.
func inWalkedMaze(t *testing.T) (g *savedGame, grid *maze.Maze) {
	t.Helper()
	const side = 100
	grid, err := generate.Maze(generate.Options{Rows: side, Cols: side, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	w, err := shippedWorld(t).WithMazes([]*mazefile.File{{Name: "maze", Maze: grid}})
	if err != nil {
		t.Fatal(err)
	}
	g = newSavedGame(t, w)
	g.join(Guest{Name: "ada"})
	visit := g.state("ada").Visiting
	for square := range grid.Reach(grid.Start()) {
		visit.Learn(square, world.Walked)
	}
	g.line("ada", "set screen-reader on")
	return g, grid
}

func lastWords(v *view.View) string {
	for i := len(v.Blocks) - 1; i >= 0; i-- {
		if text, isText := v.Blocks[i].(view.Text); isText && strings.Contains(text.String(), "Still to do") {
			return text.String()
		}
	}
	return ""
}

func TestACostlyLineStopsAndGivesBackTheRest(t *testing.T) {
	for _, command := range suite.Sample([]string{"hint", "map", "invnetory"}, 3) {
		g, _ := inWalkedMaze(t)
		line := strings.Repeat(command+". ", 49) + command
		played, lines := 0, 0
		for line != "" {
			reply := replyIn(g.line("ada", line))
			played += reply.Commands
			lines++
			_, line, _ = strings.Cut(lastWords(reply), "Still to do: ")
			if wasCut := line != ""; wasCut != (reply.Error == "limit") || reply.Commands == 0 {
				t.Fatalf("%s: %d played, error %q, left %q", command, reply.Commands, reply.Error, line)
			}
		}
		if played != 50 || lines == 1 {
			t.Errorf("%s: %d commands were played, in %d lines", command, played, lines)
		}
	}
}

func TestAPastedRouteIsNeverCutShort(t *testing.T) {
	g, grid := inWalkedMaze(t)
	out := maze.East
	if !grid.Open(grid.Start(), out) {
		out = maze.South
	}
	for _, form := range []string{"%", "go %", "walk % 1", "1 %", "go 1 %", "head %", "go to the %", "take one step %", "move % one room"} {
		for _, between := range []string{". ", " then "} {
			pair := strings.Replace(form, "%", out.String(), 1) + between + strings.Replace(form, "%", out.Opposite().String(), 1) + between
			times := min(25, view.MaxLine/len(pair))
			reply := replyIn(g.line("ada", strings.Repeat(pair, times)))
			if reply.Error != "" {
				t.Errorf("%q stopped after %d commands: %s", pair, reply.Commands, reply.Error)
			}
		}
	}
}
