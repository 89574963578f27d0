package logic

import (
	"fmt"
	"slices"
	"strings"

	"clew/world/maze"
)

// Mark is a symbol in a room, or in the place of a wall. The start and the goal are not marks.
type Mark struct {
	Square maze.Square
	Symbol byte
	// InWall means that the mark is on this Side of its square.
	InWall bool
	Side   maze.Direction
}

// Fault is a mark that cannot be, or a room that lacks one.
type Fault struct {
	Mark  Mark
	cause string
}

func (f *Fault) Error() string { return f.cause }

// markKind is one line of a rule's legend.
type markKind struct {
	// name is as in "a second current".
	name    string
	symbols string
	place   placing
}

// placing is where a kind of mark goes.
type placing uint8

const (
	inSomeRooms placing = iota // and one at most in each
	inEveryRoom                // but the goal
	inWalls
	// asChaser is in one room, from which it sets out after the player.
	asChaser
)

// kindOf finds a mark in the legend.
func (r *Rule) kindOf(mark Mark) (markKind, bool) {
	for _, kind := range r.legend {
		if (kind.place == inWalls) == mark.InWall && strings.IndexByte(kind.symbols, mark.Symbol) >= 0 {
			return kind, true
		}
	}
	return markKind{}, false
}

// Allows reports whether a mark's symbol means something under the rule, in a room or in a wall as it is.
func (r *Rule) Allows(mark Mark) bool {
	_, found := r.kindOf(mark)
	return found
}

// symbolIn gives the one of some symbols that is in a room, or 0.
func (p *Puzzle) symbolIn(r room, symbols string) byte {
	for _, symbol := range []byte(p.marks[r]) {
		if strings.IndexByte(symbols, symbol) >= 0 {
			return symbol
		}
	}
	return 0
}

// roomWith finds the first room that has one of some symbols, or else is nowhere.
func (p *Puzzle) roomWith(symbols string) room {
	for r := range room(len(p.marks)) {
		if p.symbolIn(r, symbols) != 0 {
			return r
		}
	}
	return nowhere
}

func (p *Puzzle) chaserHome() room {
	for _, kind := range p.rule.legend {
		if kind.place == asChaser {
			return p.roomWith(kind.symbols)
		}
	}
	return nowhere
}

func (p *Puzzle) addMarks(marks []Mark) error {
	for _, mark := range marks {
		if err := p.addMark(mark); err != nil {
			return err
		}
	}
	for _, kind := range p.rule.legend {
		if err := p.checkPresent(kind); err != nil {
			return err
		}
	}
	return nil
}

func (p *Puzzle) addMark(mark Mark) error {
	kind, known := p.rule.kindOf(mark)
	if !known {
		return &Fault{mark, p.rule.whyUnknown(mark)}
	}
	if !p.contains(mark.Square) {
		return &Fault{mark, fmt.Sprintf("the %s at %v is outside the maze", kind.name, mark.Square)}
	}
	r := p.roomAt(mark.Square)
	switch {
	case mark.InWall && !p.contains(mark.Square.Step(mark.Side)):
		return &Fault{mark, fmt.Sprintf("the %s %q is in the outer wall, which must be whole", kind.name, mark.Symbol)}
	case mark.InWall:
		p.setSide(r, mark.Side, mark.Symbol)
	case p.symbolIn(r, kind.symbols) != 0:
		return &Fault{mark, fmt.Sprintf("%q is a second %s in the room at %v", mark.Symbol, kind.name, mark.Square)}
	case kind.place == asChaser && p.roomWith(kind.symbols) != nowhere:
		return &Fault{mark, fmt.Sprintf("%q is a second %s, and there can be only one", mark.Symbol, kind.name)}
	default:
		p.marks[r] += string(mark.Symbol)
	}
	return nil
}

func (p *Puzzle) contains(s maze.Square) bool {
	return s.Row >= 0 && s.Row < p.rows && s.Col >= 0 && s.Col < p.cols
}

func (r *Rule) whyUnknown(mark Mark) string {
	where := "a room"
	allowed := []string{"S", "G"}
	if mark.InWall {
		where = "a wall"
		allowed = []string{"|", "-"}
	}
	for _, kind := range r.legend {
		if (kind.place == inWalls) == mark.InWall {
			allowed = append(allowed, strings.Split(kind.symbols, "")...)
		}
	}
	return fmt.Sprintf("%q is not a mark of the rule %s: %s may hold %s", mark.Symbol, r.Name, where, strings.Join(allowed, " "))
}

// checkPresent looks for the marks that a rule cannot do without.
func (p *Puzzle) checkPresent(kind markKind) error {
	if kind.place == asChaser && p.roomWith(kind.symbols) == nowhere {
		return fmt.Errorf("there is no %s: mark a room with %s", kind.name, kind.symbols)
	}
	for r := range room(len(p.marks)) {
		if kind.place == inEveryRoom && r != p.goal && p.symbolIn(r, kind.symbols) == 0 {
			cause := fmt.Sprintf("the room at %v has no %s, which every room but the goal needs", p.square(r), kind.name)
			return &Fault{Mark{Square: p.square(r)}, cause}
		}
	}
	return nil
}

// allMarks lists the marks in reading order. One in a wall is given once, on the east or south of its square.
func (p *Puzzle) allMarks() (marks []Mark) {
	for r := range room(len(p.marks)) {
		symbols := []byte(p.marks[r])
		slices.Sort(symbols)
		for _, symbol := range symbols {
			marks = append(marks, Mark{Square: p.square(r), Symbol: symbol})
		}
		for _, d := range []maze.Direction{maze.East, maze.South} {
			if side := p.sides[r][d]; isGate(side) {
				marks = append(marks, Mark{Square: p.square(r), Symbol: side, InWall: true, Side: d})
			}
		}
	}
	return marks
}
