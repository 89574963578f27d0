package verify

import (
	"cmp"
	"fmt"
	"io"

	"clew/cmd/internal/lab/layout"
	"clew/cmd/internal/show/board"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
)

// IsShortest reports whether an answer reaches a goal in the fewest moves.
func (q *Question) IsShortest(v Verdict) bool { return v.Solved && v.Moves == *q.Shortest }

type record struct {
	File       string       `json:"file"`
	Correct    bool         `json:"correct"`
	Legal      bool         `json:"legal"`
	Solved     bool         `json:"solved"`
	Moves      int          `json:"moves"`
	Shortest   *int         `json:"shortest"`
	IsShortest bool         `json:"is_shortest"`
	Form       Form         `json:"form"`
	Reading    string       `json:"reading"`
	Line       int          `json:"line"`
	Reason     string       `json:"reason,omitzero"`
	Fault      *faultRecord `json:"fault,omitzero"`
	Notes      []string     `json:"notes,omitempty"`
}

type faultRecord struct {
	Step   int    `json:"step"`
	Line   int    `json:"line"`
	From   [2]int `json:"from"`
	To     [2]int `json:"to"`
	Reason string `json:"reason"`
}

// WriteJSON writes a verdict as one line.
func (q *Question) WriteJSON(w io.Writer, v Verdict) error {
	r := record{
		File: q.Name, Correct: v.Correct, Legal: v.Legal(), Solved: v.Solved, Moves: v.Moves,
		Shortest: q.Shortest, IsShortest: q.IsShortest(v),
		Form: v.Form, Reading: v.Reading, Line: v.Line, Reason: v.Reason, Notes: v.Notes,
	}
	if f := v.Fault; f != nil {
		r.Fault = &faultRecord{Step: f.Step, Line: f.Line, From: playback.Coordinate(f.From), To: playback.Coordinate(f.To), Reason: v.Reason}
	}
	return layout.JSONLines(w).Encode(r)
}

// WriteText writes a verdict for a person, with a wrong route drawn on the maze.
func (q *Question) WriteText(w io.Writer, v Verdict) error {
	style := layout.StyleOf(w)
	words := style
	words.ASCII = false // a mark that is quoted must be recognised
	out := words.AppendBlocks(nil, []view.Block{view.Text{{Role: view.Faint, Text: fmt.Sprintf("Read from line %d as %s.", v.Line, v.Reading)}}})
	if !v.Correct && v.Form != NoRoute {
		out = q.appendDrawing(out, style, v)
	}
	blocks := []view.Block{q.sentence(v)}
	for _, note := range v.Notes {
		blocks = append(blocks, view.Text{{Text: text.Sentence(note)}})
	}
	_, err := w.Write(words.AppendBlocks(out, blocks))
	return err
}

func (q *Question) sentence(v Verdict) view.Text {
	right := view.Span{Role: view.Good, Text: "Right."}
	reached := " It is legal, and reaches the goal in " + text.Count(v.Moves, "move") + "."
	switch {
	case q.IsShortest(v):
		return view.Text{right, {Text: reached + " No route is shorter."}}
	case v.Solved:
		return view.Text{right, {Text: reached + " The shortest route is " + text.Count(*q.Shortest, "move") + "."}}
	case v.Correct:
		return view.Text{right, {Text: " There is no route."}}
	}
	reason := v.Reason
	if v.Fault != nil && v.Fault.Line != v.Line {
		reason = fmt.Sprintf("on line %d, %s", v.Fault.Line, reason)
	}
	why := " " + text.Sentence(reason)
	if q.Shortest == nil {
		why += " This maze has no route."
	}
	return view.Text{{Role: view.Danger, Text: "Wrong."}, {Text: why}}
}

// The most that a drawing takes up, where no terminal sets its size.
const drawingWidth, drawingHeight = 132, 67

var (
	startMark = cells.Content{Text: "S", Ink: cells.Ink{Fore: cells.Cyan, Bold: true}}
	goalMark  = cells.Content{Text: "G", Ink: cells.Ink{Fore: cells.Yellow, Bold: true}}
	trailMark = cells.Content{Text: "o", Ink: cells.Ink{Fore: cells.Green}}
	faultInk  = cells.Ink{Fore: cells.White + cells.Bright, Back: cells.Red, Bold: true}
)

func (q *Question) appendDrawing(out []byte, style text.Style, v Verdict) []byte {
	draw := q.drawMaze
	if q.Puzzle != nil {
		draw = q.drawBoard
	}
	canvas, legend := draw(style, v)
	out = canvas.AppendLines(out, style.Colour)
	return style.AppendBlocks(out, []view.Block{view.Text{{Role: view.Faint, Text: legend}}})
}

func (q *Question) drawBoard(style text.Style, v Verdict) (_ cells.Canvas, legend string) {
	position, _ := q.Puzzle.After(v.Played)
	drawing := board.Fit(q.Puzzle.Board(position), board.Space{Width: style.Width, Colour: style.Colour, ASCII: style.ASCII})
	drawing.Traces = map[maze.Square]board.Trace{}
	for _, s := range v.Trail {
		drawing.Traces[s] = board.Route
	}
	return drawing.Canvas(), "@ how far it got, G goal, " + board.Route.Symbol(style.ASCII).Text + " where it stood. " + drawing.OutOfSight()
}

func (q *Question) drawMaze(style text.Style, v Verdict) (_ cells.Canvas, legend string) {
	m := q.Maze
	end := v.Trail[len(v.Trail)-1]
	last := cells.Content{Text: "X", Ink: faultInk}
	legend = "X where it stops"
	if v.Fault != nil {
		legend = "X the bad step"
		if d, isBeside := v.Fault.From.WayTo(v.Fault.To); isBeside {
			last.Text = string("^>v<"[d])
			legend = last.Text + " the bad step"
		}
	}
	walked := map[maze.Square]bool{}
	for _, s := range v.Trail {
		walked[s] = true
	}
	content := func(s maze.Square) cells.Content {
		switch {
		case s == end:
			return last
		case s == m.Start():
			return startMark
		case m.IsGoal(s):
			return goalMark
		case walked[s]:
			return trailMark
		}
		return cells.Content{}
	}
	width := cmp.Or(style.Width, drawingWidth)
	drawing := cells.Maze{Walls: m, ASCII: style.ASCII, WallInk: cells.Ink{Faint: !m.Thin()}, Content: content}.Fit(width, 1)
	window := drawing.Around(end, width, drawingHeight)
	legend = "S start, G goal, o route, " + legend + "."
	if window != drawing.Whole() {
		legend += fmt.Sprintf(" That is the part round %v, of %d x %d squares.", end, m.Rows(), m.Cols())
	}
	return drawing.Canvas(window), legend
}
