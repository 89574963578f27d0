package mazefile_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/world/generate"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

const (
	iceRooms      = "+---+---+/| S     |/+---+   +/| G     |/+---+---+"
	currentsRooms = "+---+---+/| S   Wv|/+---+   +/| G   ^ |/+---+---+"
	leversRooms   = "+---+---+/| S b a |/+-B-+-a-+/| G A b |/+---+---+"
	jumpsRooms    = "+---+---+/| S1  1 |/+---+   +/| G   1 |/+---+---+"
	minotaurRooms = "+---+---+/| S | M |/+   +---+/| G     |/+---+---+"
)

func cleanPuzzles() []string {
	return []string{
		"rules: ice/" + iceRooms, "rules: no-left/" + iceRooms, "rules: currents/" + currentsRooms,
		"rules: levers/" + leversRooms, "rules: jumps/" + jumpsRooms, "rules: minotaur/" + minotaurRooms,
	}
}

// puzzleOutcome is the puzzle that a file is read as, or "plain", and then its warnings. Or else it is the error.
func puzzleOutcome(content string, options mazefile.Options) string {
	file, err := read(content, options)
	if err != nil {
		return err.Error()
	}
	result := "plain"
	if file.Puzzle != nil {
		result = strings.ReplaceAll(strings.TrimSpace(file.Puzzle.String()), "\n", "/")
	}
	return strings.Join(append([]string{result}, file.Warnings...), " ! ")
}

func checkPuzzles(t *testing.T, options mazefile.Options, examples []example) {
	t.Helper()
	for _, e := range examples {
		if got := puzzleOutcome(lines(e.file), options); got != e.want {
			t.Errorf("%s\n got %s\nwant %s", e.file, got, e.want)
		}
	}
}

func TestPuzzlesAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	all := habits()
	all["double-spaced"] = func(s string) string { return strings.ReplaceAll(s, "\n", "\n\n") }
	all["a remark below"] = func(s string) string { return s + "\nBest: 3 moves\n" }
	for habit, save := range all {
		for _, clean := range cleanPuzzles() {
			if habit == "lower case" && strings.Contains(clean, "levers") {
				continue // which changes the puzzle
			}
			if got := puzzleOutcome(save(lines(clean)), mazefile.Options{}); got != clean {
				t.Errorf("%s\n got %s\nwant %s", habit, got, clean)
			}
			// The same again, for the picture alone, under a clean rules line.
			rulesLine, picture, _ := strings.Cut(lines(clean), "\n")
			saved := save(picture)
			if got := puzzleOutcome(rulesLine+"\n"+saved, mazefile.Options{}); got != clean && !strings.HasPrefix(habit, "UTF-16") {
				t.Errorf("%s, under the rules line\n got %s\nwant %s", habit, got, clean)
			}
		}
	}
}

func TestARulesLineIsToldFromATitle(t *testing.T) {
	const noLeft = "rules: no-left/" + iceRooms
	const unknown = ": there are currents, ice, jumps, levers, minotaur, no-left"
	const mention = `plain ! line 1 is taken for a title: a logic maze needs just "rules: ice", above a picture drawn with +---+`
	checkPuzzles(t, mazefile.Options{}, []example{
		{"Rules:  No Left/" + iceRooms, noLeft},
		{"RULE:no_left/" + iceRooms, noLeft},
		{"rules :\t\"noleft\"  # as on the road/" + iceRooms, noLeft},
		{"Rules: no-left (hard)./" + iceRooms, noLeft},
		{"Rules: find the exit/rules: no-left/rules: No-Left/" + iceRooms, noLeft},
		{"Rules: find the exit/" + iceRooms, "plain"},
		{"Rules: no cheating/" + iceRooms, "plain"},
		{"Rules: level 1/" + iceRooms, "plain"},
		{"Rules: classic; no diagonal moves/" + iceRooms, "plain"},
		{"rules: find the exit/" + iceRooms, "plain"},
		{"rules: no right/" + iceRooms, `f:1: no rule is called "no right"` + unknown},
		{"Rules: Lava/" + iceRooms, `f:1: no rule is called "Lava"` + unknown},
		{"Rules:/" + iceRooms, "plain"},
		{"Rules: none/#####/#S G#/#####", "plain"},
		{"rules: ice/#####/#S G#/#####", mention},
		{"# rules: ice/" + iceRooms, mention},
		{"rules = ice/" + iceRooms, mention},
		{"Rules: ice all over/" + iceRooms, mention},
		{"rules levers/+---+---+/| S A G |/+---+---+", `f:3: 'A' in column 5: expected | or a space under a post (line 1 is taken for a title: ` +
			`a logic maze needs just "rules: levers", above a picture drawn with +---+)`},
		{"Maze 1/rules: icee/" + iceRooms, `f:2: no rule is called "icee"` + unknown},
		{"Rules: no lefft/" + iceRooms, `f:1: no rule is called "no lefft"` + unknown},
		{"rules: ice, levers/" + iceRooms, `f:1: no rule is called "ice, levers"` + unknown},
		{"rules: ice/rules: jumps/" + iceRooms, "f:2: a second rules line, after line 1: a logic maze has one rule"},
	})
}

func brokenPuzzles() []example {
	ice := func(old, with string) string { return "rules: ice/" + strings.Replace(iceRooms, old, with, 1) }
	levers := func(old, with string) string { return "rules: levers/" + strings.Replace(leversRooms, old, with, 1) }
	const whole = "expected the outer wall, which is whole in a logic maze"
	const noTop = "f:2: expected the top wall, whole from end to end, such as +---+---+"
	return []example{
		{ice("G    ", "G   M"), "f:5: 'M' is not a mark of the rule ice: a room may hold S G"},
		{ice("G ", "Gé"), "f:5: a character outside ASCII in column 4: expected a mark of the rule ice, or a space"},
		{ice("+   +", "+-a-+"), "f:4: 'a' is not a mark of the rule ice: a wall may hold | -"},
		{ice("G    ", "G   s"), "f:5: two starts: one at 0,0 and another at 1,1"},
		{ice("S    ", "S   G"), "f:5: two goals: one at 0,1 and another at 1,0"},
		{ice("S", " "), "f:2: the picture has no start: mark a room with S"},
		{ice("G", " "), "f:2: the picture has no goal: mark a room with G"},
		{"rules: ice/+---+---+/| SG    |/+---+---+", "f:3: the start and the goal are in the same room"},
		{ice("+---", "+   "), "f:2: a space in column 2: " + whole},
		{ice("| G", "  G"), "f:5: a space in column 1: " + whole},
		{ice("G     |", "G"), "f:5: this line is 3 characters long, but the top wall is 9: the outer wall must be whole"},
		{ice("G ", "G  "), "f:5: this line is 10 characters long, but the top wall is 9"},
		{ice("+   +", "+-- +"), "f:4: a space in column 8: expected a whole wall or none between two posts"},
		{ice("/+---+   +", ""), "f:4: expected a line of posts between two lines of rooms"},
		{ice("/| S     |", ""), "f:3: expected a line of rooms between two lines of posts"},
		{ice("G     |/+---+---+", "G     |"), "f:5: the drawing ends without its bottom wall"},
		{ice("+---+---+/", ""), noTop},
		{ice("+---+", "----+"), noTop},
		{"rules: levers/|abc  S |/+---+---+/| G     |/+---+---+", noTop},
		{"rules: ice/+--+--+/|S  G |/+--+--+", "f:2: the rooms of a logic maze are 3 characters wide, as in +---+---+, but these are 2"},
		{ice("", "") + "/rules: ice/" + iceRooms, "f:7: a rules line goes above the picture, and a file holds one picture"},
		{levers("b a |", "b A |"), "f:3: 'A' is not a mark of the rule levers: a room may hold S G a b c"},
		{levers("-B-", "-Bc"), "f:4: 'B' in column 3: expected a whole wall or none between two posts, with one mark at most"},
		{levers("| G", "a G"), "f:5: 'a' in column 1: " + whole},
		{"rules: currents/+---+---+/|S<>  G |/+---+---+", "f:3: '>' is a second current in the room at 0,0"},
		{"rules: jumps/" + iceRooms, "f:3: the room at 0,0 has no digit, which every room but the goal needs"},
		{"rules: minotaur/" + iceRooms, "f:2: there is no Minotaur: mark a room with M"},
		{"rules: ice/+" + strings.Repeat("---+", 101), "f:2: 1 x 101 rooms is past the limit of 100 x 100 for a logic maze"},
		{"rules: ice/+---+" + strings.Repeat("/|   |/+---+", 101), "f:2: 101 x 1 rooms is past the limit of 100 x 100 for a logic maze"},
	}
}

func TestAPuzzlesFaultIsNamedWithItsLine(t *testing.T) {
	checkPuzzles(t, mazefile.Options{}, brokenPuzzles())
}

func TestMarksThatMayBeMistakesAreWarnedOf(t *testing.T) {
	const lowered = " ! the picture has no capital letter, so it may have been lower-cased: 'b' on line 3 is not the same as 'B'"
	checkPuzzles(t, mazefile.Options{}, []example{
		{"rules: currents/+---+---+/|Vws   g|/+---+---+", "rules: currents/+---+---+/|vSW  G |/+---+---+"},
		{"rules: levers/+---+---+/|s bb  g|/+---+---+", "rules: levers/+---+---+/| Sbb G |/+---+---+" + lowered},
		{"rules: levers/+---+/| Sa|/+ B +/| G |/+---+",
			"rules: levers/+---+/| Sa|/+-B-+/| G |/+---+ ! the lever a at 0,0 has nothing to move ! nothing moves the shut gate b to the south of 0,0"},
	})
}

func TestTheOptionsOverrideOrSupplyTheRule(t *testing.T) {
	const ice = "rules: ice/" + iceRooms
	checkPuzzles(t, mazefile.Options{Rules: must(logic.Lookup("ice"))}, []example{
		{iceRooms, ice},
		{"rules: no-left/" + iceRooms, ice},
		{"rules: icee/" + iceRooms, ice},
		{"rules: currents/" + currentsRooms, ice + " ! the marks of the rule currents (W ^ v) are set aside under the rule ice"},
		{"rules: levers/" + leversRooms, "rules: ice/+---+---+/| S     |/+   +   +/| G     |/+---+---+" +
			" ! the marks of the rule levers (A B a b) are set aside under the rule ice, and one in a wall leaves a gap"},
		{"rules: jumps/" + minotaurRooms, "f:3: 'M' is not a mark of the rule ice: a room may hold S G"},
		{"+--+--+/ A    |/+--+  +/ B    |/+--+--+", ice},
		{"+--+--+/|A     /+--+  +/|B    |/+--+--+", ice + " ! the outer wall is open at 0,1, but is taken to be whole in a logic maze"},
		{"+--+--+/|S  G |/+--+  +/|G    |/+--+--+", "f:1: this maze cannot take the rule ice: a logic maze needs one goal, and this has 2"},
		{"#####/#S G#/#####", "f:1: the rule ice needs thin walls, and these are whole squares: clew convert --format walls redraws them"},
	})
	checkPuzzles(t, mazefile.Options{Rules: must(logic.Lookup("levers"))}, []example{{leversRooms, "rules: levers/" + leversRooms}})
	checkPuzzles(t, mazefile.Options{Rules: must(logic.Lookup("minotaur"))}, []example{
		{iceRooms, "f:1: this maze cannot take the rule minotaur: there is no Minotaur: mark a room with M"},
	})
}

func TestTheOptionsMoveAPuzzlesEnds(t *testing.T) {
	const moved = "rules: ice/+---+---+/|     S |/+---+   +/|     G |/+---+---+"
	checkPuzzles(t, mazefile.Options{Start: &maze.Square{Col: 1}, Goals: []maze.Square{{Row: 1, Col: 1}}}, []example{
		{"rules: ice/" + iceRooms, moved},
		{"rules: ice/+---+---+/|       |/+---+   +/|       |/+---+---+", moved},
		{"rules: levers/+---+---+/| S  abc|/+---+   +/| G     |/+---+---+", "f:3: the room at 0,1 is full of marks, so it cannot be an end too"},
	})
}

// drawPuzzle makes a puzzle of any rule, by trying every symbol in every place.
func drawPuzzle(t *rapid.T) *logic.Puzzle {
	rule := must(logic.Lookup(rapid.SampledFrom(logic.Names()).Draw(t, "rule")))
	side := rapid.IntRange(2, 6)
	options := generate.Options{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Seed: rapid.Uint64().Draw(t, "seed"), Loops: 50}
	walls := must(generate.Maze(options))
	var marks []logic.Mark
	for i := range options.Rows * options.Cols {
		square := walls.SquareAt(i)
		for _, place := range []logic.Mark{{}, {InWall: true, Side: maze.East}, {InWall: true, Side: maze.South}} {
			place.Square = square
			if allowed := marksAllowed(rule, place); len(allowed) > 0 {
				marks = append(marks, rapid.SampledFrom(allowed).Draw(t, "mark"))
			}
		}
	}
	for {
		puzzle, err := logic.New(rule, walls, marks)
		if err == nil {
			return puzzle
		}
		refused := err.(*logic.Fault).Mark //nolint:errorlint // New returns it bare
		marks = slices.DeleteFunc(marks, func(mark logic.Mark) bool { return mark == refused })
	}
}

func marksAllowed(rule *logic.Rule, place logic.Mark) (marks []logic.Mark) {
	for symbol := byte('!'); symbol <= '~'; symbol++ {
		place.Symbol = symbol
		if rule.Allows(place) {
			marks = append(marks, place)
		}
	}
	return marks
}

func TestAPuzzleReadsBackAsItWasWritten(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		puzzle := drawPuzzle(t)
		file := must(read(puzzle.String(), mazefile.Options{}))
		got, want := file.Puzzle.Board(file.Puzzle.Start()), puzzle.Board(puzzle.Start())
		sameWalls := drawWalls(file.Maze) == drawWalls(want.Walls) && describeEnds(file.Maze) == describeEnds(want.Walls)
		if !sameWalls || file.Puzzle.Rule() != puzzle.Rule() || !slices.Equal(got.Pieces, want.Pieces) {
			t.Fatalf("wrote\n%vand read\n%v", puzzle, file.Puzzle)
		}
	})
}

func TestTheLargestPuzzleIsRead(t *testing.T) {
	walls := must(generate.Maze(generate.Options{Rows: logic.MaxSide, Cols: logic.MaxSide}))
	written := must(logic.New(must(logic.Lookup("ice")), walls, nil)).String()
	if got := must(read(written, mazefile.Options{})).Puzzle.String(); got != written {
		t.Errorf("read\n%s", got)
	}
}

// FuzzPuzzle requires that any input is refused with a cause, or is plain, or gives a puzzle that its own file keeps.
func FuzzPuzzle(f *testing.F) {
	for _, clean := range cleanPuzzles() {
		f.Add([]byte(lines(clean)), "")
		f.Add([]byte(lines(clean)), "levers")
	}
	for _, e := range brokenPuzzles() {
		f.Add([]byte(lines(e.file)), "")
	}
	f.Fuzz(func(t *testing.T, data []byte, ruleName string) {
		if bytes.Contains(data, []byte("%!")) {
			t.Skip("a cause that quotes this passes for bad formatting")
		}
		rule, _ := logic.Lookup(ruleName)
		file, err := mazefile.Read("f", bytes.NewReader(data), mazefile.Options{Format: mazefile.Walls, Rules: rule})
		if err != nil {
			checkHasCause(t, err)
			return
		}
		if file.Puzzle == nil {
			return
		}
		written := file.Puzzle.String()
		if again := must(read(written, mazefile.Options{})).Puzzle.String(); again != written {
			t.Errorf("wrote\n%sand read\n%s", written, again)
		}
	})
}
