package rules

import (
	"clew/game/internal/event"
	"clew/world"
)

// A racer's own character never leaves the place where it stood. It is parked, and a stand-in that is never saved takes its
// place on the course. So no race can cost or gain anything, and no end to one can strand anybody.

// The records of races, which are all that one leaves.
const (
	racesRecord = "races"
	winsRecord  = "races-won"
)

// settleTime is the milliseconds after a race in which a move is taken to have been meant for its course.
const settleTime = 1000

// OnCourse reports whether the character is in a race that is under way.
func (c *Character) OnCourse() bool { return c.parked != nil }

func (c *Character) atFinish() bool { return c.OnCourse() && c.Here.IsGoal() }

// Saved is the part of the character that is saved, which on a course is not the part that is played.
func (c *Character) Saved() *world.Player {
	if c.OnCourse() {
		return c.parked.Player
	}
	return c.Player
}

// RaceRecord counts the races that the character has finished, and those won.
func (c *Character) RaceRecord() (finished, won int) {
	return c.record(racesRecord), c.record(winsRecord)
}

// TakePlace puts a character on their race's course or takes them off it, if they are not where the race has them.
type TakePlace struct{}

func (TakePlace) do(t *turn) *event.Refused {
	wasOnCourse := t.OnCourse()
	t.takePlace()
	if wasOnCourse && !t.OnCourse() {
		t.settledAt = t.Game.Races.Now() + settleTime
	}
	return nil
}

func (t *turn) takePlace() {
	r, racer := t.Game.Races.Of(t.ID)
	belongsOnCourse := racer.IsRacing() && t.listing.listed
	if belongsOnCourse == t.OnCourse() {
		return
	}
	t.moved = true
	if !belongsOnCourse {
		t.unpark()
		t.emit(event.CourseLeft{})
		t.emit(event.BriefRoom)
		return
	}
	level := r.Course.Level
	t.emit(event.CourseEntered{From: t.Here, Resumed: racer.StandIn != nil, Assisted: racer.Assisted})
	if racer.StandIn == nil {
		racer.StandIn = t.newStandIn(level, r.Plan.Ghost != "")
	}
	t.park(racer.StandIn, level)
	t.Game.untieUnasked(t.Character, event.Watching)
	t.emit(event.Room)
}

// newStandIn carries nothing, so that all start alike. In a ghost's race the maze is mapped, so that the ghost can be seen.
func (c *Character) newStandIn(course *world.Level, isMapped bool) *world.Player {
	standIn := &world.Player{ID: c.ID, Sheet: c.Sheet}
	standIn.Whereabouts = world.Whereabouts{Level: course.ID, Square: course.Maze.Start(), Facing: course.Maze.Ends().Facing}
	standIn.Weapon = ""
	standIn.Armour = ""
	visit := standIn.Begin(course.ID)
	visit.Learn(standIn.Square, world.Walked)
	if !isMapped {
		return standIn
	}
	for square := range course.Maze.Reach(standIn.Square) {
		visit.Learn(square, world.Mapped)
	}
	return standIn
}

func (c *Character) park(standIn *world.Player, course *world.Level) {
	c.parked = &Character{}
	c.parked.takeBodyOf(c)
	standIn.Settings = c.Settings
	c.takeBodyOf(&Character{Player: standIn})
	c.standAt(course.At(standIn.Square))
}

func (c *Character) unpark() {
	c.takeBodyOf(c.parked)
	c.parked = nil
}

// takeBodyOf takes all that depends on where a character is. What others know them by stays.
func (c *Character) takeBodyOf(other *Character) {
	c.Player = other.Player
	c.Here = other.Here
	c.Visiting = other.Visiting
	c.trail = other.trail
	c.noticed = other.noticed
	c.played = other.played
}

// reportToRace follows each action on a course. At the goal, it takes the racer off.
func (t *turn) reportToRace() {
	r, racer := t.Game.Races.Of(t.ID)
	if !racer.IsRacing() {
		return // the race has just ended, and the racer is yet to be taken off
	}
	reached := r.Course.QuartersAt(t.Square)
	if t.InPuzzle() {
		reached = r.Course.QuartersIn(t.played.now())
	}
	r.Note(racer, t.Moves+len(t.played.route), reached)
	if racer.IsRacing() {
		return
	}
	t.setRecord(racesRecord, t.record(racesRecord)+1)
	if racer.Place == 1 && r.HasRival() && !racer.Assisted {
		t.setRecord(winsRecord, t.record(winsRecord)+1)
	}
	finished := event.RaceFinished{Racer: racer.Racer, Others: r.StillRacing()}
	if t.InPuzzle() {
		finished.Solved = new(t.Standing())
	}
	t.emit(finished)
	TakePlace{}.do(t)
}

// InEarshot lists those who hear what a character says: in their room, or on a course all who are in the race. It must not be modified.
func (g *Game) InEarshot(c *Character) (hearers []*Character) {
	r, _ := g.Races.Of(c.ID)
	if !c.OnCourse() || r == nil {
		return g.Roster.At(c.Here)
	}
	for _, id := range r.Members() {
		if hearer := g.Roster.WithID(id); hearer != nil {
			hearers = append(hearers, hearer)
		}
	}
	return hearers
}

// CheckMayMove keeps a move that was meant for a race's course from being made in the character's own game.
func (s *State) CheckMayMove() *event.Refused {
	if r, racer := s.Game.Races.Of(s.ID); r != nil && r.IsCounting() && racer.HasEntered() {
		return event.Refuse(event.FalseStart)
	}
	if s.Game.Races.Now() < s.settledAt {
		return event.Refuse(event.RaceJustEnded)
	}
	return nil
}

// Settle notes a command that shows that the player knows where they are.
func (c *Character) Settle() { c.settledAt = 0 }
