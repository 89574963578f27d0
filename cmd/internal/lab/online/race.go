package online

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/search"
	"clew/cmd/internal/show/wire"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/mouse"
)

// randomMouseSeed is the default of "clew solve", so that both give the same counts.
const randomMouseSeed = 0

type race struct {
	Runs     []wire.Run        `json:"runs"`
	Shortest playback.Shortest `json:"shortest"`
}

// raceMice runs each mouse of the query through a drawing.
func raceMice(ctx context.Context, query url.Values, body []byte) (race, error) {
	mice, err := lookUpMice(query["mouse"])
	if err != nil {
		return race{}, err
	}
	if len(mice) == 0 {
		return race{}, errors.New("choose a mouse or two first")
	}
	s, err := parseDrawing(body)
	if err != nil {
		return race{}, err
	}
	if s.puzzle != nil {
		return race{}, fmt.Errorf("a mouse cannot follow the rule %s", s.puzzle.Rule().Name)
	}
	result := race{Shortest: playback.ShortestOf(s.maze)}
	for _, m := range mice {
		tape := playback.NewTape(ctx, s.maze, m, randomMouseSeed, min(maxActionsPerRun, maxActionsPerRace/len(mice)))
		result.Runs = append(result.Runs, wire.RunOf(s.maze, tape))
	}
	return result, nil
}

// lookUpMice gives each mouse once, however often it is named.
func lookUpMice(names []string) (mice []mouse.Mouse, err error) {
	for _, name := range names {
		found, ok := mouse.Lookup(name)
		if !ok {
			return nil, fmt.Errorf("no mouse is called %q", name)
		}
		if !slices.ContainsFunc(mice, func(m mouse.Mouse) bool { return m.Name == found.Name }) {
			mice = append(mice, found)
		}
	}
	return mice, nil
}

type searched struct {
	Search  wire.Search  `json:"search"`
	Verdict []wire.Block `json:"verdict"`
}

// searchPuzzle takes the place of a race in a logic maze.
func searchPuzzle(_ context.Context, _ url.Values, body []byte) (searched, error) {
	s, err := parseDrawing(body)
	if err != nil {
		return searched{}, err
	}
	if s.puzzle == nil {
		return searched{}, errors.New("that is no logic maze")
	}
	solution, err := solveToShow(s.puzzle)
	if err != nil {
		return searched{}, err
	}
	request := view.Search{Solution: solution, From: s.puzzle.Start()}
	return searched{wire.SearchOf(request), wire.Blocks(search.Verdict(request))}, nil
}

func solveToShow(p *logic.Puzzle) (*logic.Solution, error) {
	solution, err := logic.Solve(p)
	if err == nil && solution.Par() > maxShownMoves {
		return nil, tooLarge("a route of %d moves is past the lab's limit of %d for a logic maze", solution.Par(), maxShownMoves)
	}
	return solution, err
}
