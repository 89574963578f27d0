package playback

import (
	"context"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/maze"
)

// AnimateReplay is AnimateForGame for a player's run of a maze.
func AnimateReplay(ctx context.Context, t *terminal.Terminal, style text.Style, replay view.Run) ([]byte, []view.Block, error) {
	drawing, err := newReplayTrack(replay).playForGame(ctx, t, style)
	return drawing, MazeReplayVerdict(ctx, replay), err
}

func newReplayTrack(replay view.Run) *track {
	request := view.Mouse{Title: replay.Title, Maze: replay.Maze, Paused: replay.Paused}
	only := newLane(request, walker{replay: &replay}, forGame)
	return &track{request: request, purpose: forGame, lanes: []*lane{only}}
}

// AppendReplay is AppendReport for a player's run of a maze.
func AppendReplay(ctx context.Context, out []byte, style text.Style, replay view.Run) []byte {
	if !style.ScreenReader {
		r := runOne(ctx, view.Mouse{Maze: replay.Maze}, walker{replay: &replay}, withReport)
		out = r.board.appendDrawing(out, style)
	}
	return style.AppendBlocks(out, DescribeReplay(ctx, replay))
}

// DescribeReplay gives every move of a player's run of a maze, and its result, in words alone.
func DescribeReplay(ctx context.Context, replay view.Run) []view.Block {
	return append(routeInWords(ReplayPath(replay)), MazeReplayVerdict(ctx, replay)...)
}

// ReplayPath is the start of a maze, and then where each of a player's steps and jumps ended.
func ReplayPath(replay view.Run) []maze.Square {
	path := []maze.Square{replay.Maze.Start()}
	for _, action := range actionsOf(replay) {
		path = append(path, action.Square)
	}
	return path
}

// MazeReplayVerdict is the ReplayVerdict of a run in a maze.
func MazeReplayVerdict(ctx context.Context, replay view.Run) []view.Block {
	return ReplayVerdict(replay, shortestWithin(ctx, replay.Maze).moves)
}

// ReplayVerdict sets a player's moves beside the fewest that are possible, which is 0 where that is not known.
func ReplayVerdict(replay view.Run, fewest int) []view.Block {
	help := ""
	if replay.Assisted {
		help = ", with help"
	}
	comparison := ""
	switch {
	case replay.Moves == fewest:
		comparison = " No route is shorter."
	case fewest > 0:
		comparison = " The shortest route is " + text.Count(fewest, "move") + "."
	}
	player := view.Span{Role: view.Person, Text: replay.Player}
	moves := view.Span{Role: view.Good, Text: text.Count(replay.Moves, "move")}
	return []view.Block{view.Format("{} took {}"+help+" ({})."+comparison, player, moves, view.Span{Text: replay.Title})}
}
