package world

import (
	"cmp"
	"slices"
	"strings"

	"clew/world/internal/tomlfile"
	"clew/world/maze"
)

func (d *draft) readDoor(t *tomlfile.Table) {
	t.Require("side", "key")
	side, sideOK := readSide(t, "side")
	door, ok := d.readLock(t, "door", Open)
	door.Side = side
	switch {
	case !ok || !sideOK:
	case !d.Maze.Open(door.Square, side):
		t.Fault("side", "the door is in a wall: there is no way %v from %v", side, door.Square)
	case d.Door(door.Square, side) != nil:
		t.Fault("at", "there is already a door there")
	default:
		d.Doors = append(d.Doors, door)
	}
}

func readSide(t *tomlfile.Table, key string) (maze.Direction, bool) {
	return maze.ParseDirection(t.Choice(key, "north", "east", "south", "west"))
}

func (d *draft) readChest(t *tomlfile.Table) {
	chest, ok := d.readLock(t, "chest", Shut)
	chest.Items, chest.Coins = d.items(t, "items"), t.Number("coins", 0, 0, maxNumber)
	if ok && d.At(chest.Square).Chest() != nil {
		t.Fault("at", "there is already a chest at %v", chest.Square)
	} else if ok {
		d.Chests = append(d.Chests, chest)
	}
}

func (d *draft) readLock(t *tomlfile.Table, what string, unlocked LockState) (*Lock, bool) {
	lock := &Lock{Description: t.Text("description"), Initial: unlocked}
	lock.Name = cmp.Or(strings.ToLower(t.Text("name")), what)
	checkName(t, "name", lock.Name)
	keys := d.items(t, "key")
	if len(keys) == 1 && d.world.Item(keys[0]).Kind == Key {
		lock.Key = keys[0]
	} else if len(keys) > 0 {
		t.Fault("key", `"key" must name one item whose kind is "key"`)
	}
	if t.Flag("locked", true) && lock.Key != "" {
		lock.Initial = Locked
	}
	var ok bool
	if lock.Square, ok = d.square(t, lock.Name); !ok {
		return lock, false
	}
	for other := range d.locks {
		if other.Slot == lock.Slot {
			t.Fault("at", "there is already %s at %v: give this one another name", withArticle(lock.Name), lock.Square)
		}
	}
	d.locks[lock] = t
	return lock, true
}

func (d *draft) withinLimits() bool {
	switch keys := len(d.lockedBy()); {
	case keys > maxKeys:
		d.table.Fault("door", "the level's locks take %d different keys, which is past the limit of %d", keys, maxKeys)
	case keys > 0 && d.Maze.Rows()*d.Maze.Cols() > maxLockedSquares:
		d.table.Fault("door", "a maze with locks is limited to %d squares", maxLockedSquares)
	default:
		return true
	}
	return false
}

// hideKeys puts each key that the author placed nowhere in the farthest dead end that can be reached without it.
func (d *draft) hideKeys() {
	for _, key := range d.lockedBy() {
		isKey := func(slot Slot) bool { return slot.Name == key }
		if slices.Contains(d.held, key) || slices.ContainsFunc(d.obtainable(d.lockedBy()), isKey) {
			continue
		}
		_, reaches := d.gather(d.held)
		spot, inDeadEnd := d.Maze.Start(), false
		for square := range d.Maze.Reach(spot) {
			deadEnd := d.Maze.Ways(square) == 1 && square != d.Maze.Start()
			used := slices.ContainsFunc(d.stock.things, func(thing placed) bool { return thing.Square == square })
			if reaches(square) && !used && !d.Maze.IsGoal(square) && (deadEnd || !inDeadEnd) {
				spot, inDeadEnd = square, deadEnd
			}
		}
		d.stock.things = append(d.stock.things, placed{Slot{spot, key}, 1})
	}
}

// checkReach finds what a player could never get to, and passes on to the next level what they can hold.
func (d *draft) checkReach() {
	var reaches func(maze.Square) bool
	d.held, reaches = d.gather(d.held)
	keyLost := false
	for _, lock := range slices.Concat(d.Doors, d.Chests) {
		if !lock.yields(d.held) {
			keyLost = true
			d.locks[lock].Fault("key", "the %s cannot be reached before the %s at %v, which it unlocks", lock.Key, lock.Name, lock.Square)
		}
	}
	goals := d.Maze.Ends().Goals
	switch {
	case d.Number == 0:
	case len(goals) == 0:
		d.table.Fault("maze", `the maze has no goal: mark one in the file, or set goal = "ROW,COL"`)
	case !slices.ContainsFunc(goals, reaches):
		d.table.Fault("maze", "the goal at %v cannot be reached from the start at %v", goals[0], d.Maze.Start())
	}
	if keyLost {
		// All that lies behind the lock would only repeat that fault.
		_, reaches = d.gather(d.lockedBy())
	}
	for _, p := range d.placings {
		if !reaches(p.square) {
			p.table.Fault("at", "the %s at %v cannot be reached", p.what, p.square)
		}
	}
}
