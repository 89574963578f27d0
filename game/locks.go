package game

import (
	"slices"

	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// locksHere lists the doors on this location's sides, and then its chest.
func (t *turn) locksHere() (locks []*world.Lock) {
	for _, door := range t.here.Level.Doors {
		if _, here := t.sideOf(door); here {
			locks = append(locks, door)
		}
	}
	if chest := t.here.Chest(); chest != nil {
		locks = append(locks, chest)
	}
	return locks
}

// sideOf says on which side of this location a door is. It is false for a chest.
func (t *turn) sideOf(lock *world.Lock) (maze.Direction, bool) {
	switch {
	case !slices.Contains(t.here.Level.Doors, lock):
		return 0, false
	case lock.Square == t.Square:
		return lock.Side, true
	}
	return lock.Side.Opposite(), lock.Square.Step(lock.Side) == t.Square
}

// lockOf finds the door or chest that a command names, and checks any key that it names. It is nil after a refusal.
func (t *turn) lockOf(c command) *world.Lock {
	lock := t.lockNamed(c.Things[0])
	switch {
	case lock == nil && t.isWayThrough(c.Things[0]):
		t.refuse("no-lock", "That way is always open, and has no lock. `enter` takes it.")
	case lock == nil:
		t.refuse("no-lock", "You find no lock or lid on {}.", t.definite(c.Things[0]))
	case c.Second == nil:
	case t.held([]parser.Thing{*c.Second}) == nil:
	case c.Second.Name != lock.Key:
		t.refuse("wrong-key", "The {} does not fit the {}.", thing(c.Second.Name), plain(lock.Name))
	}
	if t.failed() {
		return nil
	}
	return lock
}

// turnKey unlocks a door or a chest if its key is in hand, and refuses if not.
func (t *turn) turnKey(lock *world.Lock) bool {
	if t.Has(lock.Key) == 0 {
		t.refuse("locked", "The {} is locked, and needs the {}.", plain(lock.Name), thing(lock.Key))
		return false
	}
	state := world.Shut
	if _, isDoor := t.sideOf(lock); isDoor {
		state = world.Open
	}
	t.visit.Locks.Set(lock.Slot, state)
	t.say("You unlock the {} with the {}.", plain(lock.Name), thing(lock.Key))
	return true
}

func (t *turn) unlock(c command) {
	switch lock := t.lockOf(c); {
	case lock == nil:
	case t.visit.State(lock) != world.Locked:
		t.refuse("already-done", "The {} is not locked.", plain(lock.Name))
	case t.turnKey(lock):
		t.spend()
	}
}

func (t *turn) lock(c command) {
	switch lock := t.lockOf(c); {
	case lock == nil:
	case t.visit.State(lock) == world.Locked:
		t.refuse("already-done", "The {} is locked already.", plain(lock.Name))
	case lock == t.here.Chest():
		t.refuse("no-use", "Nobody else can touch your {}, so there is no need.", plain(lock.Name))
	case t.Has(lock.Key) == 0:
		t.refuse("no-key", "To shut the {} you must lock it, and that needs the {}.", plain(lock.Name), thing(lock.Key))
	default:
		t.visit.Locks.Set(lock.Slot, world.Locked)
		t.say("You shut the {} and lock it. No monster can pass.", plain(lock.Name))
		t.spend()
	}
}

func (t *turn) open(c command) {
	switch lock := t.lockOf(c); {
	case lock == nil:
	case t.visit.State(lock) == world.Open:
		t.refuse("already-done", "The {} is open already.", plain(lock.Name))
	case t.visit.State(lock) == world.Shut || t.turnKey(lock):
		if lock == t.here.Chest() {
			t.empty(lock)
		}
		t.spend()
	}
}

func (t *turn) empty(chest *world.Lock) {
	t.visit.Locks.Set(chest.Slot, world.Open)
	t.say("You open the {}.", plain(chest.Name))
	if !t.reveal(t.Square, chest.Items, chest.Coins) {
		t.say("It is empty.")
	}
}

// reveal puts what a chest held or a monster carried on a square, and reports whether there was anything.
func (t *turn) reveal(square maze.Square, items []string, amount int) bool {
	for _, name := range items {
		t.visit.Lay(square, name, world.Pile{Count: 1})
	}
	switch {
	case square != t.Square:
		t.visit.Lay(square, world.Coins, world.Pile{Count: amount})
		return true
	case amount > 0:
		t.Coins += amount
		t.say("You pick up {}, and have {}.", coins(amount), number(t.Coins))
	}
	if len(items) > 0 {
		t.add(listing("You see ", t.phrases(items), "."))
		t.mention()
	}
	return amount > 0 || len(items) > 0
}

// useKey turns a key in the lock that it fits, or in the one named.
func (t *turn) useKey(key *world.Item, target *parser.Thing) {
	for i, lock := range t.locksHere() {
		if target == nil && lock.Key == key.Name {
			target = &parser.Thing{ID: i, Name: lock.Name, Scope: parser.Fixture}
		}
	}
	if target == nil {
		t.refuse("wrong-key", "The {} fits nothing here.", thing(key.Name))
		return
	}
	t.open(command{Things: []parser.Thing{*target}, Second: &parser.Thing{Name: key.Name, Scope: parser.Held}})
}

func (t *turn) examineLock(lock *world.Lock) {
	text := view.Format("The {} is {}. ", thing(lock.Name), plain(string(t.visit.State(lock))))
	text = append(text, view.Format(lock.Description)...)
	if lock.Key != "" {
		text = append(text, view.Format(" It takes the {}.", thing(lock.Key))...)
	}
	if t.visit.State(lock) == world.Shut {
		text = append(text, view.Format(" `open {}` shows what is inside.", plain(lock.Name))...)
	}
	if names := t.onFloor(); lock == t.here.Chest() && t.visit.State(lock) == world.Open && names != nil {
		text = append(text, listing(" You see ", t.phrases(names), ".")...)
	}
	t.add(text)
}
