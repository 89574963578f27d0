package game

import (
	"slices"

	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// flee takes a way that costs no blow, and that leads out of the line of a charge if one does.
func (t *turn) flee(c command) {
	foes := t.foesInSight()
	if len(foes) == 0 {
		t.refuse(parser.CodeNothing, "There is nothing here to flee from.")
		return
	}
	if c.HasDirection {
		t.takeExit(c.Direction)
		return
	}
	exits := slices.DeleteFunc(t.here.Exits(), func(e world.Exit) bool {
		return e.Leads == world.Onward || e.Leads == world.Neighbour && !t.canPass(t.Square, e.Direction) ||
			foes[0].distance > 0 && anyToward(foes, e.Direction)
	})
	if len(exits) == 0 {
		t.refuse("cornered", "There is nowhere to flee to.")
		return
	}
	d := slices.MinFunc(exits, func(a, b world.Exit) int { return t.risk(a, foes) - t.risk(b, foes) }).Direction
	t.say("You flee {}.", way(d))
	t.takeExit(d)
}

// risk ranks an exit for one who flees. Each fault outweighs all those after it.
func (t *turn) risk(e world.Exit, foes []foe) (total int) {
	caught := foes[0].distance == 0
	for _, fault := range []bool{
		len(t.barring(e.Direction)) > 0,
		anyToward(foes, e.Direction),
		e.Leads == world.Neighbour && anyToward(foes, e.Direction.Opposite()),
		// Home is the way out of a chase, but too far to go to dodge a charge.
		caught && !t.isHomeward(e) || !caught && e.Leads == world.Home,
		e.Direction != t.Facing.Opposite(),
	} {
		if total *= 2; fault {
			total++
		}
	}
	return total
}

func anyToward(foes []foe, d maze.Direction) bool {
	return slices.ContainsFunc(foes, func(f foe) bool { return f.distance > 0 && f.side == d })
}

func (t *turn) isHomeward(e world.Exit) bool {
	trail := t.nearest(t.overKnownGround, is(t.here.Level.Maze.Start()))
	return e.Leads == world.Home || trail != nil && trail.Moves > 0 && trail.Route()[0] == e.Direction
}
