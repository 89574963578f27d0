package mazefile_test

import (
	"fmt"
	"strings"

	"clew/world/maze"
	"clew/world/mazefile"
)

// In these tests / stands for the end of a line.
func lines(s string) string { return strings.ReplaceAll(s, "/", "\n") + "\n" }

func read(content string, options mazefile.Options) (*mazefile.File, error) {
	return mazefile.Read("f", strings.NewReader(content), options)
}

// drawWalls shows a maze as squares, without the help of a writer.
func drawWalls(m *maze.Maze) string {
	m = must(m.Squares())
	var out []byte
	for i := range m.Rows() * m.Cols() {
		if i > 0 && i%m.Cols() == 0 {
			out = append(out, '/')
		}
		if m.Floor(m.SquareAt(i)) {
			out = append(out, '.')
		} else {
			out = append(out, '#')
		}
	}
	return string(out)
}

func describeEnds(m *maze.Maze) string {
	way := "facing"
	if m.Ends().Entry {
		way = "entering"
	}
	return fmt.Sprintf("%v>%s %s %v", m.Start(), joinSquares(m.Ends().Goals), way, m.Ends().Facing)
}

// outcome is the format, the walls and the ends that a file is read as, or else its error.
func outcome(content string) string {
	file, err := read(content, mazefile.Options{})
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s %s %s", file.Format, drawWalls(file.Maze), describeEnds(file.Maze))
}

type example struct{ file, want string }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func joinSquares(squares []maze.Square) string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = s.String()
	}
	return strings.Join(names, ";")
}
