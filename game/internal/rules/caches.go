package rules

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/world"
)

// Search looks for what is hidden here. It takes a turn only if it finds something.
type Search struct{}

func (Search) do(t *turn) *event.Refused {
	if !t.AtFullCache() {
		t.emit(event.NothingHidden)
		return nil
	}
	cache, _ := t.Here.Cache()
	emptied := slices.Concat([]string{cache.Maze}, t.emptiedSquares(cache), []string{t.Square.String()})
	t.Facts.Set(t.cacheFact(cache), world.Fact(strings.Join(emptied, cacheSeparator)))
	t.Coins += cache.Coins
	t.emit(event.CacheEmptied{Text: cache.Found})
	t.emit(event.CoinsFound{Amount: cache.Coins, Total: t.Coins})
	t.spend()
	return nil
}

// AtFullCache reports whether there are coins hidden here that the character has yet to find.
func (c *Character) AtFullCache() bool {
	cache, isHere := c.Here.Cache()
	return isHere && !slices.Contains(c.emptiedSquares(cache), c.Square.String())
}

// Signs gives the sentences that follow the room's description.
func (c *Character) Signs() []string { return c.Here.Signs(!c.AtFullCache()) }

const cacheSeparator = ";"

// cacheFact holds a maze's fingerprint, and then the squares whose caches have been emptied. It goes by the walls,
// which outlast a level's ID. Every day's maze shares one, so that facts do not grow with the calendar.
func (c *Character) cacheFact(cache world.Cache) world.Slot {
	if world.IsDaily(c.Level) {
		return world.Named("caches/daily")
	}
	return world.Named("caches/" + cache.Maze)
}

func (c *Character) emptiedSquares(cache world.Cache) []string {
	fingerprint, squares, _ := strings.Cut(string(c.Facts.Get(c.cacheFact(cache))), cacheSeparator)
	if fingerprint != cache.Maze {
		return nil
	}
	return strings.Split(squares, cacheSeparator)
}
