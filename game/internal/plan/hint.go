package plan

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world"
	"clew/world/maze"
)

// An adviser looks for one kind of thing to do, and gives nil if there is none.
type adviser func(*rules.State) *event.Hint

// The most pressing come first.
var (
	anywhere = []adviser{adviseOnFoes, adviseOnGear, adviseOnHopelessMaze, adviseOnFinds}
	inTown   = []adviser{adviseWinner, adviseSelling, adviseBuying}
	inMaze   = []adviser{adviseOnCoins, adviseAtGoal, pointToGoal, pointToKey, recallKey}
)

// Hint names the next thing worth doing.
func Hint(s *rules.State) event.Hint {
	if hint := firstHint(s, anywhere); hint != nil {
		return *hint
	}
	if s.InTown() {
		return townHint(s)
	}
	if s.BadlyHurt() {
		return event.Hint{Advice: event.HealAtHome}
	}
	hint := mazeHint(s)
	hint.ShowsTheWay = true
	return hint
}

func firstHint(s *rules.State, advisers []adviser) *event.Hint {
	for _, advise := range advisers {
		if hint := advise(s); hint != nil {
			return hint
		}
	}
	return nil
}

func townHint(s *rules.State) event.Hint {
	if hint := firstHint(s, inTown); hint != nil {
		return *hint
	}
	return event.Hint{Advice: event.EnterMaze}
}

func mazeHint(s *rules.State) event.Hint {
	if hint := firstHint(s, inMaze); hint != nil {
		return *hint
	}
	level := s.Here.Level
	return event.Hint{Advice: event.HeadForGoal, Where: level.At(level.Maze.Ends().Goals[0])}
}

func adviseOnFoes(s *rules.State) *event.Hint {
	foes := s.FoesInSight()
	switch {
	case slices.ContainsFunc(foes, rules.Foe.IsCharging):
		return &event.Hint{Advice: event.Dodge}
	case len(foes) == 0 || foes[0].Distance > 0:
		return nil
	case s.BadlyHurt():
		return &event.Hint{Advice: event.FleeHome}
	case mustBeDodged(s, foes[0]):
		return &event.Hint{Advice: event.DodgeAndStrike, Monster: foes[0].Monster}
	}
	return &event.Hint{Advice: event.Fight, Monster: foes[0].Monster}
}

// mustBeDodged reports whether a foe that can be made to charge would win a plain exchange of blows, the dice aside.
func mustBeDodged(s *rules.State, f rules.Foe) bool {
	if f.Monster.Charge == 0 || f.Mood != world.Alert {
		return false
	}
	arms := s.Arms()
	blowsFaced := (f.Health - 1) / arms.Dealt()
	return blowsFaced*arms.Taken(f.Monster.Damage) >= s.Health
}

func adviseOnGear(s *rules.State) *event.Hint {
	if item := bestUpgrade(s, s.InPack()); item != nil {
		return &event.Hint{Advice: event.EquipBetter, Item: item}
	}
	return nil
}

// bestUpgrade is the one of some items that beats what is in use by the most, or nil.
func bestUpgrade(s *rules.State, names []string) (best *world.Item) {
	most := 0
	for _, name := range names {
		item := s.Item(name)
		if gain := s.Gain(item); gain > most {
			best, most = item, gain
		}
	}
	return best
}

func adviseOnHopelessMaze(s *rules.State) *event.Hint {
	if !s.InTown() && s.Here.Level.Par.Shortest < 0 {
		return &event.Hint{Advice: event.TryAnotherLevel}
	}
	return nil
}

// adviseOnFinds points to something here that the player did not put down, or to a chest that would open.
func adviseOnFinds(s *rules.State) *event.Hint {
	for slot, pile := range s.Visiting.Piles.At(s.Square) {
		if pile.Count > pile.Dropped && slot.Name != world.Coins && s.HasRoomFor(1) {
			return &event.Hint{Advice: event.TakeFind, Item: s.Item(slot.Name)}
		}
	}
	if chest := s.ClosedChest(); chest != nil && s.CanOpen(chest) {
		return &event.Hint{Advice: event.OpenChest, Chest: chest}
	}
	return nil
}

func adviseWinner(s *rules.State) *event.Hint {
	if s.Won {
		return &event.Hint{Advice: event.PlayAgain}
	}
	return nil
}

func adviseSelling(s *rules.State) *event.Hint {
	for _, name := range s.InPack() {
		item := s.Item(name)
		isLoot := item.Kind == world.Gem || item.Kind == world.Treasure
		if shop := s.BuyerOf(item); isLoot && shop != nil {
			return &event.Hint{Advice: event.SellLoot, Shop: shop}
		}
	}
	return nil
}

func adviseBuying(s *rules.State) *event.Hint {
	tooDear := func(name string) bool { return s.Item(name).Price > s.Coins }
	for _, shop := range s.Game.World.Shops {
		affordable := slices.DeleteFunc(slices.Clone(shop.Staples), tooDear)
		if item := bestUpgrade(s, affordable); item != nil {
			return &event.Hint{Advice: event.BuyBetter, Item: item, Shop: shop}
		}
	}
	return nil
}

func adviseOnCoins(s *rules.State) *event.Hint {
	for slot, pile := range s.Visiting.Piles.All() {
		if slot.Name == world.Coins && pile.Dropped > 0 {
			return &event.Hint{Advice: event.FetchCoins, Coins: pile.Dropped}
		}
	}
	return nil
}

func adviseAtGoal(s *rules.State) *event.Hint {
	if !s.Here.IsGoal() {
		return nil
	}
	if guardian := s.Guardian(); guardian != nil {
		return &event.Hint{Advice: event.BeatGuardian, Monster: guardian}
	}
	if NearestUnseen(s) != nil {
		return &event.Hint{Advice: event.GoDownOrExplore}
	}
	return &event.Hint{Advice: event.GoDown}
}

func pointToGoal(s *rules.State) *event.Hint {
	return pointTo(s, event.Hint{Advice: event.WalkToGoal}, s.Here.Level.Maze.IsGoal)
}

// pointToKey points to a key that is not in hand, on the floor or in a chest.
func pointToKey(s *rules.State) *event.Hint {
	level := s.Here.Level
	for _, lock := range slices.Concat(level.Doors, level.Chests) {
		if s.CanOpen(lock) {
			continue
		}
		holdsKey := func(square maze.Square) bool { return holds(s, square, lock.Key) }
		if hint := pointTo(s, event.Hint{Advice: event.WalkToKey, Item: s.Item(lock.Key)}, holdsKey); hint != nil {
			return hint
		}
	}
	return nil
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
func pointTo(s *rules.State, hint event.Hint, wanted func(maze.Square) bool) *event.Hint {
	trail := nearest(s.Here, s.CanPass, wanted)
	if trail == nil {
		return nil
	}
	hint.Where = s.Here.Level.At(trail.Square)
	hint.Route = trail.Route()
	return &hint
}

// recallKey says where the key to a locked door was left, if that is in another level.
func recallKey(s *rules.State) *event.Hint {
	for _, visit := range s.Visits() {
		if visit == s.Visiting {
			continue
		}
		for slot := range visit.Piles.All() {
			needsIt := func(door *world.Lock) bool { return door.Key == slot.Name && s.IsLocked(door) }
			if slices.ContainsFunc(s.Here.Level.Doors, needsIt) {
				where := s.Game.Level(visit.Level).At(slot.Square)
				return &event.Hint{Advice: event.GoBackForKey, Item: s.Item(slot.Name), Where: where}
			}
		}
	}
	return nil
}
