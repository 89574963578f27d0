package store

import (
	"database/sql"
	"errors"

	"clew/world"
)

// Score is one line of a scoreboard.
type Score struct {
	Name                  string
	Moves, Deepest, Coins int
	Assisted              bool
}

// Scores are the boards, best first. Banned players are left off.
type Scores struct {
	// Winners are ranked by their moves to the ending, and Explorers by depth and then by coins. Each is a character's best game.
	Winners, Explorers []Score
	// Daily is ranked by moves, with the assisted runs after the rest.
	Daily []Score
}

// Each board's query takes its length last. A tie goes to the older account.
const (
	// These two take the better of the game under way and the record of those before a restart.
	winnersQuery = `SELECT accounts.name, deepest, coins + banked, iif(NOT won OR win.value < won_in, win.value, won_in) AS fewest, 0
		FROM players JOIN accounts USING (id)
		LEFT JOIN records AS win ON win.player = id AND win.name = ?
		WHERE fewest IS NOT NULL AND NOT banned ORDER BY fewest, id LIMIT ?`
	explorersQuery = `SELECT name, iif(was_better, old_depth, deepest) AS depth, iif(was_better, old_riches, coins + banked) AS riches, moves, 0
		FROM (SELECT id, deepest, coins, banked, moves, reach.value AS old_depth, coalesce(purse.value, 0) AS old_riches,
				(reach.value, purse.value) > (deepest, coins + banked) AS was_better
			FROM players
			LEFT JOIN records AS reach ON reach.player = id AND reach.name = ?
			LEFT JOIN records AS purse ON purse.player = id AND purse.name = ?)
		JOIN accounts USING (id)
		WHERE depth > 0 AND NOT banned ORDER BY depth DESC, riches DESC, id LIMIT ?`
	dailyQuery = `SELECT name, deepest, coins + banked, visits.moves, assisted FROM players JOIN accounts USING (id)
		JOIN visits ON player = id
		WHERE visits.level = ? AND finished AND NOT banned ORDER BY assisted, visits.moves, id LIMIT ?`
)

// Scores reads the top of each board, with the finishers of one day's maze, given by its level's ID.
func (s *Store) Scores(daily string, top int) (boards Scores, err error) {
	err = s.readScores(func(tx *sql.Tx) error {
		return errors.Join(
			readBoard(tx, &boards.Winners, winnersQuery, world.WinRecord, top),
			readBoard(tx, &boards.Explorers, explorersQuery, world.DeepestRecord, world.RichesRecord, top),
			readBoard(tx, &boards.Daily, dailyQuery, daily, top),
		)
	})
	return boards, err
}

func (s *Store) readScores(read func(*sql.Tx) error) error {
	s.scoring.Lock()
	defer s.scoring.Unlock()
	return s.snapshot(read)
}

func readBoard(tx *sql.Tx, board *[]Score, query string, args ...any) error {
	var score Score
	fields := []any{&score.Name, &score.Deepest, &score.Coins, &score.Moves, &score.Assisted}
	return eachRow(tx, query, args, fields, func() { *board = append(*board, score) })
}
