package world

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"clew/world/logic"
	"clew/world/mazefile"
)

// WithMazes returns a world with this one's town, whose levels are maze files, plain or logic.
// Its ID is MazesID.
func (w *World) WithMazes(files []*mazefile.File) (*World, error) {
	if len(files) == 0 || len(files) > maxLevels {
		return nil, fmt.Errorf("there are %d mazes, and a game needs from 1 to %d", len(files), maxLevels)
	}
	bare := *w
	bare.Bare = true
	bare.keepOnlyTown()
	bare.Welcome, bare.Ending = w.bare.welcome, w.bare.ending
	bare.Newcomer.HealthPerLevel = 0
	names := levelNames(files)
	layouts := make([]int64, len(files))
	for i, file := range files {
		level := w.template
		level.ID = bare.freeID(names[i])
		level.Name = names[i]
		level.File = filepath.Base(file.Name)
		level.Format = string(file.Format)
		if err := level.setMaze(file); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		bare.addLevel(&level)
		layouts[i] = level.Layout
	}
	bare.ID = MazesID(layouts)
	return &bare, nil
}

// MazesID is the ID of a world of plain mazes, which comes from their layouts in any order, and not from their names.
func MazesID(layouts []int64) string {
	sum := sha256.Sum256(fmt.Append(nil, slices.Sorted(slices.Values(layouts))))
	return "mazes-" + hex.EncodeToString(sum[:8])
}

var mazesID = regexp.MustCompile(`^mazes-[0-9a-f]{16}$`)

// IsMazesID reports whether MazesID could have made an ID.
func IsMazesID(id string) bool { return mazesID.MatchString(id) }

// keepOnlyTown forgets the levels, and the chambers that open off them.
func (w *World) keepOnlyTown() {
	w.forgetStory()
	w.Levels = nil
	w.levels = map[string]*Level{townID: w.Town}
	w.Chambers = slices.DeleteFunc(slices.Clone(w.Chambers), func(c *Chamber) bool { return c.At.Level != w.Town })
	for _, c := range w.Chambers {
		for _, level := range c.Puzzles {
			w.levels[level.ID] = level
		}
	}
}

func (l *Level) setMaze(file *mazefile.File) error {
	if file.Puzzle == nil {
		l.Maze = file.Maze
		l.finish(nil, nil)
		return nil
	}
	solution, err := logic.Solve(file.Puzzle)
	if err != nil {
		return err
	}
	l.setPuzzle(solution)
	return nil
}

// levelNames names each level for its file. Where files share a name, as a class's
// submissions do, their folders tell them apart.
func levelNames(files []*mazefile.File) []string {
	names := make([]string, len(files))
	uses := map[string]int{}
	for i, file := range files {
		names[i] = nameOfFile(file.Name)
		uses[names[i]]++
	}
	for i, file := range files {
		if uses[names[i]] > 1 {
			names[i] = filepath.Base(filepath.Dir(file.Name)) + "/" + names[i]
		}
	}
	return names
}

func nameOfFile(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// IDOfFile is the ID that a plain maze's level has, unless another level has taken it.
func IDOfFile(path string) string { return idOfName(nameOfFile(path)) }

func idOfName(name string) string {
	id := cmp.Or(slug(name), "maze")
	if IsDaily(id + "-") {
		return "maze-" + id
	}
	return id
}

// freeID makes an ID of a name, unlike that of any level so far or of a day's maze.
func (w *World) freeID(name string) string {
	stem := idOfName(name)
	id := stem
	for n := 2; w.levels[id] != nil; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}
