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

// ChamberEntered is the way in to a chamber being taken.
type ChamberEntered struct{ Chamber *world.Chamber }

// ChamberExamined is a look at a chamber from somewhere else.
type ChamberExamined struct{ Chamber *world.Chamber }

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

// PuzzleSolved follows the move that wins.
type PuzzleSolved struct {
	Standing
	// Best is the character's result before this one, and is 0 if there was none.
	Best int
	// Ranked means that this result is now on today's board, with this Streak. Late means that its day is over.
	Ranked, Late bool
	Streak       int
}

// ChamberSolved is the last puzzle of a chamber, solved for the first time.
type ChamberSolved struct{ Chamber *world.Chamber }

// Nudged is the first hint in a logic maze, which gives no move away. Left is the fewest that win from here.
type Nudged struct{ Left int }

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

// Shared is today's result, to pass on.
type Shared struct {
	Level    *world.Level
	Moves    int
	Assisted bool
	Streak   int
}

func (ChamberEntered) event()  {}
func (ChamberExamined) event() {}
func (Played) event()          {}
func (TakenBack) event()       {}
func (PuzzleSolved) event()    {}
func (ChamberSolved) event()   {}
func (Nudged) event()          {}
func (MoveHinted) event()      {}
func (UndoHinted) event()      {}
func (SearchCalled) event()    {}
func (Shared) event()          {}
