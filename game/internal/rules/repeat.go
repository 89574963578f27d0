package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
)

// maxBlows caps the blows of one action.
const maxBlows = 50

// FightOn attacks until the foe falls or gets away, the character is badly hurt, or a new danger comes up.
type FightOn struct{ Attack Attack }

func (a FightOn) do(t *turn) *event.Refused {
	if refused := a.Attack.do(t); refused != nil {
		return refused
	}
	for blows := 1; blows < maxBlows && t.canFightOn(a.Attack); blows++ {
		t.dropThreats()
		if refused := a.Attack.do(t); refused != nil {
			break
		}
	}
	if t.canReach(a.Attack) && !t.died {
		t.emit(event.BrokeOff{Hurt: t.BadlyHurt()})
	}
	return nil
}

func (t *turn) canFightOn(a Attack) bool {
	return !t.alarmed && !t.died && !t.BadlyHurt() && t.canReach(a)
}

// canReach reports whether an attack's foe is alive, and where the weapon in use could strike it.
func (s *State) canReach(a Attack) bool {
	return slices.ContainsFunc(s.FoesInSight(), func(f Foe) bool {
		return f.Home == a.Foe && (f.Distance == 0 || s.Item(s.Weapon).Effect == world.Ranged)
	})
}

// dropThreats takes back the listings of the foes so far. Each would show them as they stand when the action is over.
func (t *turn) dropThreats() {
	t.events = slices.DeleteFunc(t.events, func(e event.Event) bool { return e == event.Threats })
}

// Wait lets some turns pass, or one if Turns is 0. It stops at a new danger, and at a wound.
type Wait struct{ Turns int }

func (a Wait) do(t *turn) *event.Refused {
	t.emit(event.Waited{})
	health := t.Health
	t.spend()
	turns := 1
	for turns < a.Turns && !t.alarmed && !t.died && t.Health >= health {
		t.dropThreats()
		t.spend()
		turns++
	}
	if a.Turns > 1 {
		at := slices.Index(t.events, event.Event(event.Waited{}))
		t.events[at] = event.Lingered{Turns: turns, Short: turns < a.Turns}
	}
	return nil
}
