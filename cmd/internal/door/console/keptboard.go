package console

import (
	"bytes"
	"slices"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
)

// sight is a drawing and its words: a position of a logic maze, or the map of a race's course.
type sight struct {
	puzzle *logic.Puzzle
	at     logic.Position
	// chart is nil in a logic maze.
	chart *view.Map
	// The first of the paragraphs is a title. The extras follow them, and then the help, where there is room.
	paragraphs, extras, help []view.Text
}

func sightOf(board *view.Board) *sight {
	return &sight{puzzle: board.Puzzle, at: board.Frames[len(board.Frames)-1], paragraphs: board.Paragraphs, help: board.Help}
}

func (s *sight) layout(style text.Style) text.BoardLayout {
	if s.chart != nil {
		return style.LayOutChart(s.chart)
	}
	return style.LayOutBoard(s.puzzle, s.at)
}

// standsFor reports whether a block shows nothing that the sight does not.
func (s *sight) standsFor(block view.Block) bool {
	switch b := block.(type) {
	case view.Room, *view.Map:
		return s.chart != nil
	case *view.Board:
		return b.Puzzle == s.puzzle
	}
	return false
}

// keptBoard is a sight that stays just above the prompt. It decides how
// the screen is shared between the board and the latest words.
type keptBoard struct {
	*sight
	// linesAbove counts the lines of the latest words, which the board must not push off the screen.
	linesAbove int
	// aside is words that stand beside the drawing, and are printed for good when they make way for others.
	aside []view.Block
	// heldBack means that the latest words need the screen, so the board waits for a key.
	heldBack bool
	// leastRows are filled out with blanks, so that what is under the board stays still as its words change.
	leastRows, drawnRows int
}

// keep gives nil for no sight.
func keep(seen *sight) *keptBoard {
	if seen == nil {
		return nil
	}
	return &keptBoard{sight: seen}
}

// arrange finds a place for words: above the board, beside it, or in its stead. It returns what is to be printed.
func (k *keptBoard) arrange(style text.Style, blocks []view.Block) []byte {
	words := style.AppendBlocks(nil, blocks)
	layout := k.layout(style)
	height := style.Height - 1 // the prompt has the last line
	spare := height - countLines(layout.Append(nil, k.paragraphs))
	if countLines(words) <= spare {
		if len(words) > 0 && countLines(words) < spare {
			words = append(words, '\n')
		}
		k.linesAbove = countLines(words)
		return words
	}
	canStandAside := layout.Beside && !slices.ContainsFunc(blocks, isBoard)
	if canStandAside && countLines(layout.AppendWithAside(nil, k.paragraphs, blocks)) <= height {
		k.aside = blocks
		return nil
	}
	// The last of several paragraphs matters less than the sight of the board.
	if last := len(k.paragraphs) - 1; last > 1 {
		if countLines(layout.Append(nil, k.paragraphs[:last]))+countLines(words) <= height {
			k.linesAbove = countLines(words)
			return words
		}
	}
	k.heldBack = true
	if spare < 0 {
		// Even a whole screen would lose some of the board's own words.
		words = style.AppendBlocks(words, text.Blocks(k.paragraphs))
	}
	return append(words, '\n')
}

// rows lays the board out in at most so many.
func (k *keptBoard) rows(style text.Style, most int) []string {
	var out []byte
	if k.heldBack {
		out = style.AppendBlocks(nil, []view.Block{view.Text{{Role: view.Faint, Text: "Press a key to go on."}}})
	} else {
		out = k.fitTo(style, most-k.linesAbove)
		blanks := min(k.leastRows, most-k.linesAbove) - countLines(out)
		out = append(out, bytes.Repeat([]byte("\n"), max(0, blanks))...)
	}
	k.drawnRows = countLines(out)
	return firstRows(splitRows(out), most)
}

// fitTo comes as near to a height as it can, by leaving out the help and then the last paragraphs.
func (k *keptBoard) fitTo(style text.Style, height int) []byte {
	layout := k.layout(style)
	if len(k.aside) > 0 {
		return layout.AppendWithAside(nil, k.paragraphs, k.aside)
	}
	paragraphs := slices.Concat(k.paragraphs, k.extras)
	if layout.Beside {
		height = max(height, layout.Height()) // words that end level with the drawing cost nothing
		if out := layout.AppendWithAside(nil, paragraphs, text.Blocks(k.help)); countLines(out) <= height {
			return out
		}
	}
	out := layout.Append(nil, paragraphs)
	for countLines(out) > height && len(paragraphs) > 1 {
		paragraphs = paragraphs[:len(paragraphs)-1]
		out = layout.Append(nil, paragraphs)
	}
	return out
}

func countLines(out []byte) int { return bytes.Count(out, []byte("\n")) }

func isBoard(block view.Block) bool {
	_, is := block.(*view.Board)
	return is
}
