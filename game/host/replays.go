package host

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"clew/game/view"
	"clew/store"
	"clew/world"
	"clew/world/maze"
)

// Replay finds a player's run, in the first of the levels where they have one. It works on the caller's
// goroutine, and its error is a clause for the player.
func (h *Host) Replay(request view.Replay) (view.Run, error) {
	name := store.Name{Text: request.Player, Folded: norm.NFC.String(cases.Fold().String(request.Player))}
	var searched []string
	for _, id := range request.Levels {
		saved, err := h.saves.Run(name, id)
		switch {
		case errors.Is(err, store.ErrNoRun):
			searched = append(searched, "the "+kindOf(id)+" of "+world.DayOf(id))
			continue
		case errors.Is(err, store.ErrPartialRun):
			return view.Run{}, fmt.Errorf("%s has no replay, since %w", saved.Name, err)
		case err != nil:
			return view.Run{}, unreadableReplays(err)
		case isIgnored(saved.Name, request.Ignored):
			return view.Run{}, fmt.Errorf("you are ignoring %s", saved.Name)
		}
		run, fits := retrace(saved, h.world.Level(id))
		if !fits {
			return view.Run{}, fmt.Errorf("the run of %s cannot be shown, since its maze has changed", saved.Name)
		}
		run.Paused = request.Paused
		return run, nil
	}
	return view.Run{}, fmt.Errorf(`nobody of that name has a replay in %s; "replay" lists those who have`, strings.Join(searched, " or "))
}

// Replays lists the best few runs of each level, on the caller's goroutine.
func (h *Host) Replays(request view.Replay) ([]view.Block, error) {
	var blocks []view.Block
	var example string
	for _, id := range request.Levels {
		runs, err := h.bestRuns(id, request.Ignored, boardLength)
		if err != nil {
			return nil, unreadableReplays(err)
		}
		if len(runs) == 0 {
			continue
		}
		var scores []store.Score
		for _, run := range runs {
			scores = append(scores, store.Score{Name: run.Player, Moves: run.Moves, Assisted: run.Assisted})
		}
		blocks = append(blocks, board(runs[0].Title, scores, []string{"Moves", ""}, dailyCells)...)
		if example == "" {
			example = replayCommand(runs[0].Player, id)
		}
	}
	if blocks == nil {
		return []view.Block{view.Format("There is no run to replay yet.")}, nil
	}
	return append(blocks, view.Format("To play one, give its name, as in `{}`.", view.Span{Text: example})), nil
}

// bestRun is the one that a level's board ranks first, of those that can be replayed.
func (h *Host) bestRun(level string, ignored []string) (view.Run, bool) {
	runs, err := h.bestRuns(level, ignored, 1)
	if err != nil || len(runs) == 0 {
		return view.Run{}, false
	}
	return runs[0], true
}

func (h *Host) bestRuns(id string, ignored []string, most int) (runs []view.Run, err error) {
	level := h.world.Level(id)
	if level == nil {
		return nil, nil
	}
	// The spare ones stand in for any that are passed over.
	best, err := h.saves.BestRuns(level, most+len(ignored)+boardLength)
	if err != nil {
		return nil, err
	}
	for _, saved := range best {
		if len(runs) == most || isIgnored(saved.Name, ignored) {
			continue
		}
		if run, fits := retrace(saved, level); fits {
			runs = append(runs, run)
		}
	}
	return runs, nil
}

func isIgnored(name string, ignored []string) bool {
	return slices.Contains(ignored, strings.ToLower(name))
}

func unreadableReplays(err error) error { return fmt.Errorf("the replays cannot be read: %w", err) }

// retrace plays a run's inputs in a level, which may be nil. It reports whether they still lead to its goal.
func retrace(saved store.Run, level *world.Level) (_ view.Run, fits bool) {
	if level == nil || level.Layout != saved.Layout {
		return view.Run{}, false
	}
	run := view.Run{Player: saved.Name, Title: level.Name, Moves: saved.Moves, Assisted: saved.Assisted}
	if level.Solution == nil {
		run.Title += ", " + world.DayOf(level.ID) // a puzzle's name has its day already
		run.Maze = level.Maze
		run.Squares, fits = squaresOf(saved.Legs, level.Maze)
		return run, fits
	}
	run.Solution, run.Route = level.Solution, saved.Route
	puzzle := level.Solution.Puzzle()
	end, played := puzzle.After(saved.Route)
	return run, played == len(saved.Route) && puzzle.Solved(end)
}

func squaresOf(legs []store.Leg, m *maze.Maze) (squares []maze.Square, reachGoal bool) {
	var at maze.Square
	for _, leg := range legs {
		if !m.Floor(leg.From) {
			return nil, false
		}
		// Coming back to the square that was left is no step.
		if squares == nil || leg.From != at {
			at = leg.From
			squares = append(squares, at)
		}
		for _, way := range leg.Steps {
			if !m.Open(at, way) {
				return nil, false
			}
			at = at.Step(way)
			squares = append(squares, at)
		}
	}
	return squares, m.IsGoal(at)
}

// replayCommand is what a player types to see one run.
func replayCommand(name, level string) string {
	command := "replay " + name + " " + kindOf(level)
	if day := world.DayOf(level); day != today() {
		command += " " + day
	}
	return command
}

// kindOf is the word that tells a day's maze from its puzzle.
func kindOf(level string) string {
	if world.IsDaily(level) {
		return "maze"
	}
	return "puzzle"
}
