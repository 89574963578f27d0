package mouse

import (
	"math/rand/v2"

	"clew/world/maze"
)

const maxRandomMoves = 1_000_000

// randomWalk takes any way but back, and turns round only in a dead end.
func randomWalk(m whiskers, seed uint64) {
	chance := rand.New(rand.NewPCG(seed, 0))
	ways := make([]maze.Direction, 0, 3)
	for moves := 0; moves < maxRandomMoves && m.running(); moves++ {
		ahead := m.facing()
		ways = ways[:0]
		for _, d := range [...]maze.Direction{ahead.Left(), ahead, ahead.Right()} {
			if m.open(d) {
				ways = append(ways, d)
			}
		}
		// It has not come from behind before its first move.
		mayGoBack := moves == 0 && m.open(ahead.Opposite())
		if mayGoBack || len(ways) == 0 {
			ways = append(ways, ahead.Opposite())
		}
		m.walk(ways[chance.IntN(len(ways))])
	}
}
