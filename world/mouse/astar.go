package mouse

import "clew/world/maze"

// knownMaze is the terrain of a mouse that sees the maze as it really is.
type knownMaze struct {
	*maze.Maze
	box
}

func newKnownMaze(m *maze.Maze) knownMaze { return knownMaze{m, boxAround(m.Ends().Goals)} }

func astar(m chalk, whole *maze.Maze) {
	note := func(s maze.Square, sign Sign, _ int) bool {
		m.mark(s, sign, 0)
		return m.running()
	}
	ways, _ := newSearch(m, newKnownMaze(whole), note).route(m.here())
	follow(m, ways)
}

func follow(m chalk, ways []maze.Direction) {
	for i := 0; i < len(ways) && m.running(); i++ {
		m.mark(m.here(), Crumb, 0)
		m.walk(ways[i])
	}
}
