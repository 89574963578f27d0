// Package batch holds what the commands that work through many mazes have in common.
package batch

import (
	"strings"

	"clew/cmd/internal/show/text"
)

// Cell makes text from a file or a program safe to hand to encoding/csv: a
// spreadsheet will not run it as a formula, nor a terminal as an escape code.
func Cell(value string) string {
	value = text.Clean(value)
	// A lone "-" names standard input, and is no formula.
	if start := strings.TrimSpace(value); start != "" && start != "-" && strings.ContainsAny(start[:1], "=+-@") {
		return "'" + value
	}
	return value
}
