package game

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/testdata/suite"
)

// mostHints is some ten times what a game takes.
const mostHints = 4000

// follower is a player with no saves, who can do as the hints say or play at random.
type follower struct {
	t     *testing.T
	seed  uint64
	dm    *DungeonMaster
	reply *view.View
	log   []string
	tries int
	falls int
}

func newFollower(t *testing.T, w *world.World, seed uint64) *follower {
	f := &follower{t: t, seed: seed, dm: New(w, nil)}
	f.dm.Join(1, Arrival{Guest: Guest{ID: 1, Name: "ada"}, Seed: seed, Day: "2030-01-01"})
	f.reply = f.dm.Outcome().Views[0].View
	return f
}

func (f *follower) state() *rules.State { return f.dm.stateOf(f.dm.seats[1], "2030-01-01") }

func (f *follower) send(line string) {
	f.dm.Line(1, line, "2030-01-01")
	f.reply = replyIn(f.dm.Outcome().Views)
	text := strings.Join(blockLines(f.reply.Blocks), "\n")
	f.log = append(f.log, "> "+line+"\n"+text)
	if strings.Contains(text, "You fall.") {
		f.falls++
	}
}

func (f *follower) fail(format string, args ...any) {
	f.t.Helper()
	f.t.Fatalf("%s\nseed %d: %s", strings.Join(f.log[max(len(f.log)-40, 0):], "\n"), f.seed, fmt.Sprintf(format, args...))
}

var misreadings = []string{parser.CodeUnknown, parser.CodeGrammar, parser.CodeNotHere, parser.CodeAmbiguous, parser.CodeMissing}

// obey asks until a hint gives a command, and sends it.
func (f *follower) obey() {
	for range 3 {
		f.send("hint")
		if try := f.reply.Try; try != "" {
			f.tries++
			f.send(try)
			if slices.Contains(misreadings, f.reply.Error) {
				f.fail("the hint's command was not understood")
			}
			return
		}
	}
	f.fail("three hints in a row gave no command")
}

func (f *follower) obeyUntil(isDone func(view.State) bool) {
	for range mostHints {
		if isDone(f.reply.State) {
			return
		}
		f.obey()
	}
	f.fail("%d hints did not finish the game", mostHints)
}

func isSpared(s view.State) bool { return s.Ending == "spared" }

// blunder types lines at random. It does not quit, and starts afresh only rarely.
func (f *follower) blunder(dice *rand.Rand, lines int) {
	for range lines {
		line := fillShape(commandShapes[dice.IntN(len(commandShapes))], f.dm.read(f.state(), "").Things(""), dice.IntN)
		if line != "quit" {
			f.send(line)
		}
	}
	f.send("no")
}

// seedsToPlay is $CLEW_SEEDS, or else a few.
func seedsToPlay() uint64 {
	if seeds, err := strconv.ParseUint(os.Getenv("CLEW_SEEDS"), 10, 64); err == nil {
		return seeds
	}
	return suite.Choose[uint64](1, 4)
}

func TestHintsAloneSpareHim(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	starts := map[string]func(*follower, *rand.Rand){
		"new":            func(*follower, *rand.Rand) {},
		"after blunders": func(f *follower, dice *rand.Rand) { f.blunder(dice, 300) },
		"with blunders on the way": func(f *follower, dice *rand.Rand) {
			for range 8 {
				for range dice.IntN(50) {
					f.obey()
				}
				f.blunder(dice, 60)
			}
		},
	}
	for name, start := range starts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var tries, falls []int
			for seed := range seedsToPlay() {
				f := newFollower(t, w, seed+1)
				start(f, rand.New(rand.NewPCG(seed, 0)))
				f.tries, f.falls = 0, 0
				f.obeyUntil(isSpared)
				tries = append(tries, f.tries)
				falls = append(falls, f.falls)
			}
			t.Logf("%d games took from %d to %d commands, and at most %d falls", len(tries), slices.Min(tries), slices.Max(tries), slices.Max(falls))
		})
	}
}

func TestHintsGetOutOfTightSpots(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	seeds := map[string]uint64{
		"the way home lies through two hounds that were just outrun":   94,
		"one bat is here with a crab, and another is in sight":         282,
		"the way home is a corridor down which two boars would charge": 334,
	}
	for spot, seed := range seeds {
		t.Run(spot, func(t *testing.T) { newFollower(t, shippedWorld(t), seed).obeyUntil(isSpared) })
	}
}

// With no riddles to pay for gear, hints alone may not earn enough of it.
func TestHintsWinAWorldWithNoStoryForOneWhoIsWellArmed(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.editWorld("no-story", "")
	w, err := world.Load(s.files, "data")
	if err != nil {
		t.Fatal(err)
	}
	for seed := range seedsToPlay() {
		f := newFollower(t, w, seed+1)
		f.state().Carry("sword", 1)
		f.state().Carry("scale armour", 1)
		f.obeyUntil(func(s view.State) bool { return s.Won })
		if f.reply.State.Ending != "" {
			t.Errorf("a world that names no ending reached %q", f.reply.State.Ending)
		}
	}
}

func TestOneWhoSlewHimCanStillSpareHim(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	f := newFollower(t, w, 1)
	// As a winner saved by 1.0 stands: every door open, every monster dead, and no fact set.
	s := f.state()
	for _, level := range w.Levels {
		rules.Do(s, rules.Place{At: level.Entrance()})
		s.Visiting.Foes.Clear()
		for _, door := range level.Doors {
			s.Visiting.Locks.Set(door.Slot, world.Open)
		}
	}
	rules.Do(s, rules.Place{At: w.Park()})
	s.Facts.Clear()
	s.Won = true
	f.send("look")
	if ending := f.reply.State.Ending; ending != "slain" {
		t.Errorf("the ending is %q", ending)
	}
	f.obeyUntil(isSpared)
	if solved, all := f.state().RiddlesSolved(); solved != all || all != len(w.Levels) {
		t.Errorf("%d of %d riddles are solved", solved, all)
	}
}
