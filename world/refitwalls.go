package world

import "clew/world/maze"

// hasWallsOf reports whether a visit is known to be of this level's walls, and can be walked to from its start.
func (l *Level) hasWallsOf(visit *Visit) bool {
	if visit.Layout == l.Layout {
		return true
	}
	saved, ok := parseContents(visit.Contents)
	if !ok || saved.walls != l.walls {
		return false
	}
	if saved.start == l.Maze.Start() {
		return true
	}
	// All that the visit holds can be reached from its old start.
	return l.reachesAll(map[maze.Square]bool{saved.start: true})
}

// fitsMapOf stands in for hasWallsOf where a visit has no record of its walls. The player could have
// walked their map in this maze, and could walk to all that the visit holds.
func (l *Level) fitsMapOf(p *Player, old displacedVisit) bool {
	walked := 0
	for square, knowledge := range old.known() {
		if !l.Maze.Contains(square) {
			return false
		}
		if knowledge == Walked {
			walked++
		}
	}
	// No map is kept of the town.
	if l.ID != townID && l.retrace(old.Visit) != walked {
		return false
	}

	inUse := map[maze.Square]bool{}
	if old.holdsPlayer {
		inUse[p.Square] = true
	}
	if old.holdsThread {
		inUse[p.ThreadSquare] = true
	}
	for slot := range old.Piles.All() {
		inUse[slot.Square] = true
	}
	for home, foe := range old.Foes.All() {
		inUse[home.Square] = true
		inUse[foe.Square] = true
	}
	return l.reachesAll(inUse)
}

// retrace counts the squares that can be reached from the start by way of walked ones alone.
func (l *Level) retrace(visit *Visit) (count int) {
	ontoWalked := func(from maze.Square, d maze.Direction) bool { return visit.Knows(from.Step(d)) == Walked }
	for range l.Search(l.Maze.Start(), ontoWalked) {
		count++
	}
	return count
}

// reachesAll reports whether no wall parts any of the squares from the start.
func (l *Level) reachesAll(squares map[maze.Square]bool) bool {
	missing := len(squares)
	for square := range l.Maze.Reach(l.Maze.Start()) {
		if squares[square] {
			missing--
		}
		if missing == 0 {
			return true
		}
	}
	return false
}
