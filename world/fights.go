package world

import "slices"

// arms is the best that a player can bring to a fight.
type arms struct {
	damage, armour int
	// tricks is set by anything that wins more turns than standing and trading blows does.
	tricks bool
}

func (a *arms) add(w *World, items []string) {
	for _, name := range items {
		item := w.Item(name)
		switch item.Kind {
		case Weapon:
			a.damage = max(a.damage, item.Power)
		case Armour:
			a.armour = max(a.armour, item.Power)
		}
		a.tricks = a.tricks || slices.Contains([]Effect{Ranged, Haste, Heal, Bait}, item.Effect)
	}
}

// outlasts reports whether a player who strikes first and has all the luck wins a straight fight.
func (a arms) outlasts(m *Monster, health int) bool {
	blowsToWin := (m.Health + max(a.damage, 1)) / (max(a.damage, 1) + 1)
	return int64(blowsToWin-1)*int64(a.blow(m)) < int64(health)
}

func (a arms) blow(m *Monster) int { return max(m.Damage-a.armour, 1) }

// checkFights finds the monsters that could end the game here: a guardian that cannot be
// beaten, and any other that can be neither beaten nor pushed past.
func (d *draft) checkFights() {
	if d.Faulty() {
		return // the weapon that wins may be the one that was misspelt
	}
	w, kinds := d.world, slices.Clone(d.stock.monsters)
	for _, foe := range d.stock.foes {
		kinds = append(kinds, foe.Name)
	}
	d.arms.add(w, slices.Concat(d.held, d.stock.loot))
	for _, shop := range w.Shops {
		d.arms.add(w, shop.Staples)
	}
	slices.Sort(kinds)
	for _, kind := range slices.Compact(kinds) {
		if kind != d.Guardian {
			d.checkFight(w.monsters[kind])
		}
	}
	if d.Guardian != "" {
		d.checkFight(w.monsters[d.Guardian])
	}
}

func (d *draft) checkFight(m *Monster) {
	health := d.world.Newcomer.Health + d.world.Newcomer.HealthPerLevel*(d.Number-1)
	t, key := d.table, "monsters"
	if entry := d.foes[m.ID]; entry != nil {
		t, key = entry, "kind"
	}
	const loses = "with the best weapon and armour to be had by this level, a player loses a straight fight with the %s"
	switch guards := m.ID == d.Guardian; {
	case d.arms.outlasts(m, health):
		d.arms.add(d.world, m.Drops)
	case guards && !d.arms.tricks && m.Charge == 0:
		t.Fault(key, loses+", so the way down can never open", m.Name)
	case guards:
		t.Note(key, loses+", which guards the way down", m.Name)
	case d.arms.blow(m) >= health:
		t.Note(key, loses+", and dies in pushing past it", m.Name)
	}
}
