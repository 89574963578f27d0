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

// Scores reads the top of each board, with the finishers of one day's maze, given by its level's ID.
func (s *Store) Scores(daily string, top int) (boards Scores, err error) {
	s.scoring.Lock()
	defer s.scoring.Unlock()
	err = s.snapshot(func(tx *sql.Tx) error {
		read := func(board *[]Score, columns, rest string, args ...any) error {
			var score Score
			query := "SELECT name, deepest, coins + banked, " + columns + " FROM players JOIN accounts USING (id) " + rest + ", id LIMIT ?"
			return eachRow(tx, query, append(args, top), []any{&score.Name, &score.Deepest, &score.Coins, &score.Moves, &score.Assisted},
				func() { *board = append(*board, score) })
		}
		return errors.Join(
			read(&boards.Winners, "won_in, 0", "WHERE won AND NOT banned ORDER BY won_in"),
			read(&boards.Explorers, "moves, 0", "WHERE deepest > 0 AND NOT banned ORDER BY deepest DESC, coins + banked DESC"),
			read(&boards.Daily, "visits.moves, assisted",
				"JOIN visits ON player = id WHERE visits.level = ? AND finished AND NOT banned ORDER BY assisted, visits.moves", daily),
		)
	})
	return boards, err
}
