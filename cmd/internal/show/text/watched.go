package text

import (
	"bytes"
	"fmt"

	"clew/game/view"
)

// edgeWidth is what the line down the left of another player's game takes from the screen.
const edgeWidth = 2

// AppendWatched lays out what another player was shown, set apart from the watcher's own game.
func (s Style) AppendWatched(out []byte, player string, blocks []view.Block) []byte {
	if len(blocks) == 0 {
		return out
	}
	if s.ScreenReader {
		out = s.appendText(out, view.Format("In {}'s game:", view.Span{Text: player}))
		return s.AppendBlocks(out, WithoutDrawings(blocks))
	}
	return s.appendWithEdge(out, s.insideEdge().AppendBlocks(nil, blocks))
}

// AppendWatchedBoard draws the whole of another player's board in at most so many lines, or else gives its score in one.
func (s Style) AppendWatchedBoard(out []byte, b *view.Board, most int) []byte {
	inside := s.insideEdge()
	inside.Height = min(s.Height, most+linesRoundBoard-1) // only its title needs a line
	layout := inside.LayOutBoard(b.Puzzle, b.Frames[len(b.Frames)-1])
	isCutForRoom := inside.Height < s.Height && layout.drawing.OutOfSight() != ""
	for kept := len(b.Paragraphs); kept > 0 && !isCutForRoom; kept-- {
		if lines := layout.Append(nil, b.Paragraphs[:kept]); bytes.Count(lines, newline) <= most {
			return s.appendWithEdge(out, lines)
		}
	}
	var score view.Text
	for _, paragraph := range b.Paragraphs {
		score = append(score, paragraph...)
		score = append(score, view.Span{Text: "  "})
	}
	return s.appendWithEdge(out, []byte(inside.oneRow(score)+"\n"))
}

func (s Style) insideEdge() Style {
	if s.Width > 0 {
		s.Width = max(s.Width-edgeWidth, 1)
	}
	return s
}

func (s Style) appendWithEdge(out, lines []byte) []byte {
	edge := "│"
	if s.ASCII {
		edge = "|"
	}
	edge = s.Paint(view.Faint, edge)
	for line := range bytes.Lines(lines) {
		out = append(out, edge...)
		if len(line) > len(newline) {
			out = append(out, ' ')
		}
		out = append(out, line...)
	}
	return out
}

// WithoutDrawings is for a screen reader that is given blocks which were made for someone else's screen.
func WithoutDrawings(blocks []view.Block) (words []view.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case *view.Map:
			words = append(words, view.Format("A map is shown."))
		case *view.Board:
			at := b.Puzzle.Where(b.Frames[len(b.Frames)-1])
			words = append(words, Blocks(b.Paragraphs)...)
			words = append(words, view.Format(fmt.Sprintf("They are in row %d, column %d.", at.Row+1, at.Col+1)))
		default:
			words = append(words, block)
		}
	}
	return words
}
