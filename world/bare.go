package world

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"clew/world/mazefile"
)

// WithMazes returns a world with this one's town, whose levels are plain maze files.
// Its ID comes from the mazes' walls and ends, so that renaming a file keeps the saves.
func (w *World) WithMazes(files []*mazefile.File) (*World, error) {
	if len(files) == 0 || len(files) > maxLevels {
		return nil, fmt.Errorf("there are %d mazes, and a game needs from 1 to %d", len(files), maxLevels)
	}
	bare := *w
	bare.Bare, bare.Levels, bare.levels = true, nil, map[string]*Level{townID: w.Town}
	bare.Welcome, bare.Ending, bare.Newcomer.HealthPerLevel = w.bare.welcome, w.bare.ending, 0
	sum := sha256.New()
	for _, file := range files {
		level := w.template
		level.File, level.Format, level.Maze = filepath.Base(file.Name), string(file.Format), file.Maze
		level.Name = strings.TrimSuffix(level.File, filepath.Ext(level.File))
		level.ID = bare.freeID(level.Name)
		level.finish(nil, nil)
		bare.addLevel(&level)
		fmt.Fprintln(sum, level.Layout)
	}
	bare.ID = "mazes-" + hex.EncodeToString(sum.Sum(nil)[:8])
	return &bare, nil
}

func (w *World) freeID(name string) string {
	stem := cmp.Or(slug(name), "maze")
	if IsDaily(stem + "-") {
		stem = "maze-" + stem
	}
	id := stem
	for n := 2; w.levels[id] != nil; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}
