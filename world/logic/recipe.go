package logic

// recipe says how to make a rule's puzzles. To change one changes the puzzle of every seed, so it is fixed once released.
type recipe struct {
	// walls is how many in a hundred of the inner sides are walls, to begin with.
	walls int
	marks []supply
	// worksBackwards means that a position is only a room, so a player can as well begin at the goal.
	// Its puzzles then need false trails from that end too.
	worksBackwards bool
	// grades is in the order of the difficulties.
	grades [len(difficulties)]grade
}

// supply is marks that are scattered alike. A symbol that is given twice is twice as likely.
// A chaser needs none.
type supply struct {
	symbols string
	// percent is of the rooms, or of the inner sides.
	percent int
	inWall  bool
	// from is the first difficulty that has it. If it is empty, all do.
	from Difficulty
}

// grade is one difficulty of one rule.
type grade struct {
	// rows and cols are the size that suits it, and fewestRooms is the least that can hold it.
	rows, cols, fewestRooms int
	// par is the least in its band, which ends where the next begins.
	par int
	// twists and switches are the least of those measures that a generated puzzle has.
	twists, switches int
}

// rankOf is that of the band in which a par lies.
func (r *recipe) rankOf(par int) int {
	rank := len(r.grades) - 1
	for rank > 0 && par < r.grades[rank].par {
		rank--
	}
	return rank
}
