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

func (s *DeepScore) fields() (*string, []any) { return &s.Name, []any{&s.Depth, &s.Unaided} }

const (
	puzzleQuery = selectName + `deepest, coins + banked, best, assisted FROM players JOIN accounts USING (id)
		JOIN attempts ON player = id
		WHERE puzzle = ?2 AND best > 0 AND NOT banned AND ` + notScouted + `
			AND NOT EXISTS (SELECT 1 FROM erased WHERE player = accounts.id AND board = ?1 AND what = ?2 AND value = best)
		ORDER BY assisted, best, id`
	// deepQuery counts only the puzzles solved since an erasure.
	deepQuery = `WITH counts AS (SELECT records.player AS id, name, records.value - coalesce(erased.value, 0) AS value
			FROM records LEFT JOIN erased ON erased.player = records.player AND board = ?1 AND what = name WHERE name IN (?2, ?3)) ` +
		selectName + `depth.value, coalesce(unaided.value, 0) AS alone FROM counts AS depth JOIN accounts USING (id)
		LEFT JOIN counts AS unaided ON unaided.id = depth.id AND unaided.name = ?3
		WHERE depth.name = ?2 AND depth.value > 0 AND NOT banned ORDER BY alone DESC, depth.value DESC, depth.id`
)

// PuzzleScores reads the best results in one logic maze, given by its level's ID. The assisted come after the rest.
func (s *Store) PuzzleScores(puzzle string, top int) (board []Score, err error) {
	err = s.readScores(func(tx *sql.Tx) error { return readBoard(tx, &board, top, puzzleQuery, puzzleBoard, puzzle) })
	return board, err
}

// DeepScores ranks the Deep by the puzzles solved with no help, since hints alone would reach any depth.
func (s *Store) DeepScores(top int) (board []DeepScore, err error) {
	err = s.readScores(func(tx *sql.Tx) error {
		return readBoard(tx, &board, top, deepQuery, deepBoard, world.DepthRecord, world.UnaidedRecord)
	})
	return board, err
}
