package text

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"clew/game/view"
)

// Clean makes text from a player, a file or a program safe for a terminal: white
// space becomes a space, and control, bidirectional and invisible characters go.
func Clean(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
			return r
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, text)
}

// spanText gives the characters to show for span i. Without colour, quotes are what marks a command.
func (s Style) spanText(text view.Text, i int) string {
	words := s.showable(text[i].Text)
	if s.Colour || text[i].Role != view.Command {
		return words
	}
	if i == 0 || text[i-1].Role != view.Command {
		words = `"` + words
	}
	if i == len(text)-1 || text[i+1].Role != view.Command {
		words += `"`
	}
	return words
}

// showable is Clean, in plain letters where the player asked for ASCII. A screen reader can speak any.
func (s Style) showable(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	text = Clean(text)
	if s.ASCII && !s.ScreenReader {
		return toASCII(text)
	}
	return text
}

// toASCII drops accents, and puts a question mark for any other character that ASCII lacks.
func toASCII(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= '~':
			return r
		case r >= '\u0300' && r <= '\u036f': // accents, now apart from their letters
			return -1
		}
		return '?'
	}, norm.NFKD.String(text))
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// width is the columns that clean text takes up.
func width(text string) int {
	if isPrintableASCII(text) {
		return len(text)
	}
	return ansi.StringWidth(text)
}
