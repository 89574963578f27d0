package mazeio

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"

	"clew/cmd/internal/lab/progress"
	"clew/cmd/internal/show/picture"
	"clew/cmd/internal/textfile"
	"clew/world/logic"
	"clew/world/mazefile"
)

// ForeseesPuzzle reports whether one of several files is a logic maze, before All comes to it.
// It cannot see into a pipe, which can be read only once.
func (in *Input) ForeseesPuzzle() bool {
	isPuzzle := func(from source) bool {
		if from.path == Standard || !mentionsRule(from.path) {
			return false
		}
		file, err := in.read(from.path)
		return err == nil && file.Puzzle != nil
	}
	return len(in.sources) > 1 && slices.ContainsFunc(in.sources, isPuzzle)
}

// mentionsRule spares reading a plain maze twice.
func mentionsRule(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	head, _ := textfile.ReadHead(path, 4096)        // a file that cannot be read is refused in its turn
	ascii := bytes.ReplaceAll(head, []byte{0}, nil) // in case it is UTF-16
	return bytes.Contains(bytes.ToLower(ascii), []byte("rule"))
}

// ForPuzzle refuses a format that would lose a logic maze's rule. A name that ends in .png asks for a picture.
func (out Output) ForPuzzle() (Output, error) {
	if out.format == mazefile.PNG && !out.formatNamed {
		out.picture = picture.PNG
	}
	keepsRule := out.format == "" || out.format == mazefile.Walls
	if out.picture == "" && !keepsRule {
		return out, fmt.Errorf("the format %s cannot hold a logic maze's rule: choose from walls, svg, gif and %s", out.format, LargePNG)
	}
	return out, nil
}

// WritePuzzle is Write for a logic maze.
func (out Output) WritePuzzle(puzzle *logic.Puzzle, bar *progress.Bar) error {
	out, err := out.ForPuzzle()
	if err != nil {
		return err
	}
	return out.deliver(bar, func(w io.Writer) error {
		if out.picture != "" {
			return picture.Write(w, out.picture, picture.Subject{Puzzle: &picture.Puzzle{Puzzle: puzzle}})
		}
		_, err := io.WriteString(w, puzzle.String())
		return err
	})
}
