package world_test

import (
	"strings"
	"sync"
	"testing"

	"clew/world"
)

const (
	rinkFile = "levels/rink.txt"
	rink     = "rules: ice\n+---+---+\n| S     |\n+   +   +\n|     G |\n+---+---+\n"
	// chamber has its keys on lines 11 to 13 of the ditch's file.
	chamber = "\n[[place]]\nat = '2,2'\nname = 'Culvert'\n[[chamber]]\nat = '2,2' # on it\nname = 'Rink'\npuzzles = ['rink.txt']\n"
	// deep has its keys on lines 27 to 29 of the town's.
	deep = "[[chamber]]\nat = '0,0'\nname = 'Shaft'\nseries = 'deep'\n"
)

func withChamber(edits ...edit) edit {
	return all(add(ditch, chamber), add(rinkFile, rink), add("town.toml", deep), all(edits...))
}

func TestEachMistakeInAChamberIsReportedOnce(t *testing.T) {
	for want, change := range map[string]edit{
		``: all(),
		`levels/1-ditch.toml:11: a chamber opens off a place`:         swap(ditch, "'2,2' # on it", "'1,3'"),
		`levels/1-ditch.toml:12: the world already has a chamber`:     swap(ditch, "'Rink'", "'shaft'"),
		`levels/1-ditch.toml:12: "Ri/nk" cannot be a name`:            swap(ditch, "'Rink'", "'Ri/nk'"),
		`levels/1-ditch.toml:13: there is no file levels/pond.txt`:    swap(ditch, "rink.txt", "pond.txt"),
		`levels/1-ditch.toml:13: "puzzles" must name a file inside`:   swap(ditch, "rink.txt", "../../rink.txt"),
		`levels/1-ditch.toml:13: levels/1-ditch.txt is not a logic`:   swap(ditch, "rink.txt", "1-ditch.txt"),
		`levels/1-ditch.toml:13: a chamber needs "puzzles"`:           swap(ditch, "'rink.txt'", strings.Repeat("'rink.txt',", 21)),
		`levels/1-ditch.toml:13: the series "daily" is open to all`:   swap(ditch, "puzzles = ['rink.txt']", "series = 'daily'"),
		`levels/1-ditch.toml:14: the tin key is a key`:                add(ditch, "items = ['tin key']"),
		`levels/1-ditch.toml:15: there is already the chamber "Rink"`: add(ditch, "[[chamber]]\nat = '2,2'\nname = 'Pond'\npuzzles = 'rink.txt'"),
		`levels/rink.txt:3: `:                                          swap(rinkFile, "S     |", "S   W |"),
		`levels/rink.txt: no route reaches the goal`:                   swap(rinkFile, "+   +   +", "+---+---+"),
		`levels/3-moat.toml:1: levels/rink.txt is a logic maze, which`: add("levels/3-moat.toml", "maze = 'rink.txt'"),
		`town.toml:29: "series" cannot be "weekly"`:                    swap("town.toml", "'deep'", "'weekly'"),
		`town.toml:30: a chamber with a "series" makes its own`:        add("town.toml", "coins = 5"),
		`town.toml:33: the town already has a chamber of the series`:   add("town.toml", "[[chamber]]\nat = '0,1'\nname = 'Pit'\nseries = 'deep'"),
	} {
		got := remarks(t, withChamber(change))
		if !strings.HasPrefix(got, want) || strings.Contains(got, "\n") || (want == "") != (got == "") {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAGeneratedPuzzleIsMadeOnceForAllWhoAsk(t *testing.T) {
	files := hamlet(t)
	withChamber()(files)
	w := files.load(t)
	levels := make([]*world.Level, 8)
	var asking sync.WaitGroup
	for i := range levels {
		asking.Go(func() { levels[i] = w.Level(world.DeepID(2)) })
	}
	asking.Wait()
	for _, level := range levels {
		if level != levels[0] || level.Name != "Shaft, depth 2" {
			t.Fatalf("got %+v", level)
		}
	}
	for _, id := range []string{"deep/0", "deep/x", "chamber/rink/2", world.DailyPuzzleID("2030-01-01")} {
		if w.Level(id) != nil {
			t.Errorf("the world has a level %s", id)
		}
	}
}
