package store

import (
	"database/sql"
	"fmt"

	"clew/world"
)

// Board names a scoreboard, in the word that an admin types. Saves and queries hold these words.
type Board string

// The boards.
const (
	winsBoard   Board = "wins"   // the fewest moves to an ending
	richesBoard Board = "riches" // the deepest and richest
	mazeBoard   Board = "maze"   // the daily maze
	puzzleBoard Board = "puzzle" // the daily puzzle
	deepBoard   Board = "deep"
	leagueBoard Board = "league" // the taught mice
)

// Boards lists them all, in the order that they are shown.
func Boards() []Board {
	return []Board{winsBoard, richesBoard, mazeBoard, puzzleBoard, deepBoard, leagueBoard}
}

// heldResults selects what the character ?1 holds for each board, and its value. A game is known by its seed.
var heldResults = map[Board]string{
	winsBoard:   "seed, won_in FROM players WHERE id = ?1 AND won",
	richesBoard: "seed, deepest FROM players WHERE id = ?1",
	mazeBoard:   "level, moves FROM visits WHERE player = ?1 AND finished AND level GLOB '" + world.DailyID("*") + "'",
	puzzleBoard: "puzzle, best FROM attempts WHERE player = ?1 AND puzzle GLOB '" + world.DailyPuzzleID("*") + "'",
	deepBoard:   "name, value FROM records WHERE player = ?1 AND name IN ('" + world.DepthRecord + "', '" + world.UnaidedRecord + "')",
	leagueBoard: "'program', moves FROM programs WHERE account = ?1",
}

// replayedLevels matches the IDs of the levels whose runs are a board's results.
var replayedLevels = map[Board]string{mazeBoard: world.DailyID("*"), puzzleBoard: world.DailyPuzzleID("*")}

// EraseScores takes an account's results and their replays off some boards, or with none named off them all.
// It changes nothing of the character, who may be connected. A result that they earn afterwards is ranked.
func (s *Store) EraseScores(account int64, boards ...Board) error {
	if len(boards) == 0 {
		boards = Boards()
	}
	return s.transact(func(tx *sql.Tx) error { return eraseFrom(tx, account, boards) })
}

func eraseFrom(tx *sql.Tx, account int64, boards []Board) error {
	for _, board := range boards {
		if err := erase(tx, account, board); err != nil {
			return err
		}
	}
	return nil
}

func erase(tx *sql.Tx, account int64, board Board) error {
	held, isKnown := heldResults[board]
	if !isKnown {
		return fmt.Errorf("there is no board called %q", board)
	}
	if err := exec(tx, "DELETE FROM past_games WHERE player = ? AND board = ?", account, board); err != nil {
		return err
	}
	if levels, hasReplays := replayedLevels[board]; hasReplays {
		if err := exec(tx, "DELETE FROM runs WHERE player = ? AND finished AND level GLOB ?", account, levels); err != nil {
			return err
		}
	}
	return exec(tx, "REPLACE INTO erased (player, board, what, value) SELECT ?1, ?2, "+held, account, board)
}

// keepGame keeps a game for the board ?2, unless it was erased from there or a better one is kept.
const keepGame = `INSERT INTO past_games (player, board, moves, deepest, riches) SELECT ?1, ?2, ?3, ?4, ?5
	WHERE NOT EXISTS (SELECT 1 FROM erased WHERE player = ?1 AND board = ?2 AND what = CAST(?6 AS TEXT)
		AND (board = 'wins' OR value >= ?4))
	ON CONFLICT DO UPDATE SET (moves, deepest, riches) = (?3, ?4, ?5)
	WHERE iif(?2 = 'wins', ?3 < moves, (?4, ?5) > (deepest, riches))`

func saveEndedGame(tx *batch, game world.GameEnded) error {
	sheet := game.Sheet
	keep := func(board Board, moves int) error {
		return tx.exec(keepGame, game.Player, board, moves, sheet.Deepest, game.Riches, int64(sheet.Seed))
	}
	if err := keep(richesBoard, sheet.Moves); err != nil {
		return err
	}
	if !sheet.Won {
		return nil
	}
	return keep(winsBoard, sheet.WonIn)
}

// logDaily keeps a character's first entry and their latest result. It drops their rows of days that have no board,
// and everyone's runs that are too old to replay.
func logDaily(tx *batch, step world.DailyPlayed) error {
	if err := dropOldRuns(tx, step.Day); err != nil {
		return err
	}
	if err := tx.exec("DELETE FROM daily_log WHERE player = ? AND day < ?", step.Player, world.DayBefore(step.Day)); err != nil {
		return err
	}
	insert := "INSERT OR IGNORE"
	if step.Scored {
		insert = "REPLACE"
	}
	return tx.exec(insert+" INTO daily_log (player, level, scored, day) VALUES (?, ?, ?, ?)", step.Player, step.Level, step.Scored, step.Day)
}
