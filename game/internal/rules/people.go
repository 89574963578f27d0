package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/game/internal/event"
	"clew/world"
)

const (
	maxIgnored = 100
	maxName    = 32
)

// CheckGift refuses a gift, whatever it is, to another player who is not here or will not have it.
func (s *State) CheckGift(to *Character) *event.Refused {
	if !to.IsAt(s.Here) {
		return &event.Refused{Reason: event.Apart, Text: to.Name}
	}
	if to.IsIgnoring(s.Name) {
		return &event.Refused{Reason: event.Declined, Text: to.Name}
	}
	return nil
}

// Give hands things to another player.
type Give struct {
	To    *Character
	Items []string
}

func (a Give) do(t *turn) *event.Refused {
	if refused := t.CheckGift(a.To); refused != nil {
		return refused
	}
	a.Items = t.withoutKept(a.Items)
	if refused := t.checkSpare(a.Items); refused != nil {
		return refused
	}
	for _, name := range a.Items {
		if t.Item(name).Kind == world.Key {
			return event.Refuse(event.KeyKept)
		}
	}
	if !a.To.HasRoomFor(len(a.Items)) {
		return &event.Refused{Reason: event.TheirPackFull, Text: a.To.Name}
	}
	if refused := t.checkCanSpare(t.worthOf(a.Items...)); refused != nil {
		return refused
	}
	other := t.Game.edit(a.To)
	for _, name := range a.Items {
		t.Carry(name, -1)
		t.countGift(name, -1)
		other.Carry(name, 1)
		other.countGift(name, 1)
	}
	t.emit(event.Gave{To: other.Name, Items: a.Items})
	return nil
}

// Pay hands coins to another player.
type Pay struct {
	To *Character
	Amount
}

func (a Pay) do(t *turn) *event.Refused {
	if refused := t.CheckGift(a.To); refused != nil {
		return refused
	}
	amount, ok := a.outOf(t.Coins)
	if !ok {
		return event.Refuse(event.TooFewCoins)
	}
	if refused := t.checkCanSpare(amount); refused != nil {
		return refused
	}
	other := t.Game.edit(a.To)
	t.Coins -= amount
	t.countGift(world.Coins, -amount)
	other.Coins += amount
	other.countGift(world.Coins, amount)
	t.emit(event.Gave{To: other.Name, Coins: amount})
	return nil
}

// IsIgnoring reports whether the character will hear and take nothing from a player.
func (c *Character) IsIgnoring(name string) bool {
	return bool(c.Saved().Ignores.Get(world.Named(strings.ToLower(name))))
}

// IgnoreList names those who are ignored, in lower case.
func (c *Character) IgnoreList() (names []string) {
	for slot := range c.Saved().Ignores.All() {
		names = append(names, slot.Name)
	}
	return names
}

// Ignore silences a name, whether or not anyone has it.
type Ignore struct{ Name string }

func (a Ignore) do(t *turn) *event.Refused {
	name := strings.ToLower(a.Name)
	switch {
	case strings.EqualFold(name, t.Name):
		return event.Refuse(event.Yourself)
	case !couldBeName(name):
		return event.Refuse(event.BadName)
	case len(t.IgnoreList()) >= maxIgnored:
		return &event.Refused{Reason: event.TooManyIgnored, Count: maxIgnored}
	}
	t.Saved().Ignores.Set(world.Named(name), true)
	t.reviewTies()
	t.emit(event.Ignored{Name: name})
	return nil
}

func couldBeName(name string) bool {
	blank := func(r rune) bool { return !unicode.IsGraphic(r) || unicode.IsSpace(r) }
	return !strings.ContainsFunc(name, blank) && utf8.RuneCountInString(name) <= maxName
}

// Unignore undoes Ignore.
type Unignore struct{ Name string }

func (a Unignore) do(t *turn) *event.Refused {
	name := strings.ToLower(a.Name)
	if !t.IsIgnoring(name) {
		return event.Refuse(event.NotIgnored)
	}
	t.Saved().Ignores.Set(world.Named(name), false)
	t.emit(event.Unignored{Name: name})
	return nil
}
