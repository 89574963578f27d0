package grade

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"clew/cmd/internal/lab/grade/submission"
	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/lab/verify"
	"clew/world/maze"
)

// An outcome is how one run went. Scripts depend on the values.
type outcome string

const (
	right    outcome = "right"
	wrong    outcome = "wrong"
	noAnswer outcome = "no-answer"
	crashed  outcome = "crashed"
	timedOut outcome = "timeout"
	flooded  outcome = "flooded"
	notRun   outcome = "not-run"
)

// An attempt is one student on one maze.
type attempt struct {
	task *task
	verify.Verdict
	outcome outcome
	// programLine is where a Karel program went wrong, and lap the squares that it would go round for ever.
	programLine int
	lap         []maze.Square
	// printed and log are the ends of its two outputs.
	printed, log []string
}

func failure(how outcome, reason string) attempt {
	return attempt{outcome: how, Verdict: verify.Verdict{Reason: reason}}
}

// A runner tries one student's program on a maze.
type runner interface {
	try(ctx context.Context, t *task, timeout time.Duration) attempt
}

// A problem is why a program cannot be run at all.
type problem struct {
	reason string
	line   int
	log    []string
}

// A sheet is one student's marks.
type sheet struct {
	*submission.Submission
	problem *problem
	// attempts are in the order of the mazes.
	attempts []attempt
	rank     int
	// solved counts the mazes whose goal was reached, and the rest are totals over those.
	right, solved, shortest, moves, extraMoves int
}

// mostDrawn is how many of a student's failures keep their trails, for the page.
const mostDrawn = 12

func mark(ctx context.Context, s *submission.Submission, tasks []*task, options Options, bar *progress.Bar) *sheet {
	marks := &sheet{Submission: s, attempts: make([]attempt, len(tasks))}
	var program runner
	program, marks.problem = prepare(ctx, s, options)
	allowed := timeAllowance{timeout: options.Timeout, maxHangs: options.MaxHangs}
	drawn := 0
	for _, t := range tasks {
		if ctx.Err() != nil {
			break
		}
		var a attempt
		switch {
		case marks.problem != nil:
			a = failure(notRun, marks.problem.reason)
		case t.Puzzle != nil && s.Kind != submission.Command:
			a = failure(notRun, noRuleForMice)
		default:
			a = allowed.try(ctx, program, t)
		}
		// Mazes with a route come first. A mouse that solved none of them stops wherever it is, and has not found anything out.
		stopsAnywhere := s.Kind != submission.Command && marks.solved == 0 && tasks[0].Shortest != nil
		if a.Correct && !a.Solved && stopsAnywhere {
			a = failure(wrong, "it stopped, which counts only for a mouse that solves some maze that has a route")
		}
		a.task = t
		marks.count(a)
		if a.Correct || drawn == mostDrawn || options.Pages == "" {
			a.Trail, a.Played, a.lap, a.printed = nil, nil, nil, nil
		} else if a.Trail != nil {
			drawn++
		}
		marks.attempts[t.place] = a
		bar.Add(1)
	}
	return marks
}

func prepare(ctx context.Context, s *submission.Submission, options Options) (runner, *problem) {
	if s.Kind == submission.Karel && s.Problem == "" {
		return teach(s, options.Pages != "")
	}
	if s.Kind == submission.Karel || len(s.Files) == 0 {
		return nil, &problem{reason: s.Problem}
	}
	return prepareProcess(ctx, s, options)
}

func (s *sheet) count(a attempt) {
	if a.Correct {
		s.right++
	}
	if !a.Solved {
		return
	}
	s.solved++
	s.moves += a.Moves
	s.extraMoves += a.Moves - *a.task.Shortest
	if a.task.IsShortest(a.Verdict) {
		s.shortest++
	}
}

// firstFailure is nil where there is none. One that was run tells more than one that was not.
func (s *sheet) firstFailure() *attempt {
	i := slices.IndexFunc(s.attempts, func(a attempt) bool { return !a.Correct && a.outcome != notRun })
	if i < 0 {
		i = slices.IndexFunc(s.attempts, func(a attempt) bool { return !a.Correct })
	}
	if i < 0 {
		return nil
	}
	return &s.attempts[i]
}

// rank sorts by mazes right, and then by moves beyond the shortest. Equals share a rank.
func rank(sheets []*sheet) {
	byMerit := func(a, b *sheet) int { return cmp.Or(b.right-a.right, b.solved-a.solved, a.extraMoves-b.extraMoves) }
	slices.SortStableFunc(sheets, func(a, b *sheet) int { return cmp.Or(byMerit(a, b), byName(a, b)) })
	for i, s := range sheets {
		s.rank = i + 1
		if i > 0 && byMerit(sheets[i-1], s) == 0 {
			s.rank = sheets[i-1].rank
		}
	}
}

func byName(a, b *sheet) int {
	return cmp.Compare(strings.ToLower(a.Student), strings.ToLower(b.Student))
}
