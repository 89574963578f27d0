// Package playback shows a mouse's run, or replays a player's: animated, as text, and as JSON. It decides what
// is drawn and said. Package animation keeps the time and takes the keys, and package picture
// draws runs as image files.
//
// AnimateForGame, AppendReport, Describe, Summarise and TapeForGame carry out the game's view.Mouse request.
// They run for strangers, so each is bounded, keeps to the pace of its context and ends with it, and leaves no goroutine.
package playback

import (
	"context"
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/lobby/pace"
	"clew/cmd/internal/show/animation"
	"clew/cmd/internal/show/text"
	"clew/game/view"
)

// AnimateForGame plays a request in a terminal. It returns the result, as a drawing that may
// be empty and as words, to print on the restored screen. The error is that of a write.
func AnimateForGame(ctx context.Context, t *terminal.Terminal, style text.Style, request view.Mouse) ([]byte, []view.Block, error) {
	track := newTrack(request, forGame)
	drawing, err := track.playForGame(ctx, t, style)
	if err != nil {
		return nil, nil, err
	}
	release := takeSlot(ctx, request.Maze)
	defer release()
	return drawing, verdicts(request, track.runs(), shortestWithin(ctx, request.Maze), style.ASCII), nil
}

// playForGame plays a track to its result. It returns a drawing of that, if there is one lane and the screen holds it.
func (t *track) playForGame(ctx context.Context, term *terminal.Terminal, style text.Style) ([]byte, error) {
	const verdictLines = 4
	defer t.stop()
	options := animation.Options{Speed: t.startingSpeed(), Paused: t.request.Paused}
	if err := animation.Play(ctx, term, style, t, options); err != nil {
		return nil, err
	}
	release := takeSlot(ctx, t.request.Maze)
	defer release()
	t.finishUnseen(ctx)

	size := term.Size()
	drawing, whole := t.lanes[0].board.fit(style, size.Width, size.Height-verdictLines)
	if !whole || len(t.lanes) > 1 {
		return nil, nil
	}
	return drawing.Canvas(drawing.Whole()).AppendLines(nil, style.Colour), nil
}

// finishUnseen gives the mice a moment to reach a result, when their viewer has left early.
func (t *track) finishUnseen(ctx context.Context) {
	defer t.stop()
	deadline := time.Now().Add(time.Second)
	for ctx.Err() == nil && time.Now().Before(deadline) {
		pace.MeterOf(ctx).Rest(ctx)
		progress := t.Advance(actionsAtOnce)
		if progress == animation.Done {
			return
		}
	}
}

// AnimateForSolve plays a request for "clew solve", where no mouse takes over and no limit
// applies. A speed of 0 picks one to suit the maze. It reports whether the viewer stayed to the end.
func AnimateForSolve(ctx context.Context, t *terminal.Terminal, style text.Style, request view.Mouse, speed int) (bool, error) {
	track := newTrack(request, forSolve)
	defer track.stop()
	if speed == 0 {
		speed = track.startingSpeed()
	}
	err := animation.Play(ctx, t, style, track, animation.Options{Speed: speed, Paused: request.Paused})
	return track.finished(), err
}

// Summarise returns the "mouse" object of a JSON reply, and the same result in words.
func Summarise(ctx context.Context, request view.Mouse) (Record, []view.Block) {
	release := takeSlot(ctx, request.Maze)
	defer release()
	runs := runAll(ctx, request, resultOnly)
	shortest := shortestWithin(ctx, request.Maze)
	records := make([]Record, len(runs))
	for i, r := range runs {
		records[i] = NewRecord(request.File, request.Format, request.Maze, r.walker.Mouse, r.result, shortest)
	}
	switch {
	case isRace(request):
		records[0].Rival = &records[1]
	case len(runs) > 1:
		records[0].Takeover = &records[1]
	}
	return records[0], verdicts(request, runs, shortest, false)
}
