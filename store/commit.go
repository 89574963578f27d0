package store

import (
	"fmt"
	"strings"

	"clew/world"
)

// Commit saves all the changes, synced to disk, or none of them.
func (s *Store) Commit(changes []world.Change) error {
	return s.transactBatch(func(tx *batch) error {
		unsaved := receipts{}
		unsaved.gather(changes)
		walked := stretches{}
		for _, change := range changes {
			if err := save(tx, change, unsaved, walked); err != nil {
				return err
			}
		}
		if err := walked.saveAll(tx); err != nil {
			return err
		}
		return unsaved.save(tx)
	})
}

// receipts are by player. A step saves its player's as it goes, since it rewrites the same row.
type receipts map[int64]string

func (r receipts) gather(changes []world.Change) {
	for _, change := range changes {
		if c, isReceipt := change.(world.Receipted); isReceipt {
			r[c.Player] = c.Receipt
		}
	}
}

func (r receipts) save(tx *batch) error {
	for player, receipt := range r {
		if err := tx.exec("UPDATE players SET receipt = ? WHERE id = ?", receipt, player); err != nil {
			return err
		}
	}
	return nil
}

// Parent rows are never saved with REPLACE, which would delete their children.
var saveSheet = sheetUpsert()

const saveVisit = `INSERT INTO visits (player, level, layout, contents, moves, finished, assisted) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
	ON CONFLICT DO UPDATE SET (layout, contents, moves, finished, assisted) = (?3, ?4, ?5, ?6, ?7)`

func sheetUpsert() string {
	columns := strings.Fields(sheetColumns) // each but the last keeps its comma
	newValues := "excluded." + strings.Join(columns, " excluded.")
	return fmt.Sprintf(`INSERT INTO players (id, last_seen, %s) VALUES (?, unixepoch(), %s)
		ON CONFLICT DO UPDATE SET (last_seen, %s) = (excluded.last_seen, %s)`,
		sheetColumns, placeholders(len(columns)), sheetColumns, newValues)
}

func save(tx *batch, change world.Change, unsaved receipts, walked stretches) error {
	switch c := change.(type) {
	case world.Moved:
		return saveStep(tx, c, unsaved)
	case world.SheetChanged:
		return tx.exec(saveSheet, append([]any{c.Player}, sheetFields(&c.Sheet)...)...)
	case world.Receipted:
		return nil // it is among the unsaved
	case world.VisitChanged:
		p := c.Progress
		return tx.exec(saveVisit, c.Player, c.Level, p.Layout, p.Contents, p.Moves, p.Finished, p.Assisted)
	case world.VisitForgotten:
		return tx.exec("DELETE FROM visits WHERE player = ? AND level = ?", c.Player, c.Level)
	case world.Shelf:
		return saveShelf(tx, c)
	case world.GameEnded:
		return saveEndedGame(tx, c)
	case world.DailyPlayed:
		return logDaily(tx, c)
	case world.RunStepped:
		walked.add(c)
		return nil
	case world.RunFinished:
		return walked.finish(tx, c)
	case world.Note:
		return saveNote(tx, c)
	case world.RowChanged[world.Count]:
		return carriedTable.save(tx, c)
	case world.RowChanged[world.Sold]:
		return soldTable.save(tx, c)
	case world.RowChanged[world.Told]:
		return tipsTable.save(tx, c)
	case world.RowChanged[world.Ignored]:
		return ignoresTable.save(tx, c)
	case world.RowChanged[world.Fact]:
		return factsTable.save(tx, c)
	case world.RowChanged[world.Attempt]:
		return attemptsTable.save(tx, c)
	case world.RowChanged[world.Record]:
		return recordsTable.save(tx, c)
	case world.RowChanged[world.Chunk]:
		return seenTable.save(tx, c)
	case world.RowChanged[world.Pile]:
		return pilesTable.save(tx, c)
	case world.RowChanged[world.LockState]:
		return locksTable.save(tx, c)
	case world.RowChanged[world.BaitTurns]:
		return baitsTable.save(tx, c)
	case world.RowChanged[world.Foe]:
		return foesTable.save(tx, c)
	}
	return fmt.Errorf("no table holds a %T", change)
}

func saveStep(tx *batch, c world.Moved, unsaved receipts) error {
	const step = "UPDATE players SET level = ?, row = ?, col = ?, facing = ?, moves = ?, entered_at = ?, last_seen = unixepoch()"
	// The driver takes int64 as it is, and anything else by reflection.
	values := append(make([]any, 0, 8), c.Level, int64(c.Square.Row), int64(c.Square.Col), int64(c.Facing), int64(c.Moves), int64(c.EnteredAt))
	receipt, isOwed := unsaved[c.Player]
	if !isOwed {
		return tx.exec(step+" WHERE id = ?", append(values, c.Player)...)
	}
	delete(unsaved, c.Player)
	return tx.exec(step+", receipt = ? WHERE id = ?", append(values, receipt, c.Player)...)
}

func saveShelf(tx *batch, shelf world.Shelf) error {
	if err := tx.exec("DELETE FROM shelves WHERE shop = ?", shelf.Shop); err != nil {
		return err
	}
	for position, item := range shelf.Items {
		if err := tx.exec("INSERT INTO shelves (shop, position, item) VALUES (?, ?, ?)", shelf.Shop, position, item); err != nil {
			return err
		}
	}
	return nil
}
