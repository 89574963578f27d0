package world

import "slices"

// Bout is a fight that a level may ask for. The player is in full health, walks in on the monster, and has all the luck.
type Bout struct {
	Level   *Level
	Monster *Monster
	// Weapon and Armour name the best to be had by then, and are empty where there is none.
	Weapon, Armour string
}

// Verdict is how a Bout can end.
type Verdict struct {
	// Wins is for a player who stands and trades blows, and GetsPast for one who pushes past instead.
	Wins, GetsPast bool
}

// Referee decides a Bout, in a world that has been read as far as its level.
type Referee func(*World, Bout) Verdict

// reckon is the Referee for those who load a world without the game.
func reckon(w *World, bout Bout) Verdict {
	arms := Arms{Weapon: w.Item(bout.Weapon).Power, Armour: w.Item(bout.Armour).Power}
	health := w.Newcomer.HealthAt(bout.Level.Number)
	blowsFaced := (bout.Monster.Health - 1) / (arms.Dealt() + MaxBonus)
	blowsSurvived := (health - 1) / arms.Taken(bout.Monster.Damage)
	return Verdict{Wins: blowsSurvived >= blowsFaced, GetsPast: blowsSurvived > 0}
}

// armoury is the best that a player can bring to a fight.
type armoury struct {
	weapon, armour string
	// tricks is set by anything that wins more turns than standing and trading blows does.
	tricks bool
}

func (a *armoury) add(w *World, items []string) {
	for _, name := range items {
		item := w.Item(name)
		if item.Kind == Weapon && item.Power > w.Item(a.weapon).Power {
			a.weapon = name
		}
		if item.Kind == Armour && item.Power > w.Item(a.armour).Power {
			a.armour = name
		}
		if slices.Contains([]Effect{Ranged, Haste, Heal, Bait}, item.Effect) {
			a.tricks = true
		}
	}
}

// checkFights finds the monsters that could end the game here: a guardian that cannot be
// beaten, and any other that can be neither beaten nor pushed past.
func (d *draft) checkFights() {
	if d.Faulty() {
		return // the weapon that wins may be the one that was misspelt
	}
	w := d.world
	d.armoury.add(w, slices.Concat(d.held, d.stock.loot))
	for _, shop := range w.Shops {
		d.armoury.add(w, shop.Staples)
	}
	kinds := d.stock.foeKinds()
	slices.Sort(kinds)
	for _, kind := range slices.Compact(kinds) {
		if kind != d.Guardian {
			d.checkFight(w.monsters[kind])
		}
	}
	// The guardian comes last, so that what the others drop counts against it.
	if d.Guardian != "" {
		d.checkFight(w.monsters[d.Guardian])
	}
}

func (d *draft) checkFight(m *Monster) {
	verdict := d.referee(d.world, Bout{Level: d.Level, Monster: m, Weapon: d.armoury.weapon, Armour: d.armoury.armour})
	if verdict.Wins {
		d.armoury.add(d.world, m.Drops)
		return
	}
	t, key := d.table, "monsters"
	if entry := d.foes[m.ID]; entry != nil {
		t, key = entry, "kind"
	}
	const loses = "with the best weapon and armour to be had by this level, a player loses a straight fight with the %s"
	guards := m.ID == d.Guardian
	canBeOutwitted := d.armoury.tricks || m.Charge > 0
	switch {
	case guards && !canBeOutwitted:
		t.Fault(key, loses+", so the way down can never open", m.Name)
	case guards:
		t.Note(key, loses+", which guards the way down", m.Name)
	case !verdict.GetsPast:
		t.Note(key, loses+", and dies in pushing past it", m.Name)
	}
}
