package world_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/data"
	"clew/world"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

func shippedWithSigns(t testing.TB) *world.World {
	t.Helper()
	w, err := world.Load(data.Files, "data")
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// movesFrom gives the moves to each square from the nearest of some others.
func movesFrom(grid *maze.Maze, from ...maze.Square) map[maze.Square]int {
	moves := map[maze.Square]int{}
	for _, first := range from {
		for square, distance := range grid.Reach(first) {
			if best, known := moves[square]; !known || distance < best {
				moves[square] = distance
			}
		}
	}
	return moves
}

// checkSigns holds what each room says against the maze itself, and counts the rooms that have each sign.
func checkSigns(fail func(format string, args ...any), level *world.Level) map[string]int {
	grid := level.Maze
	fromStart, toGoal := movesFrom(grid, grid.Start()), movesFrom(grid, grid.Ends().Goals...)
	shortest, solvable := toGoal[grid.Start()]
	trodden := map[maze.Square]bool{}
	mouse.RightHand().Run(grid, mouse.Options{Observe: func(a mouse.Action) bool {
		trodden[a.Square] = true
		return true
	}})
	counts := map[string]int{}
	for square := range fromStart {
		where := level.At(square)
		_, hasCache := where.Cache()
		text := where.Description() + " " + strings.Join(where.Signs(false), " ")
		for _, sign := range []struct {
			words            string
			isTrue, isAlways bool
		}{
			{"draught", solvable && toGoal[square] <= 3, true},
			{"red thread", solvable && fromStart[square]+toGoal[square] == shortest, false},
			{"paw prints", trodden[square], false},
			{"flagstone rocks", hasCache, true},
		} {
			isTold := strings.Contains(text, sign.words)
			if isTold && !sign.isTrue || sign.isTrue && sign.isAlways && !isTold {
				fail("%s: %q is %v, and the room reads %q", where.ID(), sign.words, sign.isTrue, text)
			}
			if isTold {
				counts[sign.words]++
			}
		}
	}
	return counts
}

func TestShippedSignsAreTrueAndCommon(t *testing.T) {
	w := shippedWithSigns(t)
	for _, level := range append(slices.Clone(w.Levels), w.Level(world.DailyID("2030-01-01"))) {
		counts := checkSigns(t.Errorf, level)
		t.Log(level.ID, level.Par, counts)
		if len(counts) != 4 || counts["red thread"] < level.Par.Shortest/4 {
			t.Errorf("%s has too few signs: %v", level.ID, counts)
		}
	}
}

func TestSignsAreTrueInAnyMaze(t *testing.T) {
	shipped := shippedWithSigns(t)
	suite.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(2, 12)
		options := generate.Options{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Seed: rapid.Uint64().Draw(t, "seed")}
		options.Loops = rapid.IntRange(0, 100).Draw(t, "loops")
		grid, err := generate.Maze(options)
		if err != nil {
			t.Fatal(err)
		}
		room := rapid.Map(rapid.IntRange(0, options.Rows*options.Cols-1), grid.SquareAt)
		grid, err = grid.Plan().Build(maze.Ends{Start: room.Draw(t, "start"), Goals: rapid.SliceOfN(room, 0, 3).Draw(t, "goals")})
		if err == nil && rapid.Bool().Draw(t, "thick walls") {
			grid, err = grid.Squares()
		}
		if err != nil {
			t.Fatal(err)
		}
		w, err := shipped.WithMazes([]*mazefile.File{{Name: "maze", Maze: grid}})
		if err != nil {
			t.Fatal(err)
		}
		checkSigns(t.Fatalf, w.Levels[0])
	})
}

func TestPlainSentencesMeanNothing(t *testing.T) {
	files := hamlet(t)
	files[ditch] = "rooms = ['Nook', 'Cranny']\nsights = ['Mud.', 'Reeds.']\ndetails = ['A cold draught.', 'A flagstone rocks.']\n" + files[ditch]
	level := files.load(t).Levels[0]
	for square := range level.Maze.Reach(level.Maze.Start()) {
		where := level.At(square)
		if _, hasCache := where.Cache(); hasCache || where.Signs(false) != nil || len(where.Features()) > 0 {
			t.Errorf("%s has a sign or scenery", where.ID())
		}
		want := map[string]string{"Mud.": "Nook", "Reeds.": "Cranny"}[strings.Fields(where.Description())[0]]
		if !where.IsEntrance() && !where.IsGoal() && where.Name() != want {
			t.Errorf("%s is called %q, and not %q", where.ID(), where.Name(), want)
		}
	}
}

func TestALevelReplacesWhatItInherits(t *testing.T) {
	files := hamlet(t)
	files["world.toml"] += `
[[defaults.sight]]
text = "A boat rots."
rooms = "Slip"
scenery."boat, hull" = "Holed."
[defaults.scenery]
"hull, sky" = "Grey."
[[defaults.sign]]
means = "stairs"
texts = "A draught."
`
	files[ditch] = "rooms = 'Nook'\n" + files[ditch] + "\n[[sign]]\nmeans = 'stairs'\n"
	w := files.load(t)
	for _, level := range w.Levels {
		isOwn := level == w.Levels[0]
		if signs := level.At(level.Maze.Ends().Goals[0]).Signs(false); (signs == nil) != isOwn {
			t.Errorf("the goal of %s has the signs %q", level.ID, signs)
		}
	}
	where := w.Levels[0].At(at(0, 1))
	var names [][]string
	for _, feature := range where.Features() {
		names = append(names, append([]string{feature.Name}, feature.Words...))
	}
	if where.Name() != "Nook" || !slices.EqualFunc(names, [][]string{{"boat", "hull"}, {"sky"}}, slices.Equal) {
		t.Errorf("%s is %s, with %q", where.ID(), where.Name(), names)
	}
}

func TestMistakesInAThemeAreReported(t *testing.T) {
	for text, want := range map[string]string{
		"[[sign]]\nmeans = 'gold'\ncoins = 2":                  `"means" cannot be "gold": choose from coins, mouse, route, stairs`,
		"[[sign]]\ntexts = 'A draught.'":                       `"means" is missing`,
		"[[sign]]\nmeans = 'route'\n[[sign]]\nmeans = 'route'": `there is already a sign that means "route"`,
		"[[sign]]\nmeans = 'route'\ncoins = 2":                 `unknown key "coins"`,
		"[[sight]]\nrooms = 'Nook'":                            `"text" is missing`,
		"[[sight]]\ntext = 'Mud.'\nrooms = 'Nook!'":            `"Nook!" cannot be a name`,
		"[scenery]\n'mud,,ooze' = 'Wet.'":                      `"" cannot be a name`,
		"[scenery]\n'" + strings.Repeat("a,", 20) + "a' = 'A'": `past the limit of 20 names`,
	} {
		got := remarks(t, add(ditch, "\n"+text+"\n"))
		if !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%s\ngave %q, and not %q", text, got, want)
		}
	}
}
