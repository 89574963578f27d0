package picture

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/world/generate"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

func checked[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func withBestRoute(puzzle *logic.Puzzle) *Puzzle {
	return &Puzzle{Puzzle: puzzle, Route: checked(logic.Solve(puzzle)).Route(puzzle.Start())}
}

func solvedPuzzle(lines ...string) *Puzzle {
	return withBestRoute(checked(mazefile.Read("f", strings.NewReader(strings.Join(lines, "\n")), mazefile.Options{})).Puzzle)
}

func leverPuzzle() *Puzzle {
	return solvedPuzzle("rules: levers", "+---+---+---+", "| b   S B G |", "+---+---+---+")
}

func encoded(t *testing.T, kind Kind, puzzle *Puzzle) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, kind, Subject{Puzzle: puzzle}); err != nil {
		t.Fatal(err)
	}
	return &file
}

// coloursAt gives the colour of a point in each frame of a puzzle's GIF, without repeats.
func coloursAt(t *testing.T, puzzle *Puzzle, at point) (colours []color.RGBA) {
	film := checked(gif.DecodeAll(encoded(t, GIF, puzzle)))
	pixel := newPage(puzzle.Puzzle, widestMovingRoom).toPixels(at)
	screen := image.NewRGBA(film.Image[0].Rect)
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		colours = append(colours, screen.RGBAAt(int(pixel.x), int(pixel.y)))
	}
	return slices.Compact(colours)
}

func TestAPuzzlesPNGHasEachThingInItsPlace(t *testing.T) {
	puzzle := leverPuzzle()
	drawn := checked(png.Decode(encoded(t, PNG, puzzle)))
	for name, want := range map[string]struct {
		at     point
		colour color.RGBA
	}{
		"wall":  {point{0, 0.5}, wallColour},
		"floor": {point{2.85, 0.85}, floorColour},
		"start": {point{1.5, 0.25}, startColour},
		"goal":  {point{2.5, 0.2}, goalColour},
		"lever": {point{0.5, 0.28}, groupColour(1)},
		"gate":  {point{2, 0.82}, groupColour(1)},
	} {
		pixel := newPage(puzzle.Puzzle, widestStillRoom).toPixels(want.at)
		if got := color.RGBAModel.Convert(drawn.At(int(pixel.x), int(pixel.y))); got != want.colour {
			t.Errorf("the %s is %v, want %v", name, got, want.colour)
		}
	}
}

func TestAPuzzlesPNGReadsBackWithItsRule(t *testing.T) {
	puzzle := leverPuzzle()
	file := encoded(t, PNG, puzzle).Bytes()
	if got := checked(mazefile.Read("f", bytes.NewReader(file), mazefile.Options{})).Puzzle; got.String() != puzzle.String() {
		t.Errorf("got\n%v", got)
	}
	cutShort, _, _ := bytes.Cut(file, []byte("+---"))
	if _, err := mazefile.Read("f", bytes.NewReader(cutShort), mazefile.Options{}); err == nil {
		t.Error("a PNG that was cut short was read")
	}
}

func TestAGIFOpensTheGate(t *testing.T) {
	got := coloursAt(t, leverPuzzle(), point{2.05, 0.85})
	if want := []color.RGBA{groupColour(1), floorColour, groupColour(1)}; !slices.Equal(got, want) {
		t.Errorf("the gate is %v, want shut, open, and shut again in the still picture", got)
	}
}

func TestAGIFShowsBothStepsOfTheChaser(t *testing.T) {
	puzzle := solvedPuzzle("rules: minotaur", "+---+---+---+---+---+", "| M           S   G |", "+---+---+---+---+---+")
	for col := range 4 {
		cheek := centreOf(maze.Square{Col: col}).plus(point{0.17, 0.08})
		if got := slices.Contains(coloursAt(t, puzzle, cheek), chaserColour); got != (col < 3) {
			t.Errorf("the chaser is seen in column %d: %v", col, got)
		}
	}
}

func TestAnSVGNumbersEveryStopUnderEveryRule(t *testing.T) {
	for _, name := range logic.Names() {
		options := logic.Options{Rule: checked(logic.Lookup(name)), Difficulty: logic.Easy}
		puzzle := withBestRoute(checked(logic.Generate(options)).Puzzle())
		var document struct {
			Texts []string `xml:"text"`
		}
		if err := xml.NewDecoder(encoded(t, SVG, puzzle)).Decode(&document); err != nil {
			t.Fatal(err)
		}
		var want []string
		for move := range puzzle.Route {
			want = append(want, strconv.Itoa(move+1))
		}
		heading := name + ": " + strconv.Itoa(len(want)) + " moves"
		if document.Texts[0] != heading || !slices.Equal(document.Texts[len(document.Texts)-len(want):], want) {
			t.Errorf("%s: the words are %q", name, document.Texts)
		}
	}
}

func TestARouteThatDoublesBackTakesAnotherLane(t *testing.T) {
	puzzle := leverPuzzle()
	steps := newRouteLine(puzzle.Puzzle, puzzle.Route).steps
	if gap := steps[0].middle().distanceTo(steps[1].middle()); gap < 2*routeWidth {
		t.Errorf("the way out and the way back are %v apart", gap)
	}
}

func TestALongRoutesGIFKeepsToTheLimitOfFrames(t *testing.T) {
	suite.FullOnly(t)
	walls := checked(generate.Maze(generate.Options{Rows: 2, Cols: 2, Loops: 100}))
	puzzle := &Puzzle{Puzzle: checked(logic.New(checked(logic.Lookup("ice")), walls, nil))}
	first := logic.East
	if !puzzle.Play(puzzle.Start(), first).Stands() {
		first = logic.South
	}
	puzzle.Route = slices.Repeat([]logic.Move{first, logic.Move(maze.Direction(first).Opposite())}, maxFrames/2+1)
	const openingAndClosing = 2
	if frames := len(checked(gif.DecodeAll(encoded(t, GIF, puzzle))).Image); frames > maxFrames+openingAndClosing {
		t.Errorf("%d frames", frames)
	}
}
