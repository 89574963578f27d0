package event

import "clew/world"

// A list of items has a name for each one: two garnets are there twice.

// Taken is items picked up. Upgrades are those among them that beat the gear in use.
type Taken struct{ Items, Upgrades []string }

// Dropped is items put down.
type Dropped struct{ Items []string }

// Equipped is a weapon wielded, or armour put on.
type Equipped struct{ Item *world.Item }

// Unequipped is a weapon or armour put away.
type Unequipped struct{ Item *world.Item }

// WorksWhileCarried answers an attempt to equip a light.
type WorksWhileCarried struct{ Item *world.Item }

// Shone is a light used on purpose.
type Shone struct{ Item *world.Item }

// Hastened begins some turns in which no foe moves.
type Hastened struct {
	Item  *world.Item
	Turns int
}

// HasteEnded is the last of those turns.
type HasteEnded struct{}

// Healed is health given back by an item.
type Healed struct {
	Item   *world.Item
	Health Health
}

// ThreadTied begins the way home by a thread.
type ThreadTied struct{ Item *world.Item }

// ThreadFollowed begins the way back to where a thread was tied.
type ThreadFollowed struct{ Item *world.Item }

// BaitScattered is bait put down, which foes smell from Reach rooms away.
type BaitScattered struct {
	Item  *world.Item
	Reach int
}

// Unlocked is a key turned in a door or a chest.
type Unlocked struct{ Lock *world.Lock }

// Locked is a door shut and locked.
type Locked struct{ Door *world.Lock }

// ChestOpened comes before the CoinsTaken and Revealed of what it held.
type ChestOpened struct {
	Chest *world.Lock
	Empty bool
}

// CoinsTaken is the coins of a chest or a beaten foe.
type CoinsTaken struct{ Amount, Total int }

// Revealed is the items of a chest or a beaten foe, which now lie on the floor.
type Revealed struct {
	Items []string
	Focus Focus
}

// Focus is what is most striking in a room: the nearest foe in sight, or if there is none the things on the floor.
type Focus struct {
	Foe   *Sighting
	Items []string
}

func (Taken) event()             {}
func (Dropped) event()           {}
func (Equipped) event()          {}
func (Unequipped) event()        {}
func (WorksWhileCarried) event() {}
func (Shone) event()             {}
func (Hastened) event()          {}
func (HasteEnded) event()        {}
func (Healed) event()            {}
func (ThreadTied) event()        {}
func (ThreadFollowed) event()    {}
func (BaitScattered) event()     {}
func (Unlocked) event()          {}
func (Locked) event()            {}
func (ChestOpened) event()       {}
func (CoinsTaken) event()        {}
func (Revealed) event()          {}

// AtHand answers one who sets out for something that is here.
type AtHand struct {
	Thing Thing
	Held  bool
}

// Lingered is a wait of several turns. Short means that they were fewer than was asked.
type Lingered struct {
	Turns int
	Short bool
}

// BrokeOff ends a run of blows with the foe still standing. Hurt means that wounds were the cause.
type BrokeOff struct{ Hurt bool }

func (AtHand) event()   {}
func (Lingered) event() {}
func (BrokeOff) event() {}
