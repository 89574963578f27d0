package search

import (
	"strconv"
	"strings"

	"clew/cmd/internal/show/board"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
)

// AppendReport appends a search's answer for a pipe: the board with the route, or with every
// room that can be reached, and then the Verdict. A screen reader gets the Verdict alone.
func AppendReport(out []byte, style text.Style, request view.Search) []byte {
	s := newSearch(request)
	if !style.ScreenReader {
		out = s.appendDrawing(out, style)
	}
	return style.AppendBlocks(out, s.verdict())
}

func (s search) appendDrawing(out []byte, style text.Style) []byte {
	drawing := board.Fit(s.puzzle.Board(s.From), board.Space{Width: style.Width, Colour: style.Colour, ASCII: style.ASCII})
	trace := board.Route
	if s.solvable {
		drawing.Traces = s.routeTraces()
	} else {
		trace = board.Reached
		drawing.Traces = s.waveTraces(len(s.waves))
	}
	out = drawing.Canvas().AppendLines(out, style.Colour)
	legend := "@ start, G goal, " + trace.Symbol(style.ASCII).Text + " " + traceMeanings[trace] + ". " + drawing.OutOfSight()
	return style.AppendBlocks(out, []view.Block{view.Text{{Role: view.Faint, Text: legend}}})
}

// Verdict is a search's result in words: its counts, and the route.
func Verdict(request view.Search) []view.Block { return newSearch(request).verdict() }

func (s search) verdict() []view.Block {
	reached := text.Count(s.positionsIn(len(s.waves)), "position")
	if !s.solvable {
		noRoute := view.Span{Role: view.Danger, Text: "There is no route."}
		return []view.Block{view.Format("{} The search reached "+reached+", and there are no more.", noRoute)}
	}
	moves := view.Span{Role: view.Good, Text: text.Count(len(s.route), "move")}
	blocks := []view.Block{view.Format("The best route takes {}. The search reached "+reached+" to find it.", moves)}
	if len(s.route) == 0 {
		return blocks
	}
	// A player who is stuck is shown the way from the start, and not from where they stand.
	from := "here"
	if s.From == s.puzzle.Start() {
		from = "the start"
	}
	return append(blocks, view.Format("From "+from+": "+routeInWords(s.route)+"."))
}

// routeInWords names a run of one move once, with its count. That counts moves and not rooms.
func routeInWords(route []logic.Move) string {
	var runs []string
	for len(route) > 0 {
		length := 1
		for length < len(route) && route[length] == route[0] {
			length++
		}
		runs = append(runs, route[0].String()+times(length))
		route = route[length:]
	}
	return strings.Join(runs, ", ")
}

func times(count int) string {
	switch count {
	case 1:
		return ""
	case 2:
		return " twice"
	}
	return " " + strconv.Itoa(count) + " times"
}
