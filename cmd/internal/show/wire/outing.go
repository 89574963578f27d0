package wire

import (
	"context"

	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/search"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

// Outing is what the game's "mouse" shows: some Runs, or in a logic maze a Search. For "replay" it holds a Replay.
type Outing struct {
	Paused bool `json:"paused"`
	// Race means that the runs go side by side. Otherwise a second takes over from the first.
	Race bool  `json:"race"`
	Runs []Run `json:"runs,omitzero"`
	// Squares holds a row, a column and the walls of each square that the runs touch. The rest of the maze stays unseen.
	Squares [][3]int `json:"squares,omitzero"`
	Goals   []Square `json:"goals,omitzero"`
	Search  *Search  `json:"search,omitzero"`
	Replay  *Replay  `json:"replay,omitzero"`
	// Verdict is for when it has been watched.
	Verdict []Block `json:"verdict"`
}

// mostActionsSent is of each run. At about 18 bytes each, it takes a mouse through a maze of 50 x 50 rooms.
const mostActionsSent = 20_000

// OutingOf runs the mice of a request.
func OutingOf(ctx context.Context, request view.Mouse) *Outing {
	tapes, verdict := playback.TapeForGame(ctx, request, mostActionsSent)
	m := request.Maze
	outing := &Outing{Paused: request.Paused, Race: len(request.Mice) > 1, Verdict: Blocks(verdict)}
	touched := []maze.Square{m.Start()}
	for _, tape := range tapes {
		outing.Runs = append(outing.Runs, RunOf(m, tape))
		for _, action := range tape.Actions {
			touched = append(touched, action.Square)
		}
	}
	outing.reveal(m, touched)
	return outing
}

// reveal gives the page the walls of some squares, each once, and the goals among them.
func (o *Outing) reveal(m *maze.Maze, squares []maze.Square) {
	given := map[maze.Square]bool{}
	for _, square := range squares {
		if given[square] || !m.Floor(square) {
			continue
		}
		given[square] = true
		o.Squares = append(o.Squares, [3]int{square.Row, square.Col, walledSides(m, square)})
		if m.IsGoal(square) {
			o.Goals = append(o.Goals, SquareOf(square))
		}
	}
}

// OutingOfSearch searches a logic maze.
func OutingOfSearch(request view.Search) *Outing {
	return &Outing{Paused: request.Paused, Search: new(SearchOf(request)), Verdict: Blocks(search.Verdict(request))}
}

// Mouse is one that can be chosen.
type Mouse struct {
	Name string `json:"name"`
	How  string `json:"how"`
}

// Mice lists them all.
func Mice() []Mouse {
	return each(mouse.All(), func(m mouse.Mouse) Mouse { return Mouse{Name: m.Name, How: m.How} })
}
