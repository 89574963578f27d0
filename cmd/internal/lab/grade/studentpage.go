package grade

import (
	"fmt"
	"html/template"
	"strconv"

	"clew/cmd/internal/lab/grade/submission"
	"clew/cmd/internal/show/text"
)

// A studentPage holds nothing of any other student, and so no rank.
type studentPage struct {
	Student, Program       string
	Right, Mazes, Shortest int
	// Problem is why the program could not be run at all.
	Problem  *failureCard
	Failures []failureCard
	// Undrawn counts the failures that are only in Runs.
	Undrawn int
	Runs    []runRow
}

type failureCard struct {
	ID, Maze, Reason, Reading string
	Notes                     []string
	Drawing                   template.HTML
	Caption                   string
	Code                      []codeLine
	Printed, Log              string
}

type codeLine struct {
	Number  int
	Text    string
	IsFault bool
}

type runRow struct {
	Maze, Moves, Shortest, Reason string
	// Card is the ID of its failure's card, if it has one.
	Card    string
	Outcome outcome
}

func newStudentPage(s *sheet) studentPage {
	page := studentPage{Student: text.Clean(s.Student), Program: text.Clean(s.Program), Right: s.right, Mazes: len(s.attempts), Shortest: s.shortest}
	if s.problem != nil {
		page.Problem = &failureCard{Reason: text.Sentence(text.Clean(s.problem.reason)), Code: s.codeRound(s.problem.line), Log: cleanLines(s.problem.log)}
		return page
	}
	// A failure with nothing to draw gets a card only the first time that it happens.
	told := map[string]bool{}
	for i, a := range s.attempts {
		row := runRow{Maze: a.task.title(), Outcome: a.outcome, Shortest: a.task.shortestInWords()}
		if a.Solved {
			row.Moves = strconv.Itoa(a.Moves)
		}
		isMishap := a.outcome != wrong && a.outcome != notRun
		isFirstOfItsKind := isMishap && !told[a.Reason] && len(told) < mostDrawn
		getsCard := a.Trail != nil || isFirstOfItsKind
		if !a.Correct && getsCard {
			told[a.Reason] = true
			row.Card = "maze-" + strconv.Itoa(i+1)
			page.Failures = append(page.Failures, s.newCard(a, row.Card))
		} else if !a.Correct {
			page.Undrawn++
			row.Reason = text.Sentence(text.Clean(a.Reason))
		}
		page.Runs = append(page.Runs, row)
	}
	return page
}

func (s *sheet) newCard(a attempt, id string) failureCard {
	card := failureCard{
		ID: id, Maze: a.task.title(), Reason: text.Sentence(text.Clean(a.Reason)),
		Code: s.codeRound(a.programLine), Printed: cleanLines(a.printed), Log: cleanLines(a.log),
	}
	if a.Reading != "" {
		card.Reading = fmt.Sprintf("Your output was read from line %d as %s.", a.Line, text.Clean(a.Reading))
	}
	for _, note := range a.Notes {
		card.Notes = append(card.Notes, text.Sentence(note))
	}
	if a.task.Shortest == nil {
		card.Notes = append(card.Notes, "This maze has no route. "+noRouteAdvice[s.Kind])
	}
	card.Drawing, card.Caption = drawAttempt(a)
	return card
}

var noRouteAdvice = map[submission.Kind]string{
	submission.Karel:   "The program should find that out, and stop.",
	submission.MMS:     "The program should find that out, and exit.",
	submission.Command: `The program should say so, as in "No path found".`,
}

// codeRound is a line of the program, and those on either side.
func (s *sheet) codeRound(fault int) (code []codeLine) {
	const context, widest = 3, 200
	if fault == 0 {
		return nil
	}
	lines := s.Lines()
	for n := max(1, fault-context); n <= min(len(lines), fault+context); n++ {
		isFinalNewline := n == len(lines) && lines[n-1] == "" && n != fault
		if !isFinalNewline {
			code = append(code, codeLine{n, fmt.Sprintf("%.*s", widest, cleanLines(lines[n-1:n])), n == fault})
		}
	}
	return code
}
