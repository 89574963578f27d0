package rules

// Effort is work that the game does, counted so that a line can have a budget with no clock.
// One is about a third of a microsecond.
type Effort int

// What each kind of work counts as. They need only be roughly right, since a server also times each line.
const (
	SquareEffort  Effort = 1   // a square that a search reaches
	FoeEffort     Effort = 1   // a foe's turn, or the player's
	WordingEffort Effort = 2   // a room of a logic maze, or a mark in one, put in words
	NameEffort    Effort = 15  // something that the parser may match a noun against
	PairEffort    Effort = 20  // a position of the player and a follower, tried by a hint
	copyEffort    Effort = 200 // a copy of the character
)

// Exert counts so many of one kind of work. A preview's counts towards the game that it copies.
func (g *Game) Exert(kind Effort, times int) { *g.effort += kind * Effort(times) }

// Effort is all that has been counted since the game began.
func (g *Game) Effort() Effort { return *g.effort }
