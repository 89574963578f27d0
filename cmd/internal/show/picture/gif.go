package picture

import (
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"
	"slices"
)

const (
	maxFrames = 400
	// maxFramePixels bounds the memory of all frames together, which image/gif needs at once.
	maxFramePixels = 160 << 20
)

// Times in a GIF are in hundredths of a second.
const (
	runTime       = 1500
	shortestDelay = 4
	longestDelay  = 20
	firstDelay    = 60
	lastDelay     = 300
)

func writeGIF(w io.Writer, subject Subject) error {
	s, err := newSheet(subject.Maze, movingSide)
	if err != nil {
		return err
	}
	if size := s.layout.Size(); max(size.X, size.Y) > math.MaxUint16 {
		return fmt.Errorf("a GIF is at most %d pixels a side, and this maze needs %d x %d", math.MaxUint16, size.Y, size.X)
	}
	frames := newRecorder(newRaster(s, movingPalette()))
	if subject.Run == nil {
		s.drawRoute(frames.canvas, subject.Route)
	} else {
		newReplay(s, frames).play(subject)
	}
	frames.capture(lastDelay)
	// Where nothing had changed, that added no frame, and the one before is the last.
	frames.gif.Delay[len(frames.gif.Delay)-1] = lastDelay
	return gif.EncodeAll(w, &frames.gif)
}

// recorder makes the frames of a GIF from a canvas that is being drawn on.
type recorder struct {
	canvas *raster
	// shown is the canvas as the frames so far leave it.
	shown []byte
	gif   gif.GIF
}

func newRecorder(canvas *raster) *recorder {
	r := &recorder{canvas: canvas, shown: slices.Repeat([]byte{byte(clearInk)}, len(canvas.Pix))}
	r.gif.Config = image.Config{ColorModel: canvas.Palette, Width: canvas.Rect.Dx(), Height: canvas.Rect.Dy()}
	canvas.changed = canvas.Rect // the first frame is whole
	return r
}

// frameLimit is how many frames a GIF of this size may have.
func (r *recorder) frameLimit() int { return min(maxFrames, maxFramePixels/len(r.canvas.Pix)) }

// capture adds a frame that holds only what has changed.
func (r *recorder) capture(delay int) {
	area := r.canvas.changed
	if area.Empty() {
		return
	}
	frame := image.NewPaletted(area, r.canvas.Palette)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := r.canvas.PixOffset(area.Min.X, y)
		shown := r.shown[from:]
		out := frame.Pix[frame.PixOffset(area.Min.X, y):]
		for x, pixel := range r.canvas.Pix[from:][:area.Dx()] {
			if pixel == shown[x] {
				out[x] = byte(clearInk)
			} else {
				out[x] = pixel
				shown[x] = pixel
			}
		}
	}
	r.canvas.changed = image.Rectangle{}
	r.gif.Image = append(r.gif.Image, frame)
	r.gif.Delay = append(r.gif.Delay, delay)
	r.gif.Disposal = append(r.gif.Disposal, gif.DisposalNone)
}
