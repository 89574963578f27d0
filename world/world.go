// Package world is what the game is made of: a town and levels of locations and exits, the
// items, shops and monsters in them, and each player's saved state. It loads and checks a
// world folder. Of the rules of play it has only the sums that the check needs too: Arms and Visit.Yields.
package world

import (
	"slices"

	"clew/world/story"
)

// World is a town and its levels. It never changes once loaded.
type World struct {
	// ID tells one world's saves from another's.
	ID              string
	Name            string
	Welcome, Ending string
	Newcomer        Newcomer
	Town            *Level
	// Levels holds level 1 first.
	Levels []*Level
	Shops  []*Shop
	Sets   []Set
	// Chambers holds those of the town, and then of each level.
	Chambers []*Chamber
	Story    story.Story
	// Bare is set where the levels are plain maze files, which may be visited in any order.
	Bare bool

	items    map[string]*Item
	monsters map[string]*Monster
	levels   map[string]*Level
	// template is what a level has unless its author says otherwise.
	template  Level
	daily     dailyPlan
	generated *generated
	bare      struct{ welcome, ending string }
}

// Newcomer is what a new character has.
type Newcomer struct {
	Coins, Health int
	// HealthPerLevel is gained on reaching each level after the first.
	HealthPerLevel int
	Items          []string
}

// Item looks an item up. One that an edit took out of the world stays with its owner as a keepsake.
func (w *World) Item(name string) *Item {
	if item := w.items[name]; item != nil {
		return item
	}
	return &Item{Name: name, Phrase: withArticle(name), Kind: Treasure, Description: "A keepsake, of no use here now."}
}

// Monster looks a kind of monster up, and is nil for an unknown one.
func (w *World) Monster(id string) *Monster { return w.monsters[id] }

// Level finds the town, a level, a puzzle or a day's maze by its ID, and is nil for an unknown one. A day's maze is
// generated anew by each call. The daily puzzle and those of the Deep are slow to make, and are kept.
func (w *World) Level(id string) *Level {
	if level := w.levels[id]; level != nil {
		return level
	}
	if IsDaily(id) {
		return w.dailyLevel(id)
	}
	return w.generated.level(id)
}

// Park is where a character starts, and wakes after death.
func (w *World) Park() Location { return w.Town.Entrance() }

// SetOf returns the set that an item belongs to.
func (w *World) SetOf(item string) (Set, bool) {
	for _, set := range w.Sets {
		if slices.Contains(set.Items, item) {
			return set, true
		}
	}
	return Set{}, false
}

func (w *World) addLevel(level *Level) {
	w.Levels = append(w.Levels, level)
	w.levels[level.ID] = level
	level.Number = len(w.Levels)
	w.connect(level)
}
