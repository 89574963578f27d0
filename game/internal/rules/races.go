package rules

import (
	"clew/game/internal/event"
	"clew/game/internal/race"
)

const (
	// mostCalled is the most players who are all told of a new race. On a busier server, only those in the room are.
	mostCalled = 200
	// callEvery is the least milliseconds between two of one player's races that are told.
	callEvery = 60_000
)

func (c *Character) asRacer() race.Player { return race.Player{ID: c.ID, Name: c.Name, Seed: c.Seed} }

// Race is the one that the character is in, or nil.
func (s *State) Race() *race.Race {
	r, _ := s.Game.Races.Of(s.ID)
	return r
}

// OpensRace reports whether the character is the opener of the race that they are in.
func (s *State) OpensRace() bool { return s.Race() != nil && s.Race().Opener().ID == s.ID }

// Withdraw takes a character out of any race, and leaves them where they are.
func (g *Game) Withdraw(c *Character) {
	if r, racer := g.Races.Of(c.ID); r != nil {
		r.Leave(racer)
	}
}

func (t *turn) startRace(r *race.Race) {
	r.Start(t.asRacer())
	t.emit(event.RaceCounted{Race: r.Standing(), First: true})
}

// OpenRace opens one, or changes the course of the character's own. A race with a ghost starts at once.
type OpenRace struct{ Plan race.Plan }

func (a OpenRace) checkShared(s *State) *event.Refused {
	if !s.listing.listed {
		return event.Refuse(event.MustStay)
	}
	if r := s.Race(); r != nil && r.IsCounting() {
		return event.Refuse(event.RaceUnderWay)
	}
	if a.Plan.Ghost != "" && !s.HasFinished(a.Plan.Ghost) {
		return event.Refuse(event.DailyUnfinished)
	}
	return nil
}

func (a OpenRace) do(t *turn) *event.Refused {
	r := t.Race()
	canReplan := t.OpensRace() && !r.IsRunning() && r.Plan.Ghost == ""
	if canReplan && a.Plan.Ghost == "" {
		wasOpen := r.IsOpen()
		r.Replan(a.Plan)
		t.emit(event.RaceOpened{Race: r.Standing(), Changed: wasOpen})
		return nil
	}
	t.Game.Withdraw(t.Character)
	r = t.Game.Races.Open(t.asRacer(), a.Plan)
	if a.Plan.Ghost != "" {
		t.startRace(r)
		return nil
	}
	opened := event.RaceOpened{Race: r.Standing()}
	t.emit(opened)
	t.callToRace(opened)
	return nil
}

func (t *turn) callToRace(opened event.RaceOpened) {
	if t.Game.Races.Now() < t.nextCall {
		return
	}
	t.nextCall = t.Game.Races.Now() + callEvery
	called := t.Game.Roster.All()
	if len(called) > mostCalled {
		called, _ = t.Others(mostCalled)
	}
	for _, other := range called {
		if other != t.Character && !other.OnCourse() && !t.IsIgnoring(other.Name) {
			t.Game.notify(other, t.Character, opened)
		}
	}
}

// JoinRace enters a race from anywhere. In one that is over, it asks for a rematch.
type JoinRace struct{ Race *race.Race }

func (a JoinRace) checkShared(s *State) *event.Refused {
	own, racer := s.Game.Races.Of(s.ID)
	r := a.Race
	opener := s.Game.Roster.WithID(r.Opener().ID)
	switch {
	case !s.listing.listed:
		return event.Refuse(event.MustStay)
	case own == r && hasJoined(r, racer):
		return &event.Refused{Reason: event.AlreadyInRace, Text: r.Opener().Name}
	case own == r:
		return nil
	case r.Plan.Ghost != "":
		return &event.Refused{Reason: event.NoRaceOfTheirs, Text: r.Opener().Name}
	case opener != nil && opener.IsIgnoring(s.Name):
		return &event.Refused{Reason: event.Declined, Text: opener.Name}
	case !r.HasRoomFor(s.ID):
		return &event.Refused{Reason: event.RaceFull, Count: race.MostRacers}
	}
	return nil
}

// hasJoined is false for a member who could join: for the rematch, or to go on after being timed out.
func hasJoined(r *race.Race, racer *race.Racer) bool {
	switch {
	case r.IsOver():
		return racer.WantsRematch() && racer != r.Opener()
	case r.IsRunning():
		return racer.IsRacing() || racer.Place > 0
	}
	return racer.HasEntered()
}

func (a JoinRace) do(t *turn) *event.Refused {
	r := a.Race
	isMember := t.Race() == r
	// A referee who decides to race has not asked to start.
	isRefereeEntering := isMember && r.IsOpen() && r.Plan.Refereed && t.OpensRace()
	isRematch := isMember && !isRefereeEntering
	if !isMember {
		t.Game.Withdraw(t.Character)
	}
	r.Join(t.asRacer())
	hasReopened := isRematch && t.OpensRace() && r.IsOpen()
	switch {
	case isRematch && r.AllHaveEntered():
		t.startRace(r)
	case r.IsOver() || hasReopened:
		t.emit(event.RematchAsked{Race: r.Standing(), Name: t.Name})
	default:
		t.emit(event.RaceJoined{Race: r.Standing(), Name: t.Name})
	}
	t.takePlace()
	return nil
}

// StartRace begins the countdown.
type StartRace struct{}

func (StartRace) checkShared(s *State) *event.Refused {
	r := s.Race()
	switch {
	case r == nil:
		return event.Refuse(event.NoRace)
	case r.IsCounting() || r.IsRunning():
		return event.Refuse(event.RaceUnderWay)
	case r.IsOver():
		return event.Refuse(event.RaceIsOver)
	case !s.OpensRace():
		return &event.Refused{Reason: event.NotOpener, Text: r.Opener().Name}
	case r.Entered() == 0:
		return event.Refuse(event.NoRacers)
	}
	return nil
}

func (StartRace) do(t *turn) *event.Refused {
	t.startRace(t.Race())
	return nil
}

// LeaveRace takes the character out of theirs, and back to where they stood.
type LeaveRace struct{}

func (LeaveRace) checkShared(s *State) *event.Refused {
	if s.Race() == nil {
		return event.Refuse(event.NoRace)
	}
	return nil
}

func (LeaveRace) do(t *turn) *event.Refused {
	t.Game.Withdraw(t.Character)
	t.emit(event.RaceLeft{Name: t.Name})
	t.takePlace()
	return nil
}

// EndRace gives the result of a race that is under way, as it stands.
type EndRace struct{}

func (EndRace) checkShared(s *State) *event.Refused {
	r := s.Race()
	switch {
	case r == nil:
		return event.Refuse(event.NoRace)
	case !r.IsRunning():
		return event.Refuse(event.RaceNotRunning)
	case !s.OpensRace():
		return &event.Refused{Reason: event.NotOpener, Text: r.Opener().Name}
	}
	return nil
}

func (EndRace) do(t *turn) *event.Refused {
	t.Race().End()
	t.emit(event.RaceStopped{})
	t.takePlace()
	return nil
}
