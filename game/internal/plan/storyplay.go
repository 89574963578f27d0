package plan

import (
	"math"
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/story"
)

// mostDeeds is how long the play of one goal may take. Waiting out the longest cycle takes a fifth of it.
const mostDeeds = 500

// Unplayable plays a world's story by its hints and the real rules, with every key and no danger. It gives the first goal
// that cannot be brought about in the mazes as they are, or nil. The loader has proved only that the facts allow it.
func Unplayable(w *world.World) *story.Goal {
	s := stagePlayer(w)
	for _, chapter := range w.Story.Chapters {
		for _, goal := range chapter.Goals() {
			reached := playTo(s, goal)
			if !reached {
				return &goal
			}
		}
	}
	return nil
}

func stagePlayer(w *world.World) *rules.State {
	game := rules.NewGame(w, nil)
	s := &rules.State{Character: game.NewCharacter(0, "", 0), Game: game}
	s.Deepest = len(w.Levels)
	for _, level := range w.Levels {
		for _, door := range level.Doors {
			s.Carry(door.Key, 1)
		}
	}
	return s
}

func playTo(s *rules.State, goal story.Goal) bool {
	for range mostDeeds {
		if s.Meets(goal.Condition) {
			return true
		}
		s.Health = math.MaxInt32
		if tactic := dodge(s); tactic != nil {
			rules.Do(s, actionOf(s, tactic))
			continue
		}
		next := nextStep(s, []story.Goal{goal})
		if next == nil {
			return false
		}
		next.take(s)
	}
	return false
}

// take goes straight to where a step is taken, or else takes it.
func (st *step) take(s *rules.State) {
	level := s.Game.Level(st.level)
	switch {
	case st.level != s.Level:
		rules.Do(s, rules.Place{At: level.Entrance()})
		removeExtras(s)
	case !st.at.Holds(s.Square):
		rules.Do(s, rules.Place{At: level.At(st.at[0])})
	default:
		for _, action := range st.actions(s) {
			rules.Do(s, action)
		}
	}
}

// removeExtras takes away the foes that have no part in the story.
func removeExtras(s *rules.State) {
	for _, f := range s.Foes() {
		isNamed := func(t *story.Trigger) bool {
			isAwaited := slices.ContainsFunc(t.If, func(c story.Condition) bool { return c.Name == f.Home.Name })
			return isAwaited || t.Summon == f.Home.Name || slices.Contains(t.Who, f.Home.Name)
		}
		if s.Chapter() == nil || !slices.ContainsFunc(s.Chapter().Triggers, isNamed) {
			s.Visiting.Foes.Set(f.Home, world.Foe{})
		}
	}
}

func (st *step) actions(s *rules.State) (actions []rules.Action) {
	deed := st.deed
	switch deed.Kind {
	case event.Walk:
		for _, d := range deed.Route {
			actions = append(actions, rules.Step{Direction: d})
		}
	case event.Steer:
		for _, m := range deed.Moves {
			actions = append(actions, actionOfMove(m))
		}
	case event.Pause:
		actions = append(actions, rules.Wait{})
	case event.Send:
		actions = append(actions, rules.SendMouse{Direction: deed.Route[0]})
	case event.Fence:
		actions = append(actions, rules.SetFence{Item: deed.Item, Side: deed.Route[0]})
	default:
		// An earlier trigger may take the command, as it would a player's.
		command := st.about.Example()
		command.At = s.Square
		if trigger := s.Awaiting(command); trigger != nil {
			actions = append(actions, rules.Fire{Trigger: trigger})
		}
	}
	return actions
}

func actionOfMove(m logic.Move) rules.Action {
	if m == logic.Wait {
		return rules.Wait{}
	}
	return rules.Step{Direction: maze.Direction(m)}
}
