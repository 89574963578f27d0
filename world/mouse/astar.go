package mouse

import "clew/world/maze"

// survey is the maze as it really is.
type survey struct {
	*maze.Maze
	box
}

func astar(m chalk, whole *maze.Maze) {
	note := func(s maze.Square, sign Sign, _ int) bool {
		m.mark(s, sign, 0)
		return m.running()
	}
	ways, _ := newSearch(m, survey{whole, boxAround(whole.Ends().Goals)}, note).route(m.here())
	follow(m, ways)
}

func follow(m chalk, ways []maze.Direction) {
	for i := 0; i < len(ways) && m.running(); i++ {
		m.mark(m.here(), Crumb, 0)
		m.walk(ways[i])
	}
}
