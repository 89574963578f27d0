package worksheet

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/cmd/internal/lab/mazeio"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

const (
	corridor = "+---+---+---+\n| S       G |\n+---+---+---+\n"
	walledUp = "+---+---+---+\n| S |     G |\n+---+---+---+\n"
)

func TestOnlyTheKeyHasTheAnswers(t *testing.T) {
	folder := asSet(t, corridor, walledUp, "rules: ice\n"+walledUp)
	pdf := mustPrint(t, folder, Options{Title: "Week 1", Note: "Use a pencil."})
	pages := pageTexts(pdf)
	if len(pages) != 2 {
		t.Fatalf("%d pages", len(pages))
	}
	wantWords(t, pages[0], "Name", "Week 1", "Use a pencil.", "Maze 1 seed 101 S G Maze 2 seed 102 S G Maze 3: ice seed 103", "Page 1 of 1")
	if strings.Contains(pages[0], "route") {
		t.Errorf("the sheet gives an answer away: %s", pages[0])
	}
	wantWords(t, pages[1], "Answer key: Week 1", "seed 101 S G A shortest route: 2 moves.", "seed 102 S G There is no route.", "seed 103 G S There is no route.")

	alone := mustPrint(t, folder, Options{Title: "Week 1", Note: "Use a pencil.", NoKey: true})
	if !slices.Equal(pageTexts(alone), pages[:1]) {
		t.Errorf("without the key the pages are %q", pageTexts(alone))
	}
}

var listedMove = regexp.MustCompile(`(\d+)\. (north|east|south|west|wait)\b`)

func wantWinningMoves(t *testing.T, puzzle *logic.Puzzle, key string) {
	t.Helper()
	var route []logic.Move
	for i, match := range listedMove.FindAllStringSubmatch(key, -1) {
		if match[1] != strconv.Itoa(i+1) {
			t.Fatalf("move %d is numbered %s", i+1, match[1])
		}
		route = append(route, logic.Move(slices.Index([]string{"north", "east", "south", "west", "wait"}, match[2])))
	}
	end, played := puzzle.After(route)
	if par := checked(logic.Solve(puzzle)).Par(); !puzzle.Solved(end) || played != par || len(route) != par {
		t.Errorf("the key's %d moves do not win in %d: %s", len(route), par, key)
	}
}

func TestEachRuleIsToldAndItsKeyWins(t *testing.T) {
	for _, name := range logic.Names() {
		puzzle := easyPuzzle(name)
		pages := pageTexts(mustPrint(t, asSet(t, puzzle.String()), Options{}))
		wantWords(t, pages[0], "Maze 1: "+name, puzzle.Rule().How, paperNotes[name])
		wantWinningMoves(t, puzzle, pages[1])
	}
	for name := range paperNotes {
		if !slices.Contains(logic.Names(), name) {
			t.Errorf("there is a note on %s, which is no rule", name)
		}
	}
}

func TestAVeryLongRouteIsListedOnPagesOfItsOwn(t *testing.T) {
	const side = 31
	plan := checked(maze.NewPlan(side, side, true))
	for row := range side - 1 {
		for col := range side {
			isTurn := col == (side-1)*((row+1)%2)
			plan.SetWall(maze.Square{Row: row, Col: col}, maze.South, !isTurn)
		}
	}
	snake := checked(plan.Build(maze.Ends{Goals: []maze.Square{{Row: side - 1, Col: side - 1}}}))
	puzzle := checked(logic.New(checked(logic.Lookup("currents")), snake, nil))
	pages := pageTexts(mustPrint(t, asSet(t, puzzle.String()), Options{}))
	wantWords(t, pages[1], "960 moves. They are listed from the next page.", "Answer key, page 1 of 3")
	wantWinningMoves(t, puzzle, strings.Join(pages[2:], " "))
}

func TestMazesShareAPageAsTheirSizeAllows(t *testing.T) {
	small, medium, large := plainMaze(5, 5, 1), plainMaze(12, 12, 1), plainMaze(25, 25, 1)
	for _, c := range []struct {
		mazes   []string
		perPage int
		want    []int
	}{
		{slices.Repeat([]string{small}, 7), 0, []int{6, 1}},
		{slices.Repeat([]string{medium}, 6), 0, []int{4, 2}},
		{[]string{small, small, large, small}, 0, []int{2, 1, 1}},
		{slices.Repeat([]string{small}, 7), 5, []int{5, 2}},
		{[]string{large, large}, 2, []int{2}},
	} {
		for _, paper := range papers {
			var got []int
			for _, page := range pageTexts(mustPrint(t, asSet(t, c.mazes...), Options{Paper: paper, PerPage: c.perPage, NoKey: true})) {
				got = append(got, strings.Count(page, "seed"))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%s pages hold %v, want %v", paper.name, got, c.want)
			}
		}
	}
}

// penPosition is where a line, a curve or a piece of text begins or ends, in points.
var penPosition = regexp.MustCompile(`(-?[\d.]+) (-?[\d.]+) (?:m|l|c|Td)\b`)

func TestAllThatIsDrawnLiesWellInsideThePaper(t *testing.T) {
	stock := []string{corridor, plainMaze(2, 30, 1), plainMaze(30, 2, 1), plainMaze(10, 19, 1), plainMaze(20, 20, 1)}
	for _, name := range logic.Names() {
		stock = append(stock, easyPuzzle(name).String())
	}
	suite.Check(t, func(r *rapid.T) {
		options := Options{
			Paper:       papers[rapid.SampledFrom(PaperNames()).Draw(r, "paper")],
			PerPage:     rapid.IntRange(0, MaxPerPage).Draw(r, "per page"),
			Title:       rapid.StringN(0, maxTitle, -1).Draw(r, "title"),
			Note:        strings.Repeat("W", rapid.IntRange(0, maxNote).Draw(r, "note")),
			KeepSquares: rapid.Bool().Draw(r, "squares"),
		}
		mazes := rapid.SliceOfN(rapid.SampledFrom(stock), 1, 13).Draw(r, "mazes")
		pdf, said, err := printed(asSet(t, mazes...), options)
		if err != nil && !strings.Contains(said, "too dense") {
			r.Fatal(err, said)
		}
		const unprintable, millimetresPerPoint = 10, 25.4 / 72
		for _, match := range penPosition.FindAllStringSubmatch(strings.Join(pageContents(pdf), ""), -1) {
			x := checked(strconv.ParseFloat(match[1], 64)) * millimetresPerPoint
			y := checked(strconv.ParseFloat(match[2], 64)) * millimetresPerPoint
			if min(x, y, options.Paper.width-x, options.Paper.height-y) < unprintable {
				r.Fatalf("something is drawn at %.1f, %.1f mm", x, y)
			}
		}
	})
}

func TestThinWallsAreDrawnOnlyWhereTheEndsStayPut(t *testing.T) {
	for contents, wantThin := range map[string]bool{
		"#S###\n#   #\n###E#\n":       true,
		"#####\n#S E#\n#####\n":       true,
		"#######\n# S  E#\n#######\n": false,
		"#S###\n#   #\n#E###\n":       false,
		"######\n#S  E#\n######\n":    false,
	} {
		m := checked(mazefile.Read("f", strings.NewReader(contents), mazefile.Options{})).Maze
		if got := withThinWalls(m).Thin(); got != wantThin {
			t.Errorf("thin is %t for\n%s", got, contents)
		}
	}
}

func TestDenseMazes(t *testing.T) {
	pdf, said, err := printed(asSet(t, corridor, plainMaze(130, 130, 1)), Options{})
	if !errors.Is(err, mazeio.ErrUnreadable) || len(pdf) > 0 {
		t.Errorf("wrote %d bytes: %v", len(pdf), err)
	}
	wantWords(t, said, "102.txt: too dense for a pencil: its 130 x 130 rooms come out 1.4 mm wide, and the least is 1.5 mm")

	_, said, err = printed(asSet(t, plainMaze(70, 70, 1)), Options{})
	if err != nil {
		t.Error(err)
	}
	wantWords(t, said, "warning: its 70 x 70 rooms come out 2.6 mm wide, and under 3 mm is cramped for a pencil")
}

func TestLimits(t *testing.T) {
	one := asSet(t, corridor)
	for _, c := range []struct {
		folder  string
		options Options
		want    string
	}{
		{one, Options{Title: strings.Repeat("é", maxTitle+1)}, "--title is past the limit of 120 characters"},
		{one, Options{Note: strings.Repeat("é", maxNote+1)}, "--note is past the limit of 400 characters"},
		{asSet(t, make([]string, maxMazes+1)...), Options{}, "1001 files are past the limit of 1000 for one worksheet"},
	} {
		if _, _, err := printed(c.folder, c.options); err == nil || err.Error() != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAMazeWithNoGoalIsPointedOut(t *testing.T) {
	_, said, _ := printed(asSet(t, "#####\n#S  #\n#####\n"), Options{})
	wantWords(t, said, "warning: maze 1 has no goal to draw")
}

func TestTitlesPrintAsTypedOrAreReported(t *testing.T) {
	folder := asSet(t, corridor)
	for _, c := range []struct{ title, want, lacking string }{
		{title: "Łódź, Λαβύρινθος, Лабиринт", want: "Łódź, Λαβύρινθος, Лабиринт"},
		{title: "e\u0301te\u0301", want: "été"},
		{title: `) Tj \ {nb} (`, want: `) Tj \ {nb} (`},
		{title: "one\r\ntwo\x1b", want: "one two"},
		{title: "a 迷路 🐭 迷", want: "a ?? ? ?", lacking: "迷路🐭"},
	} {
		pdf, said, err := printed(folder, Options{Title: c.title})
		if err != nil {
			t.Fatal(err)
		}
		wantWords(t, pageTexts(pdf)[0], "Date "+c.want+" Maze 1")
		wantSaid := ""
		if c.lacking != "" {
			wantSaid = fmt.Sprintf("--title: warning: the font lacks the characters %q, so each is printed as ?\n", c.lacking)
		}
		if said != wantSaid {
			t.Errorf("%q: said %q", c.title, said)
		}
	}
}

func TestALongNameKeepsItsBeginningAndItsEnd(t *testing.T) {
	d := newDocument(Options{Paper: papers["a4"]})
	const width = 30
	got := d.shorten("week-"+strings.Repeat("é", 200)+"-17.txt", smallFont, width)
	if !regexp.MustCompile(`^week-é+…é+-17\.txt$`).MatchString(got) || d.width(got, smallFont) > width {
		t.Errorf("it became %q", got)
	}
}

func TestTheSameMazesGiveTheSameBytes(t *testing.T) {
	mazes := []string{plainMaze(6, 6, 1), easyPuzzle("levers").String()}
	first := mustPrint(t, asSet(t, mazes...), Options{Title: "Λαβύρινθος"})
	for range 5 {
		if !bytes.Equal(mustPrint(t, asSet(t, mazes...), Options{Title: "Λαβύρινθος"}), first) {
			t.Fatal("the bytes differ")
		}
	}
	wantWords(t, string(first), "/CreationDate (D:19700101000000)", "/ModDate (D:19700101000000)")
}

func TestAnotherProgramReadsIt(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("there is no pdftotext")
	}
	pdf := mustPrint(t, asSet(t, corridor, easyPuzzle("minotaur").String()), Options{Title: "Лабиринт été"})
	var complaints strings.Builder
	reader := exec.Command("pdftotext", "-", "-")
	reader.Stdin = bytes.NewReader(pdf)
	reader.Stderr = &complaints
	words, err := reader.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatal(err, complaints.String())
	}
	wantWords(t, string(words), "Answer key: Лабиринт été", "Maze 2: minotaur", "Page 1 of 1")
}

func BenchmarkFiftyMazes(b *testing.B) {
	var mazes []string
	for seed := range uint64(50) {
		mazes = append(mazes, plainMaze(16, 16, seed))
	}
	folder := asSet(b, mazes...)
	for b.Loop() {
		mustPrint(b, folder, Options{})
	}
}
