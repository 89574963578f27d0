package game

import (
	"cmp"
	"slices"

	"clew/game/view"
	"clew/parser"
	"clew/world"
)

const bareHands = 1

func (t *turn) attack(c command) {
	target, ok := t.target(c)
	if !ok {
		return
	}
	weapon := t.item(t.Weapon)
	if c.Second != nil {
		if weapon = t.item(c.Second.Name); t.held([]parser.Thing{*c.Second}) == nil {
			return
		}
		if weapon.Kind != world.Weapon {
			t.refuse("not-gear", "You cannot fight with the {}.", thing(weapon.Name))
			return
		}
	} else if target.distance > 0 {
		weapon = cmp.Or(t.heldWith(world.Ranged), weapon)
	}
	if target.distance > 0 && weapon.Effect != world.Ranged {
		t.refuse("out-of-reach", "The {} is out of reach, {} to the {}. Go `{}` to close in.",
			danger(target.kind.Name), counted(target.distance, "room"), way(target.side), way(target.side))
		return
	}
	if weapon.Name != t.Weapon {
		t.ready(weapon)
	}
	t.hit(target, max(weapon.Power, bareHands)+t.roll(2))
	t.spend()
}

// heldWith is a carried item with an effect, or nil.
func (t *turn) heldWith(effect world.Effect) *world.Item {
	for _, name := range append([]string{t.Weapon}, t.inPack()...) {
		if item := t.item(name); item.Effect == effect {
			return item
		}
	}
	return nil
}

func (t *turn) target(c command) (foe, bool) {
	foes := t.foesInSight()
	if len(c.Things) == 0 {
		if i := slices.IndexFunc(foes, func(f foe) bool { return f.distance > 0 && f.side == c.Direction }); i >= 0 {
			return foes[i], true
		}
		t.refuse(parser.CodeNothing, "You see nothing to fight that way.")
		return foe{}, false
	}
	switch named := c.Things[0]; named.Scope {
	case parser.Monster:
		return foes[named.ID], true
	case parser.Player, parser.Self:
		t.refuse("no-fight", "Players cannot be hurt by players here.")
	default:
		t.refuse("no-fight", "You have no quarrel with {}. Only monsters can be fought.", t.definite(named))
	}
	return foe{}, false
}

func (t *turn) hit(f foe, damage int) {
	switch f.Mood {
	case world.Dazed:
		damage *= 2
		t.say("You hit the dazed {} for {}.", danger(f.kind.Name), good(number(damage).Text))
	case world.Feeding:
		// It loses this turn too, in looking up.
		f.Turns = 1
		fallthrough
	default:
		t.say("You hit the {} for {}.", danger(f.kind.Name), number(damage))
	}
	t.wound(f, damage)
}

func (t *turn) wound(f foe, damage int) {
	if f.Health -= damage; f.Health > 0 {
		t.keep(f)
		t.appendToLast(faint(" (" + number(f.Health).Text + " left)"))
		return
	}
	t.visit.Foes.Set(f.home, world.Foe{})
	t.say("{}", good(cmp.Or(f.kind.Defeat, "The "+f.kind.Name+" is beaten.")))
	t.reveal(f.Square, f.kind.Drops, f.kind.Coins)
}

func (t *turn) strike(f foe) { t.hurt(f, f.kind.Attack, f.kind.Damage+t.roll(2)) }

func (t *turn) hurt(by foe, verb string, damage int) {
	damage = max(damage-t.item(t.Armour).Power, 1)
	if t.Health -= damage; t.Health <= 0 {
		t.say("The {} {} you for {}.", danger(by.kind.Name), plain(verb), number(damage))
		t.die()
		return
	}
	t.say("The {} {} you for {}. Health {}.", danger(by.kind.Name), plain(verb), number(damage), t.healthSpan())
	t.alarmed = t.alarmed || t.badlyHurt()
}

func (t *turn) badlyHurt() bool { return 3*t.Health <= t.dm.maxHealth(t.character) }

// die leaves the carried coins where the player fell, and wakes them in the Park with all else.
func (t *turn) die() {
	t.say("{} You wake in the {} with all your things.", danger("You fall."), plain(t.dm.world.Park().Name()))
	if t.Coins > 0 {
		t.visit.Lay(t.Square, world.Coins, world.Pile{Count: t.Coins, Dropped: t.Coins})
		t.appendToLast(view.Format(" You left {} where you fell: walk back there to fetch them.", coins(t.Coins))...)
	}
	from := t.spot()
	t.Coins, t.Health, t.Haste = 0, t.dm.maxHealth(t.character), 0
	t.died, t.alarmed = true, true
	(&walk{turn: t}).jump(t.dm.world.Park(), 0)
	t.dm.tellMove(t.character, from, "{} falls, and is gone.", "{} wakes up here, groaning.")
}
