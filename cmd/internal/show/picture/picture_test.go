package picture_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"clew/cmd/internal/show/picture"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generated(rows, cols int) *maze.Maze {
	return must(generate.Maze(generate.Options{Rows: rows, Cols: cols, Seed: 3, Loops: 10}))
}

func read(drawing string) *maze.Maze {
	return must(mazefile.Read("maze", strings.NewReader(drawing), mazefile.Options{})).Maze
}

func solved(m *maze.Maze, by mouse.Mouse) picture.Subject {
	return picture.Subject{
		Maze:  m,
		Route: by.Run(m, mouse.Options{Path: true}).Path,
		Run:   func(observe func(mouse.Action) bool) { by.Run(m, mouse.Options{Observe: observe}) },
	}
}

func drawn(t testing.TB, kind picture.Kind, subject picture.Subject) *bytes.Buffer {
	t.Helper()
	var out bytes.Buffer
	if err := picture.Write(&out, kind, subject); err != nil {
		t.Fatal(err)
	}
	return &out
}

func asGrid(m *maze.Maze) string {
	var out strings.Builder
	must(mazefile.Write("maze", &out, m, mazefile.Grid))
	return out.String()
}

func TestPNGFitsASlideAndReadsBackAsItsMaze(t *testing.T) {
	for _, m := range []*maze.Maze{
		generated(1, 1), generated(7, 30), generated(2, 300), generated(990, 2), must(generated(2, 999).Squares()),
		must(generated(6, 9).Squares()), read("#####\n#S#E#\n#####"), read("S..\n.#.\nE.E"),
	} {
		for _, subject := range []picture.Subject{{Maze: m}, solved(m, mouse.RightHand())} {
			out := drawn(t, picture.PNG, subject)
			if size := must(png.DecodeConfig(bytes.NewReader(out.Bytes()))); max(size.Width, size.Height) > 2000 {
				t.Errorf("%d x %d is drawn at %d x %d", m.Rows(), m.Cols(), size.Height, size.Width)
			}
			if got := asGrid(must(mazefile.Read("picture", out, mazefile.Options{})).Maze); got != asGrid(m) {
				t.Errorf("drew\n%sread\n%s", asGrid(m), got)
			}
		}
	}
}

func TestSVGDrawsWallsRouteAndEnds(t *testing.T) {
	var got struct {
		Walls struct {
			D string `xml:"d,attr"`
		} `xml:"g>path"`
		Route struct {
			Points string `xml:"points,attr"`
		} `xml:"polyline"`
		Starts []struct{} `xml:"circle"`
		Goals  []struct{} `xml:"polygon"`
	}
	subject := solved(read("###S\n#E..\n..#."), mouse.Tremaux())
	if err := xml.NewDecoder(drawn(t, picture.SVG, subject)).Decode(&got); err != nil {
		t.Fatal(err)
	}
	// Squares are 160 pixels apart, and the first one's middle is at 200.
	if want := "M200 200H520M200 200V360M520 520H520"; got.Walls.D != want {
		t.Errorf("the walls are %q, want %q", got.Walls.D, want)
	}
	if want := "680,200 680,360 360,360 "; got.Route.Points != want {
		t.Errorf("the route is %q, want %q", got.Route.Points, want)
	}
	if len(got.Starts) != 1 || len(got.Goals) != 1 {
		t.Errorf("%d starts and %d goals, want one of each", len(got.Starts), len(got.Goals))
	}
}

// redsAt plays a GIF, and gives the red of each colour that one pixel takes in turn.
func redsAt(film *gif.GIF, at image.Point) (reds []uint8) {
	screen := image.NewRGBA(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	for _, frame := range film.Image {
		draw.Draw(screen, screen.Rect, frame, at, draw.Over)
		reds = append(reds, screen.RGBAAt(at.X, at.Y).R)
	}
	return slices.Compact(reds)
}

func TestGIFShowsTheMouseThenItsTrailThenTheRoute(t *testing.T) {
	film := must(gif.DecodeAll(drawn(t, picture.GIF, solved(read("#######\n#S   E#\n#######"), mouse.RightHand()))))
	middle := image.Pt(film.Config.Width/2, film.Config.Height/2)
	const paper, arrow, trail, route = 0xff, 0xc2, 0x4f, 0xff
	if got := redsAt(film, middle); !slices.Equal(got, []uint8{paper, arrow, trail, route}) {
		t.Errorf("the middle square's reds are %x", got)
	}
}

func TestGIFOfEveryMouseIsShort(t *testing.T) {
	for _, m := range []*maze.Maze{generated(3, 40), read("#####\n  #E#\n#####")} {
		for _, by := range suite.Sample(mouse.All(), 5) {
			film := must(gif.DecodeAll(drawn(t, picture.GIF, solved(m, by))))
			hundredths := 0
			for _, delay := range film.Delay {
				hundredths += delay
			}
			if len(film.Image) < 2 || hundredths > 2000 {
				t.Errorf("%s: %d frames last %d hundredths of a second", by.Name, len(film.Image), hundredths)
			}
		}
	}
}

func TestGIFRefusesWhatItCannotHold(t *testing.T) {
	err := picture.Write(io.Discard, picture.GIF, picture.Subject{Maze: generated(1, 40_000)})
	if err == nil || !strings.Contains(err.Error(), "at most 65535 pixels") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkPNG(b *testing.B) {
	subject := solved(must(generated(1000, 1000).Squares()), mouse.Tremaux())
	for b.Loop() {
		drawn(b, picture.PNG, subject)
	}
}
