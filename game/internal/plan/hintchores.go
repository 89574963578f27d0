package plan

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world"
	"clew/world/story"
)

// chore is an errand that is done on the spot, and can wait if a foe is about.
func chore(hint event.Hint) *errand { return &errand{Hint: hint, optional: true} }

// leaving is an errand that takes the player out of this level.
func leaving(s *rules.State, hint event.Hint) *errand {
	if s.InTown() {
		return &errand{Hint: hint}
	}
	return &errand{Hint: hint, to: story.Area{s.Here.Level.Maze.Start()}, leaves: true}
}

func adviseOnGear(s *rules.State) *errand {
	if item := bestUpgrade(s, s.InPack()); item != nil {
		return chore(event.Hint{Advice: event.EquipBetter, Item: item})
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

func adviseOnHopelessMaze(s *rules.State) *errand {
	if !s.InTown() && s.Here.Level.Par.Shortest < 0 {
		return leaving(s, event.Hint{Advice: event.TryAnotherLevel})
	}
	return nil
}

// adviseOnFinds points to something here that the player did not put down or would be better for, or to a chest that would open.
func adviseOnFinds(s *rules.State) *errand {
	for slot, pile := range s.Visiting.Piles.At(s.Square) {
		if pile.Count > pile.Dropped && slot.Name != world.Coins && s.HasRoomFor(1) {
			return chore(event.Hint{Advice: event.TakeFind, Item: s.Item(slot.Name)})
		}
	}
	if item := bestUpgrade(s, s.OnFloor()); item != nil && s.HasRoomFor(1) {
		return chore(event.Hint{Advice: event.TakeFind, Item: item})
	}
	if chest := s.ClosedChest(); chest != nil && s.CanOpen(chest) {
		return chore(event.Hint{Advice: event.OpenChest, Chest: chest})
	}
	return nil
}

func adviseIdleWinner(s *rules.State) *errand {
	if s.Won && adviseOnFirstGoal(s) == nil {
		return &errand{Hint: event.Hint{Advice: event.PlayAgain}}
	}
	return nil
}

func adviseSelling(s *rules.State) *errand {
	for _, name := range s.InPack() {
		item := s.Item(name)
		isLoot := item.Kind == world.Gem || item.Kind == world.Treasure
		if shop := s.BuyerOf(item); isLoot && shop != nil {
			return chore(event.Hint{Advice: event.SellLoot, Shop: shop})
		}
	}
	return nil
}

func adviseBuying(s *rules.State) *errand {
	tooDear := func(name string) bool { return s.Item(name).Price > s.Coins }
	for _, shop := range s.Game.World.Shops {
		affordable := slices.DeleteFunc(slices.Clone(shop.Staples), tooDear)
		if item := bestUpgrade(s, affordable); item != nil && s.HasRoomFor(1) {
			return chore(event.Hint{Advice: event.BuyBetter, Item: item, Shop: shop})
		}
	}
	return nil
}

// adviseShopping is for an entrance, from which the shops are only a few steps away.
func adviseShopping(s *rules.State) *errand {
	if s.Here.IsEntrance() && adviseBuying(s) != nil {
		return chore(event.Hint{Advice: event.GoShopping})
	}
	return nil
}

func adviseDeepest(s *rules.State) *errand { return leaving(s, event.Hint{Advice: event.EnterMaze}) }

func adviseHealing(s *rules.State) *errand {
	if s.BadlyHurt() {
		return leaving(s, event.Hint{Advice: event.HealAtHome})
	}
	return nil
}

// adviseOnCoins is optional, or a player would die for them again and again.
func adviseOnCoins(s *rules.State) *errand {
	for slot, pile := range s.Visiting.Piles.All() {
		if slot.Name != world.Coins || pile.Dropped == 0 || slot.Square == s.Square {
			continue
		}
		if trail := KnownWay(s, slot.Square); trail != nil {
			hint := event.Hint{Advice: event.FetchCoins, Coins: pile.Dropped, Route: trail.Route(), ShowsTheWay: true}
			return &errand{Hint: hint, to: story.Area{slot.Square}, optional: true}
		}
	}
	return nil
}
