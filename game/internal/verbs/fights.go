package verbs

import (
	"clew/game/internal/event"
	"clew/game/internal/plan"
	"clew/game/internal/rules"
	"clew/parser"
)

func (l *Line) attack(c parser.Command) rules.Action {
	target, refused := l.target(c)
	if refused != nil {
		return report(refused)
	}
	attack := rules.Attack{Foe: target.Home}
	if c.Second != nil {
		if refused := l.checkScope(parser.Held, *c.Second); refused != nil {
			return report(refused)
		}
		attack.Weapon = c.Second.Name
	}
	if c.Persist {
		return rules.FightOn{Attack: attack}
	}
	return attack
}

func (l *Line) wait(c parser.Command) rules.Action { return rules.Wait{Turns: c.Count} }

// target is the foe that a command names, or else the nearest in its direction.
func (l *Line) target(c parser.Command) (rules.Foe, *event.Refused) {
	foes := l.FoesInSight()
	if len(c.Things) == 0 {
		for _, f := range foes {
			if f.IsToward(c.Direction) {
				return f, nil
			}
		}
		return rules.Foe{}, event.Refuse(event.NothingThatWay)
	}
	named := c.Things[0]
	switch named.Scope {
	case parser.Monster:
		return foes[named.ID], nil
	case parser.Player, parser.Self:
		return rules.Foe{}, event.Refuse(event.NoPlayerFights)
	}
	return rules.Foe{}, &event.Refused{Reason: event.NotMonster, Thing: thingOf(named)}
}

func (l *Line) flee(c parser.Command) rules.Action {
	if len(l.FoesInSight()) == 0 {
		return refuse(event.NothingToFlee)
	}
	if c.HasDirection {
		return rules.Step{Direction: c.Direction}
	}
	way, found := plan.Escape(l.State)
	if !found {
		return refuse(event.Cornered)
	}
	return rules.Flee{Direction: way}
}
