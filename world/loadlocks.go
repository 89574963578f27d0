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
	if !ok || !sideOK {
		return // which has been reported
	}
	switch {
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
	chest.Items = d.items(t, "items")
	chest.Coins = t.Number("coins", 0, 0, maxNumber)
	if !ok {
		return
	}
	if d.At(chest.Square).Chest() != nil {
		t.Fault("at", "there is already a chest at %v", chest.Square)
		return
	}
	d.checkKeysAreNew(t, "items", chest.Items)
	d.Chests = append(d.Chests, chest)
}

// readKey gives the key that a door or chest takes, or nothing.
func (d *draft) readKey(t *tomlfile.Table) string {
	keys := d.items(t, "key")
	if len(keys) == 0 {
		return ""
	}
	if len(keys) == 1 && d.world.isKey(keys[0]) {
		return keys[0]
	}
	// An item with a fault of its own may have been meant for a key.
	if len(keys) > 1 || !d.unsound[keys[0]] {
		t.Fault("key", `"key" must name one item whose kind is "key"`)
	}
	return ""
}

// readLock reads what doors and chests have in common, and reports whether the lock has a place.
func (d *draft) readLock(t *tomlfile.Table, what string, unlocked LockState) (*Lock, bool) {
	lock := &Lock{Description: t.Text("description"), initial: unlocked}
	lock.Name = cmp.Or(strings.ToLower(t.Text("name")), what)
	d.checkName(t, "name", FixtureNoun, lock.Name, nil)
	lock.Key = d.readKey(t)
	locked := t.Flag("locked", true)
	if locked && lock.Key != "" {
		lock.initial = Locked
	}
	square, ok := d.square(t, lock.Name)
	if !ok {
		return lock, false
	}
	lock.Square = square
	for _, other := range d.doorsAndChests() {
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
		if !d.world.isKey(item) {
			continue
		}
		if slices.Contains(d.keys, item) {
			t.Fault(key, "the %s is in this level already", item)
		}
		d.keys = append(d.keys, item)
	}
}

// checkLimits reports whether the level is small enough for the searches that follow.
func (d *draft) checkLimits() bool {
	keys := len(d.lockedBy())
	hasLocks := keys > 0 || len(d.Doors) > 0
	switch {
	case keys > maxKeys:
		d.table.Fault("door", "the level's locks take %d different keys, which is past the limit of %d", keys, maxKeys)
	case hasLocks && d.Maze.Rows()*d.Maze.Cols() > maxLockedSquares:
		d.table.Fault("door", "a maze with locks is limited to %d squares", maxLockedSquares)
	case len(d.stock.things)+len(d.stock.foes) > maxPlaced:
		d.table.Fault("thing", "the level's things and monsters are past the limit of %d", maxPlaced)
	default:
		return true
	}
	return false
}

// hideKeys places each key that the author placed nowhere.
func (d *draft) hideKeys() {
	for _, key := range d.lockedBy() {
		isThisKey := func(slot Slot) bool { return slot.Name == key }
		if slices.Contains(d.held, key) || slices.ContainsFunc(d.obtainable(d.lockedBy()), isThisKey) {
			continue
		}
		d.stock.things = append(d.stock.things, placed{Slot{d.hidingPlace(), key}, 1})
	}
}

// hidingPlace is the farthest free dead end that the keys so far lead to, or else the farthest free square.
func (d *draft) hidingPlace() maze.Square {
	_, reaches := d.gather(d.held)
	start := d.Maze.Start()
	best := start
	foundDeadEnd := false
	for square := range d.Maze.Reach(start) {
		used := slices.ContainsFunc(d.stock.things, func(thing placed) bool { return thing.Square == square })
		if used || d.Maze.IsGoal(square) || !reaches(square) {
			continue
		}
		deadEnd := d.Maze.Ways(square) == 1 && square != start
		if deadEnd || !foundDeadEnd {
			best = square
			foundDeadEnd = deadEnd
		}
	}
	return best
}

// checkReach finds what a player could never get to, and passes on to the next level what they can hold.
func (d *draft) checkReach() {
	held, reaches := d.gather(d.held)
	keyLost := false
	for _, lock := range d.doorsAndChests() {
		if !lock.yields(held) {
			keyLost = true
			d.locks[lock].Fault("key", "the %s cannot be reached before the %s at %v, which it unlocks", lock.Key, lock.Name, lock.Square)
		}
	}
	if keyLost {
		// All that lies behind the lock would only repeat that fault.
		held, reaches = d.gather(slices.Concat(held, d.lockedBy()))
	}
	d.held = held
	if d.Level != d.world.Town {
		d.checkGoal(reaches)
	}
	for _, p := range d.placings {
		if !reaches(p.square) {
			p.table.Fault("at", "the %s at %v cannot be reached", p.what, p.square)
		}
	}
}

func (d *draft) checkGoal(reaches func(maze.Square) bool) {
	goals := d.Maze.Ends().Goals
	switch {
	case len(goals) == 0:
		d.table.Fault("maze", `the maze has no goal: mark one in the file, or set goal = "ROW,COL"`)
	case !slices.ContainsFunc(goals, reaches):
		d.table.Fault("maze", "the goal at %v cannot be reached from the start at %v", goals[0], d.Maze.Start())
	}
}
