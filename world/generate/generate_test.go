package generate_test

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/world/generate"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

type census struct {
	reached, passages, deadEnds, gaps int
	fingerprint                       uint32
}

func survey(t rapid.TB, options generate.Options) census {
	m, err := generate.Maze(options)
	if err != nil {
		t.Fatal(err)
	}
	var c census
	for room := range m.Reach(m.Start()) {
		c.reached++
		c.passages += m.Ways(room)
		gaps := 0
		for _, d := range maze.Compass() {
			if m.Gap(room, d) {
				gaps++
			}
			c.fingerprint = crc32.Update(c.fingerprint, crc32.IEEETable, fmt.Append(nil, m.Open(room, d)))
		}
		c.gaps += gaps
		if m.Ways(room)+gaps == 1 {
			c.deadEnds++
		}
	}
	c.passages /= 2
	return c
}

func anyOptions(t *rapid.T, algorithm string, smallest int) generate.Options {
	side := rapid.IntRange(smallest, 14)
	return generate.Options{
		Algorithm: algorithm,
		Rows:      side.Draw(t, "rows"),
		Cols:      side.Draw(t, "cols"),
		Seed:      rapid.Uint64().Draw(t, "seed"),
	}
}

func TestEveryAlgorithmMakesAPerfectMazeWithTwoGaps(t *testing.T) {
	for _, algorithm := range generate.Algorithms() {
		t.Run(algorithm, func(t *testing.T) {
			suite.Check(t, func(t *rapid.T) {
				options := anyOptions(t, algorithm, 1)
				c := survey(t, options)
				rooms := options.Rows * options.Cols
				if c.reached != rooms || c.passages != rooms-1 || c.gaps != 2 {
					t.Fatalf("%+v in %d rooms", c, rooms)
				}
			})
		})
	}
}

func TestLoopsOpenTheirShareOfDeadEnds(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		options := anyOptions(t, rapid.SampledFrom(generate.Algorithms()).Draw(t, "algorithm"), 2)
		before := survey(t, options)
		options.Loops = rapid.IntRange(0, 100).Draw(t, "loops")
		after := survey(t, options)
		opened := before.deadEnds - after.deadEnds
		share := (before.deadEnds*options.Loops + 99) / 100
		// The last wall to go may part two dead ends.
		if opened != share && opened != share+1 {
			t.Fatalf("opened %d of %d dead ends", opened, before.deadEnds)
		}
		if after.gaps != 2 {
			t.Fatalf("the outer wall has %d gaps", after.gaps)
		}
	})
}

// People keep seeds in place of mazes, so these must never change.
func TestSeedsKeepTheirMazes(t *testing.T) {
	var got strings.Builder
	for _, algorithm := range generate.Algorithms() {
		c := survey(t, generate.Options{Algorithm: algorithm, Rows: 12, Cols: 17, Seed: 7, Loops: 20})
		fmt.Fprintf(&got, "%s %08x\n", algorithm, c.fingerprint)
	}
	const want = `backtracker f2cdf25d
growing-tree bb2d22bc
prim ca51201d
kruskal 331dcbac
wilson 0dd4a637
aldous-broder d8233483
hunt-and-kill f3bfd6b5
eller cafd26e4
division 4233c891
binary-tree b447caf4
sidewinder 0b51c299
`
	if got.String() != want {
		t.Errorf("got:\n%s", &got)
	}
}

func TestRandomWalksFavourNoMaze(t *testing.T) {
	const mazes, each = 15, 200 // 2 x 3 rooms have 15 spanning trees
	for _, algorithm := range []string{"wilson", "aldous-broder"} {
		counts := map[uint32]int{}
		for seed := range uint64(mazes * each) {
			c := survey(t, generate.Options{Algorithm: algorithm, Rows: 2, Cols: 3, Seed: seed})
			counts[c.fingerprint]++
		}
		if len(counts) != mazes {
			t.Fatalf("%s made %d different mazes", algorithm, len(counts))
		}
		for _, count := range counts {
			if count < each*3/4 || count > each*5/4 {
				t.Fatalf("%s: %v", algorithm, counts)
			}
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for want, options := range map[string]generate.Options{
		"no algorithm is called": {Algorithm: "prims", Rows: 2, Cols: 2},
		"from 0 to 100":          {Rows: 2, Cols: 2, Loops: 101},
		"is empty":               {Rows: 0, Cols: 2},
		"past the limit":         {Rows: 12_000, Cols: 12_000},
		"walks at random":        {Algorithm: "wilson", Rows: 1, Cols: 1_000_000},
	} {
		if _, err := generate.Maze(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func BenchmarkMaze(b *testing.B) {
	for _, algorithm := range generate.Algorithms() {
		b.Run(algorithm, func(b *testing.B) {
			for b.Loop() {
				if _, err := generate.Maze(generate.Options{Algorithm: algorithm, Rows: 500, Cols: 500}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
