package plan

import (
	"clew/game/internal/rules"
	"clew/world"
)

// longestBout caps the rounds played. A longer fight goes to whoever has the larger share of their health left.
const longestBout = 1000

// Referee is the world.Referee that plays a bout by the rules, with a character made for it.
func Referee(w *world.World, bout world.Bout) world.Verdict {
	s := stageBout(w, bout)
	afterPushing, _ := rules.Preview(s, rules.Step{Direction: s.Here.Exits()[0].Direction})
	wins := fightOut(s)
	return world.Verdict{Wins: wins, GetsPast: !afterPushing.Died()}
}

// stageBout sets the fight in the Park, since the level itself is still being read.
func stageBout(w *world.World, bout world.Bout) *rules.State {
	game := rules.NewGame(w, nil)
	s := &rules.State{Character: game.NewCharacter(0, "", 0), Game: game, Lucky: true}
	s.Deepest = bout.Level.Number
	s.Health = s.MaxHealth()
	s.Weapon = bout.Weapon
	s.Armour = bout.Armour
	home := world.Slot{Square: s.Square, Name: bout.Monster.ID}
	s.Visiting.Foes.Set(home, world.Foe{Square: s.Square, Health: bout.Monster.Health, Bars: rules.EverySide})
	return s
}

// fightOut attacks the one foe here until either falls, and reports whether the player won.
func fightOut(s *rules.State) bool {
	attack := rules.Attack{Foe: s.FoesHere()[0].Home}
	for range longestBout {
		rules.Do(s, attack)
		if s.Died() {
			return false
		}
		if len(s.FoesHere()) == 0 {
			return true
		}
	}
	foe := s.FoesHere()[0]
	return float64(s.Health)/float64(s.MaxHealth()) >= float64(foe.Health)/float64(foe.Monster.Health)
}
