package world

import (
	"cmp"
	"slices"

	"clew/world/maze"
)

// Player is all that is saved of one character. Changes reports what is yet to be saved.
type Player struct {
	// ID is the account's.
	ID int64
	Sheet
	// These tables are keyed by the name of an item, an item, a tip, a player and a fact.
	Pack    Table[Count]
	Sold    Table[Sold]
	Tips    Table[Told]
	Ignores Table[Ignored]
	Facts   Table[Fact]
	// Attempts is keyed by the ID of a logic maze, and Records by the names below, or by a level for its Result.
	Attempts Table[Attempt]
	Records  Table[Record]
	// Receipt is the name that a client gave to its latest line that had any effect. Receipted saves it.
	Receipt string

	visits    []*Visit
	saved     Sheet
	forgotten []string
}

// The values of a player's tables.
type (
	// Count is how many of an item are carried.
	Count int
	// Sold marks a member of a set that has been sold.
	Sold bool
	// Told marks a tip that has been given.
	Told bool
	// Ignored marks a player who is not to be heard.
	Ignored bool
	// Fact is whatever else is true of a character, such as "mended" for "boat". An empty one is not kept.
	Fact string
	// Record is a count that, unlike a Fact, outlives a restart.
	Record int
)

// The names of the records, which saves hold.
const (
	DepthRecord   = "depth"   // puzzles of the Deep solved
	UnaidedRecord = "unaided" // those of them that were solved with no help
	StreakRecord  = "streak"  // daily puzzles solved in a row, up to the latest

	// These are of the games that a restart has ended. The game under way is in the Sheet.
	WinRecord   = "win"   // the fewest moves to an ending
	GivenRecord = "given" // the worth of what was given to other players, less what they gave
)

// GiftPrefix begins the name of the fact that counts the gifts of one item, or of Coins.
const GiftPrefix = "gifts/"

// MoveLetters is how saves write each logic.Move. The first four also serve for the compass.
const MoveLetters = "neswz"

// Attempt is what a player has done in one logic maze.
type Attempt struct {
	// Route is the moves that stand, which is all that undo needs: one of the MoveLetters each.
	Route string
	// Nudged means that the first hint has been given, and Helped that a move has been given away.
	Nudged, Helped bool
	// Best is the moves of the best result, or 0 if there is none. Assisted means that it came after help.
	Best     int
	Assisted bool
}

// Whereabouts is where a character is, and how many steps it took.
type Whereabouts struct {
	Level  string
	Square maze.Square
	// Facing is the way last walked.
	Facing maze.Direction
	// Moves counts every step, and EnteredAt is what it was on entering this level.
	Moves, EnteredAt int
}

// Sheet is a character's single values.
type Sheet struct {
	Whereabouts
	// Deepest is the number of the deepest level reached.
	Deepest int
	// WonIn is what Moves was at the ending.
	Won   bool
	WonIn int

	Coins, Banked, Health int
	// Weapon and Armour name the items in use.
	Weapon, Armour string
	// Haste is the number of free turns left.
	Haste int
	// ThreadLevel, if set, and ThreadSquare are where a recall leads back to.
	ThreadLevel  string
	ThreadSquare maze.Square

	// Seed furnishes the levels. With Rolls, the count of dice thrown, it gives the next throw.
	Seed     uint64
	Rolls    int
	Settings Settings
}

// Settings are a player's choices of display.
type Settings struct{ NoColour, ASCII, Brief, ScreenReader bool }

// Visits lists the levels entered, the town among them, in order of ID.
func (p *Player) Visits() []*Visit {
	visits := make([]*Visit, len(p.visits))
	for i, visit := range p.visits {
		visits[i] = visit.unstow()
	}
	return visits
}

func (p *Player) findVisit(level string) (int, bool) {
	return slices.BinarySearchFunc(p.visits, level, func(v *Visit, id string) int { return cmp.Compare(v.Level, id) })
}

// Visit is nil for a level never entered.
func (p *Player) Visit(level string) *Visit {
	if i, found := p.findVisit(level); found {
		return p.visits[i].unstow()
	}
	return nil
}

// Begin starts an empty visit to a level, in place of any earlier one.
func (p *Player) Begin(level string) *Visit {
	p.Forget(level)
	i, _ := p.findVisit(level)
	p.visits = slices.Insert(p.visits, i, &Visit{Level: level})
	return p.visits[i]
}

// Adopt makes a copy of a forgotten visit into the visit to a level, for one that has a new ID.
func (p *Player) Adopt(old *Visit, level string) {
	visit := p.Begin(level)
	visit.Progress = old.Progress
	visit.Seen.copy(&old.Seen)
	visit.Piles.copy(&old.Piles)
	visit.Locks.copy(&old.Locks)
	visit.Baits.copy(&old.Baits)
	visit.Foes.copy(&old.Foes)
}

// Forget drops a visit, with everything that lies in the level.
func (p *Player) Forget(level string) {
	if i, found := p.findVisit(level); found {
		p.visits = slices.Delete(p.visits, i, i+1)
		p.forgotten = append(p.forgotten, level)
	}
}

// Has counts how many of an item are carried.
func (p *Player) Has(item string) int { return int(p.Pack.Get(Named(item))) }

// Carry adds to the pack, or with a negative count takes from it. An item that is gone is no longer in use.
func (p *Player) Carry(item string, count int) {
	p.Pack.Set(Named(item), Count(p.Has(item)+count))
	if p.Has(item) > 0 {
		return
	}
	if p.Weapon == item {
		p.Weapon = ""
	}
	if p.Armour == item {
		p.Armour = ""
	}
}
