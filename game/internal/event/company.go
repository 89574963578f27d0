package event

import (
	"clew/world"
	"clew/world/maze"
)

// Chalked is a note written. Replaced means that it took the place of the author's own, and Faded that their oldest has gone for it.
type Chalked struct{ Replaced, Faded bool }

// RubbedOut is a note removed.
type RubbedOut struct{ Note world.Note }

// Tie is a way for one player to attend to another, who need not agree first.
type Tie uint8

// The ties.
const (
	Following Tie = iota
	Watching
)

// Tied is one player beginning to follow or watch another. Count is how many now do.
type Tied struct {
	Tie      Tie
	From, To string
	Count    int
}

// Untied is the end of that.
type Untied struct {
	Tie      Tie
	From, To string
	Why      Parting
}

// Parting is why a tie ended.
type Parting uint8

// The partings.
const (
	Stopped   Parting = iota // by the one who began it
	Dismissed                // by the other, who may have left the game
)

// SentAway is the followers or watchers whom a player has dismissed.
type SentAway struct {
	Tie   Tie
	Names []string
}

// Followed comes before the steps that a follower takes after their leader.
type Followed struct {
	Leader string
	Way    maze.Direction
}

// LeftBehind is a follower who could not keep up. Lock and Monster are set where they are the cause.
type LeftBehind struct {
	Leader string
	Why    Obstacle
	// Way is where the leader went from here.
	Way     maze.Direction
	Lock    *world.Lock
	Monster *world.Monster
}

// Obstacle is what keeps a follower back.
type Obstacle uint8

// The obstacles.
const (
	LostSight Obstacle = iota
	InFight
	FightAhead
	DoorLocked
	WallStands
	WaySealed
	LevelUnreached
	DailyAhead
	ChamberAhead
	EndingAhead
	StoryHere
)

// Led tells a leader who has come along, and who has not.
type Led struct {
	Came   []string
	Stayed []Straggler
}

// Straggler is a follower who has been left behind.
type Straggler struct {
	Name string
	LeftBehind
}

// Located is where another player is.
type Located struct {
	Name string
	At   world.Location
}

// Glimpsed is the sight of another's way through a ranked level, for which the character's own result there counts as assisted.
type Glimpsed struct{ Level *world.Level }

func (Chalked) event()    {}
func (RubbedOut) event()  {}
func (Tied) event()       {}
func (Untied) event()     {}
func (SentAway) event()   {}
func (Followed) event()   {}
func (LeftBehind) event() {}
func (Led) event()        {}
func (Located) event()    {}
func (Glimpsed) event()   {}
