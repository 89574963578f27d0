package text

import (
	"strings"

	"clew/game/view"
)

const (
	// maxTextWidth keeps lines easy to read in a very wide window.
	maxTextWidth = 100
	// minRoomWidth is the least that a room's text may be squeezed to by its map.
	minRoomWidth = 40
	// gutter is the space between columns, and between a map and its text.
	gutter = 2
)

// AppendBlocks lays blocks out as cleaned, wrapped lines, each ending in "\n".
func (s Style) AppendBlocks(out []byte, blocks []view.Block) []byte {
	wholeScreen := s
	s.Width = min(s.Width, maxTextWidth)
	for i, block := range blocks {
		switch b := block.(type) {
		case view.Text:
			out = s.appendText(out, b)
		case view.Table:
			out = s.appendTable(out, b)
		case view.Listing:
			out = s.appendListing(out, b)
		case view.Room:
			if i > 0 {
				out = append(out, '\n')
			}
			out = s.appendRoom(out, b)
		case *view.Map:
			out = s.appendMap(out, b)
		case *view.Board:
			out = wholeScreen.appendBoard(out, b)
		}
	}
	return out
}

func (s Style) appendText(out []byte, text view.Text) []byte {
	w := wrapper{Style: s, out: out}
	if isLink(text) {
		w.Width = 0 // a terminal folds it by itself, and then copies it whole
	}
	if len(text) > 0 && text[0].Role == view.Person {
		// Only the game's own words may begin a line, so that speech cannot pass for them.
		w.indent = 2
	}
	w.paragraph(text)
	return w.out
}

// isLink reports whether a paragraph is a web address, and nothing else.
func isLink(text view.Text) bool {
	if len(text) != 1 {
		return false
	}
	words := text[0].Text
	hasScheme := strings.HasPrefix(words, "http://") || strings.HasPrefix(words, "https://")
	return hasScheme && !strings.Contains(words, " ")
}

// appendRoom puts the small map on the left, where its width is known and lines need no padding.
func (s Style) appendRoom(out []byte, room view.Room) []byte {
	w := wrapper{Style: s, out: out}
	if room.Map != nil && !s.ScreenReader && s.Width > 0 {
		drawn := s.smallMap(room.Map)
		if s.Width-drawn.width-gutter >= minRoomWidth {
			w.margin = drawn
		}
	}
	for _, paragraph := range room.Paragraphs {
		w.paragraph(paragraph)
	}
	w.finishMargin()
	return w.out
}
