// Package verify reads the answer that a solver printed, and judges it against the maze.
//
// Each reader finds the passages that are in its form. The one that is most plainly offered as the
// answer is judged, whether or not it is right: so a wrong answer cannot pass on the strength of some
// other part of the text. A passage may have several readings, such as row,col and x,y. A usual
// reading can pass it, and an unusual one can only earn it a note.
package verify

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"clew/cmd/internal/lab/mazeio"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
)

// A Form is a way to write an answer. Scripts depend on the values.
type Form string

// The forms.
const (
	Directions Form = "directions"
	Turns      Form = "turns"
	RowCol     Form = "row,col"
	XY         Form = "x,y"
	Drawing    Form = "drawing"
	NoRoute    Form = "no-route"
)

// Forms lists those that can be insisted on.
func Forms() []Form { return []Form{Directions, Turns, RowCol, XY, Drawing} }

// ParseForm finds one of Forms by its name. An empty name stands for any.
func ParseForm(name string) (Form, error) {
	form := Form(strings.ToLower(name))
	if form != "" && !slices.Contains(Forms(), form) {
		return "", fmt.Errorf("there is no form called %q; choose from %q", name, Forms())
	}
	return form, nil
}

// A Question is a maze that has been set. Goroutines may share it.
type Question struct {
	*mazefile.File
	// Shortest is the fewest moves to a goal, or nil where there is no route.
	Shortest *int
	// Form, if set, is the only one that a route may take.
	Form Form
}

// Questions reads every maze. The input reports those that cannot be used.
func Questions(in *mazeio.Input, form Form) (questions []*Question) {
	for file := range in.All() {
		q, err := newQuestion(file, form)
		if err != nil {
			in.Refuse(err)
			continue
		}
		questions = append(questions, q)
	}
	return questions
}

// newQuestion solves a maze. It fails only for a logic maze that is too large to search.
func newQuestion(file *mazefile.File, form Form) (*Question, error) {
	q := &Question{File: file, Form: form}
	if file.Puzzle == nil {
		if moves, found := file.Maze.Shortest(); found {
			q.Shortest = &moves
		}
		return q, nil
	}
	solution, err := logic.Solve(file.Puzzle)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	if solution.Par() >= 0 {
		q.Shortest = new(solution.Par())
	}
	return q, nil
}

// A Verdict is the judgement of one answer.
type Verdict struct {
	Form Form
	// Reading says how the answer was understood, and Line where it begins.
	Reading string
	Line    int
	// Correct means that it is Solved, or rightly says that there is no route.
	Correct, Solved bool
	// IsBare means a claim that is a mere value, such as None, which a program may print by accident.
	IsBare bool
	// Moves counts those before any Fault, without the steps in from and out to the outside.
	Moves int
	// Reason says why it is not correct, as a clause in lower case.
	Reason string
	Fault  *Fault
	Notes  []string
	// Trail is the squares that it went through, from the start and up to any Fault.
	Trail []maze.Square
	// Played is the same moves, in a logic maze.
	Played []logic.Move
}

// A Fault is the first bad step.
type Fault struct {
	// Step counts moves from 1, and Line the answer's lines.
	Step, Line int
	From, To   maze.Square
}

// Legal reports whether every step could be taken. A claim that there is no route is legal if it is true.
func (v Verdict) Legal() bool {
	if v.Form == NoRoute {
		return v.Correct
	}
	return v.Fault == nil
}

// betterThan compares a reading with a more usual one. It must be right, or clearly get further before a bad step.
func (v Verdict) betterThan(other Verdict) bool {
	if v.Correct || other.Correct {
		return !other.Correct
	}
	return !other.Legal() && v.Moves > other.Moves+1
}

// A passage is a part of the text that could be the answer.
type passage struct {
	first, last int // lines
	plainness   plainness
	// isNamed means that the text calls it the path, the route or the like.
	isNamed bool
	length  int
	// readings judges it in each way that it can be understood, the most usual first.
	readings func() []reading
}

// plainness is how clearly a passage is an answer, going by its looks alone.
type plainness int

const (
	aside  plainness = iota // such as the squares that were visited
	scrap                   // a step or two, or squares that lie apart
	buried                  // steps among other words
	logged                  // a line for each step, with the same words on it
	drawn
	listed
)

// A reading is one way to understand a passage.
type reading struct {
	Verdict
	isUnusual bool
}

// The readers, in the order that breaks a tie. Drawings are read before them, so that no row is taken for a list.
var readers = []func(*Question, []line) ([]passage, error){readDirections, readSquares}

// ErrNoAnswer means that a text holds nothing that could be judged.
var ErrNoAnswer = errors.New("no answer found")

// Check judges an answer. It fails where the text is past a limit, or holds no answer.
func (q *Question) Check(answer []byte) (Verdict, error) {
	lines, err := splitLines(answer)
	if err != nil {
		return Verdict{}, err
	}
	passages, lines := takeDrawings(q, lines)
	claimed, lines := takeClaim(lines)
	for _, read := range readers {
		found, err := read(q, lines)
		if err != nil {
			return Verdict{}, err
		}
		passages = append(passages, found...)
	}
	slices.SortStableFunc(passages, byPlainness)
	slices.Reverse(passages)

	if len(passages) == 0 && claimed == nil {
		return Verdict{}, q.explainNoAnswer(answer)
	}
	if len(passages) == 0 {
		return q.judgeClaim(claimed), nil
	}
	verdict := passages[0].judge()
	others := passages[1:]
	if claimed != nil && claimed.outweighs(passages[0], verdict) {
		verdict = q.judgeClaim(claimed)
		others = passages
	}
	if !verdict.Correct {
		verdict.Notes = append(verdict.Notes, noteRightOne(others)...)
	}
	return verdict, nil
}

// byPlainness puts the likeliest answer last. Of several that are called the route, that is the final one.
func byPlainness(a, b passage) int {
	switch {
	case a.plainness != b.plainness:
		return cmp.Compare(a.plainness, b.plainness)
	case a.isNamed && b.isNamed:
		return cmp.Compare(a.last, b.last)
	case a.isNamed:
		return 1
	case b.isNamed:
		return -1
	}
	return cmp.Or(cmp.Compare(a.length, b.length), cmp.Compare(a.last, b.last))
}

func (p passage) judge() Verdict {
	readings := p.readings()
	best := readings[0].Verdict
	for _, r := range readings[1:] {
		if !r.isUnusual && r.betterThan(best) {
			best = r.Verdict
		}
	}
	best.Line = p.first
	if best.Correct {
		return best
	}
	if i := slices.IndexFunc(readings, func(r reading) bool { return r.Solved }); i >= 0 {
		best.Notes = append(best.Notes, "it would be right if it were read as "+readings[i].Reading)
	}
	return best
}

// noteRightOne keeps a right route from being passed over in silence.
func noteRightOne(others []passage) []string {
	const mostTried = 8
	for _, p := range others[:min(len(others), mostTried)] {
		if p.judge().Solved {
			return []string{fmt.Sprintf("the route on line %d is right, but was not taken for the answer: print only one, or write \"Path:\" before it", p.first)}
		}
	}
	return nil
}

func (q *Question) explainNoAnswer(answer []byte) error {
	expected := "directions, a list of squares, the maze with its route marked"
	switch {
	case strings.TrimSpace(string(answer)) == "":
		return fmt.Errorf("%w: it is empty", ErrNoAnswer)
	case q.Form != "":
		expected = fmt.Sprintf("a route in the form %q", q.Form)
	case q.Puzzle != nil:
		expected = "directions, a list of squares (a drawing cannot order a logic maze's moves)"
	}
	return fmt.Errorf("%w: expected %s, or words such as \"no path\"", ErrNoAnswer, expected)
}

func (q *Question) allows(form Form) bool { return q.Form == "" || q.Form == form }
