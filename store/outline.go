package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"os"

	"clew/world"
	"clew/world/fileerr"
)

// Outline is what a database knows of the world that it was last run with.
type Outline struct {
	world.Outline
	// Sources are where its mazes have been read from, the latest first. Only a world of plain mazes has any.
	Sources []Source `json:"sources"`

	// WorldID is the ID that the world had when the database was made.
	WorldID string `json:"-"`
	// Partial means that none was saved, as in format 1. Levels then has only those that were visited, in no order.
	Partial bool `json:"-"`
}

// Source is a maze file or a folder of them, and the rule that it was played by, if one was chosen.
type Source struct {
	Path string `json:"path"`
	Rule string `json:"rule"`
}

// SaveOutline writes nothing if the outline has not changed, so that a server can start on a full disk.
func (s *Store) SaveOutline(outline Outline) error {
	text, err := json.Marshal(outline)
	if err != nil {
		return err
	}
	return s.change("INSERT INTO outline VALUES (1, ?1) ON CONFLICT DO UPDATE SET json = ?1 WHERE json != ?1", string(text))
}

// ReadOutline changes nothing. The database may be in use, or of an older format.
func ReadOutline(path string) (outline Outline, err error) {
	err = inspect(path, func(db *sql.DB, version int) error {
		outline, err = readOutline(db, version)
		return err
	})
	return outline, err
}

// inspect lends a read-only connection to a database of any world, in any format that this release knows.
func inspect(path string, read func(db *sql.DB, version int) error) error {
	if !haveCgo {
		return errNoCgo
	}
	info, err := os.Stat(path)
	if err != nil {
		return fileerr.Named(path, err)
	}
	if !info.Mode().IsRegular() {
		return fileerr.Named(path, errNotAFile)
	}
	if err := checkWALUnlessInUse(followLinks(path)); err != nil {
		return fileerr.Named(path, err)
	}
	db := openToInspect(followLinks(path))
	defer db.Close()
	id, err := checkFormat(db)
	if err != nil {
		return fileerr.Named(path, err)
	}
	if id == (identity{}) {
		return fileerr.Named(path, errors.New("empty, so it holds no saves"))
	}
	return fileerr.Named(path, read(db, id.version))
}

func readOutline(db *sql.DB, version int) (outline Outline, err error) {
	if err := db.QueryRow("SELECT id FROM world").Scan(&outline.WorldID); err != nil {
		return outline, err
	}
	var text []byte
	if version > 1 {
		if err := db.QueryRow("SELECT (SELECT json FROM outline)").Scan(&text); err != nil {
			return outline, err
		}
	}
	if text != nil {
		err = json.Unmarshal(text, &outline)
		return outline, err
	}
	outline.Partial = true
	var level world.LevelOutline
	err = snapshot(db, func(tx *sql.Tx) error {
		return eachRow(tx, "SELECT DISTINCT level, layout FROM visits ORDER BY level", nil, []any{&level.ID, &level.Layout}, func() {
			if world.IsNumbered(level.ID) {
				outline.Levels = append(outline.Levels, level)
			}
		})
	})
	return outline, err
}
