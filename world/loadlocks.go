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
		d.checkKeysAreNew(t, "items", chest.Items)
		d.Chests = append(d.Chests, chest)
	}
}

func (d *draft) readLock(t *tomlfile.Table, what string, unlocked LockState) (*Lock, bool) {
	lock := &Lock{Description: t.Text("description"), initial: unlocked}
	lock.Name = cmp.Or(strings.ToLower(t.Text("name")), what)
	d.checkName(t, "name", FixtureNoun, lock.Name, nil)
	keys := d.items(t, "key")
	if len(keys) == 1 && d.world.Item(keys[0]).Kind == Key {
		lock.Key = keys[0]
	} else if len(keys) > 1 || len(keys) == 1 && !d.unsound[keys[0]] {
		t.Fault("key", `"key" must name one item whose kind is "key"`)
	}
	if t.Flag("locked", true) && lock.Key != "" {
		lock.initial = Locked
	}
	var ok bool
	if lock.Square, ok = d.square(t, lock.Name); !ok {
		return lock, false
	}
	for _, other := range slices.Concat(d.Doors, d.Chests) {
		if other.Slot == lock.Slot {
			t.Fault("at", "there is already %s at %v: move this one, or give it another name", withArticle(lock.Name), lock.Square)
			return lock, false
		}
	}
	d.locks[lock] = t
	return lock, true
}

// checkKeysAreNew refuses a second copy of a key in one level. It would be of no use,
// and the search for the fewest moves would have to try each.
func (d *draft) checkKeysAreNew(t *tomlfile.Table, key string, items []string) {
	for _, item := range items {
		if d.world.Item(item).Kind != Key {
			continue
		}
		if slices.Contains(d.keys, item) {
			t.Fault(key, "the %s is in this level already", item)
		}
		d.keys = append(d.keys, item)
	}
}

func (d *draft) withinLimits() bool {
	switch keys := len(d.lockedBy()); {
	case keys > maxKeys:
		d.table.Fault("door", "the level's locks take %d different keys, which is past the limit of %d", keys, maxKeys)
	case keys+len(d.Doors) > 0 && d.Maze.Rows()*d.Maze.Cols() > maxLockedSquares:
		d.table.Fault("door", "a maze with locks is limited to %d squares", maxLockedSquares)
	case len(d.stock.things)+len(d.stock.foes) > maxPlaced:
		d.table.Fault("thing", "the level's things and monsters are past the limit of %d", maxPlaced)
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
	if keyLost {
		// All that lies behind the lock would only repeat that fault.
		d.held, reaches = d.gather(slices.Concat(d.held, d.lockedBy()))
	}
	goals := d.Maze.Ends().Goals
	switch {
	case d.Number == 0:
	case len(goals) == 0:
		d.table.Fault("maze", `the maze has no goal: mark one in the file, or set goal = "ROW,COL"`)
	case !slices.ContainsFunc(goals, reaches):
		d.table.Fault("maze", "the goal at %v cannot be reached from the start at %v", goals[0], d.Maze.Start())
	}
	for _, p := range d.placings {
		if !reaches(p.square) {
			p.table.Fault("at", "the %s at %v cannot be reached", p.what, p.square)
		}
	}
}
