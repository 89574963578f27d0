// Package search shows a breadth-first search finding the way through a logic maze: animated, as
// text, and as JSON. It serves the game's view.Search request and "clew solve" alike, and replays a player's route.
package search

import (
	"context"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/board"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
)

// Animate plays a search, and then its route. A speed of 0 picks one to suit the puzzle. It
// reports whether the viewer stayed to the end. The error is that of a write.
func Animate(ctx context.Context, t *terminal.Terminal, style text.Style, request view.Search, speed int) (bool, error) {
	return newSearch(request).animate(ctx, t, style, speed)
}

func (s search) animate(ctx context.Context, t *terminal.Terminal, style text.Style, speed int) (bool, error) {
	source := newSource(s)
	if speed == 0 {
		speed = source.startingSpeed()
	}
	err := animation.Play(ctx, t, style, source, animation.Options{Speed: speed, Paused: s.Paused})
	return source.progress() == animation.Done, err
}

// search is all that a request finds.
type search struct {
	view.Search
	puzzle *logic.Puzzle
	waves  [][]logic.Position
	route  []logic.Move
	// solvable is needed because a route from the goal itself is empty too.
	solvable bool
	// player is whose route it is, in a replay.
	player string
}

func newSearch(request view.Search) search {
	return search{
		Search:   request,
		puzzle:   request.Solution.Puzzle(),
		waves:    request.Solution.Waves(request.From),
		route:    request.Solution.Route(request.From),
		solvable: request.Solution.Left(request.From) >= 0,
	}
}

// positionsIn counts those in the first so many waves.
func (s search) positionsIn(waves int) (positions int) {
	for _, wave := range s.waves[:waves] {
		positions += len(wave)
	}
	return positions
}

// routeTraces marks the rooms that the route passes through.
func (s search) routeTraces() map[maze.Square]board.Trace {
	traces := map[maze.Square]board.Trace{}
	for _, f := range s.frames() {
		traces[s.puzzle.Where(f.At)] = board.Route
	}
	return traces
}

// waveTraces marks the rooms that the first so many waves reach.
func (s search) waveTraces(waves int) map[maze.Square]board.Trace {
	traces := map[maze.Square]board.Trace{}
	for _, wave := range s.waves[:waves] {
		for _, at := range wave {
			traces[s.puzzle.Where(at)] = board.Reached
		}
	}
	return traces
}
