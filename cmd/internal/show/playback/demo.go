// Package playback shows the built-in mice at work: animated, as text, and as JSON.
// AnimateForGame, AppendReport and Summarise carry out the game's view.Mouse request.
// They run for strangers, so each is bounded, ends with its context, and leaves no goroutine.
package playback

import (
	"context"
	"slices"
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/mouse"
)

const (
	// maxActions bounds a run in the game, and so its memory. It lets the
	// right-hand mouse through a maze of 2,001 x 2,001 squares.
	maxActions = 1 << 24
	// wrapUpTime is what a mouse gets to finish unseen, when its watcher leaves early.
	wrapUpTime = time.Second
)

// AnimateForGame plays a request in a terminal. It returns the result, as lines to
// print on the restored screen. The error is that of a write.
func AnimateForGame(ctx context.Context, t *terminal.Terminal, style text.Style, request view.Mouse) ([]byte, error) {
	s := newRace(request, true)
	defer s.stop()
	if err := animation.Play(ctx, t, style, s, animation.Options{Speed: s.pace(), Paused: request.Paused}); err != nil {
		return nil, err
	}
	defer waitTurn(ctx, request.Maze)()
	for began := time.Now(); ctx.Err() == nil && time.Since(began) < wrapUpTime; {
		if s.Advance(actionsAtOnce) == animation.Done {
			break
		}
	}
	s.stop()

	runs, size := s.runs(), t.Size()
	style.Width = size.Width
	var out []byte
	if last := runs[len(runs)-1]; len(request.Mice) == 1 {
		const wordLines = 4
		if d, whole := last.board.fit(style, size.Width, size.Height-wordLines); whole {
			out = d.Canvas(d.Whole()).AppendLines(out, style.Colour)
		}
	}
	return style.AppendBlocks(out, verdicts(request, runs, shortestWithin(ctx, request.Maze), style.ASCII)), nil
}

// AnimateForSolve plays a request for "clew solve", where no mouse takes over and no
// limit applies. A speed of 0 picks one to suit the maze. It reports whether the watcher stayed to the end.
func AnimateForSolve(ctx context.Context, t *terminal.Terminal, style text.Style, request view.Mouse, speed int) (bool, error) {
	s := newRace(request, false)
	defer s.stop()
	if speed == 0 {
		speed = s.pace()
	}
	err := animation.Play(ctx, t, style, s, animation.Options{Speed: speed, Paused: request.Paused})
	return !slices.ContainsFunc(s.lanes, func(l *lane) bool { return !l.board.finished }), err
}

// Summarise returns the "mouse" object of a JSON reply, and the same result in words.
func Summarise(ctx context.Context, request view.Mouse) (Record, []view.Block) {
	defer waitTurn(ctx, request.Maze)()
	runs, shortest := runAll(ctx, request, false), shortestWithin(ctx, request.Maze)
	records := make([]Record, len(runs))
	for i, r := range runs {
		records[i] = NewRecord(request.File, request.Format, request.Maze, r.mouse, r.result, shortest)
	}
	if len(request.Mice) > 1 {
		records[0].Rival = &records[1]
	} else if len(runs) > 1 {
		records[0].Takeover = &records[1]
	}
	return records[0], verdicts(request, runs, shortest, false)
}

// run is one mouse's attempt at a request.
type run struct {
	mouse  mouse.Mouse
	result mouse.Result
	board  *board
	// trace holds the first actions, marks apart, and traced counts them all.
	trace  []string
	traced int
}

func miceOf(request view.Mouse) []mouse.Mouse {
	var mice []mouse.Mouse
	for _, name := range request.Mice {
		if m, ok := mouse.Lookup(name); ok {
			mice = append(mice, m)
		}
	}
	if len(mice) == 0 {
		return []mouse.Mouse{mouse.RightHand()}
	}
	return mice
}

// handsOver reports whether Trémaux's mouse takes over after this run.
func (r *run) handsOver(request view.Mouse) bool {
	return len(request.Mice) <= 1 && r.mouse.Name == mouse.RightHand().Name && r.result.Outcome == mouse.Lost
}

// runAll runs a request unseen. Boards, traces and paths are kept only for a report.
func runAll(ctx context.Context, request view.Mouse, report bool) []*run {
	var runs []*run
	for mice := miceOf(request); len(mice) > 0; mice = mice[1:] {
		r, actions := &run{mouse: mice[0]}, 0
		if report {
			r.board = newBoard(request.Maze, r.mouse)
		}
		r.result = r.mouse.Run(request.Maze, mouse.Options{Seed: request.Seed, Path: report, Observe: func(a mouse.Action) bool {
			if report {
				r.note(a)
			}
			actions++
			return actions < maxActions && (actions%checkEvery != 0 || ctx.Err() == nil)
		}})
		if report {
			r.board.finish(r.result)
		}
		if runs = append(runs, r); r.handsOver(request) {
			mice = append(mice, mouse.Tremaux())
		}
	}
	return runs
}

// checkEvery is how many turns of a tight loop go by between looks at its context.
const checkEvery = 1 << 12
