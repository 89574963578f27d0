package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

// LocksHere lists the doors on this location's sides, and then its chest.
func (s *State) LocksHere() (locks []*world.Lock) {
	for _, door := range s.Here.Level.Doors {
		if _, here := s.SideOf(door); here {
			locks = append(locks, door)
		}
	}
	if chest := s.Here.Chest(); chest != nil {
		locks = append(locks, chest)
	}
	return locks
}

// SideOf says on which side of this location a door is. It is false for a chest.
func (s *State) SideOf(lock *world.Lock) (maze.Direction, bool) {
	if !slices.Contains(s.Here.Level.Doors, lock) {
		return 0, false
	}
	if lock.Square == s.Square {
		return lock.Side, true
	}
	return lock.Side.Opposite(), lock.Square.Step(lock.Side) == s.Square
}

// ClosedChest is the chest here, or nil if there is none or it has been opened.
func (s *State) ClosedChest() *world.Lock {
	chest := s.Here.Chest()
	if chest == nil || s.Visiting.State(chest) == world.Open {
		return nil
	}
	return chest
}

// IsLocked reports whether a door or chest, which may be nil, is locked.
func (s *State) IsLocked(lock *world.Lock) bool {
	return lock != nil && s.Visiting.State(lock) == world.Locked
}

// CanOpen reports whether a door or chest, which may be nil, gives way to this character.
func (s *State) CanOpen(lock *world.Lock) bool { return s.Visiting.Yields(lock, s.Carries) }

// CanPass reports whether no door stops this character's step.
func (s *State) CanPass(from maze.Square, d maze.Direction) bool {
	return s.CanOpen(s.Here.Level.Door(from, d))
}

// isClear reports whether no door stops a foe's step, or a line of sight.
func (s *State) isClear(from maze.Square, d maze.Direction) bool {
	return !s.IsLocked(s.Here.Level.Door(from, d))
}

// Corridor lists up to limit squares in a straight line, as far as a wall or a locked door.
func (s *State) Corridor(from maze.Square, d maze.Direction, limit int) (squares []maze.Square) {
	for len(squares) < limit && s.Here.Level.Maze.Open(from, d) && s.isClear(from, d) {
		from = from.Step(d)
		squares = append(squares, from)
	}
	return squares
}

// Keyhole is the door or chest that an action is for, with the key that the player named, if any.
type Keyhole struct {
	Lock *world.Lock
	Key  string
}

func (k Keyhole) check(s *State) *event.Refused {
	if !slices.Contains(s.LocksHere(), k.Lock) {
		return event.Refuse(event.NoLockHere)
	}
	if k.Key != "" && k.Key != k.Lock.Key {
		return &event.Refused{Reason: event.WrongKey, Item: s.Item(k.Key), Lock: k.Lock}
	}
	return nil
}

// turnKey unlocks a locked door, which swings open, or a locked chest, which stays shut.
func (t *turn) turnKey(lock *world.Lock) *event.Refused {
	if !t.CanOpen(lock) {
		return &event.Refused{Reason: event.NeedsKey, Lock: lock}
	}
	state := world.Open
	if lock == t.Here.Chest() {
		state = world.Shut
	}
	t.Visiting.Locks.Set(lock.Slot, state)
	t.emit(event.Unlocked{Lock: lock})
	return nil
}

// Unlock unlocks a door or a chest.
type Unlock struct{ Keyhole }

func (a Unlock) do(t *turn) *event.Refused {
	if refused := a.check(t.State); refused != nil {
		return refused
	}
	if !t.IsLocked(a.Lock) {
		return &event.Refused{Reason: event.NotLocked, Lock: a.Lock}
	}
	if refused := t.turnKey(a.Lock); refused != nil {
		return refused
	}
	t.spend()
	return nil
}

// Lock shuts a door against monsters.
type Lock struct{ Keyhole }

func (a Lock) do(t *turn) *event.Refused {
	if refused := a.check(t.State); refused != nil {
		return refused
	}
	switch {
	case t.IsLocked(a.Lock):
		return &event.Refused{Reason: event.AlreadyLocked, Lock: a.Lock}
	case a.Lock == t.Here.Chest():
		return &event.Refused{Reason: event.NoNeedToLock, Lock: a.Lock}
	case t.Has(a.Lock.Key) == 0:
		return &event.Refused{Reason: event.NoKeyToLock, Lock: a.Lock}
	}
	t.Visiting.Locks.Set(a.Lock.Slot, world.Locked)
	t.emit(event.Locked{Door: a.Lock})
	t.spend()
	return nil
}

// Open opens a door or a chest, unlocking it if need be.
type Open struct{ Keyhole }

func (a Open) do(t *turn) *event.Refused {
	if refused := a.check(t.State); refused != nil {
		return refused
	}
	if t.Visiting.State(a.Lock) == world.Open {
		return &event.Refused{Reason: event.AlreadyOpen, Lock: a.Lock}
	}
	if t.IsLocked(a.Lock) {
		if refused := t.turnKey(a.Lock); refused != nil {
			return refused
		}
	}
	if chest := t.Here.Chest(); chest == a.Lock {
		t.Visiting.Locks.Set(chest.Slot, world.Open)
		t.emit(event.ChestOpened{Chest: chest, Empty: len(chest.Items) == 0 && chest.Coins == 0})
		t.spill(t.Square, chest.Items, chest.Coins)
	}
	t.spend()
	return nil
}
