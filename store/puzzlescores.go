package store

import (
	"database/sql"

	"clew/world"
)

// DeepScore is one line of the Deep's board: how many of its puzzles were solved, and how many of those with no help.
type DeepScore struct {
	Name           string
	Depth, Unaided int
}

const (
	puzzleQuery = `SELECT name, deepest, coins + banked, best, assisted FROM players JOIN accounts USING (id)
		JOIN attempts ON player = id
		WHERE puzzle = ? AND best > 0 AND NOT banned ORDER BY assisted, best, id LIMIT ?`
	deepQuery = `SELECT accounts.name, depth.value, coalesce(unaided.value, 0) AS alone FROM records AS depth
		JOIN accounts ON id = depth.player
		LEFT JOIN records AS unaided ON unaided.player = id AND unaided.name = ?
		WHERE depth.name = ? AND NOT banned ORDER BY alone DESC, depth.value DESC, id LIMIT ?`
)

// PuzzleScores reads the best results in one logic maze, given by its level's ID. The assisted come after the rest.
func (s *Store) PuzzleScores(puzzle string, top int) (board []Score, err error) {
	err = s.readScores(func(tx *sql.Tx) error { return readBoard(tx, &board, puzzleQuery, puzzle, top) })
	return board, err
}

// DeepScores ranks the Deep by the puzzles solved with no help, since hints alone would reach any depth.
func (s *Store) DeepScores(top int) (board []DeepScore, err error) {
	var score DeepScore
	args := []any{world.UnaidedRecord, world.DepthRecord, top}
	fields := []any{&score.Name, &score.Depth, &score.Unaided}
	err = s.readScores(func(tx *sql.Tx) error {
		return eachRow(tx, deepQuery, args, fields, func() { board = append(board, score) })
	})
	return board, err
}
