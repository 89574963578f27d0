package search

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/board"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
	"clew/world/logic"
	"clew/world/maze"
)

// source is the animation.Source for a search. A step is a wave, and once they are over a frame of the route.
type source struct {
	search
	routeFrames []Frame
	// wavesShown and framesShown count from the start. The waves are over once any frame is shown.
	wavesShown, framesShown int
	traces                  map[maze.Square]board.Trace
}

func newSource(s search) *source {
	first := min(1, len(s.waves))
	shown := &source{search: s, wavesShown: first, traces: s.waveTraces(first)}
	if s.solvable {
		shown.routeFrames = s.frames()
	}
	if s.player != "" {
		shown.step() // with no waves to watch, the route begins at once
	}
	return shown
}

// startingSpeed is the steps a second at which to begin.
func (s *source) startingSpeed() int {
	const slowest, targetSeconds = 4, 20
	return max(slowest, (len(s.waves)+len(s.routeFrames))/targetSeconds)
}

func (s *source) Advance(steps int) animation.Progress {
	for range steps {
		if s.progress() == animation.Done {
			break
		}
		s.step()
		if s.progress() == animation.Resting {
			break
		}
	}
	return s.progress()
}

func (s *source) step() {
	if s.wavesShown < len(s.waves) {
		s.trace(s.waves[s.wavesShown-1], board.Reached)
		s.trace(s.waves[s.wavesShown], board.Frontier)
		s.wavesShown++
		return
	}
	if s.framesShown == 0 {
		clear(s.traces)
	}
	s.traces[s.puzzle.Where(s.routeFrames[s.framesShown].At)] = board.Route
	s.framesShown++
}

func (s *source) trace(wave []logic.Position, trace board.Trace) {
	for _, at := range wave {
		s.traces[s.puzzle.Where(at)] = trace
	}
}

func (s *source) progress() animation.Progress {
	switch {
	case s.wavesShown < len(s.waves):
		return animation.Going
	case s.framesShown == len(s.routeFrames):
		return animation.Done
	case s.framesShown == 0:
		return animation.Resting
	}
	return animation.Going
}

// Draw draws a heading, the board, the counts, and a legend where there is room.
func (s *source) Draw(f animation.Frame) {
	const textLines = 3 // the heading, and the counts on up to two lines
	heading := "Breadth-first search"
	if s.player != "" {
		heading = s.player + "'s run"
	}
	x := f.Text(0, 0, heading, cells.Ink{Bold: true})
	if title := " (" + s.Title + ")"; s.Title != "" && x+cells.Width(title) <= f.Width {
		f.Text(x, 0, title, faintInk)
	}
	at := s.From
	if s.framesShown > 0 {
		at = s.routeFrames[s.framesShown-1].At
	}
	space := board.Space{Width: f.Width, Height: max(f.Height-textLines, 1), Colour: f.Style.Colour, ASCII: f.Style.ASCII}
	drawing := board.Fit(s.puzzle.Board(at), space)
	drawing.Traces = s.traces
	drawing.Draw(f.Part(0, 1, f.Width, space.Height))
	_, y := drawing.Size()
	status := strings.TrimSpace(s.status() + " " + drawing.OutOfSight())
	for line := range strings.Lines(ansi.Wrap(status, f.Width, "")) {
		y++
		f.Text(0, y, line, cells.Ink{})
	}
	s.drawLegend(f.Part(0, y+1, f.Width, 1), f.Style.ASCII)
}

var faintInk = cells.Ink{Faint: true}

func (s *source) status() string {
	if s.framesShown > 0 {
		return s.routeStatus(s.routeFrames[s.framesShown-1].Moves)
	}
	reached := text.Count(s.positionsIn(s.wavesShown), "position")
	moves := text.Count(s.wavesShown-1, "move")
	switch {
	case s.wavesShown == 1 && len(s.waves) > 1:
		return "The search tries every move at once."
	case s.wavesShown < len(s.waves):
		return fmt.Sprintf("%s within %s, %d of them new.", reached, moves, len(s.waves[s.wavesShown-1]))
	case s.solvable:
		return fmt.Sprintf("The goal is %s away. The search reached %s.", moves, reached)
	}
	return fmt.Sprintf("There is no route. The search reached %s, and there are no more.", reached)
}

func (s *source) routeStatus(moves int) string {
	if moves == 0 && s.player != "" {
		return "The run takes " + text.Count(len(s.route), "move") + "."
	}
	if moves == 0 {
		return "The best route takes " + text.Count(len(s.route), "move") + "."
	}
	return fmt.Sprintf("Move %d of %d: %v.", moves, len(s.route), s.route[moves-1])
}

var traceMeanings = [...]string{board.Reached: "reached", board.Frontier: "newest", board.Route: "route"}

func (s *source) drawLegend(line cells.Canvas, ascii bool) {
	traces := []board.Trace{board.Frontier, board.Reached}
	if s.framesShown > 0 {
		traces = []board.Trace{board.Route}
	}
	x := 0
	for _, trace := range traces {
		symbol := trace.Symbol(ascii)
		x = line.Text(x, 0, symbol.Text, symbol.Ink)
		x = line.Text(x+1, 0, traceMeanings[trace]+"  ", faintInk)
	}
}
