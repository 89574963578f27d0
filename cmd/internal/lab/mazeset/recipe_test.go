package mazeset_test

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/lab/mazeset"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func places(texts ...string) (list []mazeset.Place) {
	for _, text := range texts {
		list = append(list, must(mazeset.ParsePlace(text)))
	}
	return list
}

func anyRecipe(t *rapid.T, leastSide int) mazeset.Recipe {
	side := rapid.IntRange(leastSide, 14)
	return mazeset.Recipe{Options: generate.Options{
		Algorithm: rapid.SampledFrom(generate.Algorithms()).Draw(t, "algorithm"),
		Rows:      side.Draw(t, "rows"),
		Cols:      side.Draw(t, "cols"),
		Seed:      rapid.Uint64().Draw(t, "seed"),
		Loops:     rapid.SampledFrom([]int{0, 0, 30, 100}).Draw(t, "loops"),
	}}
}

// withAnyEnds is for a maze of 3 rooms a side or more, where each word names a room of its own.
func withAnyEnds(t *rapid.T, r mazeset.Recipe) mazeset.Recipe {
	words := rapid.Permutation(append(mazeset.PlaceWords(), "random", "farthest")).Draw(t, "words")
	r.Start = places(words[0])[0]
	r.Goals = places(words[1])
	if !slices.Contains(words[1:3], "farthest") && rapid.Bool().Draw(t, "two goals") {
		r.Goals = places(words[1:3]...)
	}
	return r
}

func TestEndsAreInTheRoomsNamed(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		r := anyRecipe(t, 2)
		plain := draw(t, r)
		ends := rapid.SliceOfNDistinct(rapid.SampledFrom(plain.allRooms()), 2, 4, rapid.ID).Draw(t, "ends")
		for _, end := range ends {
			r.Goals = append(r.Goals, places(fmt.Sprintf("%d,%d", end.row, end.col))...)
		}
		r.Start, r.Goals = r.Goals[0], r.Goals[1:]
		d := draw(t, r)
		for _, room := range d.allRooms() {
			isGoal := slices.Contains(d.marked('G'), room)
			if isGoal != slices.Contains(ends[1:], room) || d.marked('S')[0] != ends[0] {
				t.Fatalf("the ends are not %v:%s", ends, d)
			}
			neighbours, gaps := d.openings(room)
			before, _ := plain.openings(room)
			isOnBorder := !d.has(room.plus(spot{1, 1})) || !d.has(room.plus(spot{-1, -1}))
			if (gaps == 1) != (isOnBorder && slices.Contains(ends, room)) || !slices.Equal(neighbours, before) {
				t.Fatalf("room %v has the wrong walls:%s", room, d)
			}
		}
	})
}

func TestWordsNameRooms(t *testing.T) {
	for word, want := range map[string]spot{
		"top-left": {0, 0}, "Top Right": {0, 6}, "bottom_left": {3, 0}, "bottom-right": {3, 6},
		"centre": {2, 3}, "CENTER": {2, 3}, " middle ": {2, 3}, " 1, 5": {1, 5},
	} {
		r := mazeset.Recipe{Options: generate.Options{Rows: 4, Cols: 7}, Start: places(word)[0], Goals: places("1,1")}
		if got := draw(t, r).marked('S')[0]; got != want {
			t.Errorf("%q is %v, want %v", word, got, want)
		}
	}
}

func TestNoRoomIsFartherThanTheFarthest(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		r := withAnyEnds(t, anyRecipe(t, 4))
		r.MinRoute = rapid.IntRange(0, r.Rows*r.Cols/3).Draw(t, "min route")
		d := draw(t, r)
		route, _ := d.shortest()
		farthest := places("farthest")[0]
		mostFrom := func(letter byte) int { return slices.Max(slices.Collect(maps.Values(d.flood(d.marked(letter)...)))) }
		if r.Start == farthest && mostFrom('G') != route || r.Goals[0] == farthest && mostFrom('S') != route {
			t.Fatalf("a room is farther than %d moves:%s", route, d)
		}
	})
}

func TestTheRouteIsAsLongAsAsked(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		r := withAnyEnds(t, anyRecipe(t, 5))
		before := draw(t, r)
		r.MinRoute = rapid.IntRange(1, r.Rows*r.Cols/2).Draw(t, "min route")
		d := draw(t, r)
		if route, _ := d.shortest(); route < r.MinRoute || !d.isInOnePiece() {
			t.Fatalf("the route has %d moves, or rooms are cut off:%s", route, d)
		}
		if r.Loops == 0 && d.loops() != 0 {
			t.Fatalf("there are loops:%s", d)
		}
		if route, _ := before.shortest(); route >= r.MinRoute && !slices.Equal(d, before) {
			t.Fatalf("a maze that was long enough was altered:%s", d)
		}
	})
}

func TestEveryAlgorithmGivesALongRouteWithLoops(t *testing.T) {
	for _, algorithm := range generate.Algorithms() {
		d := draw(t, mazeset.Recipe{Options: generate.Options{Algorithm: algorithm, Rows: 10, Cols: 19, Loops: 50}, MinRoute: 170})
		if route, _ := d.shortest(); route < 170 || d.loops() == 0 {
			t.Errorf("%s gives %d moves and %d loops", algorithm, route, d.loops())
		}
	}
}

func TestAnUnsolvableMazeIsInTwoLargeParts(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		r := withAnyEnds(t, anyRecipe(t, 5))
		r.Unsolvable = true
		d := draw(t, r)
		if _, found := d.shortest(); found {
			t.Fatalf("there is a route:%s", d)
		}
		withStart, withGoals := len(d.flood(d.marked('S')...)), len(d.flood(d.marked('G')...))
		if rooms := r.Rows * r.Cols; withStart+withGoals != rooms || min(withStart, withGoals) < rooms/5 {
			t.Fatalf("the parts have %d and %d rooms:%s", withStart, withGoals, d)
		}
	})
}

func TestTinyMazesAreMadeOrRefusedByAFlagsName(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		r := anyRecipe(t, 1)
		r.Rows = r.Rows%3 + 1
		r.Cols = r.Cols%4 + 1
		r = withAnyEnds(t, r)
		r.Unsolvable = rapid.Bool().Draw(t, "unsolvable")
		if !r.Unsolvable {
			r.MinRoute = rapid.IntRange(1, 12).Draw(t, "min route")
		}
		d, err := tryToDraw(r)
		if err != nil {
			if !strings.Contains(err.Error(), "--") {
				t.Fatal(err)
			}
			return
		}
		if route, found := d.shortest(); found == r.Unsolvable || route < r.MinRoute {
			t.Fatalf("the route has %d moves:%s", route, d)
		}
	})
}

func TestEndsReadBackOrTheUserIsTold(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		r := withAnyEnds(t, anyRecipe(t, 4))
		r.Unsolvable = rapid.Bool().Draw(t, "unsolvable")
		if rapid.IntRange(0, 3).Draw(t, "contest") == 3 {
			r = contest(16, 16, r.Seed)
		}
		format := rapid.SampledFrom(mazeio.OutputFormats()).Draw(t, "format")
		var file, warnings bytes.Buffer
		err := mazeset.Job{Order: r, Seed: r.Seed, Path: "-", Format: format, Stdout: &file, Stderr: &warnings}.WriteOne()
		if err != nil || warnings.Len() > 0 {
			if !slices.Contains([]string{"num", "maz", "png", "header", "dat"}, format) {
				t.Fatalf("%v %s", err, &warnings)
			}
			return
		}
		r.Micromouse = format == "num" || format == "maz"
		want := must(must(r.Make()).Squares())
		back, err := mazefile.Read("maze", &file, mazefile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := must(back.Maze.Squares()); got.Fingerprint() != want.Fingerprint() {
			t.Fatalf("%s\nread back as\n%s", asGrid(want), asGrid(got))
		}
	})
}

func asGrid(m *maze.Maze) string {
	var text strings.Builder
	must(mazefile.Write("maze", &text, m, mazefile.Grid))
	return text.String()
}

func TestTheUsualEndsGiveTheUsualMaze(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		r := anyRecipe(t, 2)
		r.Start = places("top-left")[0]
		want, got := must(generate.Maze(r.Options)), must(r.Make())
		if asGrid(got) != asGrid(want) || got.Ends().Facing != want.Ends().Facing {
			t.Fatalf("got\n%swant\n%s", asGrid(got), asGrid(want))
		}
	})
}

// A seed on a printed sheet must give its maze in every release.
func TestSeedsKeepTheirMazes(t *testing.T) {
	options := generate.Options{Rows: 16, Cols: 16, Seed: 1, Loops: 20}
	for want, r := range map[string]mazeset.Recipe{
		"822e670b180fa591817f3807": {Options: options, Contest: true},
		"155d0122c64df2d4ae811b6b": {Options: options, Unsolvable: true},
		"710f0a0b5ba9cc84c97cafe0": {Options: options, MinRoute: 230},
		"3551952ff523413e9621cae7": {Options: options, Start: places("random")[0], Goals: places("farthest")},
	} {
		if got := must(r.Make()).Fingerprint(); got != want {
			t.Errorf("%s is now %s", want, got)
		}
	}
}

func BenchmarkLongRoute(b *testing.B) {
	job := mazeset.Job{Order: mazeset.Recipe{Options: generate.Options{Rows: 100, Cols: 100}, MinRoute: 9000}, Path: "-", Stdout: io.Discard, Stderr: io.Discard}
	for ; b.Loop(); job.Seed++ {
		if err := job.WriteOne(); err != nil {
			b.Fatal(err)
		}
	}
}
