package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

// Arms is the gear in use.
func (s *State) Arms() world.Arms {
	return world.Arms{Weapon: s.Item(s.Weapon).Power, Armour: s.Item(s.Armour).Power}
}

// bonus throws the dice for a blow. A lucky player gets the number given.
func (t *turn) bonus(ifLucky int) int {
	if t.Lucky {
		return ifLucky
	}
	return t.roll(world.MaxBonus + 1)
}

// Attack strikes the foe with a home, which must be in sight. Naming a Weapon changes to it at no cost.
type Attack struct {
	Foe    world.Slot
	Weapon string
}

func (a Attack) do(t *turn) *event.Refused {
	foes := t.FoesInSight()
	i := slices.IndexFunc(foes, func(f Foe) bool { return f.Home == a.Foe })
	if i < 0 {
		return event.Refuse(event.NothingToFight)
	}
	target := foes[i]
	if !target.IsHostile() {
		return &event.Refused{Reason: event.Harmless, Monster: target.Monster}
	}
	weapon := t.weaponFor(target)
	if a.Weapon != "" {
		if refused := t.checkHeld(a.Weapon); refused != nil {
			return refused
		}
		weapon = t.Item(a.Weapon)
		if weapon.Kind != world.Weapon {
			return &event.Refused{Reason: event.NotWeapon, Item: weapon}
		}
	}
	if target.Distance > 0 && weapon.Effect != world.Ranged {
		return &event.Refused{Reason: event.OutOfReach, Monster: target.Monster, Count: target.Distance, Direction: target.Side}
	}
	if weapon.Name != t.Weapon {
		t.equip(weapon)
	}
	t.hit(target)
	t.spend()
	return nil
}

// CanStrike reports whether a foe in sight is within the reach of some weapon.
func (s *State) CanStrike(f Foe) bool {
	return f.Distance == 0 || s.weaponFor(f).Effect == world.Ranged
}

// weaponFor is the weapon in use, unless the foe is at a distance and only another will reach.
func (s *State) weaponFor(target Foe) *world.Item {
	inUse := s.Item(s.Weapon)
	if target.Distance == 0 || inUse.Effect == world.Ranged {
		return inUse
	}
	for slot := range s.Pack.All() {
		if item := s.Item(slot.Name); item.Effect == world.Ranged {
			return item
		}
	}
	return inUse
}

func (t *turn) hit(f Foe) {
	t.noteBlow()
	damage := t.Arms().Dealt() + t.bonus(world.MaxBonus)
	switch f.Mood {
	case world.Dazed:
		damage *= 2
	case world.Feeding:
		f.Turns = 1 // it loses this turn too, in looking up
	}
	wound := f.wound(damage)
	t.emit(event.Struck{Wound: wound, Dazed: f.Mood == world.Dazed})
	t.inflict(f, wound)
}

func (f Foe) wound(damage int) event.Wound {
	return event.Wound{Monster: f.Monster, Damage: damage, Left: max(f.Health-damage, 0)}
}

func (t *turn) inflict(f Foe, wound event.Wound) {
	if wound.Left > 0 {
		f.Health = wound.Left
		t.save(f)
		return
	}
	t.Visiting.Foes.Set(f.Home, world.Foe{})
	t.emit(event.Defeated{Monster: f.Monster})
	if t.Facts.Get(t.revivedFact(f.Home.Name)) == "" {
		t.spill(f.Square, f.Monster.Drops, f.Monster.Coins)
	}
}

// pushPast gives a free blow to each foe that bars a way out.
func (t *turn) pushPast(d maze.Direction) {
	for _, f := range t.Barring(d) {
		t.emit(event.PushedPast{Monster: f.Monster})
		t.strike(f)
		if t.died {
			return
		}
	}
}

func (t *turn) strike(f Foe) {
	blow := f.Monster.Damage + t.bonus(0)
	t.hurt(event.Hurt{Monster: f.Monster}, blow)
}

// hurt lands a blow on the player, and fills in the rest of its event.
func (t *turn) hurt(e event.Hurt, blow int) {
	e.Damage = t.Arms().Taken(blow)
	t.Health -= e.Damage
	e.Health = t.Condition()
	t.emit(e)
	if t.BadlyHurt() {
		t.alarmed = true
	}
	if t.Health <= 0 {
		t.die()
	}
}

// die leaves the carried coins where the player fell, and wakes them in the Park with all else.
func (t *turn) die() {
	t.emit(event.Died{Where: t.Here, Coins: t.Coins})
	t.Visiting.Lay(t.Square, world.Coins, world.Pile{Count: t.Coins, Dropped: t.Coins})
	t.Coins = 0
	t.Health = t.MaxHealth()
	t.Haste = 0
	t.died = true
	t.startWalk().jump(t.Game.World.Park(), 0)
}

// Flee is a Step by a way that the game chose.
type Flee struct{ Direction maze.Direction }

func (a Flee) do(t *turn) *event.Refused {
	t.emit(event.Fled{Direction: a.Direction})
	return Step(a).do(t)
}
