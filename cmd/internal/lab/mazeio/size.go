package mazeio

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"clew/cmd/internal/lab/memory"
	"clew/cmd/internal/show/picture"
	"clew/world/maze"
	"clew/world/mazefile"
)

// The bytes a square that are sure to be needed after reading, beside the maze's own one.
const (
	// toolWork is two searches at once.
	toolWork = 0.3
	// gameWork is a level's signs, and the search that lays them.
	gameWork = 0.7
	// worldWork adds the proof that a level can be finished.
	worldWork = gameWork + 1
)

// Input past these may be slow, and may run out of memory later on.
const (
	manyFiles   = 100
	manySquares = 2_000_000
	manyBytes   = 16_000_000
)

func (in *Input) work() float64 {
	if in.ForGame {
		return gameWork
	}
	return toolWork
}

// admit is asked before a file takes memory. Work is in bytes a square.
func (in *Input) admit(name string, need mazefile.Need, work float64) error {
	squares := int64(need.Rows) * int64(need.Cols)
	what := describe(need)
	if in.MaxSquares > 0 && uint64(squares) > in.MaxSquares {
		return fmt.Errorf("%s is past the limit of %d set by --max-squares or CLEW_MAX_SQUARES: raise that to %d, or use a smaller maze",
			what, in.MaxSquares, squares)
	}
	bytes := need.Bytes
	if !need.Pixels {
		bytes += int64(work * float64(in.keptSquares+squares))
	}
	if err := memory.Check(what, bytes); err != nil {
		return err
	}
	if in.keptSquares+squares >= manySquares || need.Bytes >= manyBytes {
		in.bar.Explain(name + ", " + what)
		in.watchMemory(name + ": " + what)
	}
	return nil
}

func describe(need mazefile.Need) string {
	switch {
	case need.Pixels:
		return fmt.Sprintf("a picture of %d x %d pixels", need.Rows, need.Cols)
	case need.Rows == 0:
		return "a large file"
	}
	return fmt.Sprintf("a maze of %d x %d squares", need.Rows, need.Cols)
}

// watchMemory ends the program with a reason, where Go would soon end it with a trace.
// A mouse's memory follows its walk, so no size can foretell it.
func (in *Input) watchMemory(subject string) {
	in.Close()
	ctx, stop := context.WithCancel(context.Background())
	in.stopWatching = stop
	stderr := in.stderr
	go func() {
		if err := memory.Watch(ctx); err != nil {
			note(stderr, subject, err.Error())
			os.Exit(2)
		}
	}()
}

// Close ends the watch on memory, for a command that lives on once its mazes are loaded.
func (in *Input) Close() {
	if in.stopWatching != nil {
		in.stopWatching()
	}
}

// World gives the files of a world's folder, with the same limits on its mazes. Call StartProgress first.
func (in *Input) World(folder string) fs.FS { return worldFiles{os.DirFS(folder).(fs.StatFS), in} }

type worldFiles struct {
	fs.StatFS
	in *Input
}

// AdmitMaze is what mazefile.ReadFS looks for.
func (w worldFiles) AdmitMaze(name string, need mazefile.Need) error {
	return w.in.admit(name, need, worldWork)
}

// BytesToWrite is about how many bytes it takes to write a maze of this size, beside the maze.
func (out Output) BytesToWrite(rows, cols int, thin bool) int64 {
	squares, solidCopy := int64(rows)*int64(cols), int64(0)
	if thin {
		squares = int64(2*rows+1) * int64(2*cols+1)
		solidCopy = squares
	}
	switch {
	case out.picture == picture.GIF:
		return solidCopy + 3*squares
	case out.picture == picture.PNG, out.format == mazefile.PNG:
		return solidCopy + squares + squares/2 // the pixels, and their compressed form
	case !slices.Contains([]mazefile.Format{mazefile.Walls, mazefile.Box, mazefile.Num, mazefile.Maz}, out.format):
		return solidCopy
	case thin:
		return 0
	}
	return squares / 4
}

func (out Output) checkRoom(m *maze.Maze, besides int64) error {
	what := fmt.Sprintf("%s: writing a maze of %d x %d squares", out.path, m.Rows(), m.Cols())
	return memory.Check(what, out.BytesToWrite(m.Rows(), m.Cols(), m.Thin())+besides)
}

// checkRoomToDraw refuses a picture of a mouse's run that would not fit in memory.
func checkRoomToDraw(path string, m *maze.Maze) error {
	const replayWork = 2
	kind, _ := picture.KindOf(path)
	return Output{path: path, picture: kind}.checkRoom(m, replayWork*int64(m.Rows())*int64(m.Cols()))
}
