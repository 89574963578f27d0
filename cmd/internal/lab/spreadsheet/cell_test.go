package spreadsheet_test

import (
	"testing"

	"clew/cmd/internal/lab/spreadsheet"
)

func TestCellIsNeitherFormulaNorEscapeCode(t *testing.T) {
	for text, want := range map[string]string{
		"maze-1.txt": "maze-1.txt",
		"":           "",
		"-":          "-",
		"=1+1":       "'=1+1",
		"\t@SUM(A1)": "' @SUM(A1)",
		"\x1b+1":     "'+1",
		"-2+3":       "'-2+3",
	} {
		if got := spreadsheet.Cell(text); got != want {
			t.Errorf("Cell(%q) = %q, want %q", text, got, want)
		}
	}
}
