package main

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	_ "github.com/mattn/go-sqlite3"
	"golang.org/x/sync/errgroup"

	"clew/cmd/internal/lobby/names"
)

// saves is a database, and the characters in it.
type saves struct {
	db string
	// world is a folder of mazes, or empty for the shipped world.
	world      string
	characters []character
	// program, if set, serves the database in place of clew.
	program string
}

// character stands where it can take one step and then the step back, for ever.
type character struct {
	name  string
	moves [2]string
}

func nameOf(i int) string { return fmt.Sprint("player", i) }

func (b *bench) newSaves(world string) *saves {
	b.databases++
	return &saves{db: filepath.Join(b.dir, fmt.Sprint(b.databases, ".db")), world: world}
}

// script is the lines that take a character to its place, and the moves that it can make there.
type script struct {
	lines []string
	moves [2]string
}

// populate plays each script on the real server, and then copies those characters until there are enough.
func (b *bench) populate(ctx context.Context, saved *saves, count int, scripts []script) error {
	scripts = scripts[:min(count, len(scripts))]
	for i := range count {
		saved.characters = append(saved.characters, character{nameOf(i), scripts[i%len(scripts)].moves})
	}
	s, err := b.start(ctx, saved, false)
	if err != nil {
		return err
	}
	err = s.playScripts(ctx, saved.characters, scripts)
	s.stop()
	if err != nil {
		return err
	}
	return saved.copyCharacters(ctx, len(scripts))
}

func (s *server) playScripts(ctx context.Context, characters []character, scripts []script) error {
	players, err := s.joinAll(ctx, characters[:len(scripts)])
	if err != nil {
		return err
	}
	defer players.close()
	var playing errgroup.Group
	for i, c := range players {
		playing.Go(func() error {
			for _, line := range scripts[i].lines {
				c.setDeadline(0)
				if err := c.ask(line); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return playing.Wait()
}

func (s *saves) open(mode string) (*sql.DB, error) {
	return sql.Open("sqlite3", "file:"+url.PathEscape(s.db)+"?_busy_timeout=5000&_foreign_keys=on&mode="+mode)
}

// copySaves is for a second server to run beside the first.
func (b *bench) copySaves(ctx context.Context, original *saves) (*saves, error) {
	db, err := original.open("rw")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	copied := b.newSaves(original.world)
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", copied.db)
	return copied, err
}

// moves is the number of steps that all characters have on disk. The floor has no saves.
func (s *saves) moves() (moves int, err error) {
	if s == nil {
		return 0, nil
	}
	db, err := s.open("ro")
	if err != nil {
		return 0, err
	}
	defer db.Close()
	err = db.QueryRow(`SELECT coalesce(sum(moves), 0) FROM players`).Scan(&moves)
	return moves, err
}

// copyCharacters gives each character after the originals an account, and every row of one of them.
func (s *saves) copyCharacters(ctx context.Context, originals int) error {
	db, err := s.open("rw")
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it fails once Commit has been called
	if _, err := tx.Exec(`PRAGMA defer_foreign_keys = on; CREATE TEMP TABLE copies (copy INTEGER, original INTEGER)`); err != nil {
		return err
	}
	for i := originals; i < len(s.characters); i++ {
		if err := addAccount(tx, s.characters[i].name, s.characters[i%originals].name); err != nil {
			return err
		}
	}
	if err := copyRows(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func addAccount(tx *sql.Tx, text, original string) error {
	name, err := names.Parse(text)
	if err != nil {
		return err
	}
	var id int64
	err = tx.QueryRow(`INSERT INTO accounts (name, folded) VALUES (?, ?) RETURNING id`, name.Text, name.Folded).Scan(&id)
	if err != nil {
		return err
	}
	for _, look := range name.Looks {
		if _, err := tx.Exec(`INSERT OR IGNORE INTO account_looks VALUES (?, ?)`, look, id); err != nil {
			return err
		}
	}
	_, err = tx.Exec(`INSERT INTO copies SELECT ?, id FROM accounts WHERE folded = ?`, id, original)
	return err
}

// copyRows has SQLite write a statement for each table of the game, so that a new one is copied too.
func copyRows(tx *sql.Tx) error {
	var statements string
	err := tx.QueryRow(`
		WITH owned AS (
			SELECT t.name, c.name AS owner FROM sqlite_schema t, pragma_table_info(t.name) c
			WHERE t.type = 'table' AND c.name = iif(t.name = 'players', 'id', 'player'))
		SELECT group_concat(format('INSERT INTO %s SELECT %s FROM copies JOIN %s t ON t.%s = original;', name,
			(SELECT group_concat(iif(c.name = owner, 'copy', 't.' || c.name), ', ' ORDER BY cid) FROM pragma_table_info(owned.name) c),
			name, owner), ' ')
		FROM owned`).Scan(&statements)
	if err != nil {
		return err
	}
	_, err = tx.Exec(statements + `
		INSERT INTO account_keys (account_id, fingerprint, label, signed)
		SELECT copy, fingerprint, label, signed FROM copies JOIN account_keys ON account_id = original`)
	return err
}

func (s *saves) walSize() (float64, error) {
	info, err := os.Stat(s.db + "-wal")
	if err != nil {
		return 0, err
	}
	return float64(info.Size()), nil
}
