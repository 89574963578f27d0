// Package game is the rules. Its DungeonMaster takes one input at a time, and gives the changes
// to save and the views to show. It has no I/O, locks or clock, so the same seed and lines
// always give the same game.
package game

import (
	"slices"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

// DungeonMaster runs one world for everyone connected. It is not safe for concurrent use.
type DungeonMaster struct {
	world *world.World
	// shelves holds what players have sold, by shop.
	shelves map[string][]string
	dailies map[string]*world.Level
	// townPlaces holds their names, and never changes.
	townPlaces []string
	// atlas holds the levels for the parser, and never changes.
	atlas *parser.Atlas
	// destinations holds the levels by ID, and the nearer places of whoever last named one.
	destinations map[int]destination

	seats      map[SeatID]*seat
	characters map[int64]*character
	company    company

	// touched and outcome gather what has happened since the last call of Outcome.
	touched []*character
	outcome Outcome
}

// SeatID names one connection. The caller chooses it.
type SeatID uint64

// seat is a connection to a character.
type seat struct {
	Guest
	id        SeatID
	character *character
	memory    parser.Memory
}

// Outcome is what some inputs came to. Its Views must not be shown until its Changes are saved.
type Outcome struct {
	Changes []world.Change
	Views   []Delivery
	// Touched lists the characters to Reload if the changes cannot be saved.
	Touched []int64
}

// Delivery is a view for one seat. Several seats may share a view.
type Delivery struct {
	To   SeatID
	View *view.View
}

// New starts a game with the saved shelves.
func New(w *world.World, shelves map[string][]string) *DungeonMaster {
	dm := &DungeonMaster{
		world:      w,
		dailies:    map[string]*world.Level{},
		seats:      map[SeatID]*seat{},
		characters: map[int64]*character{},
		company:    company{at: map[spot][]*character{}},
	}
	for _, place := range w.Town.Places {
		dm.townPlaces = append(dm.townPlaces, place.Name)
	}
	dm.indexLevels()
	dm.Restock(shelves)
	return dm
}

// Line plays what a seat typed, on a UTC day written as 2006-01-02. It gives that seat one reply.
func (dm *DungeonMaster) Line(id SeatID, line, day string) {
	if s := dm.seats[id]; s != nil {
		t := dm.begin(s, view.Reply, day)
		t.play(line)
		t.end()
	}
}

// Outcome returns what the inputs since the last call came to.
func (dm *DungeonMaster) Outcome() Outcome {
	outcome := dm.outcome
	for _, c := range dm.touched {
		outcome.Changes, outcome.Touched = c.Changes(outcome.Changes), append(outcome.Touched, c.ID)
		c.touched = false
	}
	clear(dm.touched)
	dm.outcome, dm.touched = Outcome{}, dm.touched[:0]
	return outcome
}

// touch must come before anything that may alter a character.
func (dm *DungeonMaster) touch(c *character) {
	if !c.touched {
		c.touched, dm.touched = true, append(dm.touched, c)
	}
}

func (dm *DungeonMaster) deliver(to *seat, v *view.View) {
	dm.outcome.Views = append(dm.outcome.Views, Delivery{to.id, v})
}

// Holds reports whether a character is in memory, so that a Join needs nothing loaded.
func (dm *DungeonMaster) Holds(id int64) bool { return dm.characters[id] != nil }

// Reload puts back the saved state of a character that it Holds.
func (dm *DungeonMaster) Reload(saved *world.Player) {
	c := dm.characters[saved.ID]
	present := c.main != nil
	if present {
		dm.company.leaveRoom(c)
	}
	c.Player, c.trail = saved, nil
	dm.reconcile(c)
	if present {
		dm.company.enterRoom(c)
	}
}

// Restock puts back the saved shelves.
func (dm *DungeonMaster) Restock(shelves map[string][]string) {
	dm.shelves = map[string][]string{}
	for _, shop := range dm.world.Shops {
		// An item that was edited out of the world has no price.
		dm.shelves[shop.Name] = slices.DeleteFunc(slices.Clone(shelves[shop.Name]), func(name string) bool {
			return dm.world.Item(name).Price == 0
		})
	}
}

// Unsaved is the reply to a line whose outcome was thrown away.
func (dm *DungeonMaster) Unsaved(id SeatID) *view.View {
	reply := &view.View{Kind: view.Reply, Error: "unsaved", Secret: true, Blocks: []view.Block{
		view.Format("{} Everything before it is safe. Try again in a moment.", danger("That could not be saved, so it did not happen.")),
	}}
	if s := dm.seats[id]; s != nil {
		t := turn{dm: dm, seat: s, character: s.character, reply: reply}
		t.addState()
	} else {
		reply.Last = true
	}
	return reply
}

// level finds a level by its ID, and is nil for one that the world no longer has.
func (dm *DungeonMaster) level(id string) *world.Level {
	const keptDailies = 4
	if !world.IsDaily(id) {
		return dm.world.Level(id)
	}
	if dm.dailies[id] == nil {
		if len(dm.dailies) == keptDailies {
			clear(dm.dailies)
		}
		dm.dailies[id] = dm.world.Level(id)
	}
	return dm.dailies[id]
}
