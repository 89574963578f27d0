package race

import (
	"clew/game/internal/event"
	"clew/game/view"
	"clew/world/maze"
)

// These are in milliseconds.
const (
	second = 1000
	minute = 60 * second
	// newsDelay gathers the moves of a moment, so that the members are told of them together.
	newsDelay = second / 2
	// longestAway is how long a place is kept for one whose connection has dropped.
	longestAway = 30 * second
	// longestSilence is how long a racer may type nothing, once another player has finished.
	longestSilence = minute
	longestRace    = 15 * minute
	// longestWait is how long a race stays open, or its result is kept.
	longestWait = 30 * minute
)

const (
	// countdown is in seconds.
	countdown = 3
	// podium is how many finishers are announced in a large race.
	podium = 3
)

// stir notes a change that the members are to be given soon.
func (r *Race) stir() {
	r.standing = nil
	r.isStirred = true
	r.wakeAt(r.all.now + newsDelay)
}

func (r *Race) wakeAt(when int64) {
	if r.due == 0 || when < r.due {
		r.due = when
	}
	if r.all.due == 0 || when < r.all.due {
		r.all.due = when
	}
}

func (r *Race) elapsed() int { return int(r.all.now - r.since) }

// advance does whatever the time calls for, and asks to be woken for the next thing.
func (r *Race) advance() {
	isForgotten := r.dropAbsent()
	if isForgotten {
		return
	}
	switch {
	case r.IsCounting():
		r.countDown()
	case r.IsRunning():
		r.run()
	case r.elapsed() >= longestWait:
		r.lapse()
		return
	default:
		r.wakeAt(r.since + longestWait)
	}
	if r.isStirred {
		r.isStirred = false
		r.tell(nil, event.RaceStirred{})
	}
}

// dropAbsent reports whether that left nobody.
func (r *Race) dropAbsent() (isForgotten bool) {
	var absent []*Racer
	for _, m := range r.members {
		if !m.isAway || m.hasLeft {
			continue
		}
		if r.all.now-m.heardAt >= longestAway {
			absent = append(absent, m)
		} else {
			r.wakeAt(m.heardAt + longestAway)
		}
	}
	for _, m := range absent {
		r.Leave(m)
	}
	return r.opener.hasLeft
}

func (r *Race) lapse() {
	r.all.forget(r)
	if r.IsOpen() {
		r.tell(nil, event.RaceLapsed{})
	}
}

func (r *Race) countDown() {
	left := countdown - r.elapsed()/second
	if left <= 0 && r.Course != nil {
		r.begin()
		return
	}
	if left <= 0 {
		return // Lay wakes the race, once the course is made
	}
	if left < r.counted {
		r.counted = left
		r.standing = nil
		r.tell(nil, event.RaceCounted{Race: r.Standing()})
	}
	r.isStirred = false // each second's news has the standing
	r.wakeAt(r.since + int64(countdown-left+1)*second)
}

func (r *Race) begin() {
	r.enterStage(view.RaceRunning)
	r.pacer = view.Racer{Name: r.Course.pacer.name, IsPacer: true, Status: view.Racing}
	for _, m := range r.members {
		if m.isEntered {
			m.Status = view.Racing
			m.heardAt = r.all.now
			r.tellOnly(m, nil)
		}
	}
	r.endIfDone()
}

func (r *Race) run() {
	r.movePacer()
	someoneWaits := r.count(func(m *Racer) bool { return m.Status == view.Finished && !m.hasLeft }) > 0
	for _, m := range r.members {
		if someoneWaits && m.IsRacing() && r.all.now-m.heardAt >= longestSilence {
			r.tellOnly(m, event.RacerTimedOut{})
			r.retire(m)
		}
	}
	if r.elapsed() >= longestRace {
		r.End()
		return
	}
	r.stir() // if only for the clock
	r.endIfDone()
}

func (r *Race) retire(m *Racer) {
	m.Status = view.Retired
	r.tellOnly(m, nil)
}

func (r *Race) movePacer() {
	if r.pacer.Name == "" || r.pacer.Status != view.Racing {
		return
	}
	run := r.Course.pacer
	r.pacer.Moves = min(r.elapsed()/int(run.stride), len(run.marks)-1)
	r.reach(&r.pacer, nil, run.marks[r.pacer.Moves].quarters, r.pacer.Moves*int(run.stride))
}

// Ghost gives where the ghost stands, in a race that has one.
func (r *Race) Ghost() (square maze.Square, isRunning bool) {
	if r.Plan.Ghost == "" || !r.IsRunning() {
		return square, false
	}
	return r.Course.pacer.marks[r.pacer.Moves].square, true
}

// Note takes how a racer stands after a command, which may finish their race.
func (r *Race) Note(m *Racer, moves, reached int) {
	r.movePacer() // it may have got there first
	m.heardAt = r.all.now
	m.Moves = moves
	r.reach(&m.Racer, m, reached, r.elapsed())
	r.endIfDone()
}

// reach takes the quarters at which a racer stands. The member is nil for the pacer.
func (r *Race) reach(racer *view.Racer, member *Racer, reached, millis int) {
	if reached <= racer.Quarters {
		return
	}
	racer.Quarters = reached
	isLead := reached > r.leadingQuarters
	r.leadingQuarters = max(r.leadingQuarters, reached)
	if reached < quarters {
		if isLead {
			r.tell(member, event.QuarterPassed{Racer: *racer})
		}
		return
	}
	r.finished++
	racer.Status = view.Finished
	racer.Place = r.finished
	racer.Millis = millis
	r.stir()
	if r.finished <= podium || len(r.members) <= smallRace {
		r.tell(member, event.RaceFinished{Racer: *racer})
	}
}

// StillRacing counts the players on the course.
func (r *Race) StillRacing() int { return r.count((*Racer).IsRacing) }

// HasRival reports whether there is more than one racer, counting a pacer.
func (r *Race) HasRival() bool { return r.Entered() > 1 || r.pacer.Name != "" }

func (r *Race) endIfDone() {
	if r.IsRunning() && r.StillRacing() == 0 {
		r.End()
	}
}

// End retires whoever is still on the course, and gives the result.
func (r *Race) End() {
	for _, m := range r.members {
		if m.IsRacing() {
			r.retire(m)
		}
		m.StandIn = nil
	}
	r.finishPacer()
	r.millis = r.elapsed()
	r.enterStage(view.RaceOver)
	r.isStirred = false
	r.tell(nil, event.RaceEnded{Race: r.Standing(), Fewest: r.Course.Level.Par.Fewest})
}

// finishPacer gives it the time that it would have taken, since nobody need wait for it.
func (r *Race) finishPacer() {
	if r.pacer.Name == "" || r.pacer.Status != view.Racing {
		return
	}
	run := r.Course.pacer
	r.pacer.Moves = len(run.marks) - 1
	r.pacer.Quarters = run.marks[r.pacer.Moves].quarters
	r.pacer.Status = view.Retired
	if r.pacer.Quarters == quarters {
		r.pacer.Status = view.Finished
		r.pacer.Place = r.finished + 1
		r.pacer.Millis = r.pacer.Moves * int(run.stride)
	}
}
