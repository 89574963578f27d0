package rules

import "clew/game/internal/event"

// Amount is a number of coins, or else All that there are.
type Amount struct {
	Coins int
	All   bool
}

// outOf gives the number of coins, and reports whether that is some, and no more than there are.
func (a Amount) outOf(available int) (int, bool) {
	if a.All {
		return available, available > 0
	}
	return a.Coins, 0 < a.Coins && a.Coins <= available
}

// CheckBank refuses where there is no bank.
func (s *State) CheckBank() *event.Refused {
	if place := s.Here.Place(); place == nil || !place.Bank {
		return event.Refuse(event.NoBank)
	}
	return nil
}

// Deposit puts coins in the bank.
type Deposit struct{ Amount }

func (a Deposit) do(t *turn) *event.Refused {
	if refused := t.CheckBank(); refused != nil {
		return refused
	}
	amount, ok := a.outOf(t.Coins)
	if !ok {
		return event.Refuse(event.TooFewCoins)
	}
	t.Coins -= amount
	t.Banked += amount
	t.emit(event.Deposited{Amount: amount, Total: t.Coins, Banked: t.Banked})
	return nil
}

// Withdraw takes coins out of the bank.
type Withdraw struct{ Amount }

func (a Withdraw) do(t *turn) *event.Refused {
	if refused := t.CheckBank(); refused != nil {
		return refused
	}
	amount, ok := a.outOf(t.Banked)
	if !ok {
		return event.Refuse(event.TooFewBanked)
	}
	t.Banked -= amount
	t.Coins += amount
	t.emit(event.Withdrew{Amount: amount, Total: t.Coins, Banked: t.Banked})
	return nil
}
