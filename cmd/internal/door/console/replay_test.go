package console

import (
	"errors"
	"strings"
	"testing"
	"time"

	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
)

// replayOptions knows bob's run of a maze and cy's of a puzzle.
func replayOptions(t *testing.T) Options {
	t.Helper()
	file, err := mazefile.Read("maze.txt", strings.NewReader(strings.TrimPrefix(rink, "rules: ice\n")), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	solution, err := logic.Solve(puzzleOf(t, rink))
	if err != nil {
		t.Fatal(err)
	}
	squares := []maze.Square{{}, {Col: 1}, {Row: 1, Col: 2}, {Row: 1, Col: 1}, {Row: 1}}
	runs := map[string]view.Run{
		"bob": {Player: "bob", Title: "Maze", Moves: 3, Maze: file.Maze, Squares: squares, Assisted: true},
		"cy":  {Player: "cy", Title: "Puzzle", Moves: 3, Solution: solution, Route: []logic.Move{logic.East, logic.South, logic.West}},
	}
	find := func(request view.Replay) (view.Run, error) {
		run, found := runs[request.Player]
		if !found {
			return run, errors.New("there is no such run")
		}
		run.Paused = request.Paused
		return run, nil
	}
	return Options{Replay: find, Replays: func(view.Replay) ([]view.Block, error) { return paragraph("bob and cy"), nil }}
}

func (s *echoSeat) knowsReplays() {
	for _, name := range []string{"", "bob", "cy", "dee"} {
		s.replies[strings.TrimSpace("replay "+name)] = view.View{Request: view.Replay{Player: name, Paused: true}}
	}
}

func TestAReplayHasTheMousesControls(t *testing.T) {
	for name, want := range map[string]struct{ step, verdict string }{
		"bob": {"Move 1 of 3: east.", "bob took 3 moves, with help (Maze)."},
		"cy":  {"Move 1 of 3: east.", "cy took 3 moves (Puzzle). No route is shorter."},
	} {
		play(t, 80, replayOptions(t), func(t *testing.T, p *player) {
			p.knowsReplays()
			p.types("replay " + name + "\r")
			p.expectToSee(t, name+"'s run")
			p.expectToSee(t, "The run takes 3 moves.")
			p.types("\r")
			p.expectToSee(t, want.step)
			p.types(" ")
			p.waits(time.Minute)
			expect(t, "animating", p.animating(), false)
			p.expectToSee(t, want.verdict)
		})
	}
}

func TestReplaysWithoutATerminal(t *testing.T) {
	const lines = "replay\nreplay bob\nreplay cy\nreplay dee\n"
	seat := newEchoSeat()
	seat.knowsReplays()
	expectAll(t, transcript(t, Plain, seat, lines, replayOptions(t)),
		"> replay\nbob and cy\n", "east 1, out and back in, west 2.", "From the start: east, south, west.", "There is no such run.")

	seat.views <- &view.View{Kind: view.Welcome}
	expectAll(t, transcript(t, JSON, seat, lines, replayOptions(t)),
		`"replay":{"player":"bob","title":"Maze","moves":3,"assisted":true,"route":["east","jump","west","west"],"path":[[0,0],[0,1],[1,2],[1,1],[1,0]]}`,
		`"replay":{"player":"cy","title":"Puzzle","moves":3,"assisted":false,"route":["east","south","west"]}`,
		`"ok":false,"error":"refused"`)
}

func TestRaceLinksFollowTheReplyWhereThereAreAny(t *testing.T) {
	links := func(request view.RaceLinks) []view.Block { return paragraph("https://example.org/" + request.Code) }
	for want, options := range map[string]Options{"Open.\n\n": {}, "Open.\nhttps://example.org/abc\n\n": {RaceLinks: links}} {
		seat := newEchoSeat()
		seat.replies["race"] = view.View{Blocks: paragraph("Open."), Request: view.RaceLinks{Code: "abc"}}
		expectAll(t, transcript(t, Plain, seat, "race\n", options), want)
	}
}

func expectAll(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			t.Errorf("the output:\n%s\nlacks:\n%s", output, part)
		}
	}
}
