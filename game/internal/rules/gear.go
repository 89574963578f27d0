package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
)

// handFor points to where a weapon or armour is equipped, and is nil for anything else.
func (c *Character) handFor(item *world.Item) *string {
	switch item.Kind {
	case world.Weapon:
		return &c.Weapon
	case world.Armour:
		return &c.Armour
	}
	return nil
}

// IsGear reports whether an item can be equipped.
func IsGear(item *world.Item) bool { return item.Kind == world.Weapon || item.Kind == world.Armour }

// InUse reports whether an item is equipped.
func (c *Character) InUse(name string) bool { return name == c.Weapon || name == c.Armour }

// Gain says by how much an item beats the weapon or armour in use. It is 0 for one that does not, or is not gear.
func (s *State) Gain(item *world.Item) int {
	hand := s.handFor(item)
	if hand == nil {
		return 0
	}
	return max(item.Power-s.Item(*hand).Power, 0)
}

// bestGear picks the strongest weapon and the strongest armour from some items.
func (s *State) bestGear(names []string) (best []string) {
	for _, kind := range []world.Kind{world.Weapon, world.Armour} {
		pick, power := "", 0
		for _, name := range names {
			if item := s.Item(name); item.Kind == kind && item.Power > power {
				pick, power = name, item.Power
			}
		}
		if pick != "" {
			best = append(best, pick)
		}
	}
	return best
}

// upgrades is those of the bestGear that beat what is in use.
func (s *State) upgrades(names []string) []string {
	return slices.DeleteFunc(s.bestGear(names), func(name string) bool { return s.Gain(s.Item(name)) == 0 })
}

// Equip wields weapons and puts on armour. With Best, it takes only the strongest of each among the items.
type Equip struct {
	Items []string
	Best  bool
}

func (a Equip) do(t *turn) *event.Refused {
	if refused := t.checkHeld(a.Items...); refused != nil {
		return refused
	}
	names := a.Items
	if best := t.bestGear(names); a.Best && best != nil {
		names = best
	}
	var fresh, lights []*world.Item
	for _, lot := range Lots(names) {
		item := t.Item(lot.Name)
		switch {
		case item.Effect == world.Light:
			lights = append(lights, item)
		case !IsGear(item):
			return &event.Refused{Reason: event.NotGear, Item: item}
		case !t.InUse(item.Name):
			fresh = append(fresh, item)
		}
	}
	if fresh == nil && lights == nil {
		return event.Refuse(event.AlreadyInUse)
	}
	for _, item := range fresh {
		t.equip(item)
	}
	for _, item := range lights {
		t.emit(event.WorksWhileCarried{Item: item})
	}
	if fresh != nil {
		t.spend()
	}
	return nil
}

func (t *turn) equip(item *world.Item) {
	*t.handFor(item) = item.Name
	t.emit(event.Equipped{Item: item})
}

// Unequip puts away those of some items that are in use.
type Unequip struct{ Items []string }

func (a Unequip) do(t *turn) *event.Refused {
	if refused := t.checkHeld(a.Items...); refused != nil {
		return refused
	}
	if !slices.ContainsFunc(a.Items, t.InUse) {
		return event.Refuse(event.NotInUse)
	}
	for _, name := range a.Items {
		if t.InUse(name) {
			item := t.Item(name)
			*t.handFor(item) = ""
			t.emit(event.Unequipped{Item: item})
		}
	}
	t.spend()
	return nil
}
