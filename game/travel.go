package game

import (
	"strconv"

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

func (t *turn) destinations() []destination {
	w := t.dm.world
	all := t.landmarks()
	if !t.inTown() {
		all = append(all, townPlaces(w.Town)...)
	}
	for _, level := range w.Levels[:t.deepestOpen()] {
		all = append(all, destination{"level " + strconv.Itoa(level.Number), []string{level.Name, level.File}, level, level.Maze.Start()})
	}
	if t.inTown() {
		all = append(all, destination{"maze", []string{"dungeon"}, t.behindGate(), t.behindGate().Maze.Start()})
	}
	if _, _, ok := t.dm.doorTo(world.Daily); ok {
		all = append(all, destination{name: "daily", words: []string{"daily maze", "today"}})
	}
	return all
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
