package event

import (
	"clew/world"
	"clew/world/logic"
)

// Standing is how a character stands in a logic maze at one moment.
type Standing struct {
	Level    *world.Level
	Position logic.Position
	// Route is the moves that led there. It must not be modified.
	Route    []logic.Move
	Assisted bool
}

// Stuck reports whether no moves can win from here.
func (s Standing) Stuck() bool { return s.Level.Solution.Left(s.Position) < 0 }

// Played is a move that the rule allowed. If it was Caught, it has been taken back and Now is as it was.
type Played struct {
	From logic.Position
	Move logic.Move
	Turn logic.Turn
	Now  Standing
}

// TakenBack is some moves undone.
type TakenBack struct {
	Moves int
	Now   Standing
}

// Nudged is the first hint in a logic maze, which gives no move away. Left is the fewest that win from here.
type Nudged struct {
	Left int
	// Enough means that the player would do better to leave.
	Enough bool
}

// MoveHinted is the next move of a best route, of Left in all.
type MoveHinted struct {
	Move logic.Move
	Left int
}

// UndoHinted is how many moves to take back so that the goal can be reached. It is 0 if it never could.
type UndoHinted struct{ Moves int }

// SearchCalled asks to watch a logic maze being solved.
type SearchCalled struct {
	Level  *world.Level
	From   logic.Position
	Paused bool
}

func (Played) event()       {}
func (TakenBack) event()    {}
func (Nudged) event()       {}
func (MoveHinted) event()   {}
func (UndoHinted) event()   {}
func (SearchCalled) event() {}
