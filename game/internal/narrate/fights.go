package narrate

import (
	"cmp"
	"strconv"

	"clew/game/internal/event"
	"clew/game/view"
)

func (r *Reply) narrateFights(e event.Event) bool {
	switch e := e.(type) {
	case event.Struck:
		r.struck(e)
	case event.ChargeMissed:
		r.wounded(e.Wound, view.Format("The {} charges, misses, and hits the wall.", danger(e.Monster.Name)))
	case event.ChargeStopped:
		r.wounded(e.Wound, view.Format("The {} charges onto your {}, and is stopped dead.", danger(e.Monster.Name), thing(e.Weapon.Name)))
	case event.Defeated:
		r.say("{}", good(cmp.Or(e.Monster.Defeat, "The "+e.Monster.Name+" is beaten.")))
	case event.Hurt:
		r.hurt(e)
	case event.Died:
		r.died(e)
	case event.Fled:
		r.say("You flee {}.", way(e.Direction))
	case event.PushedPast:
		r.say("You push past the {}.", danger(e.Monster.Name))
	case event.Approached:
		r.say("The {} comes at you from the {}.", danger(e.Monster.Name), way(e.From))
	case event.Signalled:
		if e.Monster.Signal != "" {
			r.say("{}", danger(e.Monster.Signal))
		}
	case event.Fed:
		r.say("The {} has found your crumbs, and has eyes for nothing else.", danger(e.Monster.Name))
	case event.Recovered:
		r.say("The {} turns to face you.", danger(e.Monster.Name))
	default:
		return false
	}
	return true
}

func (r *Reply) struck(e event.Struck) {
	if e.Dazed {
		r.wounded(e.Wound, view.Format("You hit the dazed {} for {}.", danger(e.Monster.Name), good(strconv.Itoa(e.Damage))))
	} else {
		r.wounded(e.Wound, view.Format("You hit the {} for {}.", danger(e.Monster.Name), number(e.Damage)))
	}
}

// wounded says how a foe was harmed, and what health it has left if it lives.
func (r *Reply) wounded(wound event.Wound, how view.Text) {
	if wound.Left > 0 {
		how = append(how, faint(" ("+strconv.Itoa(wound.Left)+" left)"))
	}
	r.add(how)
}

func (r *Reply) hurt(e event.Hurt) {
	name := danger(e.Monster.Name)
	verb := plain(e.Monster.Attack)
	if e.Charged {
		verb = plain("charges into")
	}
	if e.Health.Now <= 0 {
		r.say("The {} {} you for {}.", name, verb, number(e.Damage))
	} else {
		r.say("The {} {} you for {}. Health {}.", name, verb, number(e.Damage), health(e.Health))
	}
}

func (r *Reply) died(e event.Died) {
	text := view.Format("{} You wake in the {} with all your things.", danger("You fall."), r.park())
	if e.Coins > 0 {
		text = join(text, view.Format(" You left {} where you fell: walk back there to fetch them.", coins(e.Coins)))
	}
	r.add(text)
	r.found = 0 // any coins in the Park get a line of their own
}

func (r *Reply) park() view.Span { return plain(r.s.Game.World.Park().Name()) }
