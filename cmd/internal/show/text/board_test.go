package text_test

import (
	"strings"
	"testing"

	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/mazefile"
)

// openBoard has no inner walls, and its start and its goal in its first room and its last.
func openBoard(t *testing.T, rows, cols int) *view.Board {
	t.Helper()
	wall := strings.Repeat("+---", cols) + "+\n"
	inside := strings.Repeat(" ", 4*cols-4)
	between := strings.Repeat("+   ", cols) + "+\n"
	rooms := "| S " + inside + "|\n" + between + strings.Repeat("|   "+inside+"|\n"+between, rows-2) + "|" + inside + " G |\n"
	file, err := mazefile.Read("open.txt", strings.NewReader("rules: ice\n"+wall+rooms+wall), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	paragraphs := []view.Text{view.Format("Rink"), view.Format("You slide until a wall stops you, and not before.")}
	return &view.Board{Puzzle: file.Puzzle, Frames: []logic.Position{file.Puzzle.Start()}, Paragraphs: paragraphs}
}

func TestABoardsWordsStandBesideItOrUnder(t *testing.T) {
	for width, want := range map[int]string{
		0:  "Rink\n+---+---+\n| @     |\n+   .   +\n|     G |\n+---+---+\nYou slide until a wall stops you, and not before.\n",
		40: "Rink\n+---+---+\n| @     |\n+   .   +\n|     G |\n+---+---+\nYou slide until a wall stops you, and\nnot before.\n",
		50: "Rink\n+---+---+  You slide until a wall stops you, and\n| @     |  not before.\n+   .   +\n|     G |\n+---+---+\n",
	} {
		if got := show(text.Style{Width: width, ASCII: true}, openBoard(t, 2, 2)); got != want {
			t.Errorf("at %d:\n%s\nwant:\n%s", width, got, want)
		}
	}
}

func TestHowMuchOfABoardIsShown(t *testing.T) {
	for _, test := range []struct {
		rows, cols int
		style      text.Style
		lines      int
		whole      bool
	}{
		{8, 9, text.Style{Width: 40, Height: 24}, 1 + 17 + 2, true},
		{13, 15, text.Style{Width: 80, Height: 24}, 1 + 14 + 1, true},
		{30, 40, text.Style{Width: 200, Height: 70}, 1 + 61, true},
		{100, 100, text.Style{}, 1 + 201 + 1, true},
		{100, 100, text.Style{Width: 80, Height: 24}, 1 + 16 + 2, false},
	} {
		got := show(test.style, openBoard(t, test.rows, test.cols))
		whole := strings.Contains(got, "G") && !strings.Contains(got, "part of")
		if strings.Count(got, "\n") != test.lines || whole != test.whole {
			t.Errorf("%+v:\n%s", test, got)
		}
	}
}
