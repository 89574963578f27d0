package batch_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"clew/cmd/internal/lab/batch"
)

func TestCellIsNeitherFormulaNorEscapeCode(t *testing.T) {
	for text, want := range map[string]string{
		"maze-1.txt": "maze-1.txt", "": "", "-": "-", "=1+1": "'=1+1", "\t@SUM(A1)": "' @SUM(A1)", "\x1b+1": "'+1", "-2+3": "'-2+3",
	} {
		if got := batch.Cell(text); got != want {
			t.Errorf("Cell(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestWriteFileReplacesAFileWholeOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "maze.txt")
	for _, step := range []struct {
		text, want string
		fault      error
	}{{"first", "first", nil}, {"half", "first", errors.New("disk full")}, {"second", "second", nil}} {
		err := batch.WriteFile(path, func(w io.Writer) error {
			_, err := io.WriteString(w, step.text)
			return errors.Join(err, step.fault)
		})
		got, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(dir); !errors.Is(err, step.fault) || string(got) != step.want || len(files) != 1 {
			t.Errorf("writing %q gave %v, and left %q in %v", step.text, err, got, files)
		}
	}
}

func TestProgressAddsNothingWithoutATerminal(t *testing.T) {
	var out strings.Builder
	progress := batch.NewProgress(&out, "working", 2)
	progress.Add(1)
	_, err := io.WriteString(progress.Above(&out), "a line\n")
	if progress.Finish(); err != nil || out.String() != "a line\n" {
		t.Errorf("wrote %q, %v", &out, err)
	}
}
