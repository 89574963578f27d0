package world

import (
	"slices"

	"clew/world/maze"
)

// crossing is a passage through a locked door, linked back to the one before it on the way from the entrance.
type crossing struct {
	door   *Lock
	into   maze.Square
	before *crossing
}

// openWaysOut opens the locked doors that part the entrance from the player, their thread or a key that
// they dropped. It does so even if they carry the door's key, which they could drop on the wrong side.
func (e edit) openWaysOut(before []entry) {
	squares := e.squaresToKeepInReach()
	if len(squares) == 0 || len(e.level.Doors) == 0 {
		return
	}
	lastCrossing := e.crossings(before)
	for _, square := range squares {
		for c := lastCrossing[square]; c != nil && c.door != nil; c = c.before {
			e.visit.Locks.Set(c.door.Slot, Open)
		}
	}
}

func (e edit) squaresToKeepInReach() (squares []maze.Square) {
	if e.player.Level == e.level.ID {
		squares = append(squares, e.player.Square)
	}
	if e.player.ThreadLevel == e.level.ID {
		squares = append(squares, e.player.ThreadSquare)
	}
	for slot, pile := range e.visit.Piles.All() {
		if pile.Dropped > 0 && e.world.isKey(slot.Name) {
			squares = append(squares, slot.Square)
		}
	}
	return squares
}

// crossings gives each square the last crossing on a way to it. A way passes few locked doors,
// and none that was locked before the edit if newly locked ones will do.
func (e edit) crossings(before []entry) map[maze.Square]*crossing {
	isNewlyLocked := func(c *crossing) bool { return c.door != nil && !slices.Contains(before, c.door.entry(doorEntry)) }
	last := map[maze.Square]*crossing{}
	waiting := []*crossing{{into: e.level.Maze.Start()}}
	for len(waiting) > 0 {
		next := max(slices.IndexFunc(waiting, isNewlyLocked), 0)
		current := waiting[next]
		waiting = slices.Delete(waiting, next, next+1)
		if last[current.into] != nil {
			continue
		}
		stopAtLocks := func(from maze.Square, d maze.Direction) bool {
			door := e.level.Door(from, d)
			if !e.bars(door) {
				return true
			}
			waiting = append(waiting, &crossing{door: door, into: from.Step(d), before: current})
			return false
		}
		for trail := range e.level.Search(current.into, stopAtLocks) {
			last[trail.Square] = current
		}
	}
	return last
}

// bars reports whether a door, which may be nil, could shut the player off. One that they locked
// themselves cannot while they carry its key: it swings open when they leave the level.
func (e edit) bars(door *Lock) bool {
	if door == nil || e.visit.State(door) != Locked {
		return false
	}
	lockedByPlayer := e.visit.Locks.Get(door.Slot) == Locked
	return !lockedByPlayer || e.player.Has(door.Key) == 0
}
