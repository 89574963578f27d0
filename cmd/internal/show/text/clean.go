package text

import (
	"strings"
	"unicode"
)

// Clean makes text from a player, a file or a program safe for a terminal: white
// space becomes a space, and control, bidirectional and invisible characters go.
func Clean(text string) string {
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
