package mazefile_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
	"pgregory.net/rapid"

	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// A sketch is a maze drawn as another program might. Sizes are in pixels, before it is scaled.
type sketch struct {
	maze        generate.Options
	wall, room  int
	margins     [4]int
	ink, paper  color.RGBA
	hasCaption  bool
	scale       float64
	isSmoothed  bool
	format      mazefile.Format
	jpegQuality int
}

var (
	blackInk   = color.RGBA{A: 255}
	whitePaper = color.RGBA{255, 255, 255, 255}
)

func plainSketch(wall, room int) sketch {
	return sketch{
		maze: generate.Options{Rows: 7, Cols: 9, Seed: 5}, wall: wall, room: room, margins: [4]int{40, 40, 40, 40},
		ink: blackInk, paper: whitePaper, scale: 1, format: mazefile.PNG,
	}
}

func (s sketch) squares() *maze.Maze { return must(must(generate.Maze(s.maze)).Squares()) }

func (s sketch) corner(at maze.Square) image.Point {
	offset := func(n int) int { return (n+1)/2*s.wall + n/2*s.room }
	return image.Pt(s.margins[0]+offset(at.Col), s.margins[1]+offset(at.Row))
}

func (s sketch) box(at maze.Square) image.Rectangle {
	return image.Rectangle{s.corner(at), s.corner(maze.Square{Row: at.Row + 1, Col: at.Col + 1})}
}

func (s sketch) size() image.Point {
	m := s.squares()
	return s.corner(maze.Square{Row: m.Rows(), Col: m.Cols()}).Add(image.Pt(s.margins[2], s.margins[3]))
}

func (s sketch) wallBoxes() (boxes []image.Rectangle) {
	m := s.squares()
	for i := range m.Rows() * m.Cols() {
		if !m.Floor(m.SquareAt(i)) {
			boxes = append(boxes, s.box(m.SquareAt(i)))
		}
	}
	return boxes
}

func paintBox(page draw.Image, box image.Rectangle, with color.Color) {
	draw.Draw(page, box, image.NewUniform(with), image.Point{}, draw.Src)
}

func letterPage(page draw.Image, text string, at image.Point, with color.Color) {
	pen := font.Drawer{Dst: page, Src: image.NewUniform(with), Face: basicfont.Face7x13, Dot: fixed.P(at.X, at.Y)}
	pen.DrawString(text)
}

func (s sketch) page() *image.RGBA {
	page := image.NewRGBA(image.Rectangle{Max: s.size()})
	paintBox(page, page.Rect, s.paper)
	for _, box := range s.wallBoxes() {
		paintBox(page, box, s.ink)
	}
	if s.hasCaption {
		letterPage(page, "Maze 12 (c) 2024", image.Pt(2, page.Rect.Dy()-4), s.ink)
	}
	return page
}

func (s sketch) svg() string {
	var out strings.Builder
	rect := func(r image.Rectangle, c color.RGBA) {
		fmt.Fprintf(&out, `<rect x="%d" y="%d" width="%d" height="%d" fill="rgb(%d,%d,%d)"/>`, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), c.R, c.G, c.B)
	}
	size := s.size()
	fmt.Fprintf(&out, `<svg width="%g" height="%g"><g transform="scale(%g)">`, s.scale*float64(size.X), s.scale*float64(size.Y), s.scale)
	rect(image.Rectangle{Max: size}, s.paper)
	for _, box := range s.wallBoxes() {
		rect(box, s.ink)
	}
	return out.String() + "<text>Maze 12</text></g></svg>"
}

func (s sketch) file() string {
	if s.format == mazefile.SVG {
		return s.svg()
	}
	return s.encode(s.page())
}

func (s sketch) encode(page *image.RGBA) string {
	scale := func(pixels int) int { return int(math.Round(s.scale * float64(pixels))) }
	scaled := image.NewRGBA(image.Rect(0, 0, scale(page.Rect.Dx()), scale(page.Rect.Dy())))
	scaler := draw.NearestNeighbor
	if s.isSmoothed {
		scaler = draw.BiLinear
	}
	scaler.Scale(scaled, scaled.Rect, page, page.Rect, draw.Src, nil)
	var out bytes.Buffer
	var err error
	switch s.format {
	case mazefile.JPEG:
		err = jpeg.Encode(&out, scaled, &jpeg.Options{Quality: s.jpegQuality})
	case mazefile.GIF:
		err = gif.Encode(&out, withBlends(scaled, s.ink, s.paper), nil)
	case mazefile.BMP:
		err = bmp.Encode(&out, scaled)
	default:
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, scaled)
	}
	return must(out.String(), err)
}

// withBlends gives a picture a palette of the shades between two colours.
func withBlends(page image.Image, a, b color.RGBA) *image.Paletted {
	const steps = 7
	var blends color.Palette
	for step := range steps + 1 {
		mix := func(from, to uint8) uint8 { return uint8((int(from)*(steps-step) + int(to)*step) / steps) }
		blends = append(blends, color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255})
	}
	paletted := image.NewPaletted(page.Bounds(), blends)
	draw.Draw(paletted, paletted.Rect, page, image.Point{}, draw.Src)
	return paletted
}

func anySketch(t *rapid.T) sketch {
	var s sketch
	s.maze = generate.Options{
		Algorithm: rapid.SampledFrom(generate.Algorithms()).Draw(t, "algorithm"),
		Rows:      rapid.IntRange(4, 16).Draw(t, "rows"),
		Cols:      rapid.IntRange(4, 16).Draw(t, "cols"),
		Seed:      rapid.Uint64().Draw(t, "seed"),
		Loops:     rapid.SampledFrom([]int{0, 0, 30}).Draw(t, "loops"),
	}
	sizes := rapid.SampledFrom([][2]int{{1, 9}, {2, 14}, {3, 17}, {4, 12}, {5, 5}, {8, 8}, {6, 8}, {9, 5}, {1, 1}}).Draw(t, "wall and room")
	s.wall, s.room = sizes[0], sizes[1]
	for side := range s.margins {
		s.margins[side] = rapid.IntRange(0, 30).Draw(t, "margin")
	}
	colours := [][2]color.RGBA{{blackInk, whitePaper}, {{0, 0, 140, 255}, {255, 250, 230, 255}}, {{120, 120, 120, 255}, whitePaper}}
	if 2*s.wall < s.room {
		colours = append(colours, [2]color.RGBA{whitePaper, {20, 20, 40, 255}})
	}
	pair := rapid.SampledFrom(colours).Draw(t, "colours")
	s.ink, s.paper = pair[0], pair[1]
	s.hasCaption = rapid.Bool().Draw(t, "caption") && s.room > 1 // where it would outweigh the maze
	if s.hasCaption {
		s.margins[3] += 22
	}
	s.isSmoothed = rapid.Bool().Draw(t, "smoothed")
	s.scale = float64(rapid.IntRange(100, 220).Draw(t, "percent")) / 100
	if s.isSmoothed && s.wall > 1 {
		s.scale -= 0.3
	}
	formats := []mazefile.Format{mazefile.PNG, mazefile.JPEG, mazefile.GIF, mazefile.BMP, mazefile.SVG}
	s.format = rapid.SampledFrom(formats).Draw(t, "format")
	s.jpegQuality = rapid.IntRange(60, 95).Draw(t, "quality")
	if s.room == 1 {
		// A pixel a square survives only whole factors, and formats that lose nothing.
		s.scale, s.isSmoothed = math.Ceil(s.scale), false
		s.format = rapid.SampledFrom([]mazefile.Format{mazefile.PNG, mazefile.GIF, mazefile.BMP}).Draw(t, "lossless format")
	}
	return s
}

func TestAnyDrawingOfAMazeReadsAsThatMaze(t *testing.T) {
	seeds, err := strconv.Atoi(os.Getenv("CLEW_SEEDS"))
	if err != nil {
		seeds = suite.Choose(30, 120)
	}
	for seed := range seeds {
		s := rapid.Custom(anySketch).Example(seed)
		file, err := read(s.file(), mazefile.Options{})
		switch {
		case err != nil:
			t.Errorf("seed %d, %+v: %v", seed, s, err)
		case file.Format != s.format || drawWalls(file.Maze) != drawWalls(s.squares()):
			t.Errorf("seed %d, %+v: read %d x %d as %v", seed, s, file.Maze.Rows(), file.Maze.Cols(), file.Notes)
		case 2*s.wall < s.room && !file.Maze.Thin():
			t.Errorf("seed %d, %+v: thin lines were read as squares", seed, s)
		}
	}
}

// mustReadAsSketch reads a page that began as the sketch's.
func mustReadAsSketch(t *testing.T, s sketch, page *image.RGBA) *mazefile.File {
	t.Helper()
	file, err := read(s.encode(page), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := drawWalls(file.Maze), drawWalls(s.squares()); got != want {
		t.Fatalf("read as %v\n%swant\n%s", file.Notes, lines(got), lines(want))
	}
	return file
}

func outlineBox(page draw.Image, r image.Rectangle, with color.Color) {
	paintBox(page, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), with)
	paintBox(page, image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), with)
	paintBox(page, image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), with)
	paintBox(page, image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y), with)
}

// drawEveryPassage joins the middles of all the squares that are open to each other, which is worse than any one route.
func drawEveryPassage(s sketch, page draw.Image, with color.Color) {
	m := s.squares()
	dot := func(at maze.Square) image.Rectangle {
		middle := s.box(at).Min.Add(s.box(at).Max).Div(2)
		return image.Rectangle{middle, middle.Add(image.Pt(2, 2))}
	}
	for i := range m.Rows() * m.Cols() {
		for _, d := range maze.Compass() {
			if at := m.SquareAt(i); m.Open(at, d) {
				paintBox(page, dot(at).Union(dot(at.Step(d))), with)
			}
		}
	}
}

func TestWhatIsDrawnOnAndRoundThinLinesIsNoWall(t *testing.T) {
	s := plainSketch(3, 17)
	ruleLines := func(page *image.RGBA, with color.Color) {
		for i := range s.maze.Rows * s.maze.Cols {
			room := s.box(maze.Square{Row: i/s.maze.Cols*2 + 1, Col: i%s.maze.Cols*2 + 1})
			outlineBox(page, image.Rectangle{room.Min.Sub(image.Pt(2, 2)), room.Max.Add(image.Pt(2, 2))}, with)
		}
		for _, box := range s.wallBoxes() {
			paintBox(page, box, s.ink)
		}
	}
	for name, add := range map[string]func(*image.RGBA){
		"a red route":     func(page *image.RGBA) { drawEveryPassage(s, page, color.RGBA{255, 0, 0, 255}) },
		"a navy route":    func(page *image.RGBA) { drawEveryPassage(s, page, color.RGBA{0, 0, 128, 255}) },
		"faint ruling":    func(page *image.RGBA) { ruleLines(page, color.Gray{200}) },
		"fine ruling":     func(page *image.RGBA) { ruleLines(page, blackInk) },
		"a frame":         func(page *image.RGBA) { outlineBox(page, page.Rect.Inset(7), blackInk) },
		"a title bar":     func(page *image.RGBA) { paintBox(page, image.Rect(0, 0, page.Rect.Dx(), 25), blackInk) },
		"a letter inside": func(page *image.RGBA) { letterPage(page, "E", image.Pt(48, 56), blackInk) },
		"a frame and a title": func(page *image.RGBA) {
			outlineBox(page, page.Rect, blackInk)
			letterPage(page, "FIND THE WAY HOME", image.Pt(30, 25), blackInk)
		},
	} {
		t.Run(name, func(t *testing.T) {
			page := s.page()
			add(page)
			if file := mustReadAsSketch(t, s, page); len(file.Warnings) > 0 {
				t.Error(file.Warnings)
			}
		})
	}
}

func TestLinesOnNoBackgroundInAnyColour(t *testing.T) {
	for _, ink := range []color.RGBA{blackInk, whitePaper, {240, 200, 0, 255}} {
		s := plainSketch(2, 10)
		s.ink, s.paper = ink, color.RGBA{}
		mustReadAsSketch(t, s, s.page())
	}
}

func TestColouredMarksAreTheEnds(t *testing.T) {
	green, red := color.RGBA{0, 160, 0, 255}, color.RGBA{230, 30, 30, 255}
	from, to := maze.Square{Row: 3, Col: 5}, maze.Square{Row: 11, Col: 1}
	for _, e := range []struct {
		sketch
		inset int
		want  string
	}{{plainSketch(2, 18), 5, "1,2>5,0"}, {plainSketch(6, 6), 0, "3,5>11,1"}, {plainSketch(1, 1), 0, "3,5>11,1"}} {
		page := e.page()
		paintBox(page, e.box(from).Inset(e.inset), green)
		paintBox(page, e.box(to).Inset(e.inset), red)
		file := must(read(e.encode(page), mazefile.Options{}))
		if got := describeEnds(file.Maze); !strings.HasPrefix(got, e.want) || !strings.HasSuffix(file.Notes[0], "from the green mark to the red") {
			t.Errorf("got %s and %v, want %s", got, file.Notes, e.want)
		}
	}
}

func TestRuledSquaresAsCS50DrawsThem(t *testing.T) {
	const drawing, cell = "##eeeB#/##e##.#/#Ae#..#/#######/..x.x.x", 50
	colours := map[byte]color.RGBA{
		'#': {40, 40, 40, 255}, 'A': {255, 0, 0, 255}, 'B': {0, 171, 28, 255},
		'.': {237, 240, 252, 255}, 'e': {220, 235, 113, 255}, 'x': {212, 97, 85, 255},
	}
	page := image.NewRGBA(image.Rect(0, 0, 7*cell, 5*cell))
	paintBox(page, page.Rect, blackInk)
	for y, row := range strings.Split(drawing, "/") {
		for x := range row {
			paintBox(page, image.Rect(x*cell+2, y*cell+2, x*cell+49, y*cell+49), colours[row[x]])
		}
	}
	if got, want := outcome(encodePNG(page)), "png ##....#/##.##.#/#..#..#/#######/....... 2,1>0,5"; !strings.HasPrefix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSeparateTilesUnderATitle(t *testing.T) {
	s := plainSketch(14, 14)
	page := image.NewRGBA(image.Rectangle{Max: s.size()})
	paintBox(page, page.Rect, whitePaper)
	for _, box := range s.wallBoxes() {
		paintBox(page, box.Inset(1), blackInk)
	}
	letterPage(page, "Path finder", image.Pt(5, 20), blackInk)
	mustReadAsSketch(t, s, page)
}

func TestACorridorStraightThroughDoesNotCutAMazeInTwo(t *testing.T) {
	const want = "#####.#####/#...#.....#/#.###.###.#/#.......#.#/#####.#####"
	for seam, s := range []sketch{plainSketch(2, 14), plainSketch(14, 14)} {
		page := image.NewRGBA(image.Rect(0, 0, 230, 150))
		paintBox(page, page.Rect, whitePaper)
		for row, line := range strings.Split(want, "/") {
			for col, square := range line {
				if square == '#' {
					paintBox(page, s.box(maze.Square{Row: row, Col: col}).Inset(seam), blackInk)
				}
			}
		}
		if got := outcome(encodePNG(page)); !strings.HasPrefix(got, "png "+want+" ") {
			t.Error(got)
		}
	}
}

// These could pass for a margin, for thin lines or for light walls, but fill the picture at a whole scale.
func TestWholeSquaresAreTakenAsTheyAre(t *testing.T) {
	for name, want := range map[string]string{
		"floor all round": "............./.#.....#...../...##.....#../............./..#...#..##../.............",
		"wide corridors":  "##############/#..#........#./#..#........#./#..#..####..#./#.....#......./#.....#......./####..#..####./#.....#......./#.....#......./#..#######..#./#...........#.",
		"a ring road":     "#############/#...........#/#.###.#####.#/#.#.......#.#/#.#########.#/#...........#/#############",
	} {
		rows := strings.Split(want, "/")
		for _, scale := range []int{1, 3} {
			page := image.NewGray(image.Rect(0, 0, scale*len(rows[0]), scale*len(rows)))
			for i := range page.Pix {
				if rows[i/page.Stride/scale][i%page.Stride/scale] == '.' {
					page.Pix[i] = 255
				}
			}
			if file := must(read(encodePNG(page), mazefile.Options{})); drawWalls(file.Maze) != want || len(file.Notes) > 0 {
				t.Errorf("%s at %d gave %s, %q", name, scale, drawWalls(file.Maze), file.Notes)
			}
		}
	}
}

func TestLightSquaresAreWallWhereOnlyThatMakesAMaze(t *testing.T) {
	for _, margin := range []int{0, 21} {
		s := plainSketch(7, 7)
		s.ink, s.paper = whitePaper, blackInk
		s.margins = [4]int{margin, margin, margin, margin}
		if file := mustReadAsSketch(t, s, s.page()); !strings.Contains(file.Notes[0], "light walls") {
			t.Error(file.Notes)
		}
	}
}

func TestLegendChoosesTheShadeOfWall(t *testing.T) {
	file := paintPNG(image.NewPaletted(image.Rect(0, 0, 4, 3), palette.WebSafe), 1, color.White, color.Black)
	const inverse = ".#../.##./..#."
	for legend, want := range map[mazefile.Legend]string{
		{Wall: "light"}: pngWalls, {Floor: "dark"}: pngWalls, {Wall: "dark"}: inverse, {Floor: "light"}: inverse, {Wall: "#"}: inverse,
	} {
		if got := drawWalls(must(read(file, mazefile.Options{Legend: legend})).Maze); got != want {
			t.Errorf("%+v gave %s, want %s", legend, got, want)
		}
	}
}

func TestDoubtsAboutAPictureAreWarnedOf(t *testing.T) {
	s := plainSketch(2, 18)
	twins := image.NewRGBA(image.Rect(0, 0, 2*s.size().X, s.size().Y))
	draw.Draw(twins, twins.Rect, s.page(), image.Point{}, draw.Src)
	draw.Draw(twins, twins.Rect.Add(image.Pt(s.size().X, 0)), s.page(), image.Point{}, draw.Src)

	halfWall := s.page()
	top := s.box(maze.Square{Col: 9})
	paintBox(halfWall, image.Rect(top.Min.X, top.Min.Y, top.Min.X+8, top.Max.Y), whitePaper)

	field := image.NewRGBA(image.Rect(0, 0, 200, 200))
	paintBox(field, field.Rect, whitePaper)
	for i := 0; i < 144; i += 5 {
		paintBox(field, image.Rect(0, 0, 10, 10).Add(image.Pt(33+i%12*10, 41+i/12*10)), blackInk)
	}
	for want, page := range map[string]*image.RGBA{"more than one drawing": twins, "partly drawn, first at 0,4": halfWall, "no outer wall": field} {
		if got := must(read(encodePNG(page), mazefile.Options{})).Warnings; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func BenchmarkPicture(b *testing.B) {
	pixels, thin := plainSketch(1, 1), plainSketch(2, 14)
	pixels.maze.Rows, pixels.maze.Cols, pixels.margins = 500, 500, [4]int{}
	thin.maze.Rows, thin.maze.Cols = 100, 100
	for name, file := range map[string]string{"a pixel a square": pixels.file(), "thin lines": thin.file(), "SVG": thin.svg()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(read(file, mazefile.Options{}))
			}
		})
	}
}
