package verify

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"clew/world/maze"
)

// A place is a pair in a list, before it is known how the pairs are counted.
type place struct {
	first, second, line int32
	// saysRowCol is for one such as "row=1, col=2". An x is as often a row as a column.
	saysRowCol, saysXY bool
}

func readSquares(q *Question, lines []line) (passages []passage, err error) {
	if !q.allows(RowCol) && !q.allows(XY) {
		return nil, nil
	}
	lists, err := gather(lines, scanPlaces)
	for _, l := range lists {
		p, ok := l.passage(func() []reading { return q.readingsOfPlaces(l.items) })
		if !q.looksLikeRoute(l.items) {
			p.plainness = min(p.plainness, scrap)
		}
		if ok {
			passages = append(passages, p)
		}
	}
	return passages, err
}

// scanPlaces finds the lists of squares in one line.
func scanPlaces(tokens []token, line int) (lists []list[place]) {
	end := 0
	for _, p := range findPairs(tokens) {
		if isJump(tokens, p.begin-2) {
			continue
		}
		between := tokens[end:p.begin]
		end = p.end
		label := labelOf(between)
		if label == "or" {
			continue // one of several goals
		}
		if labelsGoals(between) {
			label = "goals"
		}
		if len(lists) == 0 {
			lists = append(lists, list[place]{label: label})
		} else if previous := lists[len(lists)-1].label; beginsNewList(between, previous) {
			// The list after "Path from (0,0) to (4,4):" is still the path.
			if roleOf(label) == unnamed && roleOf(previous) == theRoute && len(lists[len(lists)-1].items) <= few {
				label = "path"
			}
			lists = append(lists, list[place]{label: label})
		}
		last := &lists[len(lists)-1]
		last.items = append(last.items, place{int32(p.first), int32(p.second), int32(line), p.names == RowCol, p.names == XY})
		last.isClosed = endsList(tokens, len(last.items))
	}
	if len(lists) == 1 && len(lists[0].items) <= few && namesAnEnd(tokens) {
		lists[0].label += " end"
	}
	return lists
}

var endWords = wordSet("start end goal exit finish")

// namesAnEnd knows "Goal: (4,4)", which is about the maze and no part of a route.
func namesAnEnd(tokens []token) bool { return endWords[tokens[0].lower()] }

// labelsGoals knows "Goal:", after which there may be several squares.
func labelsGoals(between []token) bool {
	words := slices.DeleteFunc(slices.Clone(between), func(t token) bool { return t.kind != word })
	hasColon := slices.ContainsFunc(between, func(t token) bool { return t.isOneOf(":=") })
	return hasColon && len(words) == 1 && strings.EqualFold(words[0].text, "goal")
}

func beginsNewList(between []token, previousLabel string) bool {
	hasWord := slices.ContainsFunc(between, func(t token) bool { return t.kind == word })
	hasColon := slices.ContainsFunc(between, func(t token) bool { return t.isOneOf(":=") || t.text == "is" })
	return roleOf(labelOf(between)) != unnamed || (hasColon && (hasWord || previousLabel != ""))
}

// looksLikeRoute is false for numbers such as those at the head of a maze's file.
func (q *Question) looksLikeRoute(places []place) bool {
	inStep := 0
	for i := 1; i < len(places); i++ {
		down, across := places[i].first-places[i-1].first, places[i].second-places[i-1].second
		isNear := max(down, -down, across, -across) <= 1
		if isNear || q.Puzzle != nil {
			inStep++
		}
	}
	return 2*inStep >= len(places)
}

// A counting is a way to number the squares.
type counting struct {
	form       Form
	from       int
	fromBottom bool
	backwards  bool
}

// countings lists them all, from the most usual.
func countings() (all []counting) {
	for _, backwards := range []bool{false, true} {
		for _, c := range []counting{{form: RowCol}, {form: XY}, {form: XY, fromBottom: true}} {
			for from := range 2 {
				all = append(all, counting{c.form, from, c.fromBottom, backwards})
			}
		}
	}
	return all
}

func (c counting) String() string {
	corner := "top left"
	if c.fromBottom {
		corner = "bottom left"
	}
	reading := fmt.Sprintf("%s squares, counted from %d at the %s", c.form, c.from, corner)
	if c.backwards {
		reading += ", from the goal back to the start"
	}
	return reading
}

// square gives the one that comes i-th on the way from the start, and its line.
func (c counting) square(m *maze.Maze, places []place, i int) (_ maze.Square, line int) {
	if c.backwards {
		i = len(places) - 1 - i
	}
	p := places[i]
	s := maze.Square{Row: int(p.first) - c.from, Col: int(p.second) - c.from}
	if c.form == XY {
		s.Row, s.Col = s.Col, s.Row
	}
	if c.fromBottom {
		s.Row = m.Rows() - 1 - s.Row
	}
	return s, int(p.line)
}

// fit says how well a list's two ends match the maze's. What lies between has no say, so it cannot be excused.
func (q *Question) fit(c counting, places []place) (points int) {
	first, _ := c.square(q.Maze, places, 0)
	last, _ := c.square(q.Maze, places, len(places)-1)
	if first == q.Maze.Start() || q.isOrigin(first) {
		points += 6
	} else if q.isOneMoveFromStart(first) {
		points += 4
	}
	if q.isGoalOrBeyond(last) {
		points += 4
	}
	if c.fromBottom {
		points--
	}
	return points
}

func (q *Question) isOneMoveFromStart(s maze.Square) bool {
	w := q.newWalker("", "")
	w.goTo(s)
	return w.going()
}

func (q *Question) isGoalOrBeyond(s maze.Square) bool {
	m := q.Maze
	inside := maze.Square{Row: min(max(s.Row, 0), m.Rows()-1), Col: min(max(s.Col, 0), m.Cols()-1)}
	if inside == s {
		return m.IsGoal(s)
	}
	d, isBeside := inside.WayTo(s)
	return isBeside && m.Thin() && m.IsGoal(inside) && m.Gap(inside, d)
}

func (q *Question) readingsOfPlaces(places []place) (readings []reading) {
	all := countings()
	if places[0].saysXY {
		slices.SortStableFunc(all, func(a, b counting) int { return strings.Compare(string(b.form), string(a.form)) })
	}
	score := func(c counting) int {
		isRuledOut := !q.allows(c.form) || (places[0].saysRowCol && q.Form == "" && c.form != RowCol)
		if isRuledOut {
			return math.MinInt32
		}
		return q.fit(c, places)
	}
	slices.SortStableFunc(all, func(a, b counting) int { return score(b) - score(a) })
	for _, c := range all {
		r := reading{Verdict: q.visit(places, c), isUnusual: score(c) < score(all[0])}
		isRival := r.Solved && !r.isUnusual && len(readings) > 0 && c.form != all[0].form
		if isRival {
			r.Notes = append(r.Notes, fmt.Sprintf("as %s it would be wrong; --form %s insists on that", all[0].form, all[0].form))
		}
		readings = append(readings, r)
		if r.Solved {
			break
		}
	}
	return readings
}

func (q *Question) visit(places []place, c counting) Verdict {
	w := q.newWalker(c.form, c.String())
	for i := 0; i < len(places) && w.going(); i++ {
		var s maze.Square
		s, w.line = c.square(q.Maze, places, i)
		switch {
		case i == 0 && q.isOrigin(s):
			w.standOutside()
		case i > 0 || s != w.at:
			w.goTo(s)
		}
	}
	return w.finish()
}
