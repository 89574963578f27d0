package mazefile

import (
	"bufio"
	"slices"
	"strconv"

	"clew/world/maze"
)

// numRoom is a line of a num file: X, Y, and then 1 or 0 for each of the walls N, E, S and W.
type numRoom [6]int

func (r numRoom) x() int                     { return r[0] }
func (r numRoom) y() int                     { return r[1] }
func (r numRoom) wall(d maze.Direction) bool { return r[2+d] == 1 }

// looksLikeNum tells a num file from a grid of 0 and 1 with six columns.
func looksLikeNum(head []line) bool {
	var rooms []numRoom
	var east, north int
	for _, l := range head {
		var r numRoom
		if !l.numbers(r[:]) {
			break
		}
		rooms = append(rooms, r)
		east, north = max(east, r.x()), max(north, r.y())
	}
	if len(rooms) == 0 || slices.Max(rooms[0][2:]) > 1 {
		return false
	}
	if east > 1 || north > 1 {
		return true
	}
	// Up to 2 x 2 rooms have no number above 1: they must each come once, inside a whole outer wall.
	for i, r := range rooms {
		repeated := slices.ContainsFunc(rooms[:i], func(o numRoom) bool { return o.x() == r.x() && o.y() == r.y() })
		if repeated || r.x() == 0 && !r.wall(maze.West) || r.x() == east && !r.wall(maze.East) ||
			r.y() == 0 && !r.wall(maze.South) || r.y() == north && !r.wall(maze.North) {
			return false
		}
	}
	return len(head) == (east+1)*(north+1)
}

func readNumRoom(l line) (numRoom, error) {
	var r numRoom
	if !l.numbers(r[:]) || slices.Min(r[:]) < 0 || slices.Max(r[2:]) > 1 {
		return r, faultAt(l.number, "expected X Y N E S W: a room's place, then 0 or 1 for each of its walls")
	}
	return r, nil
}

func readNum(body text) (*draft, error) {
	var rows, cols, count, last int
	for l := range body.filled() {
		r, err := readNumRoom(l)
		if err != nil {
			return nil, err
		}
		rows, cols, count, last = max(rows, r.y()+1), max(cols, r.x()+1), count+1, l.number
		if err := maze.CheckSize(rows, cols); err != nil {
			return nil, faultAt(l.number, "%v", err)
		}
	}
	if count < rows*cols {
		return nil, faultAt(last, "%d x %d rooms need %d lines, but there are %d", rows, cols, rows*cols, count)
	}
	d, err := newDraft(body.first, rows, cols, true)
	if err != nil {
		return nil, err
	}
	d.micromouse = true
	return d, d.drawNumRooms(body)
}

func (d *draft) drawNumRooms(body text) error {
	listed := make([]bool, d.plan.Rows()*d.plan.Cols())
	for l := range body.filled() {
		r, err := readNumRoom(l)
		if err != nil {
			return err
		}
		room := maze.Square{Row: d.plan.Rows() - 1 - r.y(), Col: r.x()}
		if listed[d.plan.Index(room)] {
			return faultAt(l.number, "the room %d %d is listed twice", r.x(), r.y())
		}
		listed[d.plan.Index(room)] = true
		for _, side := range maze.Compass() {
			if r.wall(side) {
				d.plan.SetWall(room, side, true)
			}
		}
	}
	return nil
}

// numLegend heads the few files that would otherwise be read as a grid of 0 and 1.
const numLegend = "# X Y N E S W"

func writeNum(w *bufio.Writer, m *maze.Maze) {
	if m.Rows() <= 2 && m.Cols() <= 2 && len(findGaps(m)) > 0 {
		_, _ = w.WriteString(numLegend + "\n") // Flush reports it
	}
	var chars []byte
	for x := range m.Cols() {
		for y := range m.Rows() {
			chars = append(strconv.AppendInt(chars[:0], int64(x), 10), ' ')
			chars = strconv.AppendInt(chars, int64(y), 10)
			for _, side := range maze.Compass() {
				chars = append(chars, ' ', '0')
				if hasWall(m, maze.Square{Row: m.Rows() - 1 - y, Col: x}, side) {
					chars[len(chars)-1] = '1'
				}
			}
			chars = append(chars, '\n')
			_, _ = w.Write(chars) // Flush reports it
		}
	}
}
