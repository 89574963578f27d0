package world

import (
	"cmp"

	"clew/world/internal/tomlfile"
)

// Item is a kind of thing that can be carried. Two of a kind are alike in every way.
type Item struct {
	// Name is in lower case, and Phrase is the name as a sentence has it: "an opal".
	Name, Phrase, Description string
	// Words are other names for it.
	Words  []string
	Kind   Kind
	Effect Effect
	// Power is a weapon's damage, the damage that armour stops, or the size of a booster's effect.
	Power int
	// Price is what a shop asks, and Value what it pays.
	Price, Value int
	// Kept means that it cannot be dropped, sold or given to a player, so that a riddle can count on it.
	Kept bool
}

// Coins is the name under which coins lie in a room.
const Coins = "coins"

// Kind is what an item is for.
type Kind string

// The kinds of item.
const (
	Gem      Kind = "gem"
	Treasure Kind = "treasure"
	Weapon   Kind = "weapon"
	Armour   Kind = "armour"
	Booster  Kind = "booster"
	Key      Kind = "key"
	Token    Kind = "token" // of use only to a story
)

var kinds = []Kind{Gem, Treasure, Weapon, Armour, Booster, Key, Token}

// Effect is what a weapon or a booster does.
type Effect string

// The effects.
const (
	Brace  Effect = "brace"  // a weapon that stops a charge
	Ranged Effect = "ranged" // a weapon that strikes down a corridor
	Haste  Effect = "haste"  // Power turns in which monsters do nothing
	Heal   Effect = "heal"   // Power health back
	Light  Effect = "light"  // maps the rooms within Power, while carried
	Recall Effect = "recall" // home, and back again
	Bait   Effect = "bait"   // marks a room, and keeps a monster feeding for Power turns
)

var effectsOf = map[Kind][]Effect{Weapon: {Brace, Ranged}, Booster: {Haste, Heal, Light, Recall, Bait}}

const (
	maxNumber = 1_000_000
	maxLight  = 10
)

func readItem(name string, t *tomlfile.Table) *Item {
	t.Require("kind", "description")
	if name == Coins {
		t.Fault("", "%q is the game's own word, and cannot name an item", name)
	}
	item := &Item{
		Name:        name,
		Phrase:      cmp.Or(t.Text("phrase"), withArticle(name)),
		Description: t.Text("description"),
		Words:       t.Names("words"),
		Kind:        choose(t, "kind", kinds),
	}
	item.readUse(t)
	item.Kept = item.Kind == Token
	if item.Kind == Weapon || item.Kind == Armour {
		item.Kept = t.Flag("kept", false)
	}
	if item.Kind != Key && !item.Kept {
		item.readPrices(t)
	}
	if item.Kind == "" {
		t.Allow("effect", "power", "kept")
	}
	return item
}

func (item *Item) readUse(t *tomlfile.Table) {
	if effects := effectsOf[item.Kind]; effects != nil {
		item.Effect = choose(t, "effect", effects)
	}
	if item.Kind == Booster {
		t.Require("effect")
	}
	switch {
	case item.Effect == Light:
		item.Power = t.Number("power", 1, 1, maxLight)
	case item.Kind == Weapon, item.Kind == Armour, item.Kind == Booster:
		item.Power = t.Number("power", 1, 1, maxNumber)
	}
}

func (item *Item) readPrices(t *tomlfile.Table) {
	item.Price = t.Number("price", 0, 1, maxNumber)
	item.Value = t.Number("value", item.Price/2, 0, maxNumber)
	item.Price = cmp.Or(item.Price, 2*item.Value)
	if item.Value > item.Price {
		t.Fault("value", "this mints money: the %s is bought for %d and sold for %d", item.Name, item.Price, item.Value)
	}
}

// choose reads a key whose value is one of a closed list.
func choose[T ~string](t *tomlfile.Table, key string, choices []T) T {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return T(t.Choice(key, names...))
}
