package plan

import (
	"cmp"
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/world/maze"
	"clew/world/story"
)

// step is the next thing to do about a trigger: a deed, and where to stand for it.
type step struct {
	about *story.Trigger
	level string
	at    story.Area
	deed  event.Deed
}

// approach finds how to bring about a trigger whose conditions hold. It is nil if that cannot be done in the maze.
func approach(s *rules.State, way story.Way) *step {
	t := way.Trigger
	st := &step{about: t, level: cmp.Or(t.Level, s.Level), at: t.At}
	if st.level != s.Level {
		return st // the rest can be worked out on arriving
	}
	switch t.On {
	case story.Arrive:
		return st.doing(event.Deed{Kind: event.Walk, Route: stepAside(s)})
	case story.Route:
		return st.alongRoute(s)
	case story.Turn:
		return st.doing(event.Deed{Kind: event.Pause})
	case story.Solve:
		return st.doing(event.Deed{Kind: event.EnterChamber})
	case story.Fenced:
		return st.fencing(s, stepAside(s)[0])
	case story.Reach, story.Stop, story.Meet, story.Charge:
		return st.moving(s, way)
	}
	if len(st.at) == 0 {
		st.at = whereIs(s, slices.Concat(t.Things, t.With))
	}
	return st.doing(event.Deed{Kind: event.Perform})
}

func (st *step) doing(deed event.Deed) *step {
	st.deed = deed
	return st
}

// stepAside is one step to a next room, or else a step into a wall.
func stepAside(s *rules.State) []maze.Direction {
	for _, d := range maze.Compass() {
		if len(s.Corridor(s.Square, d, 1)) > 0 {
			return []maze.Direction{d}
		}
	}
	return []maze.Direction{maze.North}
}

// whereIs finds the first of some things that has a place in this level. It is nil if all are carried.
func whereIs(s *rules.State, names []string) story.Area {
	if chapter := s.Chapter(); chapter != nil {
		for _, prop := range chapter.Props {
			if slices.Contains(names, prop.Name) && len(prop.At) > 0 && s.Meets(prop.If...) {
				return prop.At
			}
		}
	}
	for _, f := range s.Foes() {
		if slices.Contains(names, strings.ToLower(f.Monster.Name)) {
			return story.Area{f.Square}
		}
	}
	level := s.Here.Level
	for _, place := range level.Places {
		for _, feature := range level.At(place.Square).Features() {
			if slices.Contains(names, feature.Name) {
				return story.Area{place.Square}
			}
		}
	}
	for _, lock := range slices.Concat(level.Doors, level.Chests) {
		if slices.Contains(names, lock.Name) {
			return story.Area{lock.Square}
		}
	}
	return nil
}

func (st *step) alongRoute(s *rules.State) *step {
	walked := s.StepsWalked(st.about)
	if walked > 0 {
		st.at = nil
	}
	return st.doing(event.Deed{Kind: event.Walk, Route: st.about.Steps[walked:]})
}

func (st *step) fencing(s *rules.State, side maze.Direction) *step {
	return st.doing(event.Deed{Kind: event.Fence, Item: s.Chapter().Fence.Items[0], Route: []maze.Direction{side}})
}

// moving is for a trigger that someone else must set off.
func (st *step) moving(s *rules.State, way story.Way) *step {
	if way.Starter != nil {
		return st.byRunner(s, way.Starter)
	}
	if way.Who == story.MouseName {
		return st.byMouse(s)
	}
	for _, f := range s.Foes() {
		if f.Home.Name != way.Who {
			continue
		}
		if next := st.byMonster(s, f); next != nil {
			return next
		}
	}
	if next := summonAgain(s, way.Who); next != nil {
		return next
	}
	return st.unlocking(s)
}

// unlocking goes through a door that may be holding a monster back. It is nil if the player can open none.
func (st *step) unlocking(s *rules.State) *step {
	for _, door := range s.Here.Level.Doors {
		if s.IsLocked(door) && s.CanOpen(door) {
			st.at = story.Area{door.Square}
			return st.doing(event.Deed{Kind: event.Walk, Route: []maze.Direction{door.Side}})
		}
	}
	return nil
}

// byMouse finds the nearest room, and the heading, that the mouse must be sent from.
func (st *step) byMouse(s *rules.State) *step {
	fence := s.FenceIn(s.Here.Level)
	var heading maze.Direction
	serves := func(from maze.Square) bool {
		for _, heading = range maze.Compass() {
			if _, ends := s.Outing(s.MouseRun(from, heading), fence); ends == st.about {
				return true
			}
		}
		return false
	}
	trail := nearest(s, s.Here, s.CanPass, serves)
	if trail == nil {
		return nil
	}
	st.at = story.Area{trail.Square}
	return st.doing(event.Deed{Kind: event.Send, Route: []maze.Direction{heading}})
}

// byRunner has the fence set where it must be, and then the runner started.
func (st *step) byRunner(s *rules.State, starter *story.Trigger) *step {
	serves := func(fence *rules.Edge) bool {
		_, ends := s.Outing(starter.Run, fence)
		return ends == st.about
	}
	fence := s.FenceIn(s.Here.Level)
	if serves(fence) && starter.On != story.Fenced {
		return approach(s, story.Way{Trigger: starter})
	}
	if s.Chapter().Fence == nil {
		return nil
	}
	// A fence that is not across the runner's way would change nothing.
	path, _ := s.Outing(starter.Run, nil)
	for i, from := range path[:len(path)-1] {
		side, _ := from.WayTo(path[i+1]) // a runner only steps
		if serves(&rules.Edge{Square: from, Side: side}) {
			st.at = story.Area{from}
			return st.fencing(s, side)
		}
	}
	return nil
}

// byMonster is nil if a foe cannot be brought to it from where it now stands.
func (st *step) byMonster(s *rules.State, f rules.Foe) *step {
	t := st.about
	switch {
	case f.IsFollowing():
		st.at = nil
		if moves := steer(s, f, t); moves != nil {
			return st.doing(event.Deed{Kind: event.Steer, Moves: moves})
		}
		return nil
	case t.On == story.Meet:
		st.at = story.Area{f.Square}
		return st.doing(event.Deed{Kind: event.Walk, Route: stepAside(s)})
	case t.On == story.Charge && !couldCharge(s, f, t):
		return nil
	}
	return st.doing(event.Deed{Kind: event.Pause})
}

// couldCharge reports whether a charge from where a foe stands could end as a trigger needs.
func couldCharge(s *rules.State, f rules.Foe, t *story.Trigger) bool {
	for _, d := range maze.Compass() {
		line := s.Corridor(f.Square, d, rules.Sight+1)
		if len(line) == 0 || len(line) > rules.Sight || f.Monster.Charge == 0 {
			continue
		}
		if t.Awaits(story.Happening{Cue: story.Charge, At: line[len(line)-1], Who: f.Home.Name, Side: d}) {
			return true
		}
	}
	return false
}

// summonAgain starts afresh with a monster that has gone astray. It is nil if no trigger would bring it back.
func summonAgain(s *rules.State, kind string) *step {
	for _, t := range s.Chapter().Triggers {
		if t.Summon == kind && t.Who == nil && s.Meets(t.If...) {
			return approach(s, story.Way{Trigger: t})
		}
	}
	return nil
}
