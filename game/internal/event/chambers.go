package event

import "clew/world"

// ChamberEntered is the way in to a chamber being taken.
type ChamberEntered struct{ Chamber *world.Chamber }

// ChamberExamined is a look at a chamber from somewhere else.
type ChamberExamined struct{ Chamber *world.Chamber }

// PuzzleSolved follows the move that wins.
type PuzzleSolved struct {
	Standing
	// Best is the character's result before this one, and is 0 if there was none.
	Best int
	// Ranked means that this result is offered to today's board, which may pass it over, with this Streak. Late means that its day is over.
	Ranked, Late bool
	Streak       int
}

// ChamberSolved is the last puzzle of a chamber, solved for the first time.
type ChamberSolved struct{ Chamber *world.Chamber }

// Shared is today's result, to pass on.
type Shared struct {
	Level    *world.Level
	Moves    int
	Assisted bool
	Streak   int
}

func (ChamberEntered) event()  {}
func (ChamberExamined) event() {}
func (PuzzleSolved) event()    {}
func (ChamberSolved) event()   {}
func (Shared) event()          {}
