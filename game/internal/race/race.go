package race

import (
	"fmt"
	"slices"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

const (
	// MostRacers is several classes.
	MostRacers = 200
	// smallRace is the most racers of whom each one's doings are worth a line to all.
	smallRace = 8
)

// Race is one race, through all its rematches.
type Race struct {
	Code string
	Plan Plan
	// Course is nil until the round's has been made.
	Course *Course

	all   *Races
	stage view.RaceStage
	// since is when the stage began, and due when the race next needs the clock.
	since, due int64
	opener     *Racer
	// members is in the order of joining. Those who have left a round stay in it, for its result.
	members []*Racer
	round
	// glimpsed holds the IDs of those who have watched a racer in this round.
	glimpsed map[int64]bool

	// standing is nil once it is out of date, and isStirred means that the members have not been given the latest.
	standing  *view.Race
	isStirred bool
}

// round is what a rematch clears.
type round struct {
	levelID string
	// counted is the latest second of the countdown that was told.
	counted int
	// finished counts those at the goal, and leadingQuarters is the most that anyone has passed.
	finished, leadingQuarters int
	pacer                     view.Racer
	// millis is how long it ran.
	millis int
}

// Racer is a member of a race.
type Racer struct {
	view.Racer
	ID int64
	// StandIn is their self on the course, once they have been on it.
	StandIn *world.Player

	// isEntered is false for a referee, and for one who has not asked for the rematch.
	isEntered, wantsRematch, isAway, hasLeft bool
	// heardAt is when they last typed, or dropped.
	heardAt int64
}

// IsRacing reports whether the racer, who may be nil, belongs on the course.
func (m *Racer) IsRacing() bool { return m != nil && m.Status == view.Racing }

// IsOpen reports whether the race is yet to be started.
func (r *Race) IsOpen() bool { return r.stage == view.RaceOpen }

// IsCounting reports whether the countdown is under way.
func (r *Race) IsCounting() bool { return r.stage == view.RaceCounting }

// IsRunning reports whether the racers are on the course.
func (r *Race) IsRunning() bool { return r.stage == view.RaceRunning }

// IsOver reports whether the result is in.
func (r *Race) IsOver() bool { return r.stage == view.RaceOver }

// Opener is the member who may start the race.
func (r *Race) Opener() *Racer { return r.opener }

// Members lists the IDs of all who are in the race, whether or not they are racing.
func (r *Race) Members() (ids []int64) {
	for _, m := range r.members {
		if !m.hasLeft {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// Entered counts the players of this round.
func (r *Race) Entered() int { return r.count(func(m *Racer) bool { return m.isEntered }) }

// HasEntered reports whether a member is in this round.
func (m *Racer) HasEntered() bool { return m.isEntered }

// WantsRematch reports whether a member has asked for one.
func (m *Racer) WantsRematch() bool { return m.wantsRematch }

// HasRoomFor is true for one who has been in this round already.
func (r *Race) HasRoomFor(id int64) bool { return len(r.members) < MostRacers || r.member(id) != nil }

func (r *Race) count(counts func(*Racer) bool) (count int) {
	for _, m := range r.members {
		if counts(m) {
			count++
		}
	}
	return count
}

func (r *Race) member(id int64) *Racer {
	for _, m := range r.members {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (r *Race) admit(p Player) *Racer {
	m := r.member(p.ID)
	if m == nil {
		m = &Racer{ID: p.ID, Racer: view.Racer{Name: p.Name, Status: view.Waiting}}
		r.members = append(r.members, m)
	}
	m.hasLeft = false
	m.isAway = false
	m.heardAt = r.all.now
	r.all.of[p.ID] = r
	r.stir()
	return m
}

// Join enters a player, who must be in no other race. One who comes late is timed from the start, and one who comes back
// goes on from where they were. To join a race that is over is to ask for a rematch.
func (r *Race) Join(p Player) {
	m := r.admit(p)
	if r.IsOver() {
		r.askForRematch(m)
		return
	}
	m.isEntered = true
	if r.IsRunning() && m.Status != view.Finished {
		m.Status = view.Racing
		m.Assisted = r.glimpsed[m.ID]
	}
	r.tellOf(m, event.RaceJoined{Race: r.Standing(), Name: m.Name})
}

// Leave takes a member out.
func (r *Race) Leave(m *Racer) {
	delete(r.all.of, m.ID)
	m.hasLeft = true
	if m.IsRacing() {
		m.Status = view.Retired
	}
	if m.Status == view.Waiting {
		r.members = slices.DeleteFunc(r.members, func(other *Racer) bool { return other == m })
	}
	r.stir()
	heir := slices.IndexFunc(r.members, func(other *Racer) bool { return !other.hasLeft })
	if heir < 0 {
		r.all.forget(r)
		return
	}
	if m.Status != view.Finished && !r.IsOver() {
		r.tellOf(m, event.RaceLeft{Name: m.Name})
	}
	if m == r.opener {
		r.opener = r.members[heir]
		r.Plan.Refereed = false
		r.stir()
		r.tellOnly(r.opener, event.RaceHandedOver{Race: r.Standing()})
	}
	r.endIfDone()
}

// SetAway notes that a member's connection has dropped, or that they are back.
func (r *Race) SetAway(m *Racer, isAway bool) {
	m.isAway = isAway
	m.heardAt = r.all.now
	r.stir()
}

// Glimpse notes that a player has seen some of the course by watching.
func (r *Race) Glimpse(id int64) { r.glimpsed[id] = true }

// Replan changes the course of a race that is open, or opens again one that is over.
func (r *Race) Replan(plan Plan) {
	wasOpen := r.IsOpen()
	r.Plan = plan
	if !wasOpen {
		r.reopen()
	}
	r.opener.isEntered = !plan.Refereed
	r.stir()
	r.tell(r.opener, event.RaceOpened{Race: r.Standing(), Changed: wasOpen})
}

// askForRematch leaves the result in place until the opener asks too, since a class may still be reading it.
func (r *Race) askForRematch(m *Racer) {
	m.wantsRematch = true
	if m == r.opener {
		r.reopen()
		r.tell(m, event.RematchAsked{Race: r.Standing(), Name: m.Name})
		return
	}
	r.tellOf(m, event.RematchAsked{Race: r.Standing(), Name: m.Name})
}

// reopen enters only those who have asked.
func (r *Race) reopen() {
	r.members = slices.DeleteFunc(r.members, func(m *Racer) bool { return m.hasLeft })
	for _, m := range r.members {
		m.Racer = view.Racer{Name: m.Name, Status: view.Waiting}
		m.isEntered = m.wantsRematch
		m.wantsRematch = false
	}
	r.opener.isEntered = !r.Plan.Refereed
	r.round = round{}
	r.Course = nil
	clear(r.glimpsed)
	r.enterStage(view.RaceOpen)
}

// AllHaveEntered reports whether an open race has nobody left to ask, and no referee to wait for.
func (r *Race) AllHaveEntered() bool { return r.IsOpen() && r.Entered() == len(r.members) }

// Start begins the countdown, and orders the course. One who would race alone gets the mouse for company.
func (r *Race) Start(starter Player) {
	plan := r.Plan
	if r.Entered() == 1 && plan.Mouse == "" {
		plan.Mouse = UsualMouse()
	}
	seed := r.all.dice(starter).Uint64()
	r.levelID = fmt.Sprintf("race/%d", r.all.serial)
	r.all.orders = append(r.all.orders, Order{Plan: plan, Starter: starter.ID, race: r, levelID: r.levelID, seed: seed})
	r.enterStage(view.RaceCounting)
	r.counted = countdown
	r.tell(r.member(starter.ID), event.RaceCounted{Race: r.Standing(), First: true})
}

func (r *Race) enterStage(stage view.RaceStage) {
	r.stage = stage
	r.since = r.all.now
	r.stir()
}

// tell gives news to every member but the one whose doing it is, who may be nil.
func (r *Race) tell(doer *Racer, e event.Event) {
	news := News{To: r.Members(), Event: e}
	if doer != nil {
		news.From = doer.ID
		news.To = slices.DeleteFunc(news.To, func(id int64) bool { return id == doer.ID })
	}
	r.all.news = append(r.all.news, news)
}

// tellOf is tell for what every member does. In a large race only the opener hears of it, and only between rounds.
func (r *Race) tellOf(doer *Racer, e event.Event) {
	if len(r.members) <= smallRace {
		r.tell(doer, e)
	} else if !r.IsRunning() && doer != r.opener {
		r.all.news = append(r.all.news, News{From: doer.ID, To: []int64{r.opener.ID}, Event: e})
	}
}

func (r *Race) tellOnly(m *Racer, e event.Event) {
	r.all.news = append(r.all.news, News{To: []int64{m.ID}, Event: e})
}
