package online

import (
	"bytes"
	"context"
	"fmt"
	"net/url"

	"clew/cmd/internal/lab/mazeio"
	"clew/cmd/internal/show/picture"
	"clew/cmd/internal/show/playback"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/mouse"
)

// download is a file for the page to save. It goes inside JSON, so that no browser ever shows it as this site's own.
type download struct {
	Ending string   `json:"ending"`
	Data   []byte   `json:"data"`
	Notes  []string `json:"notes"`
}

// drawPicture takes a kind of picture. It draws the run of any mouse that is named, or with "solved" a logic maze's route.
func drawPicture(ctx context.Context, query url.Values, body []byte) (download, error) {
	kind, ok := picture.KindOf("." + query.Get("kind"))
	if !ok {
		return download{}, fmt.Errorf("%q is no kind of picture: choose from png, svg and gif", query.Get("kind"))
	}
	s, err := parseDrawing(body)
	if err != nil {
		return download{}, err
	}
	var shown picture.Subject
	if s.puzzle == nil {
		shown, err = pictureOfMaze(ctx, s.maze, query["mouse"], body)
	} else {
		shown, err = pictureOfPuzzle(s.puzzle, query.Has("solved"))
	}
	if err != nil {
		return download{}, err
	}
	var file bytes.Buffer
	err = picture.Write(&file, kind, shown)
	return download{Ending: string(kind), Data: file.Bytes(), Notes: []string{}}, err
}

func pictureOfMaze(ctx context.Context, m *maze.Maze, names []string, body []byte) (picture.Subject, error) {
	mice, err := lookUpMice(names, body)
	if len(mice) == 0 {
		return picture.Subject{Maze: m}, err
	}
	replay := func(observe func(mouse.Action) bool) {
		inTime := func(a mouse.Action) bool { return ctx.Err() == nil && observe(a) }
		mice[0].Run(m, mouse.Options{Seed: randomMouseSeed, Observe: inTime})
	}
	route := playback.NewTape(ctx, m, mice[0], randomMouseSeed, 0).Result.Path
	return picture.Subject{Maze: m, Route: route, Run: replay, Runner: mice[0]}, nil
}

func pictureOfPuzzle(p *logic.Puzzle, solved bool) (picture.Subject, error) {
	if !solved {
		return picture.Subject{Puzzle: &picture.Puzzle{Puzzle: p}}, nil
	}
	solution, err := solveToShow(p)
	if err != nil {
		return picture.Subject{}, err
	}
	return picture.Subject{Puzzle: &picture.Puzzle{Puzzle: p, Route: solution.Route(p.Start()), NoRoute: solution.Par() < 0}}, nil
}

// writeMaze takes a format of maze file.
func writeMaze(_ context.Context, query url.Values, body []byte) (download, error) {
	format, err := mazefile.ParseFormat(query.Get("format"))
	if err != nil {
		return download{}, err
	}
	s, err := parseDrawing(body)
	if err != nil {
		return download{}, err
	}
	saved := download{Ending: mazeio.EndingOf(format), Notes: []string{}}
	if s.puzzle != nil && format != mazefile.Walls {
		return download{}, fmt.Errorf("the format %s cannot hold a logic maze's rule: choose walls", format)
	}
	if s.puzzle != nil {
		saved.Data = []byte(s.puzzle.String())
		return saved, nil
	}
	var file bytes.Buffer
	warnings, err := mazefile.Write("maze."+saved.Ending, &file, s.maze, format)
	saved.Data = file.Bytes()
	if format == mazefile.Num && mazeio.HasGaps(s.maze) {
		warnings = append(warnings, "the outer wall has gaps, and mms refuses such a maze: close them before saving it for mms")
	}
	for _, warning := range warnings {
		saved.Notes = append(saved.Notes, sentence(warning))
	}
	return saved, err
}
