package league

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/store"
	"clew/world/maze"
	"clew/world/mouse"
)

const follower = string(view.ExampleProgram)

const painter = `def turn_around():
    turn_left()
    turn_left()

def explore():
    paint_corner("red")
    for way in range(4):
        if front_is_clear():
            move()
            if not corner_color_is("red"):
                explore()
            turn_around()
            move()
            turn_around()
        turn_left()

explore()
`

var beeperLayer = strings.NewReplacer(`paint_corner("red")`, "put_beeper()", `corner_color_is("red")`, "beepers_present()").Replace(painter)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, path string) *League {
	saves := must(store.Open(path, "test"))
	t.Cleanup(func() { saves.Close() })
	return New(saves, slog.New(slog.DiscardHandler))
}

func (l *League) trainer(name string) *Trainer {
	return &Trainer{League: l, Account: must(l.saves.EnsureAccount(store.Name{Text: name}))}
}

func (t *Trainer) learn(source string) Report {
	return must(t.Teach(context.Background(), []byte(source)))
}

func wordsOf(report Report, width int) string {
	return string(text.Style{Width: width}.AppendBlocks(nil, report.Blocks))
}

func (h *hiddenSet) fingerprint() string {
	hash := sha256.New()
	for _, hidden := range h.mazes {
		fmt.Fprint(hash, hidden.Fingerprint())
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

func TestEveryHiddenSetDefeatsFollowersOnItsIslandsAndYieldsToMarking(t *testing.T) {
	leftHand, _ := mouse.Lookup("left-hand")
	taught := func(name, source string) mouse.Mouse { return must(mouse.Teach(name, []byte(source))) }
	followers := []mouse.Mouse{mouse.RightHand(), leftHand, taught("follower", follower)}
	markers := []mouse.Mouse{taught("marker", painter), taught("marker", beeperLayer)}
	for seed := range byte(25) {
		for i, hidden := range must(newHiddenSet([32]byte{seed})).mazes {
			for _, m := range slices.Concat(followers, markers) {
				want := !hidden.hasIsland || m.Name == "marker"
				if got := m.Run(hidden.Maze, mouse.Options{}); got.Solved() != want {
					t.Fatalf("seed %d, maze %d, %s: %+v", seed, i, m.Name, got)
				}
			}
			for square := range hidden.Reach(hidden.Start()) {
				if hidden.Gap(square, maze.North) || hidden.Gap(square, maze.South) {
					t.Fatalf("seed %d, maze %d has a gap at %v", seed, i, square)
				}
			}
		}
	}
}

// Saved results are of these mazes.
func TestASecretAlwaysMakesTheSameMazes(t *testing.T) {
	if got := must(newHiddenSet([32]byte{1})).fingerprint(); got != "0d840df2e59dda4e" {
		t.Errorf("the mazes have changed, to %s", got)
	}
}

func TestEachDatabaseKeepsMazesOfItsOwn(t *testing.T) {
	mazesOf := func(path string) string {
		l := open(t, path)
		defer l.saves.Close()
		return must(l.openHiddenSet()).fingerprint()
	}
	path := filepath.Join(t.TempDir(), "one.db")
	first := mazesOf(path)
	if mazesOf(path) != first || mazesOf("") == first {
		t.Error("the mazes should follow the database")
	}
}

func TestALearnerIsToldHowItWent(t *testing.T) {
	ada := open(t, "").trainer("ada")
	for source, want := range map[string]string{
		follower:                  "It went round in circles in the 8 with islands.",
		painter:                   "It solves 20 of 20",
		"pass\nturn_left()":       "It stopped short of the goal in them all.",
		"turn_left()\nmove()":     "It walked into a wall in them all, first at line 2.",
		"while not at_goal: pass": "at_goal has no brackets",
		"def f():\n  f()\nf()":    "In a practice maze: line 2: ",
		"pass\nmvoe()":            "Line 2: the mouse does not know mvoe: did you mean move?\n    mvoe()\nThat program is not taken",
		"x = ['\x1b[2J\u202e']\n": "    x = ['[2J']\n",
	} {
		if got := wordsOf(ada.learn(source), 0); !strings.Contains(got, want) {
			t.Errorf("%q gave %q, without %q", source, got, want)
		}
	}
}

// The program passes the practice maze, and then puts what it knows in its print and in its fault.
func TestNothingOfAHiddenMazeIsShown(t *testing.T) {
	ada := open(t, "").trainer("ada")
	hidden := must(ada.League.openHiddenSet())
	inPractice := must(mouse.Teach("test", []byte(painter))).Run(hidden.practice.Maze, mouse.Options{}).Moves
	hidden.mazes[0] = must(newHiddenSet([32]byte{2})).longestFor(painter)
	telling := fmt.Sprintf("steps = 0\ndef step():\n  global steps\n  steps += 1\n  print('square', steps)\n  if steps > %d:\n    telltale()\n  move()\n", inPractice)
	report := ada.learn(telling + strings.ReplaceAll(painter, "move()", "step()"))
	got := wordsOf(report, 0)
	if !strings.Contains(got, "It made a mistake in ") || strings.Contains(got, "telltale") || strings.Contains(got, "square") || report.Fault != nil {
		t.Error(got)
	}
}

func (h *hiddenSet) longestFor(source string) hiddenMaze {
	m := must(mouse.Teach("test", []byte(source)))
	moves := func(in hiddenMaze) int { return m.Run(in.Maze, mouse.Options{}).Moves }
	return slices.MaxFunc(h.mazes, func(a, b hiddenMaze) int { return moves(a) - moves(b) })
}

func TestARefusedOrBrokenOffLessonChangesNothing(t *testing.T) {
	ada := open(t, "").trainer("ada")
	ada.learn(follower)
	for _, source := range []string{"if True\n  move()", "mvoe()", "x = {}"} {
		if ada.learn(source).Fault == nil {
			t.Errorf("%q was taken", source)
		}
	}
	ended, end := context.WithCancel(t.Context())
	end()
	if _, err := ada.Teach(ended, []byte(painter)); !errors.Is(err, context.Canceled) {
		t.Errorf("after the end: %v", err)
	}
	if got := must(ada.Program()); got != view.ExampleProgram {
		t.Errorf("the program is now %q", got)
	}
}

func TestAFileIsKeptAsItsEditorShowedIt(t *testing.T) {
	const source = "# café\nif True:\n\tturn_left()\n"
	ada := open(t, "").trainer("ada")
	for _, saved := range []string{
		"\ufeff" + strings.ReplaceAll(source, "\n", "\r\n"),
		strings.ReplaceAll(source, "\n", "\r"),
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(source)),
		must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(source)),
	} {
		if report := ada.learn(saved); report.Fault != nil || must(ada.Program()) != source {
			t.Errorf("%q: %v, %q", saved, report.Fault, must(ada.Program()))
		}
	}
}

func TestTheTableRanksByMazesThenMovesAndAlwaysHasItsReader(t *testing.T) {
	l := open(t, "")
	for i := range 12 {
		l.trainer(fmt.Sprint("painter", i)).learn(painter)
	}
	last := l.trainer("a-name-of-thirty-two-characters-")
	last.learn(follower)
	report := must(last.Standings(view.League{}))
	table := report.Table
	builtIn := len(mouse.All())
	hasEveryRow := table.Ranked == 13+builtIn && len(table.Rows) == usualLength+1+builtIn
	if !hasEveryRow || !slices.IsSortedFunc(table.Rows, compareResults) {
		t.Errorf("%+v", table)
	}
	for _, row := range table.Rows {
		if row.Name == "right-hand" && (row.Rank != table.Own.Rank || row.Moves != table.Own.Moves) {
			t.Errorf("the same rule gave %+v and %+v", row, table.Own)
		}
	}
	narrow := wordsOf(report, 40)
	if !strings.Contains(narrow, "Rank  Solved  Moves") || !strings.Contains(narrow, "(you)") {
		t.Errorf("at 40 columns:\n%s", narrow)
	}
	if wide := wordsOf(report, 80); strings.Count(wide, "\n") > 22 || !strings.Contains(wide, `"league all" shows more`) {
		t.Errorf("at 80 columns:\n%s", wide)
	}
	if all := must(last.Standings(view.League{All: true})).Table; len(all.Rows) != all.Ranked {
		t.Errorf("all has %d of %d", len(all.Rows), all.Ranked)
	}
}

func BenchmarkTeach(b *testing.B) {
	// It counts as it goes to and fro, so no state comes twice.
	const endless = "n = 0\nwhile True:\n  n += 1\n  if n < 0 or front_is_blocked():\n    turn_left()\n  else:\n    move()\n    turn_left()\n    turn_left()"
	ada := open(b, "").trainer("ada")
	for name, source := range map[string]string{"follower": follower, "painter": painter, "endless": endless} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ada.learn(source)
			}
		})
	}
}

func BenchmarkNewHiddenSet(b *testing.B) {
	for b.Loop() {
		must(newHiddenSet([32]byte{1}))
	}
}
