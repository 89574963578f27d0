package playback

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"clew/cmd/internal/show/cells"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

const (
	// maxLegs is how many straight stretches of a route are put in words.
	maxLegs = 100
	// A drawing is at most so many characters, where no terminal sets the width.
	maxWidth, maxHeight = 250, 250
)

// AppendReport appends a request's answer for a pipe: the maze with the route,
// the actions and the result. A screen reader gets what Describe gives.
func AppendReport(ctx context.Context, out []byte, style text.Style, request view.Mouse) []byte {
	if style.ScreenReader {
		return style.AppendBlocks(out, Describe(ctx, request))
	}
	release := takeSlot(ctx, request.Maze)
	defer release()
	runs := runAll(ctx, request, withReport)
	shortest := shortestWithin(ctx, request.Maze)
	for i, r := range runs {
		out = r.board.appendDrawing(out, style)
		out = r.appendTrace(out)
		out = style.AppendBlocks(out, verdictAt(request, runs, i, shortest, style.ASCII))
	}
	return out
}

// Describe gives a request's routes and results in words alone.
func Describe(ctx context.Context, request view.Mouse) (blocks []view.Block) {
	release := takeSlot(ctx, request.Maze)
	defer release()
	runs := runAll(ctx, request, withReport)
	shortest := shortestWithin(ctx, request.Maze)
	for i, r := range runs {
		blocks = append(blocks, routeInWords(r.result.Path)...)
		blocks = append(blocks, verdictAt(request, runs, i, shortest, false)...)
	}
	return blocks
}

// DrawRun runs a mouse and draws the maze with its route and marks. It reports
// false, without running the mouse, where the maze is too large to draw.
func DrawRun(style text.Style, m *maze.Maze, by mouse.Mouse, seed uint64) ([]byte, bool) {
	b := newBoard(m, walker{Mouse: by})
	if _, whole := b.fitReport(style); !whole {
		return nil, false
	}
	observe := func(a mouse.Action) bool {
		b.apply(a)
		return true
	}
	b.finish(by.Run(m, mouse.Options{Seed: seed, Path: true, Observe: observe}))
	return b.appendDrawing(nil, style), true
}

func (r *run) appendTrace(out []byte) []byte {
	for _, action := range r.trace {
		out = append(out, action...)
		out = append(out, '\n')
	}
	if more := r.traced - len(r.trace); more > 0 {
		out = fmt.Appendf(out, "... and %s more\n", text.Count(more, "action"))
	}
	return out
}

func (b *board) fitReport(style text.Style) (drawing cells.Maze, whole bool) {
	return b.fit(style, cmp.Or(style.Width, maxWidth), maxHeight)
}

// appendDrawing shows only the part round the start, of a maze too large to show whole.
func (b *board) appendDrawing(out []byte, style text.Style) []byte {
	const partWidth, partHeight = 79, 21
	drawing, whole := b.fitReport(style)
	window := drawing.Whole()
	if !whole {
		window = drawing.Around(b.maze.Start(), cmp.Or(style.Width, partWidth), partHeight)
	}
	out = drawing.Canvas(window).AppendLines(out, style.Colour)

	legend := cells.NewCanvas(cmp.Or(style.Width, maxWidth), 1)
	b.drawLegend(legend, style)
	out = legend.AppendLines(out, style.Colour)
	if whole {
		return out
	}
	note := fmt.Sprintf("That is the part round the start, of %d x %d squares.", b.maze.Rows(), b.maze.Cols())
	return style.AppendBlocks(out, []view.Block{view.Format(note)})
}

func routeInWords(path []maze.Square) []view.Block {
	var legs []string
	for len(path) > 1 && len(legs) < maxLegs {
		way, isStep := path[0].WayTo(path[1])
		if !isStep {
			legs = append(legs, "out and back in")
			path = path[1:]
			continue
		}
		length := 1
		for length+1 < len(path) && path[length].Step(way) == path[length+1] {
			length++
		}
		legs = append(legs, way.String()+" "+strconv.Itoa(length))
		path = path[length:]
	}
	if len(legs) == 0 {
		return nil
	}
	if len(path) > 1 {
		legs = append(legs, "and "+text.Count(len(path)-1, "move")+" more")
	}
	return []view.Block{view.Format("The route from the start: " + strings.Join(legs, ", ") + ".")}
}
