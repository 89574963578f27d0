package online

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"clew/cmd/internal/show/wire"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
)

// subject is a maze of either kind. Puzzle is nil for a plain one, and otherwise Maze is its walls.
type subject struct {
	maze   *maze.Maze
	puzzle *logic.Puzzle
}

func subjectOfPuzzle(p *logic.Puzzle) subject { return subject{p.Walls(), p} }

// drawing is a subject as the page holds it, edits it, and sends it back. Links hold it too, so its fields must stay.
type drawing struct {
	Grid  wire.Grid     `json:"grid"`
	Thin  bool          `json:"thin"`
	Start wire.Square   `json:"start"`
	Goals []wire.Square `json:"goals"`
	// Stance is dropped by an edit.
	Stance *stance `json:"stance,omitzero"`
	// Rule and Pieces make it a logic maze.
	Rule   string       `json:"rule,omitzero"`
	Pieces []wire.Piece `json:"pieces,omitzero"`
}

// stance is how a mouse begins, as in maze.Ends.
type stance struct {
	Facing maze.Direction `json:"facing"`
	Entry  bool           `json:"entry"`
	Stated bool           `json:"stated,omitzero"`
}

var errGarbled = errors.New("that maze is garbled. If it came in a link, ask for the link again")

func drawingOf(s subject) drawing {
	ends := s.maze.Ends()
	d := drawing{Grid: wire.GridOf(s.maze), Thin: s.maze.Thin(), Start: wire.SquareOf(ends.Start), Goals: wire.Squares(ends.Goals)}
	if s.puzzle == nil {
		d.Stance = &stance{Facing: ends.Facing, Entry: ends.Entry, Stated: ends.FacingStated}
		return d
	}
	d.Rule = s.puzzle.Rule().Name
	d.Pieces = wire.BoardOf(s.puzzle, []logic.Position{s.puzzle.Start()}).Pieces
	return d
}

// parseDrawing trusts nothing in it.
func parseDrawing(body []byte) (subject, error) {
	var d drawing
	if err := json.Unmarshal(body, &d); err != nil {
		return subject{}, errGarbled
	}
	plan, err := d.plan()
	if err != nil {
		return subject{}, err
	}
	ends := maze.Ends{Start: d.Start.InMaze(), Goals: d.distinctGoals()}
	m, err := plan.Build(ends)
	if err != nil {
		return subject{}, err
	}
	if d.Rule != "" {
		return d.puzzleIn(m)
	}
	if d.Stance == nil || !d.Stance.suits(m) {
		d.Stance = stanceWhenSaved(m)
	}
	ends.Facing = d.Stance.Facing
	ends.FacingStated = d.Stance.Stated
	ends.Entry = d.Stance.Entry
	m, err = m.Plan().Build(ends)
	return subject{maze: m}, err
}

// distinctGoals drops repeats, each of which a picture would draw again.
func (d drawing) distinctGoals() (goals []maze.Square) {
	seen := map[wire.Square]bool{}
	for _, goal := range d.Goals {
		if !seen[goal] {
			goals = append(goals, goal.InMaze())
		}
		seen[goal] = true
	}
	return goals
}

// plan is the inverse of wire.GridOf. A thin wall stands if either of its rooms has it.
func (d drawing) plan() (*maze.Plan, error) {
	walls, cols := d.Grid.Walls, d.Grid.Cols
	if cols < 1 || len(walls)%cols != 0 {
		return nil, errGarbled
	}
	if err := checkSize(len(walls)/cols, cols); err != nil {
		return nil, err
	}
	plan, err := maze.NewPlan(len(walls)/cols, cols, d.Thin)
	if err != nil {
		return nil, err
	}
	for i := range len(walls) {
		square := plan.SquareAt(i)
		if walls[i] == '#' && !d.Thin {
			plan.SetSolid(square, true)
			continue
		}
		sides, err := strconv.ParseUint(walls[i:i+1], 16, 4)
		if err != nil {
			return nil, errGarbled
		}
		for _, side := range maze.Compass() {
			if d.Thin && sides&(1<<side) != 0 {
				plan.SetWall(square, side, true)
			}
		}
	}
	return plan, nil
}

func (s stance) suits(m *maze.Maze) bool {
	if s.Facing > maze.West {
		return false
	}
	return !s.Entry || m.Gap(m.Start(), s.Facing.Opposite())
}

// stanceWhenSaved asks the reader, so that an edited maze gives the counts that "clew solve" gives for its file.
func stanceWhenSaved(m *maze.Maze) *stance {
	format := mazefile.Grid
	if m.Thin() {
		format = mazefile.Walls
	}
	var saved bytes.Buffer
	_, _ = mazefile.Write("", &saved, m, format) // a format with the maze's own kind of walls cannot fail
	file, err := mazefile.Read("", &saved, mazefile.Options{Format: format})
	if err != nil {
		return &stance{}
	}
	found := &stance{Facing: file.Maze.Ends().Facing, Entry: file.Maze.Ends().Entry}
	if !found.suits(m) {
		return &stance{}
	}
	return found
}

func (d drawing) puzzleIn(walls *maze.Maze) (subject, error) {
	rule, err := logic.Lookup(d.Rule)
	if err != nil {
		return subject{}, err
	}
	if err := checkPuzzleSize(walls.Rows(), walls.Cols()); err != nil {
		return subject{}, err
	}
	var marks []logic.Mark
	for _, piece := range d.Pieces {
		mark, ok := piece.Mark()
		if !ok || !walls.Contains(mark.Square) {
			return subject{}, errGarbled
		}
		marks = append(marks, mark)
	}
	puzzle, err := logic.New(rule, walls, marks)
	if err != nil {
		return subject{}, fmt.Errorf("the rule %s does not allow this: %w", rule.Name, err)
	}
	return subjectOfPuzzle(puzzle), nil
}
