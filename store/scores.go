package store

import (
	"database/sql"
	"errors"
)

// Score is one line of a scoreboard.
type Score struct {
	Name                  string
	Moves, Deepest, Coins int
	Assisted              bool
}

// Scores are the boards, best first. Banned players are left off.
type Scores struct {
	// Winners are ranked by their moves to the ending, and Explorers by depth and then by coins.
	Winners, Explorers []Score
	// Daily is ranked by moves, with the assisted runs after the rest.
	Daily []Score
}

// Each board's query takes its length last. A tie goes to the older account.
const (
	winnersQuery = `SELECT name, deepest, coins + banked, won_in, 0 FROM players JOIN accounts USING (id)
		WHERE won AND NOT banned ORDER BY won_in, id LIMIT ?`
	explorersQuery = `SELECT name, deepest, coins + banked, moves, 0 FROM players JOIN accounts USING (id)
		WHERE deepest > 0 AND NOT banned ORDER BY deepest DESC, coins + banked DESC, id LIMIT ?`
	dailyQuery = `SELECT name, deepest, coins + banked, visits.moves, assisted FROM players JOIN accounts USING (id)
		JOIN visits ON player = id
		WHERE visits.level = ? AND finished AND NOT banned ORDER BY assisted, visits.moves, id LIMIT ?`
)

// Scores reads the top of each board, with the finishers of one day's maze, given by its level's ID.
func (s *Store) Scores(daily string, top int) (boards Scores, err error) {
	err = s.readScores(func(tx *sql.Tx) error {
		return errors.Join(
			readBoard(tx, &boards.Winners, winnersQuery, top),
			readBoard(tx, &boards.Explorers, explorersQuery, top),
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
