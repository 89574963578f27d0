package worksheet

import (
	"errors"
	"fmt"
	"math"

	"clew/cmd/internal/lab/mazeio"
)

// roomWidths are those, in millimetres, that decide how a maze is printed.
type roomWidths struct {
	// A maze is refused below least, and gets a warning below cramped.
	least, cramped float64
	// Mazes share a page unasked only while each is comfortable. None is drawn past widest.
	comfortable, widest float64
}

func (p *problem) roomWidths() roomWidths {
	switch {
	case p.puzzle != nil:
		return roomWidths{least: 5, cramped: 8, comfortable: 11, widest: 22}
	case p.walls.Thin():
		return roomWidths{least: 1.5, cramped: 3, comfortable: 6, widest: 18}
	}
	// Every other square is wall, so a line that strays a little can still be read.
	return roomWidths{least: 1.5, cramped: 2.5, comfortable: 4.5, widest: 14}
}

const useSmallerMaze = "use a smaller maze"

// checkFitsPaper refuses a maze that would be too dense even if it had a whole page with nothing else on it.
func (p *problem) checkFitsPaper(paper Paper) error {
	across := (paper.width - 2*margin) / float64(p.walls.Cols())
	down := (paper.height - 2*margin) / float64(p.walls.Rows())
	if room := min(across, down); room < p.roomWidths().least {
		return errors.New(p.tooDense(room, useSmallerMaze))
	}
	return nil
}

// checkDensity refuses, or warns of, each maze of a page that a pencil would not suit.
func (pg page) checkDensity(in *mazeio.Input) {
	remedy := useSmallerMaze
	if len(pg.problems) > 1 {
		remedy = "give a lower --per-page"
	}
	for _, p := range pg.problems {
		room := pg.room(p)
		switch {
		case room < p.roomWidths().least:
			in.Refuse(fmt.Errorf("%s: %s", p.path, p.tooDense(room, remedy)))
		case room < p.roomWidths().cramped:
			in.Note(p.path, fmt.Sprintf("warning: %s, and under %g mm is cramped for a pencil: %s", p.describe(room), p.roomWidths().cramped, remedy))
		}
	}
}

func (p *problem) tooDense(room float64, remedy string) string {
	return fmt.Sprintf("too dense for a pencil: %s, and the least is %g mm: %s", p.describe(room), p.roomWidths().least, remedy)
}

func (p *problem) describe(room float64) string {
	// Rounding up could give the very limit that it is said to be under.
	roundedDown := math.Floor(max(room, 0)*10) / 10
	return fmt.Sprintf("its %d x %d %s come out %.1f mm wide", p.walls.Rows(), p.walls.Cols(), mazeio.Unit(p.walls), roundedDown)
}
