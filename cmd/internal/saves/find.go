package saves

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"clew/store"
	"clew/world"
)

// candidate is a database of plain mazes, in the data folder.
type candidate struct {
	path    string
	kinship kinship
	// shared counts the mazes in common.
	shared   int
	modified time.Time
}

func (c candidate) compare(other candidate) int {
	return cmp.Or(cmp.Compare(c.kinship, other.kinship), cmp.Compare(c.shared, other.shared), c.modified.Compare(other.modified))
}

// findAmongMazes chooses the database for plain mazes, given the path that their ID names. One that
// may belong to other mazes too is copied, so that a wrong guess costs nobody their progress.
func (r Request) findAmongMazes(usual string) (string, error) {
	candidates, err := r.candidates(usual)
	if err != nil {
		return "", err
	}
	best := slices.MaxFunc(append(candidates, candidate{}), candidate.compare)
	if best.kinship >= sameMazes {
		return best.path, nil
	}
	if _, err := store.ReadOutline(usual); err != nil && exists(usual) {
		return usual, nil //nolint:nilerr // opening it says what is wrong, and what to do
	}
	fresh := usual
	for n := 2; exists(fresh); n++ {
		fresh = fmt.Sprintf("%s-%d.db", strings.TrimSuffix(usual, ".db"), n)
	}
	switch best.kinship {
	case sharedName:
		r.note("These mazes start with new saves. If they replace those of %s, name that file with --db.", best.path)
	case sameNames, sharedMaze, formerSource:
		if err := store.Backup(best.path, fresh); err != nil {
			return "", err
		}
		r.note("The mazes have changed. Their saves go on in %s, a copy of %s.", fresh, best.path)
	}
	return fresh, nil
}

func (r Request) candidates(usual string) (candidates []candidate, err error) {
	folder := filepath.Dir(usual)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	// This leaves out a copy that someone has made beside a database, such as "NAME-old.db".
	ownName := regexp.MustCompile(`^` + r.Command + `-mazes-[0-9a-f]{16}(-\d+)?\.db$`)
	for _, entry := range entries {
		if !ownName.MatchString(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		saved, err := store.ReadOutline(path)
		if err != nil {
			r.note("Passed over %v", err)
			continue
		}
		kinship := r.kinshipWith(saved)
		belongsToOthers := kinship <= sharedMaze && !r.couldSucceed(saved)
		if kinship == unrelated || belongsToOthers {
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		shared := countShared(r.levels, saved.Levels, layoutOf)
		candidates = append(candidates, candidate{path, kinship, shared, info.ModTime()})
	}
	return candidates, nil
}

// couldSucceed reports whether the mazes could be a database's own, moved and changed. They are not if
// those are still in their place, or if these are one file out of what was a folder.
func (r Request) couldSucceed(saved store.Outline) bool {
	if len(saved.Sources) > 0 && exists(saved.Sources[0].Path) {
		return false
	}
	info, err := os.Stat(r.Source.Path)
	isFolder := err == nil && info.IsDir()
	wasOneMaze := len(saved.Levels) == 1 && world.MazesID(layoutsOf(saved.Levels)) == saved.WorldID
	return isFolder || wasOneMaze
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
