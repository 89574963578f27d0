package world

import "clew/world/maze"

// meaning is something that may be true of a square, and that a sign can tell.
type meaning string

const (
	stairsNear    meaning = "stairs" // a goal is within stairsReach moves
	shortestRoute meaning = "route"  // on a shortest route from the start to a goal, doors aside
	mousePath     meaning = "mouse"  // the right-hand mouse comes this way
	coinsHidden   meaning = "coins"
)

// meanings is in the order that a room tells them.
var meanings = []meaning{coinsHidden, mousePath, shortestRoute, stairsNear}

const stairsReach = 3

// sign is an author's words for one meaning.
type sign struct {
	// texts are wordings, of which each square has one.
	texts   []string
	scenery []Feature
	// cache is set if the sign hides coins.
	cache *Cache
}

// Cache is some coins that lie under a sign, for each character to find once.
type Cache struct {
	// Cover is the scenery that hides them. It is empty if only a search can find them.
	Cover Feature
	Coins int
	// Found is read on finding them, and Emptied stands in for the sign afterwards.
	Found, Emptied string
	// Maze tells the level's walls from any other's. An edit to the level's ID or contents does not change it.
	Maze string
}

// Cache gives what is hidden here, whoever is looking.
func (l Location) Cache() (Cache, bool) {
	sign := l.Level.theme.signs[coinsHidden]
	if sign == nil || !l.shows(coinsHidden) {
		return Cache{}, false
	}
	cache := *sign.cache
	cache.Maze = l.Level.walls
	return cache, true
}

// Signs gives the sentences that follow the description, for someone who has emptied the cache here or has not.
func (l Location) Signs(emptied bool) (texts []string) {
	for _, sign := range l.signs() {
		if sign.cache != nil && emptied {
			texts = append(texts, sign.cache.Emptied)
		} else {
			// A row and a column differ in their steps, so that neighbours seldom share a wording.
			texts = append(texts, sign.texts[(l.Square.Row+2*l.Square.Col)%len(sign.texts)])
		}
	}
	return texts
}

func (l Location) signs() (signs []*sign) {
	for _, means := range meanings {
		if sign := l.Level.theme.signs[means]; sign != nil && l.shows(means) {
			signs = append(signs, sign)
		}
	}
	return signs
}

// shows reports whether a meaning is true here, and is one that this square tells.
func (l Location) shows(means meaning) bool {
	t := l.Level.tracks
	if t == nil {
		return false // the town and logic mazes have no signs
	}
	if means == stairsNear {
		return isNearGoal(t.grid, l.Square, stairsReach)
	}
	if l.IsEntrance() || l.IsGoal() {
		return false // a trail would tell nothing at its own ends
	}
	if means == shortestRoute {
		return t.route.has(t.grid.Index(l.Square))
	}
	if l.Place() != nil {
		return false // its floor is the author's, and may be water
	}
	if means == mousePath {
		return t.prints.has(t.grid.Index(l.Square))
	}
	return t.caches[l.Square]
}

// isNearGoal tries every walk, of which so few moves allow under a hundred.
func isNearGoal(grid *maze.Maze, from maze.Square, moves int) bool {
	if grid.IsGoal(from) {
		return true
	}
	if moves == 0 {
		return false
	}
	for _, d := range maze.Compass() {
		if grid.Open(from, d) && isNearGoal(grid, from.Step(d), moves-1) {
			return true
		}
	}
	return false
}
