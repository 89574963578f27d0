package mazeset_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/cmd/internal/lab/mazeset"
	"clew/world/generate"
	"clew/world/testdata/suite"
)

func contest(rows, cols int, seed uint64) mazeset.Recipe {
	return mazeset.Recipe{Options: generate.Options{Rows: rows, Cols: cols, Seed: seed}, Contest: true}
}

func (d drawing) centre() []spot {
	row, col := d.rows()/2, d.cols()/2
	return []spot{{row - 1, col - 1}, {row - 1, col}, {row, col - 1}, {row, col}}
}

// brokenRules lists the contest rules that a maze breaks.
func (d drawing) brokenRules() (broken []string) {
	start, centre := spot{d.rows() - 1, 0}, d.centre()
	expect := func(isKept bool, rule string) {
		if !isKept {
			broken = append(broken, rule)
		}
	}
	expect(slices.Equal(d.marked('S'), []spot{start}), "the start is at the bottom left")
	expect(slices.Equal(d.marked('G'), centre), "the goal is the centre")
	expect(d.hasWall(start, east) && !d.hasWall(start, north), "the start opens north only")
	doors := 0
	for _, room := range d.allRooms() {
		neighbours, gaps := d.openings(room)
		expect(gaps == 0, "the outer wall is closed")
		for _, next := range neighbours {
			if slices.Contains(centre, next) && !slices.Contains(centre, room) {
				doors++
			}
		}
		// This is the post at the room's top left.
		if room.row > 0 && room.col > 0 {
			opposite := room.plus(north).plus(west)
			hasWall := d.hasWall(room, north) || d.hasWall(room, west) || d.hasWall(opposite, south) || d.hasWall(opposite, east)
			expect(hasWall == (room != centre[3]), "every post but the centre's has a wall")
		}
	}
	expect(doors == 1, "the centre has one way in")
	if len(broken) > 0 {
		return broken // a follower could walk out of the maze
	}
	expect(!d.followerArrives(1), "the right hand fails")
	expect(!d.followerArrives(-1), "the left hand fails")
	return broken
}

// followerArrives keeps a hand on the wall: 1 is the right, and -1 the left.
func (d drawing) followerArrives(hand int) bool {
	room, facing := d.marked('S')[0], north
	for range 4 * d.rows() * d.cols() {
		facing = spot{hand * facing.col, -hand * facing.row}
		for d.hasWall(room, facing) {
			facing = spot{-hand * facing.col, hand * facing.row}
		}
		room = room.plus(facing)
		if slices.Contains(d.centre(), room) {
			return true
		}
	}
	return false
}

// A look is what sets a contest maze apart, beside the rules.
type look struct{ route, stepsWithWayRound, loops, deadEnds, straights int }

func (d drawing) look() look {
	toGoal := d.flood(d.centre()...)
	start := spot{d.rows() - 1, 0}
	l := look{route: toGoal[start], loops: d.loops()}
	for room := start; toGoal[room] > 0; {
		neighbours, _ := d.openings(room)
		next := slices.MinFunc(neighbours, func(a, b spot) int { return toGoal[a] - toGoal[b] })
		if _, found := d.withWall(room, next).flood(d.centre()...)[start]; found {
			l.stepsWithWayRound++
		}
		room = next
	}
	for _, room := range d.allRooms() {
		neighbours, _ := d.openings(room)
		if len(neighbours) == 1 {
			l.deadEnds++
		}
		if len(neighbours) == 2 && d.hasWall(room, north) == d.hasWall(room, south) {
			l.straights++
		}
	}
	return l
}

func TestContestMazesKeepTheRules(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		half := rapid.IntRange(3, 10)
		r := contest(2*half.Draw(t, "half rows"), 2*half.Draw(t, "half cols"), rapid.Uint64().Draw(t, "seed"))
		r.MinRoute = rapid.IntRange(0, r.Rows*r.Cols/3).Draw(t, "min route")
		d := draw(t, r)
		if broken := d.brokenRules(); len(broken) > 0 || !d.isInOnePiece() {
			t.Fatalf("breaks %q, or has rooms cut off:%s", broken, d)
		}
		l := d.look()
		if l.route < r.MinRoute || l.stepsWithWayRound < min(2*l.route/3, 40) {
			t.Fatalf("%+v:%s", l, d)
		}
	})
}

func TestContestMazesOfTheUtmostSizes(t *testing.T) {
	for _, size := range []spot{{6, 6}, {6, 128}, {128, 6}, {32, 32}, {128, 128}} {
		if broken := draw(t, contest(size.row, size.col, 1)).brokenRules(); len(broken) > 0 {
			t.Errorf("%v breaks %q", size, broken)
		}
	}
}

// The judge must be able to say no.
func TestAPlainMazeBreaksContestRules(t *testing.T) {
	if broken := draw(t, mazeset.Recipe{Options: generate.Options{Rows: 16, Cols: 16}}).brokenRules(); len(broken) < 4 {
		t.Errorf("breaks only %q", broken)
	}
	followed := parseDrawing(`+---+---+---+---+
|               |
+   +   +---+   +
|   | G   G |   |
+   +   +   +   +
|   | G   G |   |
+   +---+---+   +
| S |           |
+---+---+---+---+
`)
	if broken := followed.brokenRules(); !slices.Equal(broken, []string{"the right hand fails", "the left hand fails"}) {
		t.Errorf("breaks %q", broken)
	}
}

func TestContestMazesLookLikeRealOnes(t *testing.T) {
	data := os.Getenv("CLEW_TEST_DATA")
	if data == "" {
		t.Skip("CLEW_TEST_DATA is not set")
	}
	paths, _ := filepath.Glob(filepath.Join(data, "mazes", "micromouse-classic", "*.txt"))
	var theirs, ours []look
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if d := parseDrawing(string(text)); d.isInOnePiece() {
			theirs = append(theirs, d.look())
		}
	}
	if len(theirs) == 0 {
		t.Fatal("found no real mazes")
	}
	for seed := range uint64(100) {
		ours = append(ours, draw(t, contest(16, 16, seed)).look())
	}
	for name, measure := range map[string]func(look) int{
		"route":                  func(l look) int { return l.route },
		"steps with a way round": func(l look) int { return l.stepsWithWayRound },
		"loops":                  func(l look) int { return l.loops },
		"dead ends":              func(l look) int { return l.deadEnds },
		"straights":              func(l look) int { return l.straights },
	} {
		want, got := quartiles(theirs, measure), quartiles(ours, measure)
		report := fmt.Sprintf("%s: %d real mazes have the quartiles %v, and ours %v", name, len(theirs), want, got)
		t.Log(report)
		if got[1] < want[0] || got[1] > want[2] {
			t.Error(report)
		}
	}
}

func quartiles(looks []look, measure func(look) int) [3]int {
	var values []int
	for _, l := range looks {
		values = append(values, measure(l))
	}
	slices.Sort(values)
	return [3]int{values[len(values)/4], values[len(values)/2], values[3*len(values)/4]}
}

func BenchmarkContest(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := contest(16, 16, seed).Make(); err != nil {
			b.Fatal(err)
		}
	}
}
