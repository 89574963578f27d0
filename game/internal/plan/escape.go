package plan

import (
	"slices"

	"clew/game/internal/rules"
	"clew/world"
	"clew/world/maze"
)

// Escape picks a way to flee the foes in sight, of which there must be one. It costs no blow, and
// leads out of the line of a charge, if any way does. It is false for a player who is cornered.
func Escape(s *rules.State) (maze.Direction, bool) {
	e := escape{State: s, foes: s.FoesInSight()}
	exits := slices.DeleteFunc(s.Here.Exits(), e.rulesOut)
	if len(exits) == 0 {
		return 0, false
	}
	if e.caught() {
		e.wayHome = nearest(s, s.Here, knownGround(s, s.Here.Level), is(s.Here.Level.Maze.Start()))
	}
	safest := slices.MinFunc(exits, func(a, b world.Exit) int { return e.risk(a) - e.risk(b) })
	return safest.Direction, true
}

type escape struct {
	*rules.State
	// foes holds the nearest first.
	foes []rules.Foe
	// wayHome is nil unless it matters, and is near enough to find.
	wayHome *world.Trail
}

// caught reports whether a foe is in the room already.
func (e escape) caught() bool { return e.foes[0].Distance == 0 }

func (e escape) foeToward(d maze.Direction) bool {
	return slices.ContainsFunc(e.foes, func(f rules.Foe) bool { return f.IsToward(d) })
}

func (e escape) rulesOut(exit world.Exit) bool {
	if exit.Leads == world.Onward || !e.CanOpen(exit.Door) {
		return true
	}
	return !e.caught() && e.foeToward(exit.Direction)
}

// risk ranks an exit. Each drawback outweighs all those after it.
func (e escape) risk(exit world.Exit) (total int) {
	costsABlow := len(e.Barring(exit.Direction)) > 0
	meetsAFoe := e.foeToward(exit.Direction)
	staysInLine := exit.Leads == world.Neighbour && e.foeToward(exit.Direction.Opposite())
	// Home is the way out of a chase, but too far to go to dodge a charge.
	wrongWay := exit.Leads == world.Home
	if e.caught() {
		wrongWay = !e.isHomeward(exit)
	}
	notBack := exit.Direction != e.Facing.Opposite()

	for _, drawback := range []bool{costsABlow, meetsAFoe, staysInLine, wrongWay, notBack} {
		total *= 2
		if drawback {
			total++
		}
	}
	return total
}

func (e escape) isHomeward(exit world.Exit) bool {
	if exit.Leads == world.Home {
		return true
	}
	trail := e.wayHome
	return trail != nil && trail.Moves > 0 && trail.Route()[0] == exit.Direction
}
