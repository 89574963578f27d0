package worksheet

import (
	"fmt"
	"path/filepath"
	"slices"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/picture"
	"clew/cmd/internal/show/text"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/mouse"
)

// A problem is one maze of a worksheet, with its answer.
type problem struct {
	number int
	path   string
	// source is the seed or the file's name, by which the maze can be found again.
	source string
	// walls is the maze as it is drawn.
	walls *maze.Maze
	// puzzle and moves are nil for a plain maze.
	puzzle *logic.Puzzle
	moves  []logic.Move
	// shortest is the length of a best route, if there is one.
	shortest int
	hasRoute bool
	drawings map[part]picture.Print
}

// A part is a run of pages.
type part int

const (
	questions part = iota
	answers
)

func readProblems(in *mazeio.Input, options Options) ([]*problem, error) {
	if in.Count() > maxMazes {
		return nil, fmt.Errorf("%d files are past the limit of %d for one worksheet", in.Count(), maxMazes)
	}
	bar := in.StartProgress("solving", in.Count())
	defer bar.Finish()
	var problems []*problem
	for file := range in.All() {
		bar.Add(1)
		p, err := newProblem(file, options)
		if err != nil {
			in.Refuse(fmt.Errorf("%s: %w", file.Name, err))
			continue
		}
		p.number = len(problems) + 1
		p.source = printable(in, file.Name, sourceOf(file.Name))
		switch {
		case len(p.walls.Ends().Goals) == 0:
			in.Note(file.Name, fmt.Sprintf("warning: maze %d has no goal to draw: name one with --goal", p.number))
		case !p.hasRoute:
			in.Note(file.Name, fmt.Sprintf("maze %d has no route, which only the answer key says", p.number))
		}
		problems = append(problems, p)
	}
	return problems, in.Err()
}

func sourceOf(path string) string {
	if seed, found := mazeio.SeedOf(path); found {
		return fmt.Sprintf("seed %d", seed)
	}
	if path == mazeio.Standard {
		return ""
	}
	return filepath.Base(path)
}

func newProblem(file *mazefile.File, options Options) (*problem, error) {
	p := &problem{path: file.Name, walls: file.Maze, puzzle: file.Puzzle}
	if !options.KeepSquares {
		p.walls = withThinWalls(file.Maze)
	}
	// This comes before solving, so that a huge maze is refused at once, and is not kept.
	if err := p.checkFitsPaper(options.Paper); err != nil {
		return nil, err
	}
	if p.puzzle != nil {
		return p, p.solvePuzzle()
	}
	p.solveMaze()
	return p, nil
}

// withThinWalls spares ink and doubles the room for a pencil, where that leaves the maze and its ends as they are.
func withThinWalls(m *maze.Maze) *maze.Maze {
	isBetweenRooms := func(s maze.Square) bool {
		isOnBorder := s.Row == 0 || s.Col == 0 || s.Row == m.Rows()-1 || s.Col == m.Cols()-1
		return !isOnBorder && (s.Row%2 == 0 || s.Col%2 == 0)
	}
	if isBetweenRooms(m.Start()) || slices.ContainsFunc(m.Ends().Goals, isBetweenRooms) {
		return m
	}
	thin, err := m.Rooms()
	if err != nil || thin.IsGoal(thin.Start()) {
		return m
	}
	return thin
}

func (p *problem) solveMaze() {
	breadthFirst, _ := mouse.Lookup("queue")
	result := breadthFirst.Run(p.walls, mouse.Options{Path: true})
	p.hasRoute = result.Solved()
	p.shortest = len(result.Path) - 1
	p.drawings = map[part]picture.Print{
		questions: picture.NewPrint(picture.Subject{Maze: p.walls}),
		answers:   picture.NewPrint(picture.Subject{Maze: p.walls, Route: result.Path}),
	}
}

func (p *problem) solvePuzzle() error {
	solution, err := logic.Solve(p.puzzle)
	if err != nil {
		return err
	}
	p.moves = solution.Route(p.puzzle.Start())
	p.shortest = solution.Par()
	p.hasRoute = p.shortest >= 0
	p.drawings = map[part]picture.Print{
		questions: picture.NewPrint(picture.Subject{Puzzle: &picture.Puzzle{Puzzle: p.puzzle}}),
		answers:   picture.NewPrint(picture.Subject{Puzzle: &picture.Puzzle{Puzzle: p.puzzle, Route: p.moves}}),
	}
	return nil
}

// heading goes above the maze, and is the same whether or not it has a route.
func (p *problem) heading() string {
	if p.puzzle == nil {
		return fmt.Sprintf("Maze %d", p.number)
	}
	return fmt.Sprintf("Maze %d: %s", p.number, p.puzzle.Rule().Name)
}

// verdict goes below the maze in the key.
func (p *problem) verdict() string {
	if !p.hasRoute {
		return "There is no route."
	}
	return "A shortest route: " + text.Count(p.shortest, "move") + "."
}
