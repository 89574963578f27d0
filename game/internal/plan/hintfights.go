package plan

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world"
	"clew/world/maze"
	"clew/world/story"
)

// A hint never sends a player where they would fall. It plays the errand out first, on a copy, by the real rules and dice.

// style is a way to deal with foes.
type style uint8

const (
	trading style = iota // blows
	dodging              // charges, and striking only the dazed
	running              // past
)

// A trial is cut off after so many turns, or so many searches for a route.
const (
	mostTurns    = 150
	mostSearches = 8
)

// withCare gives an errand's own hint, or what must come first if the player is to live. It is false if nothing would save them.
func withCare(s *rules.State, e *errand) (hint event.Hint, isSafe bool) {
	if len(rules.Hostile(s.Foes())) == 0 {
		return e.Hint, true
	}
	if e.optional && e.to == nil {
		return e.Hint, len(rules.Hostile(s.FoesHere())) == 0 || e.Advice == event.EquipBetter
	}
	if how, wins := winningStyle(s, e); wins {
		return nextOf(s, e, how), true
	}
	if e.optional {
		return e.Hint, false
	}
	if potion := healingThatWins(s, e); potion != nil {
		return event.Hint{Advice: event.Drink, Item: potion}, true
	}
	// One who has got past a foe is not sent back through it, or the two hints could undo each other for ever.
	if isCutOff(s) && survives(s, e, running) {
		return nextOf(s, e, running), true
	}
	isHurt := s.Health < s.MaxHealth()
	if isHurt && winsWhenHealed(s, e) {
		return leaveFor(s, event.HealAtHome), true
	}
	if adviseSelling(s) != nil || adviseBuying(s) != nil {
		return leaveFor(s, event.GoShopping), true
	}
	if survives(s, e, running) {
		return nextOf(s, e, running), true
	}
	if isHurt {
		return leaveFor(s, event.HealAtHome), true
	}
	return nextOf(s, e, trading), false
}

func winningStyle(s *rules.State, e *errand) (style, bool) {
	for _, how := range []style{trading, dodging} {
		if survives(s, e, how) {
			return how, true
		}
	}
	return 0, false
}

func healingThatWins(s *rules.State, e *errand) *world.Item {
	for slot := range s.Pack.All() {
		item := s.Item(slot.Name)
		if item.Effect != world.Heal || s.Health == s.MaxHealth() {
			continue
		}
		healed, _ := rules.Preview(s, rules.Use{Item: item.Name})
		if _, wins := winningStyle(healed, e); wins && !healed.Died() {
			return item
		}
	}
	return nil
}

func winsWhenHealed(s *rules.State, e *errand) bool {
	healed := copyOf(s)
	healed.Health = healed.MaxHealth()
	_, wins := winningStyle(healed, e)
	return wins
}

// isCutOff reports whether a player who is in no fight would walk into one on the way home.
func isCutOff(s *rules.State) bool {
	if len(rules.Hostile(s.FoesHere())) > 0 {
		return false
	}
	s = copyOf(s)
	route := routeTo(s, story.Area{s.Here.Level.Maze.Start()})
	for _, way := range route[:min(len(route), mostTurns)] {
		rules.Do(s, rules.Step{Direction: way})
		if len(rules.Hostile(s.FoesHere())) > 0 {
			return true
		}
	}
	return false
}

func copyOf(s *rules.State) *rules.State {
	twin, _ := rules.Preview(s, rules.Reports{})
	return twin
}

// leaveFor gives a reason to go home, or first the step out of a fight.
func leaveFor(s *rules.State, why event.Advice) event.Hint {
	if len(rules.Hostile(s.FoesHere())) == 0 {
		return event.Hint{Advice: why}
	}
	route := routeTo(s, story.Area{s.Here.Level.Maze.Start()})
	route = append(route, maze.Up)
	fled, _ := rules.Preview(s, rules.Step{Direction: route[0]})
	if back := dodge(fled); back != nil && back.Route[0] == route[0].Opposite() {
		return *tactic(s, trading) // the way home is the line of a charge
	}
	return event.Hint{Advice: event.FleeHome, Route: route}
}

// nextOf is the first thing to do on an errand, in a style.
func nextOf(s *rules.State, e *errand, how style) event.Hint {
	if hint := tactic(s, how); hint != nil {
		return *hint
	}
	foes := rules.Hostile(s.FoesHere())
	if route := routeTo(s, e.to); len(foes) > 0 && len(route) > 0 {
		return event.Hint{Advice: event.PushPast, Monster: foes[0].Monster, Route: route}
	}
	return e.Hint
}

// routeTo is empty for a player who is there already, or cannot get there.
// The way to the entrance is the one that "go home" takes, or a step and that command could undo each other for ever.
func routeTo(s *rules.State, to story.Area) []maze.Direction {
	var trail *world.Trail
	if entrance := s.Here.Level.Maze.Start(); slices.Equal(to, story.Area{entrance}) {
		trail = KnownWay(s, entrance)
	} else {
		trail = nearest(s, s.Here, s.CanPass, to.Holds)
	}
	if trail == nil {
		return nil
	}
	return trail.Route()
}

// survives reports whether a style gets the player through an errand, or through a fight that leaves the foes the weaker.
func survives(s *rules.State, e *errand, how style) bool {
	s = copyOf(s)
	level := s.Level
	strength := foesHealth(s)
	var route []maze.Direction
	searches := 0
	for range mostTurns {
		if s.Level != level {
			return false // by a fall
		}
		if hint := tactic(s, how); hint != nil {
			rules.Do(s, actionOf(s, hint))
			route = nil
			continue
		}
		if foesHealth(s) < strength {
			return true
		}
		if e.to.Holds(s.Square) && len(route) == 0 {
			return how != running || outlasts(s, e.then)
		}
		if len(route) == 0 && searches < mostSearches {
			route = routeTo(s, e.to)
			searches++
		}
		if len(route) == 0 {
			return false
		}
		rules.Do(s, rules.Step{Direction: route[0]})
		route = route[1:]
	}
	return s.Level == level && tactic(s, how) == nil // a long walk, with no danger in its first part
}

// outlasts walks some steps whatever is in the way, and reports whether that leaves the player fit to go on.
func outlasts(s *rules.State, steps []maze.Direction) bool {
	level := s.Level
	for _, way := range steps {
		rules.Do(s, rules.Step{Direction: way})
		if s.Level != level || s.BadlyHurt() {
			return false
		}
	}
	return true
}

func foesHealth(s *rules.State) (total int) {
	for _, f := range s.Visiting.Foes.All() {
		total += f.Health
	}
	return total
}

// tactic is the next move of a fight, and is nil if the player is not in one.
func tactic(s *rules.State, how style) *event.Hint {
	if hint := dodge(s); hint != nil || how == running {
		return hint
	}
	if here := rules.Hostile(s.FoesHere()); len(here) > 0 {
		foe := here[0]
		way, canFlee := sidestep(s)
		if how == dodging && foe.Monster.Charge > 0 && foe.Mood == world.Alert && canFlee {
			return &event.Hint{Advice: event.DodgeAndStrike, Monster: foe.Monster, Route: []maze.Direction{way}}
		}
		return &event.Hint{Advice: event.Fight, Monster: foe.Monster}
	}
	for _, f := range rules.Hostile(s.FoesNear()) {
		if f.Mood != world.Dazed {
			continue
		}
		if route := routeTo(s, story.Area{f.Square}); len(route) > 0 && len(route) <= f.Turns {
			return &event.Hint{Advice: event.CloseIn, Monster: f.Monster, Route: route}
		}
	}
	return nil
}

// dodge is nil unless a foe is about to charge. One who cannot step aside walks at it.
func dodge(s *rules.State) *event.Hint {
	foes := s.FoesInSight()
	i := slices.IndexFunc(foes, rules.Foe.IsCharging)
	if i < 0 || foes[i].Distance == 0 {
		return nil
	}
	line := foes[i].Side
	way, canFlee := sidestep(s)
	if !canFlee || way == line || way == line.Opposite() {
		way = line
	}
	return &event.Hint{Advice: event.Dodge, Route: []maze.Direction{way}}
}

// sidestep is Escape, by a way that stays in the level.
func sidestep(s *rules.State) (maze.Direction, bool) {
	way, found := Escape(s)
	exit, _ := s.Here.Exit(way)
	return way, found && exit.To == nil
}

func actionOf(s *rules.State, tactic *event.Hint) rules.Action {
	if tactic.Advice == event.Fight {
		return rules.Attack{Foe: rules.Hostile(s.FoesHere())[0].Home}
	}
	return rules.Step{Direction: tactic.Route[0]}
}
