package text

import (
	"bytes"

	"clew/cmd/internal/show/board"
	"clew/game/view"
	"clew/world/logic"
)

const (
	// linesRoundBoard are left for a board's title, a few words and the prompt.
	linesRoundBoard = 5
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
	space := board.Space{Colour: s.Colour, ASCII: s.ASCII}
	if s.Width > 0 {
		space.Width = max(s.Width-1, 1)
	}
	if s.Width > 0 && s.Height > 0 {
		space.Height = max(s.Height-linesRoundBoard, 1)
	}
	layout := BoardLayout{drawing: board.Fit(puzzle.Board(at), space), screen: s, words: s}
	width, _ := layout.drawing.Size()
	if left := s.Width - width - gutter; left >= minBesideBoard {
		layout.Beside = true
		layout.words.Width = left
	}
	return layout
}

// Append appends a title, the drawing, and words. The first paragraph is the title, and more blocks may follow the rest.
func (l BoardLayout) Append(out []byte, paragraphs []view.Text, more ...view.Block) []byte {
	if len(paragraphs) > 0 {
		out = l.screen.appendText(out, paragraphs[0])
		paragraphs = paragraphs[1:]
	}
	var blocks []view.Block
	if note := l.drawing.OutOfSight(); note != "" {
		blocks = append(blocks, view.Text{{Role: view.Faint, Text: note}})
	}
	for _, paragraph := range paragraphs {
		blocks = append(blocks, paragraph)
	}
	blocks = append(blocks, more...)
	if l.Beside {
		return l.appendBeside(out, blocks)
	}
	out = l.drawing.Canvas().AppendLines(out, l.screen.Colour)
	return l.words.AppendBlocks(out, blocks)
}

func (l BoardLayout) appendBeside(out []byte, blocks []view.Block) []byte {
	w := wrapper{Style: l.screen, out: out, margin: l.drawing.Canvas()}
	for line := range bytes.Lines(l.words.AppendBlocks(nil, blocks)) {
		w.beginLine()
		w.out = append(w.out, bytes.TrimSuffix(line, []byte("\n"))...)
		w.endLine()
	}
	w.finishMargin()
	return w.out
}

func (s Style) appendBoard(out []byte, b *view.Board) []byte {
	return s.LayOutBoard(b.Puzzle, b.Frames[len(b.Frames)-1]).Append(out, b.Paragraphs)
}
