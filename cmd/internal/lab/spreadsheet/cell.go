// Package spreadsheet makes text safe to put in a CSV file.
package spreadsheet

import (
	"strings"

	"clew/cmd/internal/show/text"
)

// Cell makes text from a file or a program safe to hand to encoding/csv: a
// spreadsheet will not run it as a formula, nor a terminal as an escape code.
func Cell(value string) string {
	value = text.Clean(value)
	if isFormula(strings.TrimSpace(value)) {
		return "'" + value
	}
	return value
}

func isFormula(value string) bool {
	// A lone "-" names standard input.
	if value == "" || value == "-" {
		return false
	}
	return strings.ContainsAny(value[:1], "=+-@")
}
