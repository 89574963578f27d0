package plan

import (
	"cmp"
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world/maze"
	"clew/world/story"
)

// adviseOnGoalsHere is for this level's own riddles, unless the player has come here for the sake of an earlier one.
func adviseOnGoalsHere(s *rules.State) *errand {
	if first := nextStep(s, reachedGoals(s)); first != nil && first.level == s.Level {
		return first.errand(s)
	}
	if chapter := s.Chapter(); chapter != nil {
		return nextStep(s, chapter.Goals()).errand(s)
	}
	return nil
}

// adviseOnStairs lets a player go on down, and leaves any riddles above for their next time in town.
func adviseOnStairs(s *rules.State) *errand {
	number := s.Here.Level.Number
	if number == s.Deepest && number < len(s.Game.World.Levels) {
		return adviseOnward(s)
	}
	return nil
}

func adviseOnFirstGoal(s *rules.State) *errand { return nextStep(s, reachedGoals(s)).errand(s) }

func adviseOnWhatIsLeft(s *rules.State) *errand {
	if s.Won {
		return leaving(s, event.Hint{Advice: event.PlayAgain})
	}
	if s.Here.Level.Number == s.Deepest {
		return adviseOnward(s)
	}
	if e := adviseOnLostKey(s); e != nil {
		return e
	}
	return adviseDeepest(s)
}

// reachedGoals lists those of the town and of the levels that the player has entered, in order.
func reachedGoals(s *rules.State) (goals []story.Goal) {
	for _, chapter := range s.Game.World.Story.Chapters {
		if s.Visit(chapter.Level) != nil {
			goals = append(goals, chapter.Goals()...)
		}
	}
	return goals
}

// nextStep is towards the first of some goals that is not met, and that anything can be done about. It is nil if there is none.
func nextStep(s *rules.State, goals []story.Goal) *step {
	if len(goals) == 0 {
		return nil
	}
	c := chainer{State: s, ways: s.Game.Ways(), steps: map[story.Condition]*step{}}
	for _, goal := range goals {
		if s.Meets(goal.Condition) {
			continue
		}
		if next := c.towards(goal.Condition); next != nil {
			return next
		}
	}
	return nil
}

// chainer works back from a goal, through what each trigger needs, to something that can be done now.
type chainer struct {
	*rules.State
	ways []story.Way
	// steps holds what has been found for each condition. It is nil for one that is hopeless, or is still being worked on.
	steps map[story.Condition]*step
}

func (c *chainer) towards(wanted story.Condition) *step {
	if known, tried := c.steps[wanted]; tried {
		return known
	}
	c.steps[wanted] = nil
	for _, way := range c.ways {
		if !slices.Contains(way.Makes, wanted) || !c.isOpen(way.Trigger) {
			continue
		}
		if first := c.firstStepOf(way); first != nil {
			c.steps[wanted] = first
			return first
		}
	}
	return nil
}

func (c *chainer) isOpen(t *story.Trigger) bool {
	return t.Cost <= c.Coins && (t.Level == "" || c.Game.Level(t.Level).Number <= c.DeepestOpen())
}

// firstStepOf is nil unless each thing that a way needs is either so already, or can be brought about.
func (c *chainer) firstStepOf(way story.Way) (first *step) {
	for _, need := range way.Needs {
		if c.Meets(need) {
			continue
		}
		next := c.towards(need)
		if next == nil {
			return nil
		}
		if first == nil {
			first = next
		}
	}
	if first != nil {
		return first
	}
	next := approach(c.State, way)
	if next == nil || next.level != c.Level || nearest(c.State, c.Here, c.CanPass, next.at.Holds) != nil {
		return next
	}
	return cmp.Or(c.towardsOpening(), next)
}

// towardsOpening is for a player whose way is barred. It is nil unless some trigger here would open a door or a wall.
func (c *chainer) towardsOpening() *step {
	for _, way := range c.ways {
		if way.Trigger.Level != c.Level || way.Trigger.Open == nil {
			continue
		}
		for _, made := range way.Makes {
			if c.Meets(made) {
				continue
			}
			if next := c.towards(made); next != nil {
				return next
			}
		}
	}
	return nil
}

// errand is the walk to where a step is taken, or else the step itself. It is nil for a nil step.
func (st *step) errand(s *rules.State) *errand {
	if st == nil {
		return nil
	}
	hint := event.Hint{Advice: event.Act, About: st.about, Deed: st.deed}
	if st.level != s.Level {
		level := s.Game.Level(st.level)
		hint.Deed = event.Deed{Kind: event.Journey}
		hint.Where = level.Entrance()
		if level.Number == 0 && len(st.about.At) > 0 {
			hint.Where = level.At(st.about.At[0])
		}
		return leaving(s, hint)
	}
	if st.at.Holds(s.Square) {
		return &errand{Hint: hint, then: st.walk()}
	}
	hint.Deed = event.Deed{Kind: event.Walk}
	e := pointTo(s, hint, st.at.Holds)
	if e == nil {
		return pointToKey(s)
	}
	e.then = st.walk()
	e.Deed.Route = e.Route
	if known := KnownWay(s, e.Where.Square); known != nil && known.Moves == len(e.Route) && e.Where.Place() != nil {
		e.Deed = event.Deed{Kind: event.Journey}
	}
	return e
}

// walk is nil unless the step's own deed is one.
func (st *step) walk() []maze.Direction {
	if st.deed.Kind != event.Walk {
		return nil
	}
	return st.deed.Route
}
