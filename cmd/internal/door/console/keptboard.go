package console

import (
	"bytes"
	"slices"
	"strings"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
)

// keptBoard is the board of a logic maze, which stays just above the prompt. It decides how
// the screen is shared between the board and the latest words.
type keptBoard struct {
	board *view.Board
	at    logic.Position
	// linesAbove counts the lines of the latest words, which the board must not push off the screen.
	linesAbove int
	// aside is words that stand beside the drawing, and are printed for good when they make way for others.
	aside []view.Block
	// heldBack means that the latest words need the screen, so the board waits for a key.
	heldBack bool
}

func keep(board *view.Board) *keptBoard {
	return &keptBoard{board: board, at: board.Frames[len(board.Frames)-1]}
}

// arrange finds a place for words: above the board, beside it, or in its stead. It returns what is to be printed.
func (k *keptBoard) arrange(style text.Style, blocks []view.Block) []byte {
	words := style.AppendBlocks(nil, blocks)
	layout := style.LayOutBoard(k.board.Puzzle, k.at)
	height := style.Height - 1 // the prompt has the last line
	spare := height - countLines(layout.Append(nil, k.board.Paragraphs))
	if countLines(words) <= spare {
		if len(words) > 0 && countLines(words) < spare {
			words = append(words, '\n')
		}
		k.linesAbove = countLines(words)
		return words
	}
	canStandAside := layout.Beside && !slices.ContainsFunc(blocks, isBoard)
	if canStandAside && countLines(layout.AppendWithAside(nil, k.board.Paragraphs, blocks)) <= height {
		k.aside = blocks
		return nil
	}
	// The last of several paragraphs matters less than the sight of the board.
	if last := len(k.board.Paragraphs) - 1; last > 1 {
		if countLines(layout.Append(nil, k.board.Paragraphs[:last]))+countLines(words) <= height {
			k.linesAbove = countLines(words)
			return words
		}
	}
	k.heldBack = true
	if spare < 0 {
		// Even a whole screen would lose some of the board's own words.
		words = style.AppendBlocks(words, text.Blocks(k.board.Paragraphs))
	}
	return append(words, '\n')
}

// rows lays the board out in at most so many.
func (k *keptBoard) rows(style text.Style, most int) []string {
	var out []byte
	if k.heldBack {
		out = style.AppendBlocks(nil, []view.Block{view.Text{{Role: view.Faint, Text: "Press a key to go on."}}})
	} else {
		out = k.layOut(style, most-k.linesAbove)
	}
	rows := strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	return rows[:max(0, min(len(rows), most))]
}

// layOut comes as near to a height as it can, by leaving out the help and then the last paragraphs.
func (k *keptBoard) layOut(style text.Style, height int) []byte {
	layout := style.LayOutBoard(k.board.Puzzle, k.at)
	paragraphs := k.board.Paragraphs
	if len(k.aside) > 0 {
		return layout.AppendWithAside(nil, paragraphs, k.aside)
	}
	if layout.Beside {
		if out := layout.AppendWithAside(nil, paragraphs, text.Blocks(k.board.Help)); countLines(out) <= height {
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
