package logic_test

import (
	"slices"
	"testing"

	"clew/world/logic"
	"clew/world/maze"
)

const (
	currentsPuzzle = `rules: currents
		+---+---+---+---+
		| W   S   <   G |
		+   +   +---+   +
		|       | v     |
		+---+---+---+---+`
	icePuzzle = `rules: ice
		+---+---+---+---+
		| S       G     |
		+   +   +   +   +
		|       |       |
		+---+---+---+---+`
	jumpsPuzzle = `rules: jumps
		+---+---+---+---+
		| S2  G   1   2 |
		+   +   +   +   +
		| 1   0 | 2   1 |
		+---+---+---+---+`
	leversPuzzle = `rules: levers
		+---+---+---+---+
		| a   S A   b G |
		+   +-a-+---+   +
		| b             |
		+---+---+---+---+`
	minotaurPuzzle = `rules: minotaur
		+---+---+---+---+---+
		| G   S             |
		+   +---+   +   +   +
		|                 M |
		+---+---+---+---+---+`
	noLeftPuzzle = `rules: no-left
		+---+---+---+
		|     G     |
		+   +   +   +
		| S         |
		+   +   +   +
		|           |
		+---+---+---+`
)

// outcome is what comes of the last move of a route. One that is refused ends where it began.
type outcome struct {
	row, col       int
	refusal        logic.Refusal
	caught, solved bool
}

func playOut(t *testing.T, p *logic.Puzzle, route []logic.Move) outcome {
	t.Helper()
	last := len(route) - 1
	at, played := p.After(route[:last])
	if played != last {
		t.Fatalf("only %d moves stand", played)
	}
	turn := p.Play(at, route[last])
	if turn.Refusal == "" {
		at = turn.End()
	}
	return outcome{p.Where(at).Row, p.Where(at).Col, turn.Refusal, turn.Caught, p.Solved(at)}
}

func TestMoves(t *testing.T) {
	const (
		againstCurrent = "The current lets you go only its own way."
		gateShut       = "The gate is shut."
	)
	for _, c := range []struct {
		name, puzzle, route string
		want                outcome
	}{
		{"a current can be entered against its arrow", currentsPuzzle, "e", outcome{col: 2}},
		{"a current cannot be left against its arrow", currentsPuzzle, "ee", outcome{col: 2, refusal: againstCurrent}},
		{"a wheel turns the currents", currentsPuzzle, "weee", outcome{col: 3, solved: true}},
		{"a wheel turns them back", currentsPuzzle, "weweee", outcome{col: 2, refusal: againstCurrent}},

		{"a slide passes over the goal", icePuzzle, "e", outcome{col: 3}},
		{"a slide ends at a wall", icePuzzle, "se", outcome{row: 1, col: 1}},
		{"a slide that ends on the goal wins", icePuzzle, "eswn", outcome{col: 2, solved: true}},
		{"a slide cannot begin at a wall", icePuzzle, "n", outcome{refusal: logic.Walled}},
		{"there is no waiting on ice", icePuzzle, ".", outcome{refusal: "Nothing here moves until you do."}},

		{"a jump passes over the goal", jumpsPuzzle, "e", outcome{col: 2}},
		{"a jump that ends on the goal wins", jumpsPuzzle, "ew", outcome{col: 1, solved: true}},
		{"a jump stays on the board", jumpsPuzzle, "s", outcome{refusal: logic.Walled}},
		{"a jump crosses no wall", jumpsPuzzle, "esw", outcome{row: 1, col: 2, refusal: logic.Walled}},

		{"a capital gate is shut", leversPuzzle, "e", outcome{col: 1, refusal: gateShut}},
		{"a small gate is open", leversPuzzle, "s", outcome{row: 1, col: 1}},
		{"a lever opens a gate", leversPuzzle, "weee", outcome{col: 3, solved: true}},
		{"a lever shuts a gate", leversPuzzle, "wes", outcome{col: 1, refusal: gateShut}},
		{"a lever moves only its own gates", leversPuzzle, "swen", outcome{col: 1}},
		{"a second throw undoes the first", leversPuzzle, "wewee", outcome{col: 1, refusal: gateShut}},

		{"the Minotaur takes only two steps", minotaurPuzzle, "w", outcome{solved: true}},
		{"he goes east or west first", minotaurPuzzle, ".", outcome{col: 1}},
		{"he does not go round a wall", minotaurPuzzle, "....", outcome{col: 1}},
		{"he catches on the goal too", minotaurPuzzle, "..w", outcome{caught: true}},
		{"he goes north when level", minotaurPuzzle, "..e", outcome{col: 2, caught: true}},

		{"the first step may go any way", noLeftPuzzle, "s", outcome{row: 2}},
		{"a right turn is allowed", noLeftPuzzle, "ne", outcome{col: 1, solved: true}},
		{"a left turn is not", noLeftPuzzle, "en", outcome{row: 1, col: 1, refusal: "That would be a left turn."}},
		{"nor is going back", noLeftPuzzle, "ew", outcome{row: 1, col: 1, refusal: "You cannot turn back."}},
		{"three rights make a left", noLeftPuzzle, "eeswnn", outcome{col: 1, solved: true}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := playOut(t, read(t, c.puzzle), moves(c.route)); got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestNoJumpStartsFromZero(t *testing.T) {
	p := read(t, "rules: jumps\n+---+---+\n| S0  G |\n+---+---+")
	if par := solve(t, p).Par(); par != -1 {
		t.Errorf("par is %d", par)
	}
}

func TestFramesShowEachOfTheMinotaursSteps(t *testing.T) {
	p := read(t, minotaurPuzzle)
	var got []maze.Square
	for _, frame := range p.Play(p.Start(), logic.Wait).Frames {
		got = append(got, p.Board(frame).Pieces[0].Square)
	}
	want := []maze.Square{{Row: 1, Col: 4}, {Row: 1, Col: 3}, {Row: 1, Col: 2}}
	if !slices.Equal(got, want) {
		t.Errorf("he is at %v, want %v", got, want)
	}
}

func TestBoardNamesPiecesAsTheyNowStand(t *testing.T) {
	for text, want := range map[string][]string{
		currentsPuzzle: {"wheel", "current east", "current north"},
		leversPuzzle:   {"lever a", "open gate a", "shut gate a", "open gate b", "lever b"},
	} {
		p := read(t, text)
		var got []string
		for _, piece := range p.Board(p.Play(p.Start(), logic.West).End()).Pieces {
			got = append(got, piece.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
