package rules

import (
	"slices"
	"testing"

	"clew/game/internal/event"
	"clew/world"
)

// inShop is a newcomer in the first shop of the shipped town that suits.
func inShop(t *testing.T, suits func(*world.World, *world.Shop) bool) *State {
	t.Helper()
	w := shippedWorld(t)
	s := newcomerIn(w)
	for _, place := range w.Town.Places {
		if place.Shop != nil && suits(w, place.Shop) {
			Do(s, Place{At: w.Town.At(place.Square)})
			return s
		}
	}
	t.Fatal("no shop suits")
	return nil
}

func buysGems(w *world.World, shop *world.Shop) bool { return shop.Pays(w.Item("garnet")) > 0 }

func (s *State) sellNew(items ...string) []event.Event {
	for _, name := range items {
		s.Carry(name, 1)
	}
	return Do(s, Sell{Items: items})
}

func TestThePriceIsEnough(t *testing.T) {
	s := inShop(t, func(_ *world.World, shop *world.Shop) bool { return len(shop.Staples) > 0 })
	buy := Buy{Items: s.Shop().Staples[:1]}
	s.Coins = s.Item(buy.Items[0]).Price - 1
	if got := refusal(Do(s, buy)); got != event.CannotAfford {
		t.Errorf("a coin short gives %q", got)
	}
	s.Coins++
	if got := refusal(Do(s, buy)); got != "" || s.Coins != 0 {
		t.Errorf("the price gives %q, and leaves %d", got, s.Coins)
	}
}

func TestASetPaysItsBonusOnce(t *testing.T) {
	s := inShop(t, buysGems)
	set, _ := s.Game.World.SetOf("garnet")
	if events := s.sellNew(set.Items...); !happened[event.SetCompleted](events) {
		t.Errorf("no bonus in %+v", events)
	}
	if events := s.sellNew(set.Items...); happened[event.SetCompleted](events) {
		t.Errorf("a second bonus in %+v", events)
	}
}

func TestAFullShelfLosesItsOldest(t *testing.T) {
	s := inShop(t, buysGems)
	garnets := slices.Repeat([]string{"garnet"}, shelfSize-1)
	s.sellNew("amber")
	s.sellNew(garnets...)
	s.sellNew("jade")
	want := slices.Concat(garnets, []string{"jade"})
	if got := s.Game.Shelf(s.Shop()); !slices.Equal(got, want) {
		t.Errorf("the shelf holds %v", got)
	}
}

func TestAPreviewOfASaleOrAGiftTouchesNobody(t *testing.T) {
	s := inShop(t, buysGems)
	s.Carry("garnet", 1)
	bob := s.Game.NewCharacter(2, "bob", 2)
	Do(&State{Character: bob, Game: s.Game}, Place{At: s.Here})

	_, sale := Preview(s, Sell{Items: []string{"garnet"}})
	_, gift := Preview(s, Give{To: bob, Items: []string{"garnet"}})
	if !happened[event.Sold](sale) || !happened[event.Gave](gift) {
		t.Fatalf("foresaw %+v and %+v", sale, gift)
	}
	if s.Has("garnet") != 1 || bob.Has("garnet") != 0 || s.InStock("garnet") != 0 {
		t.Errorf("ada has %d garnets, bob %d and the shop %d", s.Has("garnet"), bob.Has("garnet"), s.InStock("garnet"))
	}
}
