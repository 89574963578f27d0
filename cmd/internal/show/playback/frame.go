package playback

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
	"clew/world/mouse"
)

// Draw shares the frame out among the lanes.
func (t *track) Draw(f animation.Frame) {
	const gutter = 2
	across := t.lanesAcross(f)
	down := (len(t.lanes) + across - 1) / across
	width := (f.Width + gutter) / across
	height := f.Height / down
	for i, l := range t.lanes {
		part := f
		part.Canvas = f.Part(i%across*width, i/across*height, width-gutter, height)
		t.drawLane(part, l)
	}
}

// lanesAcross is how many lanes stand in a row: all of them, unless only stacking shows the whole maze.
func (t *track) lanesAcross(f animation.Frame) int {
	const textLines = 3 // the heading, the status and the legend
	lanes := len(t.lanes)
	if lanes == 1 {
		return 1
	}
	board := t.lanes[0].board
	_, fitsBeside := board.fit(f.Style, f.Width/lanes-1, f.Height-textLines)
	_, fitsStacked := board.fit(f.Style, f.Width, f.Height/lanes-textLines)
	if fitsStacked && !fitsBeside {
		return 1
	}
	return lanes
}

// drawLane draws a heading, the maze and the counts, then a legend where there is room.
func (t *track) drawLane(f animation.Frame, l *lane) {
	t.drawHeading(f, l)
	status := l.status(f.Width)
	if why := t.whyGaveUp(l, f.Style.ASCII); why != "" {
		wrapped := ansi.Wrap(why, max(f.Width, 1), "")
		status = append(status, strings.Split(wrapped, "\n")...)
	}
	mazeHeight := max(f.Height-1-len(status), f.Height/2)
	drawing, _ := l.board.fit(f.Style, f.Width, mazeHeight)
	l.follow(drawing, f.Width, mazeHeight, f.Paused)
	drawing.Draw(f.Part(0, 1, f.Width, mazeHeight), l.window)
	_, y := drawing.Size(l.window)
	for _, line := range status {
		y++
		f.Text(0, y, line, cells.Ink{})
	}
	l.board.drawLegend(f.Part(0, y+1, f.Width, 1), f.Style)
}

func (t *track) drawHeading(f animation.Frame, l *lane) {
	heading := l.walker.title(f.Style.ASCII)
	var extras []string
	switch {
	case l.walker.isPlayer():
		heading += "'s run"
	case len(t.lanes) > 1 || cells.Width(heading) > f.Width:
		heading = l.walker.Name
	default:
		extras = append(extras, " "+l.walker.How)
	}
	if t.request.Title != "" && l == t.lanes[0] {
		extras = append(extras, " ("+t.request.Title+")")
	}
	x := f.Text(0, 0, heading, cells.Ink{Bold: true})
	for _, extra := range extras {
		if x+cells.Width(extra) <= f.Width {
			x = f.Text(x, 0, extra, faintInk)
		}
	}
}

// status is the action and the counts, on as many lines as the width calls for, whatever they say.
func (l *lane) status(width int) []string {
	if l.walker.isPlayer() {
		return []string{l.playersStep()}
	}
	const countsWidth = 21
	actionWidth := len("turn to the right  ")
	if l.walker.Taught() {
		actionWidth += len("line 100: ")
	}
	action := l.latestStep()
	moves := text.Count(l.board.moves, "move")
	turns := text.Count(l.board.turns, "turn")
	switch {
	case width >= actionWidth+countsWidth:
		padding := strings.Repeat(" ", max(1, actionWidth-len(action)))
		return []string{action + padding + moves + ", " + turns}
	case width >= countsWidth:
		return []string{action, moves + ", " + turns}
	}
	return []string{action, moves}
}

// playersStep says what a player has just done.
func (l *lane) playersStep() string {
	switch {
	case l.board.solved:
		return "Reached the goal in " + text.Count(l.result.Moves, "move") + "."
	case l.last.Kind == mouse.Jump:
		return "Left the maze, and came back."
	case l.board.moves == 0:
		return "The run takes " + text.Count(l.walker.replay.Moves, "move") + "."
	}
	return fmt.Sprintf("Move %d of %d: %v.", l.board.moves, l.walker.replay.Moves, l.last.Facing)
}

// latestStep says what the mouse has just done.
func (l *lane) latestStep() string {
	switch {
	case l.board.solved:
		return "found the cheese"
	case l.board.finished && l.walker.Taught():
		return "stopped"
	case l.board.finished:
		return "gave up"
	case !l.started:
		return "ready"
	case l.lastLine != 0:
		return "line " + strconv.Itoa(l.lastLine) + ": " + l.last.String()
	case l.last.Sign == mouse.Distance:
		return "flood to " + strconv.Itoa(l.last.Value)
	case l.last.Sign == mouse.Filled:
		return "fill " + l.last.Square.String()
	case l.last.Sign == mouse.Explored:
		return "explore " + l.last.Square.String()
	}
	return l.last.String()
}

// whyGaveUp is empty unless this lane's mouse gave up, or took over from one that did.
func (t *track) whyGaveUp(l *lane, ascii bool) string {
	switch {
	case t.handsOver(&l.run):
		return text.Sentence(l.result.Reason) + " " + takesOver(ascii)
	case l.board.finished && !l.board.solved:
		return text.Sentence(l.result.Reason)
	case t.lost != nil:
		_, why, _ := strings.Cut(t.lost.result.Reason, ": ")
		return t.lost.walker.title(ascii) + " gave up: " + why + "."
	}
	return ""
}
