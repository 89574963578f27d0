package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

// Go takes Steps steps in one direction, pushing past any foe. It fails if it is stopped before the last.
type Go struct {
	Direction maze.Direction
	Steps     int
}

func (a Go) do(t *turn) *event.Refused {
	w := t.startWalk()
	for w.summary.Steps < a.Steps && !w.stopped {
		w.step(a.Direction)
	}
	if w.summary.Steps < a.Steps {
		w.fallShort()
	}
	w.finish()
	return nil
}

// Step takes one exit, pushing past any foe.
type Step struct{ Direction maze.Direction }

func (a Step) do(t *turn) *event.Refused {
	w := t.startWalk()
	w.step(a.Direction)
	w.finish()
	return nil
}

// Back undoes one step at a time. With no trail, as after reconnecting, it turns round.
type Back struct{}

func (Back) do(t *turn) *event.Refused {
	// The step back is no part of the trail, and nor is any step that it undoes.
	forget := 1
	d := t.Facing.Opposite()
	if len(t.trail) > 0 {
		forget = 2
		d = t.trail[len(t.trail)-1].Opposite()
	} else if t.Here.IsEntrance() {
		d = maze.Up
	}
	if _, ok := t.Here.Exit(d); !ok || t.Moves == 0 {
		return event.Refuse(event.NoTrail)
	}
	w := t.startWalk()
	w.step(d)
	if w.summary.Steps > 0 {
		t.trail = t.trail[:max(len(t.trail)-forget, 0)]
	}
	w.finish()
	return nil
}

// Run follows a corridor round its bends, to a junction or something worth stopping for.
type Run struct{ Direction maze.Direction }

func (a Run) do(t *turn) *event.Refused {
	w := t.startWalk()
	w.stepWithCare(a.Direction)
	for {
		d, ok := w.onward()
		if !ok {
			break
		}
		w.stepWithCare(d)
	}
	w.finish()
	return nil
}

// Explore follows a route, and runs on from its end as long as the corridor is new.
type Explore struct{ Route []maze.Direction }

func (a Explore) do(t *turn) *event.Refused {
	w := t.startWalk()
	w.follow(a.Route)
	for {
		d, ok := w.onward()
		if !ok || t.Knows(t.Square.Step(d)) == world.Walked {
			break
		}
		w.stepWithCare(d)
	}
	w.finish()
	return nil
}

// FollowWall keeps a hand on the right wall, or the left, as far as something worth stopping for.
type FollowWall struct{ Left bool }

func (a FollowWall) do(t *turn) *event.Refused {
	w := t.startWalk()
	for !w.stopped {
		d, ok := a.turning(t.State)
		if !ok {
			return event.Refuse(event.NoWayOn) // only at the start, since a step can always be taken back
		}
		w.stepWithCare(d)
		w.stopped = w.stopped || w.atSomething()
	}
	w.finish()
	return nil
}

// turning is the first open way, counting from the side of the hand that is on the wall.
func (a FollowWall) turning(s *State) (maze.Direction, bool) {
	near, far := s.Facing.Right(), s.Facing.Left()
	if a.Left {
		near, far = far, near
	}
	for _, d := range []maze.Direction{near, s.Facing, far, s.Facing.Opposite()} {
		if exit, ok := s.Here.Exit(d); ok && exit.To == nil && s.CanPass(s.Square, d) {
			return d, true
		}
	}
	return 0, false
}

// onward gives the one way on in a corridor, unless there is a reason to stop here.
func (w *walk) onward() (maze.Direction, bool) {
	if w.stopped || w.atSomething() {
		return 0, false
	}
	exits := w.Here.Exits()
	if len(exits) != 2 {
		return 0, false
	}
	exit := exits[0]
	if exit.Direction == w.Facing.Opposite() {
		exit = exits[1]
	}
	return exit.Direction, exit.To == nil && w.CanPass(w.Square, exit.Direction)
}

// atSomething reports whether there is anything here worth stopping for.
func (w *walk) atSomething() bool {
	here := w.Here
	if here.Place() != nil || here.IsGoal() || here.IsEntrance() || w.atStory() {
		return true
	}
	if _, people := w.Others(0); people > 0 || w.atLoot() {
		return true
	}
	// Writing and doors are news only once.
	if !w.fresh {
		return false
	}
	return here.Clue() != "" || len(w.LocksHere()) > 0 || w.AtFullCache()
}

// Travel follows a route to a location. A route that ends at the town's gate goes on through it, to any open level.
type Travel struct {
	Route []maze.Direction
	To    world.Location
	// Beyond is the rest of the way, from the entrance of the level that the route leads into.
	Beyond []maze.Direction
	// Lost means that no way is known beyond the end of the route.
	Lost bool
	// Into is a chamber to enter on arriving, or nil.
	Into *world.Chamber
}

func (a Travel) do(t *turn) *event.Refused {
	if t.IsAt(a.To) && a.Into == nil {
		return event.Refuse(event.AlreadyThere)
	}
	if a.To.Level.Number > t.DeepestOpen() {
		return event.Refuse(event.LevelNotOpen)
	}
	w := t.startWalk()
	w.summary.Bound = a.To
	w.beLed(a.Route)
	if !w.stopped && a.Lost {
		w.refuse(event.Refuse(event.NoRoute))
	}
	if !w.stopped && t.Level != a.To.Level.ID {
		w.takeGate(a.To.Level)
	}
	w.beLed(a.Beyond)
	switch {
	case !t.hasReached(a.To):
		w.fallShort()
	case a.Into != nil:
		w.enterChamber(a.Into)
	}
	w.finish()
	return nil
}

// beLed follows a route that the game has found. That ends a run, whose medals are for finding the way oneself.
func (w *walk) beLed(route []maze.Direction) {
	// The first step may be refused, which must change nothing.
	first := min(len(route), 1)
	w.follow(route[:first])
	if len(route) > first && !w.stopped {
		w.endRun()
	}
	w.follow(route[first:])
}

// hasReached takes any room of a logic maze for its entrance, since a player goes on from where they left it.
func (c *Character) hasReached(to world.Location) bool {
	return c.IsAt(to) || c.InPuzzle() && c.Level == to.Level.ID
}

func (w *walk) takeGate(level *world.Level) {
	exits := w.Here.Exits()
	i := slices.IndexFunc(exits, func(exit world.Exit) bool { return exit.Leads == world.Deepest })
	if i < 0 {
		w.refuse(event.Refuse(event.NoRoute))
		return
	}
	gate := exits[i]
	gate.To = &world.Target{Level: level.ID}
	w.take(gate)
}

// Place puts a character anywhere, as if they had walked there but met nobody. It sets up trials, and no verb leads to it.
type Place struct{ At world.Location }

func (a Place) do(t *turn) *event.Refused {
	w := t.startWalk()
	level := a.At.Level
	if level.ID != t.Level && level == t.Game.World.Town {
		w.jump(level.Entrance(), 0)
	} else if level.ID != t.Level {
		w.enter(&world.Target{Level: level.ID})
	}
	w.arrive(a.At)
	t.trail = nil
	return nil
}
