package game

func (t *turn) deposit(c command) {
	if amount, ok := t.banking(c, t.Coins, "You have only {}."); ok {
		t.Coins, t.Banked = t.Coins-amount, t.Banked+amount
		t.say("You deposit {}. You carry {}, and have {} in the bank.", coins(amount), number(t.Coins), number(t.Banked))
	}
}

func (t *turn) withdraw(c command) {
	if amount, ok := t.banking(c, t.Banked, "You have only {} in the bank."); ok {
		t.Coins, t.Banked = t.Coins+amount, t.Banked-amount
		t.say("You withdraw {}. You carry {}, and have {} in the bank.", coins(amount), number(t.Coins), number(t.Banked))
	}
}

func (t *turn) banking(c command, available int, balance string) (int, bool) {
	if t.misplaced(c.Verb, "") {
		return 0, false
	}
	return t.amount(c, available, balance)
}

// amount reads the coins that a command names, and refuses with the balance if there are too few.
func (t *turn) amount(c command, available int, balance string) (int, bool) {
	amount := c.Count
	if c.All {
		amount = available
	}
	if amount < 1 || amount > available {
		t.refuse("too-poor", balance, coins(available))
		return 0, false
	}
	return amount, true
}
