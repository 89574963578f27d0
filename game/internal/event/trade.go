package event

import "clew/world"

// In these, Total is the coins that are carried afterwards.

// Bought is a purchase. Upgrades are the items among it that beat the gear in use.
type Bought struct {
	Items, Upgrades []string
	Cost, Total     int
}

// Sold is a sale.
type Sold struct {
	Items       []string
	Paid, Total int
}

// SetCompleted is the bonus for selling the last of a set.
type SetCompleted struct {
	Set   world.Set
	Total int
}

// Deposited is coins put in the bank.
type Deposited struct{ Amount, Total, Banked int }

// Withdrew is coins taken out of the bank.
type Withdrew struct{ Amount, Total, Banked int }

func (Bought) event()       {}
func (Sold) event()         {}
func (SetCompleted) event() {}
func (Deposited) event()    {}
func (Withdrew) event()     {}
