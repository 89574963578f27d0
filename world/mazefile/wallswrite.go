package mazefile

import (
	"bufio"

	"clew/world/maze"
)

func writeWalls(w *bufio.Writer, m *maze.Maze) {
	var chars []byte
	for row := range m.Rows() {
		chars = appendPosts(chars[:0], m, row, maze.North)
		chars = appendRooms(chars, m, row)
		_, _ = w.Write(chars) // Flush reports it
	}
	_, _ = w.Write(appendPosts(chars[:0], m, m.Rows()-1, maze.South))
}

func appendPosts(chars []byte, m *maze.Maze, row int, side maze.Direction) []byte {
	for col := range m.Cols() {
		if hasWall(m, maze.Square{Row: row, Col: col}, side) {
			chars = append(chars, "+---"...)
		} else {
			chars = append(chars, "+   "...)
		}
	}
	return append(chars, "+\n"...)
}

func appendRooms(chars []byte, m *maze.Maze, row int) []byte {
	bar := func(s maze.Square, side maze.Direction) byte {
		if hasWall(m, s, side) {
			return '|'
		}
		return ' '
	}
	for col := range m.Cols() {
		s := maze.Square{Row: row, Col: col}
		middle, right := byte(' '), byte(' ')
		if letter := endLetter(m, s, 'G'); letter != 0 {
			middle = letter
		}
		if s == m.Start() && m.IsGoal(s) {
			right = 'G'
		}
		chars = append(chars, bar(s, maze.West), ' ', middle, right)
	}
	return append(chars, bar(maze.Square{Row: row, Col: m.Cols() - 1}, maze.East), '\n')
}
