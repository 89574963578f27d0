package store

import (
	"database/sql"
	"errors"
	"slices"
	"strings"

	"clew/world"
)

// Score is one line of a scoreboard.
type Score struct {
	Name                  string
	Moves, Deepest, Coins int
	Assisted              bool
}

// Scores are the boards, best first. Banned players are left off, and of the names that share a key only one is ranked.
type Scores struct {
	// Winners are ranked by their moves to the ending, and Explorers by depth and then by coins. Each is a character's best game.
	Winners, Explorers []Score
	// Daily is ranked by moves, with the assisted runs after the rest.
	Daily []Score
}

// The parts that the boards' queries share. Each query is of accounts, and ?1 is its Board.
const (
	// selectName begins a row with the name, and every key that has opened it.
	selectName = `SELECT accounts.name,
		(SELECT coalesce(group_concat(fingerprint, ' '), '') FROM signers WHERE account_id = accounts.id), `

	// gamesOnBoard has the game under way, unless it was erased, and the best of those before a restart.
	// An erased game ranks again by depth once it has gone deeper.
	gamesOnBoard = `(SELECT id, won, iif(?1 = 'wins', won_in, moves) AS moves, deepest,
				max(coins + banked - coalesce(max(CAST(gift.value AS INTEGER), 0), 0), 0) AS riches
			FROM players LEFT JOIN facts AS gift ON gift.player = id AND gift.name = '` + world.GiftPrefix + world.Coins + `'
			WHERE NOT EXISTS (SELECT 1 FROM erased WHERE player = id AND board = ?1 AND what = CAST(seed AS TEXT)
				AND (board = 'wins' OR value >= deepest))
		UNION ALL SELECT player, true, moves, deepest, riches FROM past_games WHERE board = ?1)`

	// notScouted holds for a result in the level ?2, unless another name of one of its keys had been in there by then.
	notScouted = `NOT EXISTS (SELECT 1 FROM daily_log AS result
		CROSS JOIN signers AS own ON own.account_id = result.player
		CROSS JOIN signers AS other ON other.fingerprint = own.fingerprint AND other.account_id != own.account_id
		CROSS JOIN daily_log AS entry ON entry.player = other.account_id AND entry.level = ?2 AND entry.scored = 0
		WHERE result.player = accounts.id AND result.level = ?2 AND result.scored = 1 AND entry.id < result.id)`
)

// A tie goes to the older account.
const (
	winnersQuery = selectName + `deepest, riches, moves, 0 FROM ` + gamesOnBoard + ` JOIN accounts USING (id)
		WHERE won AND NOT banned ORDER BY moves, id`
	explorersQuery = selectName + `deepest, riches, moves, 0 FROM ` + gamesOnBoard + ` JOIN accounts USING (id)
		WHERE deepest > 0 AND NOT banned ORDER BY deepest DESC, riches DESC, id`
	dailyQuery = selectName + `deepest, coins + banked, visits.moves, assisted FROM players JOIN accounts USING (id)
		JOIN visits ON player = id
		WHERE visits.level = ?2 AND finished AND NOT banned AND ` + notScouted + `
			AND NOT EXISTS (SELECT 1 FROM erased WHERE player = accounts.id AND board = ?1 AND what = ?2)
		ORDER BY assisted, visits.moves, id`
)

// Scores reads the top of each board, with the finishers of one day's maze, given by its level's ID.
func (s *Store) Scores(daily string, top int) (boards Scores, err error) {
	err = s.readScores(func(tx *sql.Tx) error {
		return errors.Join(
			readBoard(tx, &boards.Winners, top, winnersQuery, winsBoard),
			readBoard(tx, &boards.Explorers, top, explorersQuery, richesBoard),
			readBoard(tx, &boards.Daily, top, dailyQuery, mazeBoard, daily),
		)
	})
	return boards, err
}

func (s *Store) readScores(read func(*sql.Tx) error) error {
	s.scoring.Lock()
	defer s.scoring.Unlock()
	return s.snapshot(read)
}

// boardLine is a line of a board, which gives the fields that its query's columns go in, after the name and keys.
type boardLine[S any] interface {
	*S
	fields() (name *string, rest []any)
}

func (s *Score) fields() (*string, []any) {
	return &s.Name, []any{&s.Deepest, &s.Coins, &s.Moves, &s.Assisted}
}

// readBoard takes the top of a query's rows, passing over each that has the name or a key of a better one.
func readBoard[S any, L boardLine[S]](tx *sql.Tx, board *[]S, top int, query string, args ...any) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	var score S
	var keys string
	name, rest := L(&score).fields()
	fields := append([]any{name, &keys}, rest...)
	ranked := map[string]bool{}
	isRanked := func(mark string) bool { return ranked[mark] }
	for len(*board) != top && rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		marks := append(strings.Fields(keys), *name) // a fingerprint has a colon, as no name can
		if !slices.ContainsFunc(marks, isRanked) {
			*board = append(*board, score)
		}
		for _, mark := range marks {
			ranked[mark] = true
		}
	}
	return rows.Err()
}
