package rules

import (
	"strings"

	"clew/game/internal/event"
	"clew/world"
)

// Two rules keep gifts from making wealth. What a character has given away stays given through a restart: it
// comes out of their new purse, and they cannot give again what is still to be made up. And what a character
// has been given does not count on the boards, so that no number of new names can lift one.

// giftsOf is how many of an item, or of world.Coins, the character has been given in this game, less those that they gave.
func (c *Character) giftsOf(name string) int { return c.count(world.GiftPrefix + name) }

func (c *Character) countGift(name string, more int) {
	c.setCount(world.GiftPrefix+name, c.giftsOf(name)+more)
}

// countSale makes a gift of the coins that a gift was sold for.
func (c *Character) countSale(item *world.Item) {
	if c.giftsOf(item.Name) > 0 {
		c.countGift(item.Name, -1)
		c.countGift(world.Coins, item.Value)
	}
}

// riches is the coins that count on the boards. The store works out the same for a game under way.
func (c *Character) riches() int { return max(c.Coins+c.Banked-max(c.giftsOf(world.Coins), 0), 0) }

// worthOf sums what things would sell for. Whatever can be given is worth at least a coin.
func (s *State) worthOf(names ...string) (worth int) {
	for _, name := range names {
		if item := s.Item(name); item.Kind != world.Key && !item.Kept {
			worth += max(item.Value, 1)
		}
	}
	return worth
}

// checkCanSpare refuses a gift that would leave less than the gifts of earlier games, beyond what the purse made up.
func (s *State) checkCanSpare(worth int) *event.Refused {
	reserve := s.record(world.GivenRecord) - s.Game.World.Newcomer.Coins
	spare := s.Coins + s.Banked + s.worthOf(s.InPack()...) - reserve
	if reserve > 0 && worth > spare {
		return &event.Refused{Reason: event.GaveBefore, Count: reserve}
	}
	return nil
}

// settleGifts adds this game's gifts to those of the earlier ones, as it ends.
func (t *turn) settleGifts() {
	given := t.record(world.GivenRecord)
	for slot := range t.Facts.All() {
		name, isGift := strings.CutPrefix(slot.Name, world.GiftPrefix)
		if !isGift {
			continue
		}
		if name == world.Coins {
			given -= t.giftsOf(name)
		} else {
			given -= t.giftsOf(name) * t.worthOf(name)
		}
	}
	t.setRecord(world.GivenRecord, max(given, 0))
}
