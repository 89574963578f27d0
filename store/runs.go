package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"clew/world"
	"clew/world/logic"
	"clew/world/maze"
)

// Run is a finished run of a day's maze or puzzle.
type Run struct {
	Name     string
	Layout   int64
	Moves    int
	Assisted bool
	// Legs is for a maze, and has one for each time that the player came in. Route is for a puzzle.
	Legs  []Leg
	Route []logic.Move
}

// Leg is an arrival in a maze, and the steps that followed it.
type Leg struct {
	From  maze.Square
	Steps []maze.Direction
}

// Errors of finding a run.
var (
	ErrNoRun      = errors.New("there is no such run")
	ErrPartialRun = errors.New("the run was not recorded whole")
)

// runRow is a Run as it is saved.
type runRow struct {
	Run
	steps  int
	inputs string
}

const runColumns = "layout, moves, assisted, steps, inputs"

func (r *runRow) fields() (*string, []any) {
	return &r.Name, []any{&r.Layout, &r.Moves, &r.Assisted, &r.steps, &r.inputs}
}

// Run finds a player's finished run of a level, unless they are banned. The error is ErrNoRun if there is none,
// and ErrPartialRun if it was too long or its beginning was never saved.
func (s *Store) Run(name Name, level string) (Run, error) {
	const query = `SELECT name, ` + runColumns + ` FROM accounts JOIN runs ON player = id
		WHERE folded = ? AND day = ? AND level = ? AND finished AND NOT banned`
	var row runRow
	spelling, rest := row.fields()
	err := s.read.QueryRow(query, name.folded(), world.DayOf(level), level).Scan(append([]any{spelling}, rest...)...)
	if errors.Is(err, sql.ErrNoRows) {
		return Run{}, ErrNoRun
	}
	if err != nil {
		return Run{}, err
	}
	return row.decode(level)
}

// bestRunsQuery ranks the runs of the level ?2 as its board does, of those that are whole and were made in the layout ?1.
const bestRunsQuery = selectName + runColumns + ` FROM runs JOIN accounts ON id = player
	WHERE level = ?2 AND finished AND layout = ?1 AND steps <= ?3 AND inputs GLOB ?4 AND NOT banned AND ` + notScouted + `
	ORDER BY assisted, moves, player`

// BestRuns reads the top of a level's board, of the runs that can be replayed in it.
func (s *Store) BestRuns(level *world.Level, top int) ([]Run, error) {
	wholeInputs := "*"
	if world.IsDaily(level.ID) {
		wholeInputs = arrivalMark + "*"
	}
	var rows []runRow
	err := s.readScores(func(tx *sql.Tx) error {
		return readBoard(tx, &rows, top, bestRunsQuery, level.Layout, level.ID, maxRunSteps, wholeInputs)
	})
	if err != nil {
		return nil, err
	}
	var runs []Run
	for _, row := range rows {
		if run, err := row.decode(level.ID); err == nil {
			runs = append(runs, run)
		}
	}
	return runs, nil
}

func (r runRow) decode(level string) (_ Run, err error) {
	if r.steps > maxRunSteps {
		return r.Run, fmt.Errorf("%w: it has more than %d steps", ErrPartialRun, maxRunSteps)
	}
	if world.IsDaily(level) {
		r.Legs, err = decodeLegs(r.inputs)
	} else {
		r.Route, err = decodeMoves[logic.Move](r.inputs, world.MoveLetters)
	}
	return r.Run, err
}

func decodeLegs(inputs string) (legs []Leg, err error) {
	inputs, beginsWithArrival := strings.CutPrefix(inputs, arrivalMark)
	if !beginsWithArrival {
		return nil, ErrPartialRun
	}
	for text := range strings.SplitSeq(inputs, arrivalMark) {
		square, letters, _ := strings.Cut(text, " ")
		var leg Leg
		leg.From, err = maze.ParseSquare(square)
		if err != nil {
			return nil, ErrPartialRun
		}
		leg.Steps, err = decodeMoves[maze.Direction](letters, world.MoveLetters[:logic.Wait])
		if err != nil {
			return nil, err
		}
		legs = append(legs, leg)
	}
	return legs, nil
}

// decodeMoves gives each letter's place in an alphabet.
func decodeMoves[M logic.Move | maze.Direction](letters, alphabet string) (moves []M, err error) {
	for _, letter := range letters {
		place := strings.IndexRune(alphabet, letter)
		if place < 0 {
			return nil, ErrPartialRun
		}
		moves = append(moves, M(place))
	}
	return moves, nil
}
