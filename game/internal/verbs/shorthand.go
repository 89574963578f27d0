package verbs

import "strings"

// boardShorthand holds whole lines that mean something else in a logic maze.
var boardShorthand = map[string]string{
	"u":                  "undo",
	"retry":              "reset",
	"try again":          "reset",
	"rule":               "look",
	"rules":              "look",
	"what are the rules": "look",
	"how do i play":      "look",
	"how to play":        "look",
	"solution":           "mouse",
}

// redo is the one such line that no verb stands for. Anywhere else the parser takes it for "again".
const redo = "redo"

// leastRun keeps a pair of letters, such as "ne", for the diagonal that it looks like.
const leastRun = 3

// expandShorthand gives a line of a logic maze as the parser should see it. A run such as "eesw" is those moves.
func expandShorthand(text string) string {
	line := strings.Join(strings.Fields(strings.ToLower(strings.TrimRight(text, " ?!."))), " ")
	if meant, found := boardShorthand[line]; found {
		return meant
	}
	if len(line) >= leastRun && strings.Trim(line, "neswz") == "" {
		return strings.Join(strings.Split(line, ""), ", ")
	}
	return text
}
