package console

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"clew/cmd/internal/door/terminal"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/mazefile"
)

const (
	rink = `rules: ice
+---+---+---+---+
| S             |
+---+---+---+   +
| G             |
+---+---+---+---+
`
	lair = `rules: minotaur
+---+---+---+---+
| S           M |
+   +---+---+---+
| G             |
+---+---+---+---+
`
	// rinkAtStart is the rink as it is kept on a narrow screen.
	rinkAtStart = `Puzzle
┌───────────────┐
│ @             │
├───────────╴   │
│ G             │
└───────────────┘
Moves: 0.
`
)

func puzzleOf(t *testing.T, file string) *logic.Puzzle {
	t.Helper()
	read, err := mazefile.Read("puzzle.txt", strings.NewReader(file), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return read.Puzzle
}

// boardAfter is the board of a line that played a route from the start.
func boardAfter(puzzle *logic.Puzzle, route ...logic.Move) *view.Board {
	frames := []logic.Position{puzzle.Start()}
	for _, move := range route {
		frames = append(frames, puzzle.Play(frames[len(frames)-1], move).Frames...)
	}
	paragraphs := []view.Text{view.Format("Puzzle"), view.Format(fmt.Sprintf("Moves: %d.", len(route)))}
	return &view.Board{Puzzle: puzzle, Frames: frames, Paragraphs: paragraphs, Help: []view.Text{view.Format("The rule.")}}
}

func showing(board *view.Board, before ...view.Block) view.View {
	return view.View{Board: board, Blocks: append(before, board)}
}

func numberedLines(count int) (blocks []view.Block) {
	for i := range count {
		blocks = append(blocks, view.Format(fmt.Sprint("Line ", i+1)))
	}
	return blocks
}

// playInPuzzle enters a puzzle on a clear screen. Every move that the test has not set up leads back to the start.
func playInPuzzle(t *testing.T, width int, file string, test func(*testing.T, *player, *logic.Puzzle)) {
	t.Helper()
	puzzle := puzzleOf(t, file)
	options := Options{SetPassword: func(string) ([]view.Block, error) { return paragraph("Done."), nil }}
	play(t, width, options, func(t *testing.T, p *player) {
		start := boardAfter(puzzle)
		for _, line := range []string{"north", "east", "south", "west", "wait", "undo", "look"} {
			p.replies[line] = showing(start)
		}
		p.replies["status"] = view.View{Board: start, Blocks: paragraph("Well.")}
		p.replies["help"] = view.View{Board: start, Blocks: numberedLines(19)}
		p.types("look\r", "\x0c")
		p.lines = nil
		test(t, p, puzzle)
	})
}

func (p *player) waits(length time.Duration) {
	time.Sleep(length)
	synctest.Wait()
}

func (p *player) expectToSee(t *testing.T, part string) {
	t.Helper()
	if screen := p.sees(); !strings.Contains(screen, part) {
		t.Errorf("the screen:\n%s\nlacks:\n%s", screen, part)
	}
}

func TestKeysInAPuzzle(t *testing.T) {
	for name, test := range map[string]struct{ file, keys, want string }{
		"arrows move":                    {rink, up + right + down + left, "north|east|south|west|"},
		"arrows edit a typed line":       {rink, "lok" + left + "o\r", "look|"},
		"Space waits":                    {lair, " ", "wait|"},
		"Space cannot block the arrows":  {rink, " " + up, "north|"},
		"a pasted route":                 {lair, paste("  north\r\teast\r" + up), "north|east|"},
		"Space within a line":            {lair, "a b\r", "a b|"},
		"Backspace undoes":               {rink, "\x7f\x7f", "undo|undo|"},
		"a held Backspace stops short":   {rink, "ab\x7f\x7f\x7f\x7f" + up + "\x7f", "north|undo|"},
		"Ctrl-P skips the keys' moves":   {rink, "status\r" + up + "\x10\r", "status|north|status|"},
		"a typed move is in the history": {rink, "east\r\x10\r", "east|east|"},
		"outside, Up is the history":     {rink, "leave\r" + up + "\r\x7f \r", "leave|leave| |"},
	} {
		t.Run(name, func(t *testing.T) {
			playInPuzzle(t, 40, test.file, func(t *testing.T, p *player, _ *logic.Puzzle) {
				p.types(test.keys)
				expect(t, "the game heard", p.heard(), test.want)
			})
		})
	}
}

func TestMovesDoNotScroll(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, _ *logic.Puzzle) {
		for range 30 {
			p.types(up, "west\r")
		}
		expect(t, "the screen", p.sees(), rinkAtStart+"> @7,2")
	})
}

func TestWordsGoAboveTheBoard(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, _ *logic.Puzzle) {
		p.types("status\r", "x no")
		p.hears(speech("Bob waves."))
		expect(t, "the screen", p.sees(), "> status\nWell.\n\nBob waves.\n"+rinkAtStart+"> x no @11,6")
		p.types("\x03", "go \t")
		p.expectToSee(t, "Bob waves.\n> x no^C\n> go\ndown, east, north, south, up, west\n\n"+rinkAtStart+"> go @")
	})
}

func TestATallReplyStandsBesideTheBoard(t *testing.T) {
	playInPuzzle(t, 80, rink, func(t *testing.T, p *player, _ *logic.Puzzle) {
		p.expectToSee(t, "└───────────────┘  The rule.\n> @")
		p.types("help\r")
		p.expectToSee(t, "├───────────╴   │  Line 1\n")
		p.expectToSee(t, " Line 19\n> @")
		p.types(up)
		expect(t, "the game heard", p.heard(), "help|north|")
		p.expectToSee(t, "\nLine 18\nLine 19\n\nPuzzle\n")
	})
}

func TestATallReplyHoldsTheBoardBack(t *testing.T) {
	for _, key := range []string{up, "\r", " ", "\x7f"} {
		playInPuzzle(t, 40, rink, func(t *testing.T, p *player, _ *logic.Puzzle) {
			p.types("help\r")
			p.expectToSee(t, "> help\nLine 1\n")
			p.expectToSee(t, "Line 19\n\nPress a key to go on.\n> @")
			p.types(key)
			p.expectToSee(t, "Line 19\n\n"+rinkAtStart+"> @23,2")
			expect(t, "the game heard", p.heard(), "help|")
		})
	}
}

func TestTheBoardsOwnWordsGiveWayOrAreShownFirst(t *testing.T) {
	for paragraphs, want := range map[int]string{
		17: "Line 16\n> @23,2",
		18: "Line 18\n\nPress a key to go on.\n> @",
	} {
		playInPuzzle(t, 40, rink, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
			wordy := boardAfter(puzzle)
			for _, line := range numberedLines(paragraphs) {
				wordy.Paragraphs = append(wordy.Paragraphs, line.(view.Text))
			}
			p.replies["look"] = showing(wordy)
			p.types("look\r")
			p.expectToSee(t, want)
		})
	}
}

func TestASlideIsPlayedInPlace(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
		p.replies["east"] = showing(boardAfter(puzzle, logic.East))
		p.types(right)
		for _, row := range []string{"│     @         │", "│         @     │", "│             @ │"} {
			p.expectToSee(t, "Puzzle\n┌───────────────┐\n"+row)
			p.waits(frameTime)
		}
		p.expectToSee(t, "Moves: 1.\n> @7,2")
	})
}

func TestAWaitingKeySkipsTheFramesAndIsNotLost(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
		p.replies["east"] = showing(boardAfter(puzzle, logic.East))
		p.types(right, "x")
		p.waits(frameTime)
		p.expectToSee(t, "│             @ │")
		p.expectToSee(t, "> x @")
	})
}

func TestAnyLineIsPlayedInUnderASecond(t *testing.T) {
	puzzle := puzzleOf(t, rink)
	var route []logic.Move
	for range 200 {
		var total time.Duration
		frames := timeFrames(boardAfter(puzzle, append(route, logic.East, logic.South, logic.West)...), puzzle.Start())
		for _, frame := range frames {
			total += frame.stay
		}
		if total > framesTime+outcomeTime || !puzzle.Solved(frames[len(frames)-1].at) {
			t.Fatalf("%d moves take %v, or do not end on the goal", len(route), total)
		}
		route = append(route, logic.East, logic.West)
	}
}

func TestBeingCaughtIsSeenAndTakenBack(t *testing.T) {
	playInPuzzle(t, 40, lair, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
		caught := boardAfter(puzzle, logic.East)
		caught.Frames = append(caught.Frames, puzzle.Start())
		p.replies["east"] = showing(caught)
		p.types(right)
		p.waits(2 * frameTime)
		p.expectToSee(t, "│     XM        │")
		p.waits(outcomeTime)
		p.expectToSee(t, "│ @           M │")
	})
}

func TestASolvedBoardIsLeftAboveTheNext(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
		solved := boardAfter(puzzle, logic.East, logic.South, logic.West)
		p.replies["west"] = showing(boardAfter(puzzleOf(t, rink)), solved, view.Format("Solved!"))
		p.types(left)
		p.waits(time.Second)
		won := strings.NewReplacer("│ @ ", "│   ", "│ G ", "│ @G", "0", "3").Replace(rinkAtStart)
		expect(t, "the screen", p.sees(), won+"Solved!\n\n"+rinkAtStart+"> @16,2")
	})
}

func TestTheBoardGoesWithThePuzzle(t *testing.T) {
	for line, want := range map[string]string{
		"leave": "> leave\nHeard leave.\n\n> @3,2",
		"quit":  "> quit\nGoodbye. @2,0",
	} {
		playInPuzzle(t, 40, rink, func(t *testing.T, p *player, _ *logic.Puzzle) {
			p.types(line + "\r")
			expect(t, "the screen", p.sees(), want)
		})
	}
}

func TestPasswordUnderTheBoard(t *testing.T) {
	playInPuzzle(t, 40, lair, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
		p.replies["password"] = view.View{Board: boardAfter(puzzle), Request: view.Password{}}
		p.types("password\r", " a"+up+"\r")
		p.expectToSee(t, "Moves: 0.\nThe same again: @")
		p.types(" a" + up + "\r")
		p.expectToSee(t, "> password\nNew password:\nThe same again:\nDone.\n\nPuzzle\n")
		expect(t, "the game heard", p.heard(), "password|")
	})
}

func TestScreenReaderHasTheKeysAndNoBoard(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
		inWords := view.View{Board: boardAfter(puzzle), Blocks: paragraph("Row 1."), Settings: view.Settings{ScreenReader: true}}
		p.replies["set"] = inWords
		p.replies["east"] = inWords
		p.types("set\r", right)
		expect(t, "the screen", p.sees(), "> set\nRow 1.\n\nRow 1.\n\n> @5,2")
	})
}

func TestTheBoardFollowsAResize(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, _ *logic.Puzzle) {
		p.screen.Resize(80, 24)
		p.term.Resize(terminal.Size{Width: 80, Height: 24})
		synctest.Wait()
		p.expectToSee(t, "Puzzle\n┌───────────────┐  Moves: 0.\n")
		p.expectToSee(t, "The rule.\n> @6,2")
	})
}

func TestRowsThatANarrowerWindowWrappedAreAllErased(t *testing.T) {
	rows := drawnRows{"", strings.Repeat("─", 20), "\x1b[1m" + strings.Repeat("x", 21)}
	expect(t, "the codes", string(rows.erase(nil, 20)), "\x1b[4A\x1b[J")
}

func searchReply(t *testing.T, puzzle *logic.Puzzle) view.View {
	t.Helper()
	solution, err := logic.Solve(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return view.View{Board: boardAfter(puzzle), Request: view.Search{Solution: solution, From: puzzle.Start()}}
}

func TestTheBoardComesBackAfterASearch(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
		p.replies["mouse"] = searchReply(t, puzzle)
		p.types("mouse\r")
		expect(t, "animating", p.animating(), true)
		p.hears(speech("Bob waves."))
		p.waits(time.Minute)
		p.expectToSee(t, "From the start: east, south, west.\n\nBob waves.\n"+rinkAtStart+"> @")
	})
}

// Whatever is typed or heard, one whole board stands above the prompt, or else the note that holds it back.
func TestRandomKeysLeaveOneBoard(t *testing.T) {
	keys := []string{up, right, "status\r", "help\r", "\x0c", "\x03", "br\t\t\x03", "\x7f", strings.Repeat("x", 800), "x"}
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 0))
		playInPuzzle(t, 40+40*int(seed%2), rink, func(t *testing.T, p *player, puzzle *logic.Puzzle) {
			p.replies["east"] = showing(boardAfter(puzzle, logic.East))
			for range 60 {
				key := keys[random.IntN(len(keys))]
				p.types(key)
				if random.IntN(4) == 0 {
					p.hears(speech("Bob waves."))
				}
				if strings.HasPrefix(key, "x") {
					p.types("\x15")
				}
				p.waits(time.Second)
				screen := p.sees()
				boards := strings.Count(screen, "┌") + strings.Count(screen, "└") + 2*strings.Count(screen, "Press a key")
				if boards != 2 || !strings.Contains(screen, "\n> @") {
					t.Fatalf("seed %d, after %q:\n%s", seed, key, screen)
				}
			}
		})
	}
}

func TestPuzzleWithoutATerminal(t *testing.T) {
	puzzle := puzzleOf(t, "rules: levers\n+---+---+\n| S A G |\n+   +---+\n| a |   |\n+---+---+\n")
	at, _ := puzzle.After([]logic.Move{logic.South})
	reply := searchReply(t, puzzle)
	reply.Try = "north"
	reply.State.Puzzle = &view.Puzzle{Name: "one", Puzzle: puzzle, Position: at, Route: []logic.Move{logic.South}, Par: 3}
	seat := newEchoSeat()
	seat.replies["mouse"] = reply
	if got := transcript(t, Plain, seat, "mouse\n", Options{}); !strings.Contains(got, "From the start: south, north, east.") {
		t.Errorf("the plain report:\n%s", got)
	}

	seat.views <- &view.View{Kind: view.Welcome}
	objects := strings.Split(transcript(t, JSON, seat, "mouse\n", Options{}), "\n")
	var fields map[string]json.RawMessage
	expect(t, "decoding the welcome", json.Unmarshal([]byte(objects[0]), &fields), nil)
	expect(t, "outside a puzzle", len(fields["puzzle"])+len(fields["try"])+len(fields["mouse"]), 0)
	expect(t, "decoding the reply", json.Unmarshal([]byte(objects[1]), &fields), nil)
	expect(t, "try", string(fields["try"]), `"north"`)
	expect(t, "mouse", strings.Contains(string(fields["mouse"]), `"shortest":3,"route":["south","north","east"]`), true)
	expect(t, "puzzle", string(fields["puzzle"]), `{"name":"one","rules":"levers","moves":1,"par":3,"solved":false,"stuck":false,`+
		`"assisted":false,"route":["south"],"you":[1,0],"goal":[0,1],"board":["+---+---+","|   a G |","+   +---+","| Sa|   |","+---+---+"],`+
		`"pieces":[{"name":"open gate a","square":[0,0],"side":"east"},{"name":"lever a","square":[1,0]}]}`)
}

func TestJSONGivesAHeadingAndNoPar(t *testing.T) {
	puzzle := puzzleOf(t, strings.Replace(rink, "ice", "no-left", 1))
	at, _ := puzzle.After([]logic.Move{logic.East})
	object, _ := json.Marshal(newJSONPuzzle(&view.Puzzle{Puzzle: puzzle, Position: at, Par: -1}))
	for _, field := range []string{`"par":null`, `"heading":"east"`, `"route":[]`, `"pieces":[]`} {
		expect(t, field, strings.Contains(string(object), field), true)
	}
}
