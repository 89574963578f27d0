package progress_test

import (
	"io"
	"strings"
	"testing"

	"clew/cmd/internal/lab/progress"
)

func TestBarAddsNothingWithoutATerminal(t *testing.T) {
	var out strings.Builder
	bar := progress.Start(&out, "working", 2)
	bar.Add(1)
	_, err := io.WriteString(bar.Above(&out), "a line\n")
	bar.Finish()
	if err != nil || out.String() != "a line\n" {
		t.Errorf("wrote %q, %v", &out, err)
	}
}
