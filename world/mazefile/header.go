package mazefile

import (
	"bufio"
	"fmt"

	"clew/world/maze"
)

// header is the three lines that open a header or a dat file.
type header struct {
	size
	start, finish mark
}

func cutHeader(body text) (h header, rest text, err error) {
	first, rest := body.next()
	if h.size, err = readSize(first); err != nil {
		return h, rest, err
	}
	second, rest := rest.next()
	if h.start, err = readSquare(second, "the start"); err != nil {
		return h, rest, err
	}
	third, rest := rest.next()
	h.finish, err = readSquare(third, "the finish")
	return h, rest, err
}

func readSquare(l line, what string) (mark, error) {
	var n [2]int
	if !l.numbers(n[:]) {
		return mark{}, faultAt(l.number, "expected %s, as two numbers: row and column", what)
	}
	return mark{maze.Square{Row: n[0], Col: n[1]}, l.number}, nil
}

func (h header) marks() marks { return marks{starts: []mark{h.start}, goals: []mark{h.finish}} }

func readHeader(body text) (*draft, error) {
	h, rest, err := cutHeader(body)
	if err != nil {
		return nil, err
	}
	d, err := readSquares(rest, h.size)
	if err != nil {
		return nil, err
	}
	if err := checkAgreement("start", h.start, d.starts); err != nil {
		return nil, err
	}
	if err := checkAgreement("finish", h.finish, d.goals); err != nil {
		return nil, err
	}
	d.marks = h.marks()
	return d, nil
}

func checkAgreement(name string, stated mark, drawn []mark) error {
	for _, m := range drawn {
		if m.Square != stated.Square {
			return faultAt(m.line, "the grid marks the %s at %v, but the header says %v", name, m.Square, stated.Square)
		}
	}
	return nil
}

func writeHeader(w *bufio.Writer, m *maze.Maze) {
	start, finish := m.Start(), headerFinish(m)
	fmt.Fprintf(w, "%d %d\n%d %d\n%d %d\n", m.Rows(), m.Cols(), start.Row, start.Col, finish.Row, finish.Col)
	writeSquares(w, m, 'H', func(maze.Square) byte { return 0 })
}

// headerFinish picks the one finish that a header holds: the nearest, which keeps the shortest route.
func headerFinish(m *maze.Maze) maze.Square {
	goals := m.Ends().Goals
	if len(goals) == 0 {
		return m.Start()
	}
	if len(goals) > 1 {
		for s := range m.Reach(m.Start()) {
			if m.IsGoal(s) {
				return s
			}
		}
	}
	return goals[0]
}
