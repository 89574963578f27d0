package rules

import (
	"slices"
	"sync"

	"clew/game/internal/race"
	"clew/world"
	"clew/world/story"
)

// keptDailies is how many days' mazes stay in memory.
const keptDailies = 4

// Game is what all characters share: the world, the shops' shelves, and each other.
type Game struct {
	World  *world.World
	Roster *Roster
	Races  *race.Races
	// Ways gives the story's, which must not be modified.
	Ways func() []story.Way

	// shelves holds what players have sold, by shop. A shelf is replaced and never altered.
	shelves map[string][]string
	dailies map[string]*world.Level

	notes   *notes
	notices []Notice

	effort *Effort

	// touched and shared gather what is to be saved: the characters, and the rows of the shelves and the boards.
	touched []*Character
	shared  []world.Change
	// preview marks a copy, which must leave the roster as it is.
	preview bool
}

// NewGame starts a game with the saved shelves.
func NewGame(w *world.World, shelves map[string][]string) *Game {
	g := &Game{World: w, Roster: newRoster(), Races: race.NewRaces(), dailies: map[string]*world.Level{}}
	g.Ways = sync.OnceValue(w.Story.Ways)
	g.effort = new(Effort)
	g.Restock(shelves)
	g.SetNotes(nil)
	return g
}

// Restock puts back the saved shelves.
func (g *Game) Restock(shelves map[string][]string) {
	// An item that was edited out of the world has no price.
	unpriced := func(name string) bool { return g.World.Item(name).Price == 0 }
	g.shelves = map[string][]string{}
	for _, shop := range g.World.Shops {
		g.shelves[shop.Name] = slices.DeleteFunc(slices.Clone(shelves[shop.Name]), unpriced)
	}
}

// Shelf lists what players have sold to a shop, oldest first. It must not be modified.
func (g *Game) Shelf(shop *world.Shop) []string { return g.shelves[shop.Name] }

func (g *Game) setShelf(shop *world.Shop, items []string) {
	g.shelves[shop.Name] = items
	g.save(world.Shelf{Shop: shop.Name, Items: items})
}

func (g *Game) save(change world.Change) { g.shared = append(g.shared, change) }

// Level finds a level by its ID, and is nil for one that the world no longer has.
func (g *Game) Level(id string) *world.Level {
	if !world.IsDaily(id) {
		return g.World.Level(id)
	}
	if g.dailies[id] == nil {
		if len(g.dailies) == keptDailies {
			clear(g.dailies)
		}
		g.dailies[id] = g.World.Level(id)
	}
	return g.dailies[id]
}

// Touch must come before anything that may alter a character, so that Changes looks at them.
func (g *Game) Touch(c *Character) {
	if !c.touched {
		c.touched = true
		g.touched = append(g.touched, c)
	}
}

// edit gives another player's character to alter, which in a preview is a copy.
func (g *Game) edit(other *Character) *Character {
	if g.preview {
		return other.clone()
	}
	g.Touch(other)
	return other
}

// Changes gives the rows that have changed since it was last called, and the characters that were touched.
func (g *Game) Changes() (changes []world.Change, touched []int64) {
	changes = g.shared
	for _, c := range g.touched {
		changes = c.changesWithReceipt(changes)
		c.Saved().Stow(g.behindGate(c.Saved()).ID)
		touched = append(touched, c.ID)
		c.touched = false
	}
	clear(g.touched)
	g.touched = g.touched[:0]
	g.shared = nil
	return changes, touched
}
