package rules

import (
	"slices"

	"clew/game/internal/event"
	"clew/world"
)

// leg is one exit that a leader took.
type leg struct {
	from world.Location
	exit world.Exit
	// into is the level that it led into, for the leader.
	into *world.Level
}

// noteLeg keeps a leader's step for the party. Nobody is led through a level in which the way is ranked.
func (w *walk) noteLeg(from world.Location, exit world.Exit) {
	isRanked := from.Level.Number < 0 || from.Level.Solution != nil
	if len(w.TiedFrom(event.Following)) == 0 || isRanked || len(w.legs) == MaxSteps {
		return
	}
	into := from.Level
	if exit.To != nil {
		into = w.Here.Level
	}
	w.legs = append(w.legs, leg{from, exit, into})
}

// KeepUpFor gives the action by which a follower goes the way that this line has taken the character. It is nil if that
// has not passed through the follower's room.
func (s *State) KeepUpFor(follower *Character) Action {
	first := slices.IndexFunc(s.legs, func(l leg) bool { return follower.IsAt(l.from) })
	if first < 0 {
		return nil
	}
	return keepUp{leader: s.Character, legs: s.legs[first:]}
}

// KeepLegs ends a leader's line.
func (s *State) KeepLegs() {
	if len(s.TiedFrom(event.Following)) == 0 {
		s.led = nil
		return
	}
	s.led = append(s.led, s.legs...)
	s.led = s.led[max(0, len(s.led)-MaxSteps):]
}

// CatchUp goes the way that the leader went, since they were last in this room.
type CatchUp struct{}

func (CatchUp) do(t *turn) *event.Refused {
	leader := t.TiedTo(event.Following)
	if leader == nil {
		return event.Refuse(event.NoLeader)
	}
	if t.IsAt(leader.Here) {
		return &event.Refused{Reason: event.AlreadyTied, Text: leader.Name, Tie: event.Following}
	}
	for i, l := range slices.Backward(leader.led) {
		if t.IsAt(l.from) {
			return keepUp{leader: leader, legs: leader.led[i:]}.do(t)
		}
	}
	t.emit(event.Located{Name: leader.Name, At: leader.Here})
	return &event.Refused{Reason: event.NoLeadersTrail, Text: leader.Name}
}

// keepUp is a follower's own walk, through their own doors, as far as it is safe.
type keepUp struct {
	leader *Character
	legs   []leg
}

func (a keepUp) do(t *turn) *event.Refused {
	behind := &event.LeftBehind{Why: event.LostSight}
	w := t.startWalk()
	w.isLed = true
	for i, l := range a.legs {
		if obstacle := t.obstacleTo(l); obstacle != nil {
			behind = obstacle
			behind.Way = l.exit.Direction
			break
		}
		if i == 0 {
			t.emit(event.Followed{Leader: a.leader.Name, Way: l.exit.Direction})
			t.endRun() // its medals are for finding the way oneself
		}
		w.take(t.ownExit(l))
	}
	w.finish()
	if !t.IsAt(a.leader.Here) {
		behind.Leader = a.leader.Name
		t.emit(*behind)
	}
	return nil
}

// ownExit is the follower's, though the town's gate must lead where it led the leader.
func (s *State) ownExit(l leg) world.Exit {
	exit, _ := s.Here.Exit(l.exit.Direction)
	if exit.Leads == world.Deepest {
		exit.To = &world.Target{Level: l.into.ID}
	}
	return exit
}

// obstacleTo is nil if a follower may be led along a leg.
func (t *turn) obstacleTo(l leg) *event.LeftBehind {
	exit, isOpen := t.Here.Exit(l.exit.Direction)
	foes := Hostile(t.FoesHere())
	switch {
	case len(t.cued) > 0:
		return &event.LeftBehind{Why: event.StoryHere}
	case !t.IsAt(l.from):
		return &event.LeftBehind{Why: event.LostSight}
	case len(foes) > 0:
		return &event.LeftBehind{Why: event.InFight, Monster: foes[0].Monster}
	case l.into.Solution != nil:
		return &event.LeftBehind{Why: event.ChamberAhead}
	case l.into.Number == world.DailyNumber:
		return &event.LeftBehind{Why: event.DailyAhead}
	case !isOpen:
		return &event.LeftBehind{Why: event.WallStands}
	case exit.To != nil && exit.To.Ending:
		return &event.LeftBehind{Why: event.EndingAhead}
	case exit.Leads == world.Deepest && l.into.Number > t.DeepestOpen():
		return &event.LeftBehind{Why: event.LevelUnreached}
	}
	return t.tryExit(t.ownExit(l))
}

// tryExit takes a step on a copy of the character, to see whether it is barred, or would begin a fight.
func (s *State) tryExit(exit world.Exit) *event.LeftBehind {
	// No foe from farther off could reach the next room, or make ready to charge at it.
	const reach = Sight + 3
	if exit.To == nil && exit.Door == nil && s.foesWithin(reach) == nil {
		return nil
	}
	after, events := Preview(s, takeExit{exit})
	for _, e := range events {
		switch e := e.(type) {
		case *event.Refused:
			if e.Monster != nil {
				return &event.LeftBehind{Why: event.WaySealed, Monster: e.Monster}
			}
			return &event.LeftBehind{Why: event.DoorLocked, Lock: exit.Door}
		case event.Hurt:
			return &event.LeftBehind{Why: event.FightAhead, Monster: e.Monster}
		}
	}
	for _, f := range Hostile(after.FoesInSight()) {
		if f.Distance == 0 || f.IsCharging() {
			return &event.LeftBehind{Why: event.FightAhead, Monster: f.Monster}
		}
	}
	return nil
}

type takeExit struct{ exit world.Exit }

func (a takeExit) do(t *turn) *event.Refused {
	t.startWalk().take(a.exit)
	return nil
}
