package playback

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

// A report is cut short past these.
const (
	maxTrace = 2000
	maxLegs  = 100
	// A drawing is at most so many characters, where no terminal sets the width.
	maxWidth, maxHeight = 250, 250
)

func (r *run) note(a mouse.Action) {
	r.board.apply(a)
	if a.Kind == mouse.Mark {
		return
	}
	if r.traced++; r.traced <= maxTrace {
		r.trace = append(r.trace, a.String())
	}
}

// AppendReport appends a request's answer for a pipe: the maze with the route,
// the actions and the result. A screen reader gets the route in words, and the result.
func AppendReport(ctx context.Context, out []byte, style text.Style, request view.Mouse) []byte {
	defer waitTurn(ctx, request.Maze)()
	runs, shortest := runAll(ctx, request, true), shortestWithin(ctx, request.Maze)
	for i, r := range runs {
		if style.ScreenReader {
			out = style.AppendBlocks(out, routeInWords(r.result.Path))
		} else {
			out = r.appendTrace(r.board.appendDrawing(out, style))
		}
		out = style.AppendBlocks(out, verdictAt(request, runs, i, shortest, style.ASCII))
	}
	return out
}

func (r *run) appendTrace(out []byte) []byte {
	for _, action := range r.trace {
		out = append(append(out, action...), '\n')
	}
	if more := r.traced - len(r.trace); more > 0 {
		out = fmt.Appendf(out, "... and %s more\n", count(more, "action"))
	}
	return out
}

// appendDrawing shows only the part round the start, of a maze too large to show whole.
func (b *board) appendDrawing(out []byte, style text.Style) []byte {
	const partWidth, partHeight = 79, 21
	d, whole := b.fit(style, cmp.Or(style.Width, maxWidth), maxHeight)
	if whole {
		return b.appendLegend(d.Canvas(d.Whole()).AppendLines(out, style.Colour), style)
	}
	window := d.Around(b.maze.Start(), cmp.Or(style.Width, partWidth), partHeight)
	out = b.appendLegend(d.Canvas(window).AppendLines(out, style.Colour), style)
	return style.AppendBlocks(out, []view.Block{view.Format(fmt.Sprintf(
		"That is the part round the start, of %d x %d squares.", b.maze.Rows(), b.maze.Cols()))})
}

// DrawRun runs a mouse and draws the maze with its route and marks. It reports
// false, without running the mouse, where the maze is too large to draw.
func DrawRun(style text.Style, m *maze.Maze, by mouse.Mouse, seed uint64) ([]byte, bool) {
	b := newBoard(m, by)
	if _, whole := b.fit(style, cmp.Or(style.Width, maxWidth), maxHeight); !whole {
		return nil, false
	}
	b.finish(by.Run(m, mouse.Options{Seed: seed, Path: true, Observe: func(a mouse.Action) bool {
		b.apply(a)
		return true
	}}))
	return b.appendDrawing(nil, style), true
}

func routeInWords(path []maze.Square) []view.Block {
	var legs []string
	for len(path) > 1 && len(legs) < maxLegs {
		way, length := wayBetween(path[0], path[1]), 1
		for length+1 < len(path) && wayBetween(path[length], path[length+1]) == way {
			length++
		}
		legs, path = append(legs, way.String()+" "+strconv.Itoa(length)), path[length:]
	}
	if len(legs) == 0 {
		return nil
	}
	if len(path) > 1 {
		legs = append(legs, "and "+count(len(path)-1, "move")+" more")
	}
	return []view.Block{view.Format("The route from the start: " + strings.Join(legs, ", ") + ".")}
}

func wayBetween(from, to maze.Square) maze.Direction {
	way := maze.North
	for way < maze.West && from.Step(way) != to {
		way++
	}
	return way
}
