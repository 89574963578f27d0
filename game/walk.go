package game

import (
	"slices"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

const (
	// maxSteps caps the steps of one command, and maxSearch the squares looked at to plan them.
	maxSteps  = 200
	maxSearch = 10_000
	maxTrail  = 100
)

// walk is the steps of one command. They are told as one, with only the last location described.
type walk struct {
	*turn
	from  spot
	steps int
	// found counts the coins picked up, and foundAt is the place in the reply that says so.
	found, foundAt int
	// first and last are the directions of the first and last steps.
	first, last maze.Direction
	// fresh means that the last step was onto a square not walked before.
	fresh bool
	// short means that it ended before it had gone as far as was asked.
	short bool
}

// walking runs a command's steps, and then tells the player and the bystanders where they led.
func (t *turn) walking(steps func(*walk)) {
	w, opening := &walk{turn: t, from: t.spot()}, len(t.reply.Blocks)
	steps(w)
	if w.steps == 0 && w.from == t.spot() {
		return
	}
	if summary := w.summary(); summary != nil {
		t.reply.Blocks = slices.Insert(t.reply.Blocks, opening, view.Block(summary))
	}
	t.describe(w.fresh || !t.Settings.Brief)
	t.finishLevel()
	switch {
	case t.died:
	case w.steps == 0:
		t.dm.tellMove(t.character, w.from, "{} is whisked away.", "{} appears from nowhere.")
	default:
		t.dm.tellMove(t.character, w.from, departures[w.first], arrivals[w.last])
	}
}

func (w *walk) summary() view.Text {
	switch {
	case w.short && !w.died:
		return faintLine("You stop short after " + counted(w.steps, "step").Text + ".")
	case w.steps > 1:
		return faintLine("You walk " + counted(w.steps, "step").Text + ".")
	}
	return nil
}

var (
	departures = [...]string{"{} goes north.", "{} goes east.", "{} goes south.", "{} goes west.", "{} goes up.", "{} goes down."}
	arrivals   = [...]string{
		"{} arrives from the south.", "{} arrives from the west.", "{} arrives from the north.", "{} arrives from the east.",
		"{} arrives from below.", "{} arrives from above.",
	}
)

// step takes one exit, and reports whether to take another: not after a new danger, or a new find.
func (w *walk) step(d maze.Direction) bool {
	e, ok := w.here.Exit(d)
	if !ok {
		w.noWay(d)
		return false
	}
	if !w.mayTake(e) {
		return false
	}
	if e.Leads == world.Neighbour {
		w.stepWithin(d)
	} else {
		w.stepOut(e)
	}
	w.count(d)
	return !w.alarmed && w.steps < maxSteps && (!w.fresh || !w.atLoot())
}

func (w *walk) count(d maze.Direction) {
	if w.steps++; w.steps == 1 {
		w.first = d
	}
	w.last = d
}

// mayTake deals with whatever stands in an exit: a locked door, a guardian's seal, or a foe to push past.
func (w *walk) mayTake(e world.Exit) bool {
	if e.Door != nil && w.visit.State(e.Door) == world.Locked && !w.turnKey(e.Door) {
		return false
	}
	if guardian := w.guardian(); e.Leads == world.Onward && guardian != nil {
		w.refuse("sealed", "The way down will not open while the {} lives.", danger(guardian.kind.Name))
		return false
	}
	for _, f := range w.barring(e.Direction) {
		w.say("You push past the {}.", danger(f.kind.Name))
		if w.strike(f); w.died {
			return false
		}
	}
	return true
}

func (t *turn) noWay(d maze.Direction) {
	var ways []view.Span
	for _, e := range t.here.Exits() {
		ways = append(ways, way(e.Direction))
	}
	why := view.Format("There is a wall to the {}.", plain(d.String()))
	if d >= maze.Up {
		why = view.Format("There is no way {} from here.", plain(d.String()))
	}
	if ways != nil {
		why = append(why, listing(" You can go ", ways, ".")...)
	}
	switch {
	case d == maze.Up && !t.inTown():
		why = append(why, view.Format(" `go home` walks back to town.")...)
	case d == maze.Down:
		why = append(why, view.Format(" `hint` points the way on.")...)
	}
	t.reply.Error = "wall"
	t.add(why)
}

func (w *walk) stepWithin(d maze.Direction) {
	if len(w.trail) == maxTrail {
		w.trail = slices.Delete(w.trail, 0, maxTrail/2)
	}
	w.trail, w.Facing, w.left = append(w.trail, d), d, w.foesHere()
	w.Moves++
	w.arrive(w.here.Level.At(w.Square.Step(d)))
	w.meetFoes(d)
	w.pass()
}

// arrive puts the character somewhere, and does what needs no command: mapping, gathering coins, healing in the Park.
func (w *walk) arrive(where world.Location) {
	w.dm.company.moving(w.character, func() { w.standAt(where) })
	w.fresh = w.knows(w.Square) != world.Walked
	if !w.inTown() {
		w.visit.Learn(w.Square, world.Walked)
		w.shine()
	}
	if pile := w.visit.Piles.Get(world.Slot{Square: w.Square, Name: world.Coins}); pile.Count > 0 {
		w.visit.Lay(w.Square, world.Coins, world.Pile{Count: -pile.Count})
		w.gather(pile.Count)
	}
	if full := w.dm.maxHealth(w.character); where == w.dm.world.Park() && w.Health < full {
		w.Health = full
		w.say("You rest a moment, and are {}.", good("fully healed"))
	}
}

// gather tells of all the coins of one walk in one line.
func (w *walk) gather(amount int) {
	if w.found == 0 {
		w.foundAt = len(w.reply.Blocks)
		w.add(nil)
	}
	w.Coins, w.found = w.Coins+amount, w.found+amount
	w.reply.Blocks[w.foundAt] = view.Format("You pick up {}, and have {}.", coins(w.found), number(w.Coins))
}

// canPass reports whether a step is through no locked door, or one whose key is in hand.
func (t *turn) canPass(from maze.Square, d maze.Direction) bool {
	door := t.here.Level.Door(from, d)
	return door == nil || t.visit.State(door) != world.Locked || t.Has(door.Key) > 0
}

// overKnownGround is canPass for steps onto squares that the player has mapped.
func (t *turn) overKnownGround(from maze.Square, d maze.Direction) bool {
	return t.knows(from.Step(d)) != world.Unknown && t.canPass(from, d)
}

// nearest finds the closest wanted square in this level. It is nil if a bounded search finds none.
func (t *turn) nearest(pass func(maze.Square, maze.Direction) bool, wanted func(maze.Square) bool) *world.Trail {
	searched := 0
	for trail := range t.here.Level.Search(t.Square, pass) {
		if wanted(trail.Square) {
			return trail
		}
		if searched++; searched == maxSearch {
			break
		}
	}
	return nil
}

func (t *turn) nearestUnseen() *world.Trail {
	return t.nearest(t.canPass, func(s maze.Square) bool { return t.knows(s) != world.Walked })
}

func is(square maze.Square) func(maze.Square) bool {
	return func(s maze.Square) bool { return s == square }
}
