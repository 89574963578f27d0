package event

import (
	"clew/world"
	"clew/world/maze"
)

// Sighting is a monster, and where it is from the player. Side means nothing at a Distance of 0.
type Sighting struct {
	Monster  *world.Monster
	Distance int
	Side     maze.Direction
}

// Wound is harm done to a foe, which has Left of its health after it.
type Wound struct {
	Monster      *world.Monster
	Damage, Left int
}

// Struck is the player's blow.
type Struck struct {
	Wound
	Dazed bool
}

// ChargeMissed is a charge that ended in a wall.
type ChargeMissed struct{ Wound }

// ChargeStopped is a charge that ended on the player's weapon.
type ChargeStopped struct {
	Wound
	Weapon *world.Item
}

// Defeated follows the wound that leaves a foe no health.
type Defeated struct{ Monster *world.Monster }

// Hurt is a foe's blow, or its charge.
type Hurt struct {
	Monster *world.Monster
	Charged bool
	Damage  int
	Health  Health
}

// Died is a fall, with the coins that were left there.
type Died struct {
	Where world.Location
	Coins int
}

// Fled comes before the step that flees.
type Fled struct{ Direction maze.Direction }

// PushedPast comes before the free blow of a foe that barred the way.
type PushedPast struct{ Monster *world.Monster }

// Approached is a foe coming into the player's room.
type Approached struct {
	Monster *world.Monster
	From    maze.Direction
}

// Signalled is a foe making ready to charge.
type Signalled struct{ Monster *world.Monster }

// Fed is a foe reaching some bait.
type Fed struct{ Monster *world.Monster }

// Recovered is a foe in sight that is done with feeding, or being dazed.
type Recovered struct{ Monster *world.Monster }

func (Struck) event()        {}
func (ChargeMissed) event()  {}
func (ChargeStopped) event() {}
func (Defeated) event()      {}
func (Hurt) event()          {}
func (Died) event()          {}
func (Fled) event()          {}
func (PushedPast) event()    {}
func (Approached) event()    {}
func (Signalled) event()     {}
func (Fed) event()           {}
func (Recovered) event()     {}
