package solve

import (
	"context"
	"fmt"
	"strconv"

	"clew/cmd/internal/show/search"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
)

// A puzzleRun is the search of one logic maze, which takes the place of every mouse's run.
type puzzleRun struct {
	file    *mazefile.File
	request view.Search
	record  search.Record
}

func (r puzzleRun) route() []logic.Move { return r.request.Solution.Route(r.request.From) }

func (r puzzleRun) path() []maze.Square { return search.Path(r.request) }

func (r puzzleRun) shortestOr(none string) string {
	if !r.record.Solved {
		return none
	}
	return strconv.Itoa(r.record.Moves)
}

func (s *solver) solvePuzzle(ctx context.Context, file *mazefile.File) error {
	defer s.bar.Add(len(s.options.Mice))
	if s.options.MiceNamed {
		s.in.Note(file.Name, "a mouse cannot follow the rule "+file.Puzzle.Rule().Name+", so a search finds the route instead")
	}
	solution, err := logic.Solve(file.Puzzle)
	if err != nil {
		s.in.Refuse(fmt.Errorf("%s: %w", file.Name, err))
		return nil
	}
	request := view.Search{
		Title:    text.Clean(file.Name),
		File:     file.Name,
		Solution: solution,
		From:     file.Puzzle.Start(),
		Paused:   s.options.StartPaused,
	}
	if s.watching {
		if err := s.animateSearch(ctx, request); err != nil {
			return err
		}
	}
	r := puzzleRun{file: file, request: request, record: search.NewRecord(request)}
	if s.pictures != nil {
		s.pictures.savePuzzle(r)
	}
	s.report.addPuzzle(r)
	if !r.record.Solved {
		s.allSolved = false
	}
	return s.out.Flush()
}
