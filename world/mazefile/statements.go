package mazefile

import (
	"slices"
	"strconv"
	"strings"

	"clew/world/mazefile/internal/legend"
)

// statements is what a file says in words, or in the keys of an object.
type statements struct {
	starts, goals []place
	// order and base are how the rest of the file counts, where it shows that.
	order axisOrder
	base  int

	size   size
	roles  map[string]legend.Role
	format Format
	// garbled is the line of an end that is named, but not in numbers that can be read.
	garbled int
	// heard marks the lines that said any of this.
	heard map[int]bool
	// halves holds an end's one coordinate, until the other comes.
	halves map[legend.Role]coordinate
}

const (
	endWord  = `\b(start|begin|entry|entrance|source|origin|initial|goal|end|exit|finish|target|dest)(?:s|ing|ination)?`
	axisWord = `(row|column|col|r|c|x|y)`
	integer  = `(-?\d{1,9})(?:\.0+)?`
	// filler is what may stand between an end's name and its numbers.
	filler     = `(?:[ _-]?(?:point|position|pos|cell|square|room|location|coordinates|node|states?|at|is)|\[2?\])*`
	axesNamed  = `(?:\W*(row\W+col[a-z]*|x\W+y)\W*?)?`
	opening    = `[\s:=]*(?:(?:new )?[a-z]*\(|[\[{])?\s*`
	labelledBy = `(?:` + axisWord + `[\s:=]*)?` + integer
)

var (
	// Start: 1 1, goal = (7, 3), "end": {"x": 3, "y": 7}
	endPattern = lazyRegexp(endWord + filler + axesNamed + opening + labelledBy + `[\s,;]+` + labelledBy + `\b`)
	// startRow = 1
	halfPattern = lazyRegexp(endWord + `[ _]?` + axisWord + `[\s:=]+` + integer + `\b`)
	// Rows: 9
	sidePattern = lazyRegexp(`\b(?:n|num)?_?(rows|height|cols|columns|width)\s*[:= ]\s*(\d{1,9})\b`)
	// 0 = wall
	rolePattern = lazyRegexp(`(?:^|[\s,;(:])(\S|true|false)\s*=\s*([A-Za-z]+)\b`)
	// "wall": 0
	wallPattern = lazyRegexp(`(?i:\bwall)\s*[:=]\s*(\S|true|false)\s*(?:$|[,;}])`)
	// format: dat
	formatPattern = lazyRegexp(`^\W*format: ([a-z]+)$`)

	withoutQuotes = strings.NewReplacer(`"`, "", "'", "")
)

// hear takes in whatever a line of words states.
func (s *statements) hear(words string, line int) {
	words = withoutQuotes.Replace(words)
	lower := strings.ToLower(words)
	if strings.ContainsAny(lower, "0123456789") {
		s.hearEnds(lower, line)
		s.hearSize(lower, line)
	}
	if strings.EqualFold(strings.TrimSpace(words), numLegend) {
		s.format = Num
	}
	if strings.ContainsAny(lower, "=:") {
		s.hearRoles(words, line)
		s.hearFormat(lower, line)
	}
}

func (s *statements) noteHeard(line int) {
	if s.heard == nil {
		s.heard = map[int]bool{}
		s.roles = map[string]legend.Role{}
		s.halves = map[legend.Role]coordinate{}
	}
	s.heard[line] = true
}

func (s *statements) hearEnds(words string, line int) {
	wholeEnds := endPattern().FindAllStringSubmatch(words, -1)
	for _, match := range wholeEnds {
		firstAxis := match[3]
		if match[2] != "" {
			firstAxis = match[2][:1]
		}
		s.addEnd(endNamed(match[1]), placeOf(coordinateOf(firstAxis, match[4]), coordinateOf(match[5], match[6]), line))
	}
	if len(wholeEnds) > 0 {
		return
	}
	for _, match := range halfPattern().FindAllStringSubmatch(words, -1) {
		s.noteHeard(line)
		end, half := endNamed(match[1]), coordinateOf(match[2], match[3])
		if other, ok := s.halves[end]; ok {
			s.addEnd(end, placeOf(other, half, line))
			delete(s.halves, end)
		} else {
			s.halves[end] = half
		}
	}
}

func endNamed(word string) legend.Role {
	if slices.Contains([]string{"source", "origin", "initial"}, word) || legend.OfName(word) == legend.Start {
		return legend.Start
	}
	return legend.Goal
}

func (s *statements) addEnd(end legend.Role, at place) {
	s.noteHeard(at.line)
	if end == legend.Start {
		s.starts = append(s.starts, at)
	} else {
		s.goals = append(s.goals, at)
	}
}

// hearBareEnds takes two lines of two numbers, where they open the words below a drawing, for the start and the goal.
func (s *statements) hearBareEnds(below []line) {
	if len(below) < 2 || !below[0].isPair() || !below[1].isPair() {
		return
	}
	isRoute := len(below) > 2 && below[2].isPair()
	if isRoute {
		return
	}
	s.hearPair(legend.Start, below[0])
	s.hearPair(legend.Goal, below[1])
}

func (s *statements) hearPair(end legend.Role, l line) {
	first, second, _ := l.pair()
	s.addEnd(end, place{first: first, second: second, line: l.number})
}

func (s *statements) hearSize(words string, line int) {
	for _, match := range sidePattern().FindAllStringSubmatch(words, -1) {
		s.noteHeard(line)
		n, _ := strconv.Atoi(match[2]) // the pattern has only digits
		s.size.line = line
		if match[1] == "rows" || match[1] == "height" {
			s.size.rows = n
		} else {
			s.size.cols = n
		}
	}
}

func (s *statements) hearRoles(words string, line int) {
	for _, match := range rolePattern().FindAllStringSubmatch(words, -1) {
		if role := legend.OfName(match[2]); role != legend.Unknown && !isTruthWord(match[2]) {
			s.noteHeard(line)
			s.roles[match[1]] = role
		}
	}
	if match := wallPattern().FindStringSubmatch(words); match != nil {
		s.noteHeard(line)
		s.roles[match[1]] = legend.Wall
	}
}

func isTruthWord(word string) bool {
	return strings.EqualFold(word, "true") || strings.EqualFold(word, "false")
}

// hearFormat takes the line that clew writes above the few files that would be read as something else.
func (s *statements) hearFormat(words string, line int) {
	match := formatPattern().FindStringSubmatch(words)
	if match != nil && slices.Contains([]Format{Dat, Grid}, Format(match[1])) {
		s.noteHeard(line)
		s.format = Format(match[1])
	}
}

// formatLine is the line that hearFormat takes.
func formatLine(format Format) string { return "format: " + string(format) + "\n" }
