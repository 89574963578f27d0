package verify

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"clew/cmd/internal/lab/lazy"
	"clew/world/maze"
)

// A lattice is a maze as the cells of a drawing: its squares, or with thin walls its rooms and the places between them.
type lattice struct{ *maze.Maze }

func (l lattice) size() (rows, cols int) {
	if l.Thin() {
		return 2*l.Rows() + 1, 2*l.Cols() + 1
	}
	return l.Rows(), l.Cols()
}

func (l lattice) cellOf(s maze.Square) maze.Square {
	if l.Thin() {
		return maze.Square{Row: 2*s.Row + 1, Col: 2*s.Col + 1}
	}
	return s
}

// A probe is a cell that is known to be wall, or to be open.
type probe struct {
	cell   maze.Square
	isWall bool
	// slant is 1 for a thin wall that runs down the page, which has a character of its own, and otherwise 0.
	slant int
}

// probes picks cells from all over the maze: enough to tell its drawing from anything else.
func (l lattice) probes() (probes []probe) {
	const mostSquares = 200
	squares := l.Rows() * l.Cols()
	for i := range min(squares, mostSquares) {
		index := i
		if squares > mostSquares {
			const prime = 1_000_000_007 // so that the squares fall in no pattern
			index = int(int64(i) * prime % int64(squares))
		}
		s := l.SquareAt(index)
		if !l.Thin() {
			probes = append(probes, probe{cell: s, isWall: !l.Floor(s)})
			continue
		}
		for _, d := range maze.Compass() {
			isOpen := l.Open(s, d) || l.Gap(s, d)
			probes = append(probes, probe{cell: l.cellOf(s).Step(d), isWall: !isOpen, slant: int(d % 2)})
		}
	}
	return probes
}

// A spacing says where a drawing puts the cells of a lattice.
type spacing struct {
	indent int
	// even and odd are the widths of those columns. Both are 0 where the cells are fields, such as those of a list.
	even, odd int
	// linePerRow is for a drawing in underscores, which has no lines between its rows of rooms.
	linePerRow bool
}

func (l lattice) spacings() []spacing {
	shapes := []spacing{{even: 1, odd: 1}, {even: 2, odd: 2}, {even: 3, odd: 3}}
	for width := 1; width <= 5 && l.Thin(); width++ {
		shapes = append(shapes, spacing{even: 1, odd: width}, spacing{even: 1, odd: width, linePerRow: true})
	}
	all := []spacing{{}}
	const deepestIndent = 4
	for indent := range deepestIndent + 1 {
		for _, shape := range shapes {
			shape.indent = indent
			all = append(all, shape)
		}
	}
	return all
}

func (s spacing) offset(col int) int { return s.indent + (col+1)/2*s.even + col/2*s.odd }

// A row is a line that may be part of a drawing.
type row struct {
	runes  []rune
	fields []string
}

var field = lazy.Regexp(`'[^']*'|"[^"]*"|[^\s,;\[\]]+`)

func newRow(text string) row {
	r := row{runes: []rune(strings.TrimRightFunc(text, unicode.IsSpace)), fields: field().FindAllString(text, -1)}
	for i, f := range r.fields {
		r.fields[i] = strings.Trim(f, `'" `)
	}
	return r
}

// A picture is some rows, taken for a drawing of the maze.
type picture struct {
	lattice
	spacing
	rows []row
	// top is the place of its first row among the lines.
	top int
	// wall is what most walls are drawn with, for each slant.
	wall [2]string
	// misfits counts the probes that found something else.
	misfits int
}

// at is what a cell holds, without blanks or repeats: "-" for "---".
func (p *picture) at(cell maze.Square) string {
	if p.linePerRow && cell.Row%2 == 0 {
		return ""
	}
	r := p.rows[p.lineOf(cell)]
	if p.even == 0 {
		return r.fields[cell.Col]
	}
	from, to := min(p.offset(cell.Col), len(r.runes)), min(p.offset(cell.Col+1), len(r.runes))
	var held []rune
	for _, char := range r.runes[from:to] {
		isBlank := char == ' ' || char == ',' || (p.linePerRow && char == '_')
		if !isBlank && !slices.Contains(held, char) {
			held = append(held, char)
		}
	}
	return string(held)
}

func (p *picture) lineOf(cell maze.Square) int {
	if p.linePerRow {
		return cell.Row / 2
	}
	return cell.Row
}

// holds reports whether a row is of a length to be in a drawing that is so many cells wide.
func (s spacing) holds(r row, cols int) bool {
	const margin = 4 // for a frame
	if s.even == 0 {
		return len(r.fields) == cols
	}
	return len(r.runes) <= s.offset(cols)+margin
}

// probesOf leaves out those that this spacing has no line for.
func (s spacing) probesOf(all []probe) []probe {
	if !s.linePerRow {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), func(at probe) bool { return at.slant == 0 })
}

// match learns how the walls are drawn, and counts the misfits. It reports whether the walls are where the maze
// has them, but for the few that a wrong route may cover.
func (p *picture) match(probes []probe, legendWall string) bool {
	p.wall = p.commonestWalls(probes)
	if p.wall == [2]string{} {
		return false
	}
	var walls, floors, wrongWalls, wrongFloors int
	for _, at := range probes {
		looksLikeWall := p.looksLikeWall(at, legendWall)
		if at.isWall {
			walls++
		} else {
			floors++
		}
		switch {
		case at.isWall && !looksLikeWall:
			wrongWalls++
		case !at.isWall && looksLikeWall:
			wrongFloors++
		}
	}
	// A table of 1 for the route and 0 for all else draws wall and floor alike.
	isRouteTable := p.even == 0 && p.wall[0] == "0"
	if isRouteTable {
		wrongFloors = 0
	}
	p.misfits = wrongWalls + wrongFloors
	return wrongWalls <= walls/4 && wrongFloors <= floors/10
}

// commonestWalls gives what most walls are drawn with, for each slant. It gives nothing as soon as too many are blank.
func (p *picture) commonestWalls(probes []probe) (commonest [2]string) {
	counts := [2]map[string]int{{}, {}}
	walls, blankWalls := 0, 0
	for _, at := range probes {
		if !at.isWall {
			continue
		}
		held := p.at(at.cell)
		walls++
		counts[at.slant][held]++
		if held == "" {
			blankWalls++
		}
		if blankWalls > 2+walls/4 {
			return [2]string{}
		}
		if held != "" && counts[at.slant][held] > counts[at.slant][commonest[at.slant]] {
			commonest[at.slant] = held
		}
	}
	return commonest
}

func (p *picture) looksLikeWall(at probe, legendWall string) bool {
	held, usual := p.at(at.cell), p.wall[at.slant]
	if held == "" {
		return false
	}
	usesLegend := !p.Thin() && strings.Contains(legendWall, usual)
	return held == usual || (usesLegend && strings.Contains(legendWall, held))
}

// findPictures gives the drawings of the maze, in order.
func findPictures(q *Question, lines []line) (found []*picture) {
	l := lattice{q.Maze}
	allProbes := l.probes()
	_, cols := l.size()
	rows, isWords := rowsOf(lines, cols)
	for _, s := range l.spacings() {
		probes := s.probesOf(allProbes)
		height, _ := l.size()
		if s.linePerRow {
			height /= 2
		}
		// A drawing has a row that reaches its last wall, so the lines of a list are soon passed over.
		streak, sinceWide := 0, height
		for i, r := range rows {
			streak++
			sinceWide++
			if isWords[i] || !s.holds(r, cols) {
				streak = 0
			}
			if len(r.runes) >= s.offset(cols/2) {
				sinceWide = 0
			}
			if streak < height || sinceWide >= height {
				continue
			}
			p := picture{lattice: l, spacing: s, top: i + 1 - height, rows: rows[i+1-height : i+1]}
			matches := p.match(probes, q.Legend.Wall)
			if matches {
				found = append(found, new(p))
			}
		}
	}
	return withoutOverlaps(found, len(lines))
}

// rowsOf takes the lines that could be in a drawing so many cells wide.
func rowsOf(lines []line, cols int) (rows []row, isWords []bool) {
	const widestCell, margin = 16, 40 // bytes
	rows = make([]row, len(lines))
	isWords = make([]bool, len(lines))
	for i, l := range lines {
		isWords[i] = len(l.text) > widestCell*cols+margin || aWord().MatchString(l.text)
		if !isWords[i] {
			rows[i] = newRow(l.text)
		}
	}
	return rows, isWords
}

// aWord is letters that a row of marks is unlikely to spell.
var aWord = lazy.Regexp(`[a-z][aeiu][b-df-hj-np-t]|[b-df-hj-np-t]{2}[aeiu]|orth|outh|own`)

// withoutOverlaps keeps the best of the pictures that share a line.
func withoutOverlaps(pictures []*picture, lines int) (kept []*picture) {
	slices.SortStableFunc(pictures, func(a, b *picture) int {
		return cmp.Or(len(b.rows)-len(a.rows), a.misfits-b.misfits)
	})
	taken := make([]bool, lines)
	for _, p := range pictures {
		own := taken[p.top : p.top+len(p.rows)]
		if slices.Contains(own, true) {
			continue
		}
		for i := range own {
			own[i] = true
		}
		kept = append(kept, p)
	}
	slices.SortFunc(kept, func(a, b *picture) int { return a.top - b.top })
	return kept
}

// takeDrawings finds the last drawing that has marks, and gives the lines that are in no drawing.
func takeDrawings(q *Question, lines []line) (passages []passage, rest []line) {
	skipped := max(0, len(lines)-recentLines-2*q.Maze.Rows())
	recent := lines[skipped:]
	pictures := findPictures(q, recent)
	for _, p := range slices.Backward(pictures) {
		if q.Puzzle != nil || !q.allows(Drawing) {
			break
		}
		m := newMarks(q, p, recent[p.top].number)
		if m.areAnswer() {
			first := m.firstLine
			passages = []passage{{first: first, last: first + len(p.rows) - 1, plainness: drawn, readings: m.readings}}
			break
		}
	}
	next := 0
	for _, p := range pictures {
		rest = append(rest, lines[next:skipped+p.top]...)
		next = skipped + p.top + len(p.rows)
	}
	return passages, append(rest, lines[next:]...)
}
