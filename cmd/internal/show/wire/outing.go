package wire

import (
	"context"

	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/search"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

// Outing is what the game's "mouse" shows: some Runs, or in a logic maze a Search.
type Outing struct {
	Paused bool `json:"paused"`
	// Race means that the runs go side by side. Otherwise a second takes over from the first.
	Race bool  `json:"race"`
	Runs []Run `json:"runs,omitzero"`
	// Squares holds a row, a column and the walls of each square that the runs touch. The rest of the maze stays unseen.
	Squares [][3]int `json:"squares,omitzero"`
	Goals   []Square `json:"goals,omitzero"`
	Search  *Search  `json:"search,omitzero"`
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
	touched := map[maze.Square]bool{}
	touch := func(square maze.Square) {
		if touched[square] || !m.Floor(square) {
			return
		}
		touched[square] = true
		outing.Squares = append(outing.Squares, [3]int{square.Row, square.Col, walledSides(m, square)})
		if m.IsGoal(square) {
			outing.Goals = append(outing.Goals, SquareOf(square))
		}
	}
	touch(m.Start())
	for _, tape := range tapes {
		outing.Runs = append(outing.Runs, RunOf(m, tape))
		for _, action := range tape.Actions {
			touch(action.Square)
		}
	}
	return outing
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
