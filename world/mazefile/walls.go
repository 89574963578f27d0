package mazefile

import (
	"bufio"
	"bytes"
	"slices"

	"clew/world/maze"
)

func isPost(c byte) bool { return c == '+' || c == 'o' || c == '.' || c == 'O' }

func looksLikeWalls(head []line) bool {
	top := head[0].stripped()
	if !isPost(top.at(0)) || bytes.ContainsRune(top.chars, '_') {
		return false
	}
	return slices.ContainsFunc(head, func(l line) bool { return bytes.ContainsAny(l.chars, "-|") }) || isBarePosts(head)
}

// isBarePosts is true of a drawing whose first rooms have no walls at all.
func isBarePosts(head []line) bool {
	top := head[0].stripped().chars
	return bytes.HasPrefix(top, []byte("+   +")) && !slices.ContainsFunc(head, func(l line) bool {
		if (l.number-head[0].number)%2 == 0 {
			return !bytes.Equal(l.stripped().chars, top)
		}
		return bytes.ContainsRune(l.chars, '+')
	})
}

// lattice is where the posts of a drawing stand.
type lattice struct {
	indent int
	// pitch is the distance from one post to the next.
	pitch int
}

// readWalls reads lines of posts and walls, with a line of rooms between each two.
func readWalls(body text) (*draft, error) {
	e := body.measure()
	top, _ := body.cut()
	top = top.unindented(e.indent)
	g := lattice{indent: e.indent}
	for col, c := range top.chars {
		if isPost(c) {
			g.pitch = gcd(g.pitch, col)
		}
	}
	if !isPost(top.at(0)) || !isPost(top.chars[len(top.chars)-1]) || g.pitch < 2 {
		return nil, faultAt(top.number, "expected the top wall, with evenly spaced posts from end to end, such as +---+---+")
	}
	if err := checkWallLengths(body, e.indent+len(top.chars)); err != nil {
		return nil, err
	}
	if e.rows%2 == 0 || e.rows == 1 {
		return nil, faultAt(e.last, "the drawing ends without its bottom wall")
	}
	d, err := newDraft(top.number, e.rows/2, len(top.chars)/g.pitch, true)
	if err != nil {
		return nil, err
	}
	d.micromouse = top.at(0)|0x20 == 'o'
	for i, l := range body.lines() {
		draw := d.drawPosts
		if i%2 == 1 {
			draw = d.drawRooms
		}
		if err := draw(l.unindented(g.indent), i/2, g); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// checkWallLengths lets only a line of rooms be short, since only that can end in blanks.
func checkWallLengths(body text, width int) error {
	for i, l := range body.lines() {
		switch n := len(l.chars); {
		case i%2 == 0 && n == 0:
			return faultAt(l.number, "expected a line of posts and walls, not a blank line")
		case n > width || i%2 == 0 && n < width:
			return faultAt(l.number, "this line is %d characters long, but the top wall is %d", n, width)
		}
	}
	return nil
}

func (g lattice) misplaced(l line, col int, expected string) error {
	return faultAt(l.number, "%s in column %d: expected %s", describe(l.at(col)), g.indent+col+1, expected)
}

// drawPosts reads the walls to the north of a row, which may be one past the last.
func (d *draft) drawPosts(l line, row int, g lattice) error {
	room, side := maze.Square{Row: row}, maze.North
	if row == d.plan.Rows() {
		room.Row, side = row-1, maze.South
	}
	for col := 0; col < len(l.chars); col += g.pitch {
		inner := col > 0 && col < len(l.chars)-1
		if c := l.chars[col]; !isPost(c) && (!inner || c != '-' && c != ' ') {
			return g.misplaced(l, col, "a post (+, o or .)")
		}
	}
	outer := row == 0 || side == maze.South
	for ; room.Col < d.plan.Cols(); room.Col++ {
		from := room.Col*g.pitch + 1
		wall := l.chars[from] == '-'
		for col := from; col < from+g.pitch-1; col++ {
			c := l.chars[col]
			if wall && c != '-' || !wall && c != ' ' && (!outer || !d.note(c, room, l.number)) {
				return g.misplaced(l, col, "a whole wall or none between two posts")
			}
		}
		if wall {
			d.plan.SetWall(room, side, true)
		}
	}
	return nil
}

func (d *draft) drawRooms(l line, row int, g lattice) error {
	for col, c := range l.chars {
		if c == ' ' {
			continue
		}
		room, side := maze.Square{Row: row, Col: col / g.pitch}, maze.West
		if room.Col == d.plan.Cols() {
			room.Col, side = room.Col-1, maze.East
		}
		switch onWall := col%g.pitch == 0; {
		case onWall && c == '|':
			d.plan.SetWall(room, side, true)
		case onWall && (col > 0 && side == maze.West || !d.note(c, room, l.number)):
			return g.misplaced(l, col, "| or a space under a post")
		case !onWall && !d.note(c, room, l.number):
			return g.misplaced(l, col, "a space, S or G inside a room")
		}
	}
	return nil
}

func hasWall(m *maze.Maze, s maze.Square, d maze.Direction) bool {
	return !m.Open(s, d) && !m.Gap(s, d)
}

func writeWalls(w *bufio.Writer, m *maze.Maze) {
	var chars []byte
	for row := range m.Rows() {
		chars = appendRooms(appendPosts(chars[:0], m, row, maze.North), m, row)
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
		chars = append(chars, bar(s, maze.West), ' ', max(' ', endMark(m, s, 'G')), ' ')
		if s == m.Start() && m.IsGoal(s) {
			chars[len(chars)-1] = 'G'
		}
	}
	return append(chars, bar(maze.Square{Row: row, Col: m.Cols() - 1}, maze.East), '\n')
}
