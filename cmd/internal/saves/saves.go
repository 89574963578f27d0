// Package saves finds and opens the database for a world. An authored world keeps its ID. That of plain
// mazes changes with any one of them, so their database is known by what it has in common with them.
package saves

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"clew/cmd/internal/datadir"
	"clew/cmd/internal/show/text"
	"clew/store"
	"clew/world"
)

// maxSources is how many of the places that its mazes were read from a database remembers.
const maxSources = 20

// Request says what is to be played.
type Request struct {
	// Command is "play" or "serve", which each have their own databases.
	Command string
	// File is the one that the user named, if any.
	File  string
	World *world.World
	// Source is where the world was read from.
	Source store.Source
	// Notes is told where the choice of database was a guess.
	Notes io.Writer

	levels []world.LevelOutline
}

// Open gives the database and its path, having saved the world's outline in it.
func Open(r Request) (saves *store.Store, path string, err error) {
	outline := store.Outline{Outline: r.World.Outline()}
	r.levels = outline.Levels
	r.Source.Path = lastingPath(r.Source.Path)
	path, err = r.choose()
	if err != nil {
		return nil, "", err
	}
	worldID := r.World.ID
	if r.World.Bare {
		// A file that cannot be read here is new, or store.Open says what is wrong with it.
		saved, _ := store.ReadOutline(path)
		if world.IsMazesID(saved.WorldID) {
			// With no level known, nobody has any progress to lose.
			if r.kinshipWith(saved) == unrelated && len(saved.Levels) > 0 {
				return nil, "", errOtherMazes(path, saved)
			}
			if err := r.checkNoneIsBroken(saved); err != nil {
				return nil, "", err
			}
			worldID = saved.WorldID
		}
		outline.Sources = putFirst(r.Source, saved.Sources)
	}
	saves, err = store.Open(path, worldID)
	if err != nil {
		return nil, "", err
	}
	if err := saves.SaveOutline(outline); err != nil {
		_ = saves.Close()
		return nil, "", fmt.Errorf("%s: %w", path, err)
	}
	return saves, path, nil
}

func (r Request) choose() (string, error) {
	if r.File != "" {
		return r.File, nil
	}
	usual, err := datadir.Database(r.Command, r.World.ID)
	if err != nil || !r.World.Bare {
		return usual, err
	}
	return r.findAmongMazes(usual)
}

// checkNoneIsBroken refuses a folder that still has the file of a saved maze, though it gave no level.
// A slip in an edit would otherwise count as a removal, and cost everyone their progress in that maze.
func (r Request) checkNoneIsBroken(saved store.Outline) error {
	entries, _ := os.ReadDir(r.Source.Path) // none for a single file, which has been read
	for _, entry := range entries {
		id := world.IDOfFile(entry.Name())
		i := slices.IndexFunc(saved.Levels, func(l world.LevelOutline) bool { return l.ID == id })
		if i < 0 || entry.IsDir() {
			continue
		}
		carriesOn := func(l world.LevelOutline) bool { return l.ID == id || l.Layout == saved.Levels[i].Layout }
		if !slices.ContainsFunc(r.levels, carriesOn) {
			return fmt.Errorf("%s: this maze has saves, and can no longer be read\n"+
				"Mend it. Or move it out of the folder, which drops everyone's progress in it", filepath.Join(r.Source.Path, entry.Name()))
		}
	}
	return nil
}

func (r Request) note(format string, args ...any) {
	fmt.Fprintln(r.Notes, text.Clean(fmt.Sprintf(format, args...)))
}

// lastingPath is absolute. It is empty for a pipe, whose name will stand for other mazes next time.
func lastingPath(path string) string {
	info, err := os.Stat(path)
	isLasting := err == nil && (info.IsDir() || info.Mode().IsRegular())
	if !isLasting {
		return ""
	}
	absolute, _ := filepath.Abs(path)              // empty if it fails
	return strings.ToValidUTF8(absolute, "\uFFFD") // as JSON will have it
}

func putFirst(source store.Source, sources []store.Source) []store.Source {
	if source.Path == "" {
		return sources
	}
	others := slices.DeleteFunc(sources, func(other store.Source) bool { return other == source })
	return append([]store.Source{source}, others[:min(len(others), maxSources-1)]...)
}

// errOtherMazes is for a database that was most likely named by mistake. To go on would wipe its progress.
func errOtherMazes(path string, saved store.Outline) error {
	return fmt.Errorf("%s: holds the saves of another world: its mazes, such as %q, share no name, walls or folder with these\n"+
		"Name another file with --db. To carry its players on, start once with one of its mazes in a folder among these",
		path, saved.Levels[0].ID)
}
