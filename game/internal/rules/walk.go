package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

const (
	// MaxSteps caps the steps of one action.
	MaxSteps = 200
	maxTrail = 100
)

// walk is the steps of one action. They are told as one, and only the last room is shown.
type walk struct {
	*turn
	// summary is the event that will tell of the steps so far.
	summary event.Moved
	// fresh means that the last step was onto a square not walked before.
	fresh bool
	// stopped means that no step may follow: after a refusal, a new danger, a new find, or MaxSteps.
	stopped bool
	refused bool
	// isLed marks a follower's walk, which describes only those rooms of a maze that are new to them.
	isLed bool
}

func (t *turn) startWalk() *walk { return &walk{turn: t, summary: event.Moved{From: t.Here}} }

// finish tells where the steps led.
func (w *walk) finish() {
	if w.summary.Steps == 0 && w.IsAt(w.summary.From) {
		return
	}
	if w.atFinish() {
		return // the race takes over
	}
	w.summary.Died = w.died
	w.emit(w.summary)
	isLedThroughMaze := w.isLed && !w.InTown()
	wantsBrief := w.Settings.Brief || isLedThroughMaze
	if wantsBrief && !w.fresh {
		w.emit(event.BriefRoom)
	} else {
		w.emit(event.Room)
	}
	w.finishLevel()
}

// refuse ends a walk where it has got to. The steps before it stand.
func (w *walk) refuse(why *event.Refused) {
	w.emit(why)
	w.stopped = true
	w.refused = true
}

// fallShort fails a walk that did not get as far as was asked, unless it has been refused already.
func (w *walk) fallShort() {
	if w.refused || w.atFinish() {
		return
	}
	if w.summary.Steps >= MaxSteps {
		w.refuse(event.Refuse(event.OutOfBreath))
		return
	}
	w.summary.Short = true
	w.refuse(event.Refuse(event.CutShort))
}

// follow walks a route until something stops it.
func (w *walk) follow(route []maze.Direction) {
	for _, d := range route {
		if w.stopped {
			return
		}
		w.stepWithCare(d)
	}
}

// stepWithCare is a step that the game chose, which never pushes past a foe.
func (w *walk) stepWithCare(d maze.Direction) {
	if barring := w.Barring(d); len(barring) > 0 {
		w.refuse(&event.Refused{Reason: event.Barred, Monster: barring[0].Monster, Direction: d})
		return
	}
	w.step(d)
}

func (w *walk) step(d maze.Direction) {
	exit, ok := w.Here.Exit(d)
	if !ok {
		w.refuse(&event.Refused{Reason: event.NoWay, Direction: d})
		return
	}
	w.take(exit)
}

// take goes through an exit, dealing first with whatever stands in it.
func (w *walk) take(exit world.Exit) {
	if refused := w.openExit(exit); refused != nil {
		w.refuse(refused)
		return
	}
	w.pushPast(exit.Direction)
	if w.died {
		w.stopped = true
		return
	}
	from := w.Here
	if exit.To == nil {
		w.stepWithinLevel(exit.Direction)
	} else {
		w.leaveLevel(exit)
	}
	w.noteLeg(from, exit)
	w.summary.Steps++
	if w.summary.Steps == 1 {
		w.summary.First = exit.Direction
	}
	w.summary.Last = exit.Direction
	newFind := w.fresh && w.atLoot()
	w.stopped = w.alarmed || newFind || w.atFinish() || len(w.cued) > 0 || w.summary.Steps >= MaxSteps
}

// openExit unlocks a door if the key is in hand, and refuses if not, or if a guardian seals the way.
func (t *turn) openExit(exit world.Exit) *event.Refused {
	if t.IsLocked(exit.Door) {
		return t.turnKey(exit.Door)
	}
	if exit.Leads != world.Onward {
		return nil
	}
	if guardian := t.Guardian(); guardian != nil {
		return &event.Refused{Reason: event.Sealed, Monster: guardian}
	}
	return nil
}

func (w *walk) stepWithinLevel(d maze.Direction) {
	if len(w.trail) == maxTrail {
		w.trail = slices.Delete(w.trail, 0, maxTrail/2)
	}
	w.trail = append(w.trail, d)
	w.Facing = d
	w.leftBehind = w.FoesHere()
	w.Moves++
	w.keepStep(d)
	w.arrive(w.Here.Level.At(w.Square.Step(d)))
	w.traceRoutes(d)
	w.meetFoes(d)
	w.moveFoes()
}

// arrive puts the character somewhere, and does what needs no command: mapping, gathering coins, healing in the Park.
func (w *walk) arrive(where world.Location) {
	w.standAt(where)
	w.moved = true
	w.fresh = w.Knows(w.Square) != world.Walked
	if !w.InTown() {
		w.Visiting.Learn(w.Square, world.Walked)
		w.shine()
	}
	if amount := w.lying(world.Coins); amount > 0 {
		w.pickUpCoins()
		w.emit(event.CoinsFound{Amount: amount, Total: w.Coins})
	}
	if where == w.Game.World.Park() && w.Health < w.MaxHealth() {
		w.Health = w.MaxHealth()
		w.emit(event.Rested{})
	}
	w.cue(story.Happening{Cue: story.Arrive, At: w.Square})
}

func (c *Character) pickUpCoins() {
	amount := c.lying(world.Coins)
	c.Visiting.Lay(c.Square, world.Coins, world.Pile{Count: -amount})
	c.Coins += amount
}

func (s *State) atLoot() bool { return s.OnFloor() != nil || s.ClosedChest() != nil }
