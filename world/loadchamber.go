package world

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"

	"clew/world/internal/tomlfile"
	"clew/world/logic"
	"clew/world/mazefile"
)

const maxChamberPuzzles = 20

// readChamber must come after the level's places.
func (d *draft) readChamber(t *tomlfile.Table) {
	t.Require("name")
	c := &Chamber{
		Name:        t.Text("name"),
		Words:       t.Names("words"),
		Description: t.Text("description"),
		Intro:       t.Text("intro"),
		Series:      cmp.Or(choose(t, "series", []Series{DailySeries, DeepSeries}), AuthoredSeries),
	}
	if t.Has("name") {
		d.checkChamberName(t, c.Name)
	}
	d.hang(t, c)
	if t.Has("series") {
		d.readSeries(t, c)
	} else {
		d.readPuzzles(t, c)
	}
	d.world.Chambers = append(d.world.Chambers, c)
}

// checkChamberName keeps names apart, since saves know a chamber by its name.
func (d *draft) checkChamberName(t *tomlfile.Table, name string) {
	d.checkName(t, "name", PlaceNoun, name, nil)
	if slices.ContainsFunc(d.world.Chambers, func(other *Chamber) bool { return slug(other.Name) == slug(name) }) {
		t.Fault("name", "the world already has a chamber called %q", name)
	}
}

// hang puts a chamber on its place.
func (d *draft) hang(t *tomlfile.Table, c *Chamber) {
	square, ok := d.square(t, "chamber")
	c.At = d.At(square)
	if !ok {
		return
	}
	place := c.At.Place()
	switch {
	case place == nil:
		t.Fault("at", "a chamber opens off a place, and there is no [[place]] at %v", square)
	case place.Chamber != nil:
		t.Fault("at", "there is already the chamber %q at %v", place.Chamber.Name, square)
	default:
		place.Chamber = c
	}
}

func (d *draft) readSeries(t *tomlfile.Table, c *Chamber) {
	for _, key := range []string{"puzzles", "outro", "items", "coins"} {
		t.Allow(key)
		if t.Has(key) {
			t.Fault(key, `a chamber with a "series" makes its own puzzles and has no last one, so it cannot have %q`, key)
		}
	}
	switch {
	case c.Series == AuthoredSeries:
		return // the choice was at fault, which has been reported
	case d.Level != d.world.Town:
		t.Fault("series", "the series %q is open to all from the start, so its chamber must be in the town", c.Series)
	case d.world.ChamberOf(c.Series) != nil:
		t.Fault("series", "the town already has a chamber of the series %q", c.Series)
	default:
		d.world.generated.chambers[c.Series] = c
	}
}

func (d *draft) readPuzzles(t *tomlfile.Table, c *Chamber) {
	c.Outro = t.Text("outro")
	c.Items = d.itemsButKeys(t, "items")
	c.Coins = t.Number("coins", 0, 0, maxNumber)
	files := t.Texts("puzzles")
	if len(files) == 0 || len(files) > maxChamberPuzzles {
		t.Fault("puzzles", `a chamber needs "puzzles", a list of from 1 to %d files of logic mazes`, maxChamberPuzzles)
		return
	}
	for i, written := range files {
		file, solution := d.readPuzzle(t, written)
		if solution == nil {
			continue
		}
		id := puzzleID(AuthoredSeries, slug(c.Name)+"/"+strconv.Itoa(i+1))
		level := c.newPuzzle(id, fmt.Sprintf("%d of %d", i+1, len(files)), solution)
		level.File = path.Base(file)
		c.Puzzles = append(c.Puzzles, level)
		d.world.levels[id] = level
	}
}

// readPuzzle gives no solution where it has reported why not.
func (d *draft) readPuzzle(t *tomlfile.Table, written string) (file string, solution *logic.Solution) {
	file, found := d.findFile(t, "puzzles", written)
	if !found {
		return "", nil
	}
	read := d.readMazeFile(file, mazefile.Options{})
	if read == nil {
		return "", nil
	}
	if read.Puzzle == nil {
		t.Fault("puzzles", `%s is not a logic maze: it needs a first line such as "rules: ice"`, d.Label(file))
		return "", nil
	}
	solution, err := logic.Solve(read.Puzzle)
	switch {
	case err != nil:
		d.Fault(d.Label(file), 0, err.Error())
	case solution.Par() < 0:
		d.Fault(d.Label(file), 0, "no route reaches the goal, so the chamber could never be finished")
	default:
		return file, solution
	}
	return "", nil
}
