package console

import (
	"context"
	"encoding/json"

	"clew/cmd/internal/door/terminal"
	"clew/cmd/internal/show/playback"
	"clew/cmd/internal/show/search"
	"clew/cmd/internal/show/text"
	"clew/cmd/internal/show/wire"
	"clew/game/view"
)

// A solver is what "mouse" shows at work: a mouse's run, or in a logic maze a search. A replay is one too.
type solver interface {
	// animate returns a drawing, which may be empty, and words, to leave on the restored screen.
	animate(context.Context, *terminal.Terminal, text.Style) ([]byte, []view.Block, error)
	// appendReport is for a screen that cannot animate.
	appendReport(context.Context, []byte, text.Style) []byte
	// summarise returns what a JSON reply gains, and the same result in words.
	summarise(context.Context) (jsonSummary, []view.Block)
	// outing is for a page to play, and describe is for one whose player wants words instead.
	outing(context.Context) *wire.Outing
	describe(context.Context) []view.Block
}

// jsonSummary is what a solver did. One field is set.
type jsonSummary struct {
	Mouse  json.RawMessage `json:"mouse,omitempty"`
	Replay *jsonReplay     `json:"replay,omitempty"`
}

type mouseSolver struct{ request view.Mouse }

func (s mouseSolver) animate(ctx context.Context, t *terminal.Terminal, style text.Style) ([]byte, []view.Block, error) {
	return playback.AnimateForGame(ctx, t, style, s.request)
}

func (s mouseSolver) appendReport(ctx context.Context, out []byte, style text.Style) []byte {
	return playback.AppendReport(ctx, out, style, s.request)
}

func (s mouseSolver) summarise(ctx context.Context) (jsonSummary, []view.Block) {
	record, words := playback.Summarise(ctx, s.request)
	return jsonSummary{Mouse: appendJSON(nil, record)}, words
}

func (s mouseSolver) outing(ctx context.Context) *wire.Outing { return wire.OutingOf(ctx, s.request) }

func (s mouseSolver) describe(ctx context.Context) []view.Block {
	return playback.Describe(ctx, s.request)
}

type searchSolver struct{ request view.Search }

func (s searchSolver) animate(ctx context.Context, t *terminal.Terminal, style text.Style) ([]byte, []view.Block, error) {
	_, err := search.Animate(ctx, t, style, s.request, 0)
	return nil, search.Verdict(s.request), err
}

func (s searchSolver) appendReport(_ context.Context, out []byte, style text.Style) []byte {
	return search.AppendReport(out, style, s.request)
}

func (s searchSolver) summarise(context.Context) (jsonSummary, []view.Block) {
	return jsonSummary{Mouse: appendJSON(nil, search.NewRecord(s.request))}, search.Verdict(s.request)
}

func (s searchSolver) outing(context.Context) *wire.Outing { return wire.OutingOfSearch(s.request) }

func (s searchSolver) describe(context.Context) []view.Block { return search.Verdict(s.request) }
