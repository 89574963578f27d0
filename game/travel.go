package game

import (
	"iter"
	"maps"
	"strconv"

	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// destination is somewhere that "go to" can name.
type destination struct {
	name  string
	words []string
	// level is nil for today's maze, which is made only when it is entered.
	level  *world.Level
	square maze.Square
}

// A destination's ID says what it is, and the parser offers choices in the order of their IDs. Landmarks count from 0.
const (
	firstLevelID = 1 << 29 // plus the level's index in the world
	mazeID       = 1 << 30
	dailyID      = mazeID + 1
)

func (d destination) thing(id int) parser.Thing {
	return parser.Thing{ID: id, Name: d.name, Words: d.words, Scope: parser.Place}
}

// indexLevels lets a level be named without listing them all, of which there may be thousands.
func (dm *DungeonMaster) indexLevels() {
	dm.destinations = map[int]destination{}
	var places []parser.Thing
	for i, level := range dm.world.Levels {
		d := destination{"level " + strconv.Itoa(level.Number), []string{level.Name, level.File}, level, level.Maze.Start()}
		dm.destinations[firstLevelID+i] = d
		places = append(places, d.thing(firstLevelID+i))
	}
	dm.atlas = parser.NewAtlas(places)
}

// destinations holds, by ID, every place that the parser can have named.
func (t *turn) destinations() map[int]destination {
	maps.Insert(t.dm.destinations, t.nearDestinations())
	return t.dm.destinations
}

// nearDestinations gives every destination but the levels, with its ID.
func (t *turn) nearDestinations() iter.Seq2[int, destination] {
	return func(yield func(int, destination) bool) {
		places := t.landmarks()
		if !t.inTown() {
			places = append(places, townPlaces(t.dm.world.Town)...)
		}
		for id, place := range places {
			if !yield(id, place) {
				return
			}
		}
		if t.inTown() {
			level := t.behindGate()
			if !yield(mazeID, destination{"maze", []string{"dungeon"}, level, level.Maze.Start()}) {
				return
			}
		}
		if _, _, ok := t.dm.doorTo(world.Daily); ok {
			yield(dailyID, destination{name: "daily", words: []string{"daily maze", "today"}})
		}
	}
}

func townPlaces(town *world.Level) (all []destination) {
	for _, place := range town.Places {
		all = append(all, destination{place.Name, place.Words, town, place.Square})
	}
	return all
}

// landmarks lists what the player has found in this level that is worth walking back to.
func (t *turn) landmarks() (found []destination) {
	level := t.here.Level
	if t.inTown() {
		return townPlaces(level)
	}
	add := func(square maze.Square, name string, words ...string) {
		if t.knows(square) != world.Unknown {
			found = append(found, destination{name, words, level, square})
		}
	}
	add(level.Maze.Start(), "entrance", "start", "beginning")
	goals := level.Maze.Ends().Goals
	for _, goal := range goals[:min(len(goals), maxSteps)] {
		add(goal, "stairs", "goal", "exit", "end", "finish")
	}
	for _, place := range level.Places {
		add(place.Square, place.Name, place.Words...)
	}
	for _, door := range level.Doors {
		if door.Square != t.Square && door.Square.Step(door.Side) != t.Square {
			add(door.Square, door.Name, "door")
		}
	}
	for _, chest := range level.Chests {
		if chest.Square != t.Square {
			add(chest.Square, chest.Name, "chest")
		}
	}
	for slot, pile := range t.visit.Piles.All() {
		if slot.Square != t.Square && (slot.Name != world.Coins || pile.Dropped > 0) {
			add(slot.Square, slot.Name)
		}
	}
	return found
}

// travel walks to a destination over known ground, by way of the town if it is in another level.
func (t *turn) travel(to destination) {
	if to.level == nil {
		if today := t.dm.level(world.DailyID(t.day)); today.ID == t.Level {
			to.level, to.square = today, today.Maze.Start()
		}
	}
	arrived := func() bool { return to.level != nil && t.spot() == spot{to.level.ID, to.square} }
	if arrived() {
		t.refuse("already-here", "You are there already.")
		return
	}
	t.walking(func(w *walk) {
		ok := true
		if !t.inTown() && (to.level == nil || to.level.ID != t.Level) {
			ok = w.walkTo(t.here.Level.Maze.Start()) && w.stride(maze.Up)
		}
		switch {
		case !ok:
		case to.level == nil:
			door, side, _ := t.dm.doorTo(world.Daily)
			if w.walkTo(door.Square) && w.step(side) {
				return
			}
		case to.level.ID == t.Level:
			w.walkTo(to.square)
		default:
			w.throughGate(to.level)
		}
		w.cutShort(!arrived())
	})
}

func (w *walk) throughGate(level *world.Level) {
	if gate, side, _ := w.dm.doorTo(world.Deepest); w.walkTo(gate.Square) {
		w.stepInto(level)
		w.count(side)
	}
}

func (w *walk) walkTo(square maze.Square) bool {
	trail := w.nearest(w.overKnownGround, is(square))
	if trail == nil {
		w.refuse("no-route", "You know no open way there from here. `map` shows what you have seen.")
		return false
	}
	return w.follow(trail.Route())
}
