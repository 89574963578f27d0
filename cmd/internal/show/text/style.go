// Package text lays the game's views out as lines for one screen: paragraphs that wrap, tables,
// maps and boards, in the colours and characters that the screen has. Its output scrolls; whatever
// needs a fixed place, such as a map's walls, it draws with package cells.
package text

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/colorprofile"

	"clew/game/view"
)

// Style is what one screen can show.
type Style struct {
	// Width and Height are in characters. A Width of 0 means no wrapping.
	Width, Height int
	Colour        bool
	ASCII         bool
	ScreenReader  bool
	// Dumb means that the screen obeys no escape code.
	Dumb bool
}

// TerminalStyle reads a terminal's abilities from its environment: TERM, NO_COLOR and the locale.
func TerminalStyle(environ []string) Style {
	env := map[string]string{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		env[name] = value
	}
	// colorprofile takes any terminal that it does not know for a colour one, the DEC ones included.
	isDEC := strings.HasPrefix(env["TERM"], "vt") && !strings.HasPrefix(env["TERM"], "vte")
	hasColour := colorprofile.Env(environ) >= colorprofile.ANSI && !isDEC
	locale := strings.ToLower(cmp.Or(env["LC_ALL"], env["LC_CTYPE"], env["LANG"], "utf"))
	isDumb := env["TERM"] == "dumb"
	return Style{
		Dumb:   isDumb,
		Colour: hasColour && env["NO_COLOR"] == "" && !isDumb,
		ASCII:  isDEC || !strings.Contains(locale, "utf"),
	}
}

// With applies a player's choices, which can only take abilities away.
func (s Style) With(settings view.Settings) Style {
	s.ScreenReader = s.ScreenReader || settings.ScreenReader
	s.Colour = s.Colour && !settings.NoColour && !s.ScreenReader
	s.ASCII = s.ASCII || settings.ASCII || s.ScreenReader
	return s
}

// The sixteen basic colours follow the user's own theme, light or dark.
var colours = [...]string{
	view.Title:   "\x1b[1m",
	view.Exit:    "\x1b[36m",
	view.Thing:   "\x1b[32m",
	view.Coins:   "\x1b[33m",
	view.Danger:  "\x1b[1;31m",
	view.Good:    "\x1b[1;32m",
	view.Person:  "\x1b[35m",
	view.Command: "\x1b[1;36m",
	view.Faint:   "\x1b[2m",
}

const resetColour = "\x1b[m"

// Paint colours text for its role, where the screen has colour.
func (s Style) Paint(role view.Role, text string) string {
	if !s.Colour || role == view.Plain || text == "" {
		return text
	}
	return colours[role] + text + resetColour
}
