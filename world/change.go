package world

// Change is one row to save. It shares nothing mutable with the game.
type Change interface{ change() }

// SheetChanged saves a whole character sheet, and makes a new character.
type SheetChanged struct {
	Player int64
	Sheet  Sheet
}

// Moved saves the part of a sheet that a plain step alters.
type Moved struct {
	Player int64
	Whereabouts
}

// VisitChanged saves a player's progress in a level, and begins a visit.
type VisitChanged struct {
	Player   int64
	Level    string
	Progress Progress
}

// VisitForgotten removes a visit with all its rows.
type VisitForgotten struct {
	Player int64
	Level  string
}

// RowChanged saves a row of the Table that holds values of type V, or removes it if Value is zero.
// Level is empty for a player's own tables.
type RowChanged[V comparable] struct {
	Player int64
	Level  string
	Slot   Slot
	Value  V
}

// Shelf is what players have sold to a shop, oldest first. As a Change it replaces the saved shelf.
type Shelf struct {
	Shop  string
	Items []string
}

// GameEnded offers the boards a game that a restart has ended. Riches is the coins that count there.
type GameEnded struct {
	Player int64
	Sheet  Sheet
	Riches int
}

// DailyPlayed notes that a character has entered a day's maze or puzzle, or has Scored a result in it.
type DailyPlayed struct {
	Player     int64
	Level, Day string
	Scored     bool
}

// Receipted saves a player's Receipt.
type Receipted struct {
	Player  int64
	Receipt string
}

func (Receipted) change()      {}
func (GameEnded) change()      {}
func (DailyPlayed) change()    {}
func (SheetChanged) change()   {}
func (Moved) change()          {}
func (VisitChanged) change()   {}
func (VisitForgotten) change() {}
func (RowChanged[V]) change()  {}
func (Shelf) change()          {}

// Changes appends what has changed since it was last called, parents before their rows.
func (p *Player) Changes(changes []Change) []Change {
	// If the saved sheet with the new whereabouts is the present one, then the player has only moved.
	stepped := p.saved
	stepped.Whereabouts = p.Whereabouts
	if stepped != p.Sheet {
		changes = append(changes, SheetChanged{p.ID, p.Sheet})
	} else if stepped != p.saved {
		changes = append(changes, Moved{p.ID, p.Whereabouts})
	}
	for _, level := range p.forgotten {
		changes = append(changes, VisitForgotten{p.ID, level})
	}
	p.saved = p.Sheet
	p.forgotten = nil

	changes = p.Pack.drain(changes, p.ID, "")
	changes = p.Sold.drain(changes, p.ID, "")
	changes = p.Tips.drain(changes, p.ID, "")
	changes = p.Ignores.drain(changes, p.ID, "")
	changes = p.Facts.drain(changes, p.ID, "")
	changes = p.Attempts.drain(changes, p.ID, "")
	changes = p.Records.drain(changes, p.ID, "")
	for _, visit := range p.visits {
		changes = visit.changes(changes, p.ID)
	}
	return changes
}

func (v *Visit) changes(changes []Change, player int64) []Change {
	if !v.begun || v.saved != v.Progress {
		changes = append(changes, VisitChanged{player, v.Level, v.Progress})
		v.begun = true
		v.saved = v.Progress
	}
	changes = v.Seen.drain(changes, player, v.Level)
	changes = v.Piles.drain(changes, player, v.Level)
	changes = v.Locks.drain(changes, player, v.Level)
	changes = v.Baits.drain(changes, player, v.Level)
	return v.Foes.drain(changes, player, v.Level)
}
