package world

import (
	"strconv"
	"strings"
	"sync"

	"clew/world/logic"
)

// keptPuzzles is how many generated puzzles stay in memory.
const keptPuzzles = 1000

// generated makes the daily puzzles and those of the Deep, and keeps them. Each is slow to make, so any
// goroutine may ask for one ahead of need, and the game's loop then finds it ready.
type generated struct {
	chambers map[Series]*Chamber

	mutex  sync.Mutex
	levels map[string]func() *Level
}

func newGenerated() *generated {
	return &generated{chambers: map[Series]*Chamber{}, levels: map[string]func() *Level{}}
}

// level is nil for an ID that names none. The lock is not held while one is made.
func (g *generated) level(id string) *Level {
	chamber := g.chambers[SeriesOf(id)]
	if chamber == nil {
		return nil
	}
	return g.maker(chamber, id)()
}

func (g *generated) maker(chamber *Chamber, id string) func() *Level {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.levels[id] == nil {
		g.makeRoom()
		g.levels[id] = sync.OnceValue(func() *Level { return chamber.generate(id) })
	}
	return g.levels[id]
}

// makeRoom drops any one puzzle, if there are too many.
func (g *generated) makeRoom() {
	for id := range g.levels {
		if len(g.levels) < keptPuzzles {
			return
		}
		delete(g.levels, id)
	}
}

func (c *Chamber) generate(id string) *Level {
	_, stage, _ := strings.Cut(id, "/")
	var solution *logic.Solution
	var err error
	if c.Series == DailySeries {
		solution, err = logic.Daily(stage)
	} else {
		depth, _ := strconv.Atoi(stage) // Deep refuses 0
		solution, err = logic.Deep(depth)
		stage = "depth " + stage
	}
	if err != nil {
		return nil
	}
	return c.newPuzzle(id, stage, solution)
}
