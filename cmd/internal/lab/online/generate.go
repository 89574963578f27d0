package online

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"strconv"

	"clew/world/generate"
	"clew/world/logic"
)

// generateMaze makes what "clew gen" does. Links hold its query, so the names in that must stay.
func generateMaze(_ context.Context, query url.Values, _ []byte) (study, error) {
	makeSubject := makePlainMaze
	if query.Get("rules") != "" {
		makeSubject = makePuzzle
	}
	seed, err := wholeNumber(query, "seed", 0, math.MaxUint64)
	if err != nil {
		return study{}, err
	}
	s, err := makeSubject(query, seed)
	if err != nil {
		return study{}, err
	}
	return studyOf(s)
}

func makePlainMaze(query url.Values, seed uint64) (subject, error) {
	rows, rowsErr := wholeNumber(query, "rows", 1, maxGeneratedSide)
	cols, colsErr := wholeNumber(query, "cols", 1, maxGeneratedSide)
	loops, loopsErr := wholeNumber(query, "loops", 0, 100)
	if err := cmp.Or(rowsErr, colsErr, loopsErr); err != nil {
		return subject{}, err
	}
	m, err := generate.Maze(generate.Options{Algorithm: query.Get("algo"), Rows: int(rows), Cols: int(cols), Seed: seed, Loops: int(loops)})
	if err != nil {
		return subject{}, err
	}
	switch query.Get("walls") {
	case "", "thin":
		return subject{maze: m}, nil
	case "blocks":
		m, err = m.Squares()
		return subject{maze: m}, err
	}
	return subject{}, errors.New("walls are thin or blocks")
}

// makePuzzle leaves the size to the rule, since the search at any other can be long and can fail.
func makePuzzle(query url.Values, seed uint64) (subject, error) {
	rule, err := logic.Lookup(query.Get("rules"))
	if err != nil {
		return subject{}, err
	}
	solution, err := logic.Generate(logic.Options{Rule: rule, Difficulty: logic.Difficulty(query.Get("difficulty")), Seed: seed})
	if err != nil {
		return subject{}, err
	}
	return subjectOfPuzzle(solution.Puzzle()), nil
}

// wholeNumber takes one that is left out for 0.
func wholeNumber(query url.Values, name string, least, most uint64) (uint64, error) {
	number, err := strconv.ParseUint(cmp.Or(query.Get(name), "0"), 10, 64)
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %q", name, least, most, query.Get(name))
	}
	return number, nil
}
