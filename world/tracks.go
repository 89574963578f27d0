package world

import (
	"cmp"
	"slices"

	"clew/world/maze"
	"clew/world/mouse"
)

// tracks says which squares have signs. It is worked out once, and keeps two bits a square.
// Its only pass over the whole maze is the one that finds the level's par.
type tracks struct {
	// grid is the maze as its file has it, whatever is opened in a character's copy of the level.
	grid *maze.Maze
	// seed comes from the walls alone, so that no other edit moves a sign.
	seed          uint64
	route, prints squareSet
	caches        map[maze.Square]bool
}

// share is the percentage of a trail's squares that are marked. A sign is of most use just past a junction.
type share struct{ pastJunction, elsewhere uint64 }

var (
	routeShare  = share{pastJunction: 75, elsewhere: 25}
	printsShare = share{pastJunction: 45, elsewhere: 12}
)

const (
	squaresPerCache = 20
	// maxCacheSquares is how many squares may have a cache, nearest the start first. It bounds what a character saves.
	maxCacheSquares = 400
	// maxMarkedMoves is how much of a trail has signs, from its start. To mark all of it would slow the loading of a huge maze.
	maxMarkedMoves = 100_000
)

func newTracks(grid *maze.Maze, walls string) *tracks {
	t := &tracks{grid: grid, seed: hash(walls), route: newSquareSet(grid), prints: newSquareSet(grid)}
	t.hideCaches()
	t.layPrints()
	return t
}

// The salts keep the three rolls of one square apart.
const (
	cacheSalt = iota
	routeSalt
	printsSalt
)

// roll is a square's own random number. The mixing is SplitMix64's.
func (t *tracks) roll(s maze.Square, salt uint64) uint64 {
	x := t.seed + (uint64(t.grid.Index(s))<<2|salt)*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// leavesMark reports whether a step of a trail marks the square that it ends on.
func (t *tracks) leavesMark(from, to maze.Square, marked share, salt uint64) bool {
	percent := t.roll(to, salt) % 100
	if percent < marked.elsewhere {
		return true
	}
	return percent < marked.pastJunction && t.isJunction(from)
}

// isJunction reports whether there is a choice of ways on. At the start, none of them is the way back.
func (t *tracks) isJunction(s maze.Square) bool {
	return s == t.grid.Start() || t.grid.Ways(s) > 2
}

// hideCaches pays no heed to what the author placed, so that an edit cannot bring an emptied cache back elsewhere.
func (t *tracks) hideCaches() {
	var squares []maze.Square
	for square := range t.grid.Reach(t.grid.Start()) {
		squares = append(squares, square)
		if len(squares) == maxCacheSquares {
			break
		}
	}
	slices.SortFunc(squares, func(a, b maze.Square) int { return cmp.Compare(t.roll(a, cacheSalt), t.roll(b, cacheSalt)) })
	count := (len(squares) + squaresPerCache - 1) / squaresPerCache
	t.caches = map[maze.Square]bool{}
	for _, square := range squares[:count] {
		t.caches[square] = true
	}
}

// layers has two bits a square: 0 until a search reaches it, and then a label for its distance.
type layers []byte

// layerOf gives each of three distances in a row its own label, which is enough to tell which neighbour is nearer the start.
func layerOf(distance int) byte { return byte(distance%3 + 1) }

func (l layers) get(index int) byte        { return l[index/4] >> (index % 4 * 2) & 3 }
func (l layers) set(index int, layer byte) { l[index/4] |= layer << (index % 4 * 2) }

// layRoute marks one shortest route, and gives its moves, or -1 if there is none.
func (t *tracks) layRoute() int {
	reached := make(layers, t.grid.Rows()*t.grid.Cols()/4+1)
	for square, distance := range t.grid.Reach(t.grid.Start()) {
		if t.grid.IsGoal(square) {
			t.retrace(square, distance, reached)
			return distance
		}
		reached.set(t.grid.Index(square), layerOf(distance))
	}
	return -1
}

func (t *tracks) retrace(at maze.Square, moves int, reached layers) {
	for distance := moves - 1; distance >= 0; distance-- {
		before := t.neighbourIn(reached, layerOf(distance), at)
		if distance < maxMarkedMoves && t.leavesMark(before, at, routeShare, routeSalt) {
			t.route.add(t.grid.Index(at))
		}
		at = before
	}
}

func (t *tracks) neighbourIn(reached layers, layer byte, s maze.Square) maze.Square {
	for _, d := range maze.Compass() {
		if t.grid.Open(s, d) && reached.get(t.grid.Index(s.Step(d))) == layer {
			return s.Step(d)
		}
	}
	panic("a search reached " + s.String() + " from nowhere")
}

// layPrints marks the path of the right-hand mouse.
func (t *tracks) layPrints() {
	from, moves := t.grid.Start(), 0
	follow := func(action mouse.Action) bool {
		to := action.Square
		if to == from || !t.grid.Contains(to) {
			return true // it has only turned, or has stepped outside
		}
		if t.leavesMark(from, to, printsShare, printsSalt) {
			t.prints.add(t.grid.Index(to))
		}
		from = to
		moves++
		return moves < maxMarkedMoves
	}
	mouse.RightHand().Run(t.grid, mouse.Options{Observe: follow})
}

// squareSet has a bit for the index of each square.
type squareSet []uint64

func newSquareSet(grid *maze.Maze) squareSet { return make(squareSet, grid.Rows()*grid.Cols()/64+1) }

func (s squareSet) has(index int) bool { return s[uint(index)/64]&(1<<(uint(index)%64)) != 0 }
func (s squareSet) add(index int)      { s[uint(index)/64] |= 1 << (uint(index) % 64) }
