package world

import (
	"regexp"

	"clew/world/internal/tomlfile"
)

var colourPattern = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

// readColour is empty for a level that sets none.
func readColour(t *tomlfile.Table) string {
	colour := t.Text("colour")
	if colour != "" && !colourPattern.MatchString(colour) {
		t.Fault("colour", `a colour is # and six hexadecimal digits, such as "#4c8a6a", and not %q`, colour)
		return ""
	}
	return colour
}
