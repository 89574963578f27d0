package console

import (
	"context"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/search"
	"clew/cmd/internal/show/text"
	"clew/cmd/internal/show/wire"
	"clew/game/view"
)

// replay shows a player's run as a mouse's is shown, or else lists the runs that there are.
func (s *session) replay(reply *view.View, request view.Replay) error {
	if request.Player == "" || s.Replay == nil {
		return s.show(carryOut(reply, s.Replays, request))
	}
	run, err := s.Replay(request)
	if err != nil {
		return s.show(withRefusal(reply, err))
	}
	if run.Solution != nil {
		return s.mode.showMouse(reply, puzzleReplay{run})
	}
	return s.mode.showMouse(reply, mazeReplay{run})
}

// jsonReplay is a player's run. Scripts depend on these names.
type jsonReplay struct {
	Player   string   `json:"player"`
	Title    string   `json:"title"`
	Moves    int      `json:"moves"`
	Assisted bool     `json:"assisted"`
	Route    []string `json:"route"`
	// Path is for a maze: the start, and then where each entry of Route ends.
	Path [][2]int `json:"path,omitzero"`
}

// jumpName stands in a route where the player left the maze and came back.
const jumpName = "jump"

func newJSONReplay(run view.Run) *jsonReplay {
	route := search.MoveNames(run.Route)
	return &jsonReplay{Player: run.Player, Title: run.Title, Moves: run.Moves, Assisted: run.Assisted, Route: route}
}

func outingOfRun(run view.Run, verdict []view.Block) *wire.Outing {
	outing := wire.OutingOfRun(run)
	outing.Verdict = wire.Blocks(verdict)
	return outing
}

type mazeReplay struct{ run view.Run }

func (r mazeReplay) animate(ctx context.Context, t *terminal.Terminal, style text.Style) ([]byte, []view.Block, error) {
	return playback.AnimateReplay(ctx, t, style, r.run)
}

func (r mazeReplay) appendReport(ctx context.Context, out []byte, style text.Style) []byte {
	return playback.AppendReplay(ctx, out, style, r.run)
}

func (r mazeReplay) summarise(ctx context.Context) (jsonSummary, []view.Block) {
	record := newJSONReplay(r.run)
	path := playback.ReplayPath(r.run)
	record.Path = playback.Coordinates(path)
	for i, to := range path[1:] {
		name := jumpName
		if way, isStep := path[i].WayTo(to); isStep {
			name = way.String()
		}
		record.Route = append(record.Route, name)
	}
	return jsonSummary{Replay: record}, playback.MazeReplayVerdict(ctx, r.run)
}

func (r mazeReplay) outing(ctx context.Context) *wire.Outing {
	return outingOfRun(r.run, playback.MazeReplayVerdict(ctx, r.run))
}

func (r mazeReplay) describe(ctx context.Context) []view.Block {
	return playback.DescribeReplay(ctx, r.run)
}

type puzzleReplay struct{ run view.Run }

func (r puzzleReplay) animate(ctx context.Context, t *terminal.Terminal, style text.Style) ([]byte, []view.Block, error) {
	err := search.AnimateReplay(ctx, t, style, r.run)
	return nil, search.ReplayVerdict(r.run), err
}

func (r puzzleReplay) appendReport(_ context.Context, out []byte, style text.Style) []byte {
	return search.AppendReplay(out, style, r.run)
}

func (r puzzleReplay) summarise(context.Context) (jsonSummary, []view.Block) {
	return jsonSummary{Replay: newJSONReplay(r.run)}, search.ReplayVerdict(r.run)
}

func (r puzzleReplay) outing(context.Context) *wire.Outing {
	return outingOfRun(r.run, search.ReplayVerdict(r.run))
}

func (r puzzleReplay) describe(context.Context) []view.Block { return search.DescribeReplay(r.run) }
