package mouse

import "clew/world/maze"

// box is the smallest rectangle round the goals. The way to it is an estimate
// that costs the same however many goals there are.
type box struct{ low, high maze.Square }

func boxAround(goals []maze.Square) box {
	if len(goals) == 0 {
		return box{}
	}
	b := box{goals[0], goals[0]}
	for _, g := range goals {
		b.low = maze.Square{Row: min(b.low.Row, g.Row), Col: min(b.low.Col, g.Col)}
		b.high = maze.Square{Row: max(b.high.Row, g.Row), Col: max(b.high.Col, g.Col)}
	}
	return b
}

func (b box) estimate(s maze.Square) int {
	return max(b.low.Row-s.Row, s.Row-b.high.Row, 0) + max(b.low.Col-s.Col, s.Col-b.high.Col, 0)
}
