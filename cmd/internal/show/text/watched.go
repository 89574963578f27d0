package text

import (
	"bytes"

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
		return s.AppendBlocks(out, blocks)
	}
	return s.appendWithEdge(out, s.insideEdge().AppendBlocks(nil, blocks))
}

// AppendWatchedBoard draws another player's board and its paragraphs in at most so many lines.
// Where those are too few, it gives as much of the paragraphs as fits on one.
func (s Style) AppendWatchedBoard(out []byte, layOut func(Style) BoardLayout, paragraphs []view.Text, most int) []byte {
	inside := s.insideEdge()
	inside.Height = max(1, min(s.Height, most+1)) // a layout leaves a line for the prompt
	layout := layOut(inside)
	isCramped := most < s.Height/2 && layout.drawing.OutOfSight() != ""
	for kept := len(paragraphs); kept > 0 && !isCramped; kept-- {
		if lines := layout.Append(nil, paragraphs[:kept]); bytes.Count(lines, newline) <= most {
			return s.appendWithEdge(out, lines)
		}
	}
	var score view.Text
	for _, paragraph := range paragraphs {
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
