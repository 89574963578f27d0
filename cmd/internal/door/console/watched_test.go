package console

import (
	"strings"
	"testing"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
)

func watchEvent(board *view.Board, blocks ...view.Block) *view.View {
	if board != nil {
		blocks = append(blocks, board)
	}
	return &view.View{Kind: view.Event, Event: view.WatchEvent, From: "bob", Blocks: blocks, Watched: &view.Watched{Board: board}}
}

func withEdge(lines string) string {
	return "│ " + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n│ ") + "\n"
}

func TestAWatchedGameIsSetApart(t *testing.T) {
	event := watchEvent(nil, view.Format("bob: look"), view.Format("You are in a long and winding hall."))
	for screen, want := range map[text.Style]string{
		{Width: 30}:                          "│ bob: look\n│ You are in a long and\n│ winding hall.\n> sa @",
		{Width: 30, ASCII: true, Dumb: true}: "> sa\n| bob: look\n| You are in a long and\n| winding hall.\n> sa @",
		{Width: 80, ScreenReader: true}:      "In bob's game:\nbob: look\nYou are in a long and winding hall.\n> sa @",
	} {
		playOn(t, screen, Options{}, func(t *testing.T, p *player) {
			p.types("sa")
			p.hears(event)
			p.expectToSee(t, want)
		})
	}
	seat := newEchoSeat()
	seat.deliver(event)
	expectAll(t, transcript(t, Plain, seat, "a\n", Options{}), "\n│ bob: look\n│ You are in a long and winding hall.\n")
}

func TestAWatchedBoardIsRedrawnInPlace(t *testing.T) {
	puzzle := puzzleOf(t, rink)
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		first := watchEvent(boardAfter(puzzle), view.Format("bob: look"))
		p.hears(first)
		expect(t, "the shared view's blocks", len(first.Blocks), 2)
		expect(t, "at first", p.sees(), "Welcome.\n\n│ bob: look\n"+withEdge(rinkAtStart)+"> @10,2")

		p.hears(watchEvent(boardAfter(puzzle, logic.East), view.Format("bob: east")))
		moved := strings.NewReplacer("@            ", "            @", "0", "1").Replace(rinkAtStart)
		expect(t, "after a move", p.sees(), "Welcome.\n\n│ bob: look\n│ bob: east\n"+withEdge(moved)+"> @11,2")

		p.replies["help"] = view.View{Blocks: numberedLines(19), Watching: "bob"}
		p.types("help\r")
		p.expectToSee(t, "> help\nLine 1\n")
		p.expectToSee(t, "Line 19\n\n│ Puzzle  Moves: 1.\n> @")

		p.hears(&view.View{Kind: view.Event, Event: view.UnwatchEvent, Blocks: paragraph("bob has gone.")})
		p.expectToSee(t, "Line 19\n\nbob has gone.\n> @")
	})
}

func TestAWatchedBoardLeavesYourOwnAlone(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, _ *logic.Puzzle) {
		p.hears(watchEvent(boardAfter(puzzleOf(t, lair))))
		p.expectToSee(t, "│ │ @           M │\n")
		p.expectToSee(t, "│ Moves: 0.\n"+rinkAtStart+"> @")
		p.types(" ", right) // only the watched rule has waiting
		expect(t, "the game heard", p.heard(), "east|")
		expect(t, "the screen, once a reply says that nobody is watched", p.sees(), rinkAtStart+"> @7,2")
	})
}

func TestAWatchedCourseIsMappedInPlace(t *testing.T) {
	m := laneMaze(t)
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		for col := range 2 {
			theirs := inLane(m, col, view.Format("bob: east"))
			event := watchEvent(nil, theirs.Blocks...)
			event.Watched.State = theirs.State
			p.hears(event)
		}
		expect(t, "the screen", p.sees(), "Welcome.\n\n"+withEdge("bob: east\nbob: east\nRoom 1\n┌───────╴      Bare.\n│ ·   @\n└───────╴\n  >")+"> @9,2")
	})
}
