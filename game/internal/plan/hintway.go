package plan

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

// adviseOnward points to the stairs, or to the key that they need.
func adviseOnward(s *rules.State) *errand {
	advisers := []adviser{adviseAtGoal, pointToGoal, pointToKey, adviseOnLostKey}
	if s.Here.Level.Number > 0 && s.Here.Level.Number < s.Deepest {
		advisers = slices.Insert(advisers, 0, adviseOnLostKey) // which may be why the player has come back
	}
	level := s.Here.Level
	e := &errand{Hint: event.Hint{Advice: event.HeadForGoal, Where: level.At(level.Maze.Ends().Goals[0])}}
	for _, adviser := range advisers {
		if found := adviser(s); found != nil {
			e = found
			break
		}
	}
	e.ShowsTheWay = true
	return e
}

func adviseAtGoal(s *rules.State) *errand {
	if !s.Here.IsGoal() {
		return nil
	}
	if guardian := s.Guardian(); guardian != nil {
		return &errand{Hint: event.Hint{Advice: event.BeatGuardian, Monster: guardian}}
	}
	if NearestUnseen(s) != nil {
		return &errand{Hint: event.Hint{Advice: event.GoDownOrExplore}}
	}
	return &errand{Hint: event.Hint{Advice: event.GoDown}}
}

func pointToGoal(s *rules.State) *errand {
	return pointTo(s, event.Hint{Advice: event.WalkToGoal}, s.Here.Level.Maze.IsGoal)
}

// pointToKey points to a key that is not in hand, on the floor or in a chest.
func pointToKey(s *rules.State) *errand {
	level := s.Here.Level
	for _, lock := range slices.Concat(level.Doors, level.Chests) {
		if s.CanOpen(lock) {
			continue
		}
		if e := fetchKey(s, lock.Key); e != nil {
			return e
		}
	}
	return nil
}

func fetchKey(s *rules.State, key string) *errand {
	holdsKey := func(square maze.Square) bool { return holds(s, square, key) }
	return pointTo(s, event.Hint{Advice: event.WalkToKey, Item: s.Item(key)}, holdsKey)
}

// holds reports whether an item is on a square's floor, or in its unopened chest.
func holds(s *rules.State, square maze.Square, item string) bool {
	if s.Visiting.Piles.Get(world.Slot{Square: square, Name: item}).Count > 0 {
		return true
	}
	chest := s.Here.Level.At(square).Chest()
	return chest != nil && s.Visiting.State(chest) != world.Open && slices.Contains(chest.Items, item)
}

// pointTo completes a hint with the way to the nearest wanted square, and is nil if there is none.
func pointTo(s *rules.State, hint event.Hint, wanted func(maze.Square) bool) *errand {
	trail := nearest(s, s.Here, s.CanPass, wanted)
	if trail == nil {
		return nil
	}
	hint.Where = s.Here.Level.At(trail.Square)
	hint.Route = trail.Route()
	return &errand{Hint: hint, to: story.Area{trail.Square}}
}

// adviseOnLostKey leads to a key that a door of the deepest level needs, if it lies in some other level.
func adviseOnLostKey(s *rules.State) *errand {
	deepest := s.BehindGate()
	shut := s.Visit(deepest.ID)
	if shut == nil {
		return nil
	}
	for _, door := range deepest.Doors {
		if shut.State(door) != world.Locked || s.Has(door.Key) > 0 {
			continue
		}
		where, found := lyingOutside(s, deepest, door.Key)
		if !found {
			continue
		}
		if where.Level.ID == s.Level {
			return fetchKey(s, door.Key)
		}
		return leaving(s, event.Hint{Advice: event.GoBackForKey, Item: s.Item(door.Key), Where: where})
	}
	return nil
}

func lyingOutside(s *rules.State, level *world.Level, item string) (where world.Location, found bool) {
	for _, visit := range s.Visits() {
		for slot := range visit.Piles.All() {
			if slot.Name == item && visit.Level != level.ID {
				return s.Game.Level(visit.Level).At(slot.Square), true
			}
		}
	}
	return where, false
}
