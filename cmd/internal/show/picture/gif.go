package picture

import (
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"
	"slices"

	"clew/world/maze"
	"clew/world/mouse"
)

const (
	mostFrames = 400
	// framePixels bounds the memory of all frames together, which image/gif needs at once.
	framePixels = 160 << 20
	// Times are in hundredths of a second.
	runTime, shortestDelay, longestDelay = 1500, 4, 20
	firstDelay, lastDelay                = 60, 300
)

// film is an animation being shot.
type film struct {
	*sheet
	stage *raster
	// shown is the stage as the frames so far leave it.
	shown []byte
	reel  gif.GIF

	// For each square, the colour of its floor and a bit for each way that the mouse has walked from it.
	floors []ink
	trails []byte
	at     maze.Square
	facing maze.Direction
	// farthest is the greatest distance that the mouse will mark.
	farthest int
}

func writeGIF(w io.Writer, subject Subject) error {
	s, err := newSheet(subject.Maze, movingSide)
	if err != nil {
		return err
	}
	if size := s.layout.Size(); max(size.X, size.Y) > math.MaxUint16 {
		return fmt.Errorf("a GIF is at most %d pixels a side, and this maze needs %d x %d", math.MaxUint16, size.Y, size.X)
	}
	f := &film{sheet: s, stage: newRaster(s)}
	f.stage.Palette = movingPalette()
	f.reel.Config = image.Config{ColorModel: f.stage.Palette, Width: f.stage.Rect.Dx(), Height: f.stage.Rect.Dy()}
	if subject.Run != nil {
		s.drawRoute(f.stage, nil)
		f.play(subject.Run)
	}
	s.drawRoute(f.stage, subject.Route)
	if len(subject.Route) == 0 && subject.Run != nil && s.maze.Contains(f.at) {
		s.drawMouse(f.stage, f.at, f.facing)
	}
	f.shoot(lastDelay)
	f.reel.Delay[len(f.reel.Delay)-1] = lastDelay
	return gif.EncodeAll(w, &f.reel)
}

// play runs the mouse twice: once to learn how long the run is, and once to spread it over the frames.
func (f *film) play(run func(func(mouse.Action) bool)) {
	beats := 0
	run(func(a mouse.Action) bool {
		if a.Sign == mouse.Distance {
			f.farthest = max(f.farthest, min(a.Value, f.maze.Rows()*f.maze.Cols()-1))
		} else {
			beats++
		}
		return true
	})
	frames := max(min(beats, mostFrames, framePixels/len(f.stage.Pix)), 1)
	delay := min(max(runTime/frames, shortestDelay), longestDelay)
	f.floors, f.trails = make([]ink, f.maze.Rows()*f.maze.Cols()), make([]byte, f.maze.Rows()*f.maze.Cols())
	f.at, f.facing = mouse.Origin(f.maze), f.maze.Ends().Facing
	f.shootMouse(firstDelay)
	beat := 0
	run(func(a mouse.Action) bool {
		if f.apply(a); a.Sign != mouse.Distance {
			if beat++; beat*frames/beats > (beat-1)*frames/beats {
				f.shootMouse(delay)
			}
		}
		return true
	})
}

func (f *film) apply(a mouse.Action) {
	if a.Kind == mouse.Mark {
		f.floors[f.maze.Index(a.Square)] = signInk(a, f.farthest+1)
		f.repaint(a.Square)
		return
	}
	if a.Kind == mouse.Step {
		f.walk(f.at, a.Facing)
		f.walk(a.Square, a.Facing.Opposite())
	}
	f.at, f.facing = a.Square, a.Facing
}

func (f *film) walk(from maze.Square, d maze.Direction) {
	if f.maze.Contains(from) && f.trails[f.maze.Index(from)]&(1<<d) == 0 {
		f.trails[f.maze.Index(from)] |= 1 << d
		f.repaint(from)
	}
}

// repaint draws all that belongs on a square, but for the mouse.
func (f *film) repaint(at maze.Square) {
	floor, trail := f.floors[f.maze.Index(at)], f.trails[f.maze.Index(at)]
	if !f.maze.Floor(at) {
		return
	}
	f.tint(f.stage, at, floor)
	// Where a trail would fill the square, a mark says more.
	if f.room >= smallestShape || floor == paperInk || floor >= nearInk {
		for _, d := range maze.Compass() {
			if trail&(1<<d) != 0 {
				f.stage.fill(f.reach(f.middle(at, f.stroke(16)), at, d), trailInk)
			}
		}
	}
	f.drawEnd(f.stage, at)
}

func (f *film) shootMouse(delay int) {
	if !f.maze.Contains(f.at) {
		f.shoot(delay)
		return
	}
	f.drawMouse(f.stage, f.at, f.facing)
	f.shoot(delay)
	f.repaint(f.at)
}

// shoot adds a frame that holds only what has changed.
func (f *film) shoot(delay int) {
	area := f.stage.changed
	if f.shown == nil {
		area, f.shown = f.stage.Rect, slices.Repeat([]byte{byte(clearInk)}, len(f.stage.Pix))
	}
	if area.Empty() {
		return
	}
	frame := image.NewPaletted(area, f.stage.Palette)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := f.stage.PixOffset(area.Min.X, y)
		shown, out := f.shown[from:], frame.Pix[frame.PixOffset(area.Min.X, y):]
		for x, pixel := range f.stage.Pix[from:][:area.Dx()] {
			if out[x] = pixel; pixel == shown[x] {
				out[x] = byte(clearInk)
			}
			shown[x] = pixel
		}
	}
	f.stage.changed = image.Rectangle{}
	f.reel.Image, f.reel.Delay = append(f.reel.Image, frame), append(f.reel.Delay, delay)
	f.reel.Disposal = append(f.reel.Disposal, gif.DisposalNone)
}
