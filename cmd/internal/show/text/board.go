package text

import (
	"bytes"
	"slices"

	"clew/cmd/internal/show/board"
	"clew/game/view"
	"clew/world/logic"
)

const (
	// A drawing leaves linesRoundBoard for its title, a few words above and the prompt. On a screen
	// narrower than narrowScreen, where its own words wrap under it, it leaves linesForWrapping more.
	linesRoundBoard  = 5
	linesForWrapping = 2
	narrowScreen     = 60
	// A chart that has its words beside it leaves only linesRoundChart, since walls that are known in part need a line each to be read.
	linesRoundChart = 2
	// linesForNote are left as well by a drawing of only part of a board, which says what is out of sight.
	linesForNote = 3
	// minBesideBoard is the least that text may be squeezed to by a board.
	minBesideBoard = 30
)

// BoardLayout is a position of a logic maze, drawn for one screen, and the place for words that it leaves.
type BoardLayout struct {
	drawing board.Drawing
	// screen is the whole screen, and words the part of it that words may use.
	screen, words Style
	// Beside means that the words stand beside the drawing, and not under it.
	Beside bool
}

// LayOutBoard fits a position to the screen. The drawing does not depend on the words, so it keeps
// its shape from one move to the next.
func (s Style) LayOutBoard(puzzle *logic.Puzzle, at logic.Position) BoardLayout {
	position := puzzle.Board(at)
	return s.layOut(linesRoundBoard, func(space board.Space) board.Drawing { return board.Fit(position, space) })
}

// LayOutChart is LayOutBoard for the map of a whole maze, of which only some may be known.
func (s Style) LayOutChart(m *view.Map) BoardLayout {
	known := s.mapDrawing(m)
	fit := func(space board.Space) board.Drawing { return board.FitChart(known, m.Here, space) }
	if tall := s.layOut(linesRoundChart, fit); tall.Beside {
		return tall
	}
	return s.layOut(linesRoundBoard, fit)
}

func (s Style) layOut(lines int, fit func(board.Space) board.Drawing) BoardLayout {
	layout := BoardLayout{drawing: fit(s.boardSpace(lines)), screen: s, words: s}
	width, _ := layout.drawing.Size()
	if left := s.Width - width - gutter; left >= minBesideBoard {
		layout.Beside = true
		layout.words.Width = left
	} else if layout.drawing.OutOfSight() != "" {
		layout.drawing = fit(s.boardSpace(lines + linesForNote))
	}
	return layout
}

// boardSpace is the screen, less some lines for words.
func (s Style) boardSpace(lines int) board.Space {
	if s.Width < narrowScreen {
		lines += linesForWrapping
	}
	space := board.Space{Colour: s.Colour, ASCII: s.ASCII}
	if s.Width > 0 {
		space.Width = max(s.Width-1, 1) // some terminals wrap by themselves at the last column
	}
	if s.Height > 0 {
		space.Height = max(s.Height-lines, 1)
	}
	return space
}

// Height is the lines of the drawing, and of a title above it.
func (l BoardLayout) Height() int {
	_, height := l.drawing.Size()
	return height + 1
}

// Append appends the first paragraph as a title, then the drawing with the others.
func (l BoardLayout) Append(out []byte, paragraphs []view.Text) []byte {
	return l.AppendWithAside(out, paragraphs, nil)
}

// AppendWithAside is Append with more words. Beside a drawing they end level with its foot, and so
// stay still when the paragraphs change.
func (l BoardLayout) AppendWithAside(out []byte, paragraphs []view.Text, aside []view.Block) []byte {
	blocks := Blocks(paragraphs)
	if len(blocks) > 0 {
		out = l.screen.AppendBlocks(out, blocks[:1])
		blocks = blocks[1:]
	}
	if note := l.drawing.OutOfSight(); note != "" {
		blocks = slices.Insert(blocks, 0, view.Block(view.Text{{Role: view.Faint, Text: note}}))
	}
	words := l.words.AppendBlocks(nil, blocks)
	more := l.words.AppendBlocks(nil, aside)
	canvas := l.drawing.Canvas()
	if !l.Beside {
		return slices.Concat(canvas.AppendLines(out, l.screen.Colour), words, more)
	}
	if len(more) > 0 {
		gap := max(1, canvas.Height-bytes.Count(words, newline)-bytes.Count(more, newline))
		words = slices.Concat(words, bytes.Repeat(newline, gap), more)
	}
	w := wrapper{Style: l.screen, out: out, margin: l.screen.marginOf(canvas)}
	w.linesBesideMargin(words)
	w.finishMargin()
	return w.out
}

var newline = []byte("\n")

// linesBesideMargin writes lines that have been wrapped already.
func (w *wrapper) linesBesideMargin(lines []byte) {
	for line := range bytes.Lines(lines) {
		if words := bytes.TrimSuffix(line, newline); len(words) > 0 {
			w.beginLine()
			w.out = append(w.out, words...)
		} else if w.line < len(w.margin.trimmed) {
			w.out = append(w.out, w.margin.trimmed[w.line]...)
		}
		w.endLine()
	}
}

// Blocks gives paragraphs as blocks.
func Blocks(paragraphs []view.Text) []view.Block {
	blocks := make([]view.Block, len(paragraphs))
	for i, paragraph := range paragraphs {
		blocks[i] = paragraph
	}
	return blocks
}

func (s Style) appendBoard(out []byte, b *view.Board) []byte {
	return s.LayOutBoard(b.Puzzle, b.Frames[len(b.Frames)-1]).Append(out, b.Paragraphs)
}
