package world

import (
	"maps"
	"slices"
	"strings"

	"clew/world/maze"
	"clew/world/story"
)

// fitToMaze checks that each trigger is where a player can get to, with what it names. The level must be finished.
func (r *chapterReader) fitToMaze() {
	presences := r.presences()
	for _, trigger := range r.chapter.Triggers {
		r.findThings(trigger, presences)
		if trigger.On == story.Solve && !r.hasChamberIn(trigger.At) {
			// This is only a note, so that a chamber can be taken out of a world.
			r.triggerTables[trigger].Note("at", "there is no chamber here with a last puzzle to solve")
			trigger.Idle = true
		}
	}
	if !r.isEverywhere() {
		r.checkWalk()
	}
}

// presence is where a thing can be named, and when.
type presence struct {
	at   story.Area
	when story.Conditions
}

// presences lists them for each thing, by its name.
func (r *chapterReader) presences() map[string][]presence {
	all := map[string][]presence{}
	add := func(name string, at story.Area, when ...story.Condition) {
		all[name] = append(all[name], presence{at, when})
	}
	for name := range r.world.items {
		add(name, nil, story.Condition{Test: story.Carrying, Name: name})
	}
	for _, kind := range slices.Sorted(maps.Keys(r.world.monsters)) {
		add(strings.ToLower(r.world.monsters[kind].Name), nil, r.alive(kind)...)
	}
	for _, prop := range r.chapter.Props {
		when := prop.If
		if prop.Person != nil && prop.Person.Monster != "" {
			when = slices.Concat(when, r.alive(prop.Person.Monster))
		}
		add(prop.Name, prop.At, when...)
	}
	for _, door := range r.Doors {
		add(door.Name, story.Area{door.Square, door.Square.Step(door.Side)})
	}
	for _, chest := range r.Chests {
		add(chest.Name, story.Area{chest.Square})
	}
	for _, place := range r.Places {
		for _, scenery := range place.Scenery {
			add(scenery.Name, story.Area{place.Square})
		}
	}
	for _, scenery := range r.theme.scenery {
		add(scenery.Name, nil)
	}
	return all
}

// alive asks nothing in the story of everywhere, where the monster could be any level's.
func (r *chapterReader) alive(kind string) story.Conditions {
	if r.isEverywhere() {
		return nil
	}
	return story.Conditions{{Test: story.Alive, Name: kind, Level: r.ID}}
}

// findThings tells hints and the proof what it takes to have something that a trigger names.
func (r *chapterReader) findThings(trigger *story.Trigger, presences map[string][]presence) {
	if !trigger.On.IsVerb() {
		return
	}
	isNew := func(c story.Condition) bool { return !slices.Contains(trigger.If, c) }
	isSure := trigger.Gestures != nil
	var atHand []story.Conditions
	for _, name := range slices.Concat(trigger.Things, trigger.With) {
		before := len(atHand)
		for _, p := range presences[name] {
			if overlap(p.at, trigger.At) {
				atHand = append(atHand, p.when)
				isSure = isSure || !slices.ContainsFunc(p.when, isNew)
			}
		}
		if len(atHand) == before {
			r.triggerTables[trigger].Fault("thing", "the %s is never where this trigger is", name)
		}
	}
	switch {
	case isSure:
		return
	case len(atHand) == 1 && len(atHand[0]) == 1 && atHand[0][0].Test == story.Alive:
		// Only a live monster can be named, and the play of the riddles clears away any that no condition speaks of.
		trigger.If = slices.Concat(trigger.If, atHand[0])
	default:
		trigger.AtHand = atHand
	}
}

func overlap(a, b story.Area) bool { return len(a) == 0 || slices.ContainsFunc(a, b.Holds) }

func (r *chapterReader) hasChamberIn(area story.Area) bool {
	return slices.ContainsFunc(r.Places, func(place *Place) bool {
		return place.Chamber != nil && place.Chamber.Series == AuthoredSeries && area.Holds(place.Square)
	})
}

// checkWalk looks at where a player could go if every condition could be met.
func (r *chapterReader) checkWalk() {
	traps := r.traps()
	reached := r.walk(traps)
	canStand := func(square maze.Square) bool { return reached[square] && traps[square] == nil }
	if waysOn := r.waysOn(); !slices.ContainsFunc(waysOn, canStand) {
		for square, trap := range traps {
			if reached[square] {
				r.triggerTables[trap].Fault("go", "this always carries the player off, so the way on at %v cannot be reached", waysOn[0])
			}
		}
		return
	}
	for _, trigger := range r.chapter.Triggers {
		if !canHappen(trigger, reached) {
			r.triggerTables[trigger].Fault("at", "no player can get to %v", trigger.At[0])
		}
	}
}

// waysOn lists the squares that lead down from the level.
func (r *chapterReader) waysOn() (squares []maze.Square) {
	if r.Number > 0 {
		return r.Maze.Ends().Goals
	}
	for _, place := range r.Places {
		if slices.ContainsFunc(place.Exits, func(exit Exit) bool { return exit.To.Level != TodayID }) {
			squares = append(squares, place.Square)
		}
	}
	return squares
}

// traps gives the trigger of each square that carries off all who come, whatever the facts.
func (r *chapterReader) traps() map[maze.Square]*story.Trigger {
	traps := map[maze.Square]*story.Trigger{}
	wholeMaze := rectangle(maze.Square{}, maze.Square{Row: r.Maze.Rows() - 1, Col: r.Maze.Cols() - 1})
	// An earlier trigger takes the place of a later one, so it is looked at last.
	for _, trigger := range slices.Backward(r.chapter.Triggers) {
		if trigger.On != story.Arrive {
			continue
		}
		squares := trigger.At
		if squares == nil {
			squares = wholeMaze
		}
		for _, square := range squares {
			delete(traps, square)
			if trigger.Go != nil && trigger.If == nil {
				traps[square] = trigger
			}
		}
	}
	return traps
}

// walk marks the squares that can be entered with every key, and with the help of the triggers met on the way.
func (r *chapterReader) walk(traps map[maze.Square]*story.Trigger) map[maze.Square]bool {
	var walker Player
	starts := []maze.Square{r.Maze.Start()}
	canLeave := func(from maze.Square, _ maze.Direction) bool { return traps[from] == nil }
	used := map[*story.Trigger]bool{}
	for {
		reached := reachFrom(r.SeenBy(&walker), starts, canLeave)
		before := len(used)
		for _, trigger := range r.chapter.Triggers {
			isHelp := trigger.Open != nil || trigger.Go != nil
			if !isHelp || used[trigger] || !canHappen(trigger, reached) {
				continue
			}
			used[trigger] = true
			for _, name := range trigger.Open {
				r.OpenGap(&walker, name)
			}
			if trigger.Go != nil {
				starts = append(starts, *trigger.Go)
			}
		}
		if len(used) == before {
			return reached
		}
	}
}

func reachFrom(level *Level, starts []maze.Square, pass func(maze.Square, maze.Direction) bool) map[maze.Square]bool {
	reached := map[maze.Square]bool{}
	for _, start := range starts {
		if reached[start] {
			continue
		}
		for trail := range level.Search(start, pass) {
			reached[trail.Square] = true
		}
	}
	return reached
}

// canHappen takes on trust what happens to a monster or a runner, which may go where no player can.
func canHappen(trigger *story.Trigger, reached map[maze.Square]bool) bool {
	isReached := func(square maze.Square) bool { return reached[square] }
	return trigger.Who != nil || trigger.At == nil || slices.ContainsFunc(trigger.At, isReached)
}
