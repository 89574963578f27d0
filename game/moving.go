package game

import (
	"slices"
	"strings"

	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

func (t *turn) goSomewhere(c command) {
	if !c.HasDirection {
		t.enter(c)
		return
	}
	t.walking(func(w *walk) {
		count := max(c.Count, 1)
		for going := true; going && w.steps < count; {
			going = w.step(c.Direction)
		}
		w.cutShort(w.steps < count)
	})
}

// cutShort fails a walk that danger, a find or the cap stopped before its end.
func (w *walk) cutShort(short bool) {
	switch {
	case !short || w.failed():
	case w.steps >= maxSteps:
		w.refuse("limit", "You stop for breath. Type `again` to go on.")
	default:
		w.reply.Error, w.short = "interrupted", true
	}
}

func (t *turn) takeExit(d maze.Direction) { t.walking(func(w *walk) { w.step(d) }) }

// enter goes to a place or through a door, or else takes the one way in that there is.
func (t *turn) enter(c command) {
	if len(c.Things) > 0 {
		named := c.Things[0]
		switch {
		case named.Scope == parser.Place && c.Word == "" && c.Assumed != "" && !t.inTown():
			// One stray word must not walk a player out of a maze. The repeat is spelt right, and so passes.
			t.seat.memory.Confirm()
			t.ask(parser.CodeConfirm, "Do you mean `go to "+strings.ToLower(named.Name)+"`?", "yes", "no")
			return
		case named.Scope == parser.Place:
			t.travel(t.destinations()[named.ID])
			return
		case named.Scope == parser.Fixture && named.HasDirection:
			t.takeExit(named.Direction)
			return
		case !t.isWayThrough(named):
			t.refuse("already-here", "You get no farther by way of {}. To move, name a direction or a place.", t.definite(named))
			return
		}
	}
	var ways []world.Exit
	for _, e := range t.here.Exits() {
		if e.Leads != world.Neighbour && (e.Leads != world.Home || len(c.Things) > 0) {
			t.takeExit(e.Direction)
			return
		}
		if t.inTown() && t.here.Level.Maze.Ways(t.Square.Step(e.Direction)) == 1 {
			ways = append(ways, e)
		}
	}
	if len(ways) == 1 {
		t.takeExit(ways[0].Direction)
		return
	}
	t.refuse("which-way", "Say which way, or name a place.")
	t.add(t.exitsLine())
}

// isWayThrough reports whether a thing is scenery that stands for a way out of this level: by its name, or because its
// description gives that way as a command.
func (t *turn) isWayThrough(named parser.Thing) bool {
	scenery, isScenery := t.sceneryNamed(named)
	return isScenery && slices.ContainsFunc(t.here.Exits(), func(e world.Exit) bool {
		return e.Leads != world.Neighbour && (slices.Contains(list("gate, door, stair, stairs, steps, ladder"), scenery.Name) ||
			strings.Contains(scenery.Description, "`"+e.Direction.String()+"`"))
	})
}

func (t *turn) leave(command) {
	exits := t.here.Exits()
	for _, e := range exits {
		if e.Leads == world.Home || t.inTown() && e.Leads == world.Neighbour && t.here.Level.Maze.Ways(t.Square) == 1 {
			t.takeExit(e.Direction)
			return
		}
	}
	if len(exits) == 1 {
		t.takeExit(exits[0].Direction)
		return
	}
	t.refuse("which-way", "Say which way. `go home` walks back to the {}, and `quit` ends the game.", plain(t.dm.world.Park().Name()))
	t.add(t.exitsLine())
}

// back undoes one step at a time. With no trail, as after reconnecting, it turns round.
func (t *turn) back(command) {
	d, retracing := t.Facing.Opposite(), len(t.trail) > 0
	if retracing {
		d = t.trail[len(t.trail)-1].Opposite()
	} else if t.here.IsEntrance() {
		d = maze.Up
	}
	if _, ok := t.here.Exit(d); !ok || t.Moves == 0 {
		t.refuse("no-trail", "You have no step to go back on.")
		return
	}
	t.walking(func(w *walk) {
		w.step(d)
		// The step back is no part of the trail, and nor is the step that it undid.
		undone := 1
		if retracing {
			undone = 2
		}
		if w.steps > 0 {
			t.trail = t.trail[:max(len(t.trail)-undone, 0)]
		}
	})
}

// run follows a corridor round its bends.
func (t *turn) run(c command) {
	t.walking(func(w *walk) {
		for d, ok := c.Direction, true; ok && w.stride(d) && !w.atSomething(); {
			d, ok = w.onward()
		}
	})
}

// explore goes to the nearest room not yet walked, and on down its corridor.
func (t *turn) explore(command) {
	trail := t.nearestUnseen()
	switch {
	case t.inTown():
		t.refuse("explored", "You know the whole town: `map` shows it. `go to level {}` for the maze.", number(t.behindGate().Number))
	case trail == nil:
		t.refuse("explored", "You have seen all that you can reach here. `hint` says what is left to do.")
	default:
		t.walking(func(w *walk) {
			for ok := w.follow(trail.Route()); ok && !w.atSomething(); {
				d, onward := w.onward()
				ok = onward && t.knows(t.Square.Step(d)) != world.Walked && w.stride(d)
			}
		})
	}
}

// stride is a step that the game chose, which never pushes past a foe.
func (w *walk) stride(d maze.Direction) bool {
	if barring := w.barring(d); len(barring) > 0 {
		w.refuse("barred", "The {} bars the way. `attack`, `flee`, or go `{}` to push past and take a blow.", danger(barring[0].kind.Name), way(d))
		return false
	}
	return w.step(d)
}

// follow reports whether it is safe to go on after a route, all of which has then been walked.
func (w *walk) follow(route []maze.Direction) bool {
	for _, d := range route {
		if !w.stride(d) {
			return false
		}
	}
	return true
}

// onward gives the one way on, in a corridor.
func (w *walk) onward() (maze.Direction, bool) {
	exits := w.here.Exits()
	for _, e := range exits {
		if e.Direction != w.Facing.Opposite() {
			return e.Direction, len(exits) == 2 && e.Leads == world.Neighbour && w.canPass(w.Square, e.Direction)
		}
	}
	return 0, false
}

// atSomething reports whether there is anything here worth stopping for.
func (w *walk) atSomething() bool {
	_, people := w.dm.others(w.character, 0)
	return w.here.Place() != nil || w.here.IsGoal() || w.here.IsEntrance() || people > 0 || w.atLoot() ||
		w.fresh && (w.here.Clue() != "" || len(w.locksHere()) > 0)
}

func (w *walk) atLoot() bool {
	chest := w.here.Chest()
	return w.onFloor() != nil || chest != nil && w.visit.State(chest) != world.Open
}

func (t *turn) wait(command) {
	t.say("You wait.")
	t.spend()
}
