package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"

	"clew/world/logic"
	"clew/world/mazefile"
)

const (
	// framesPerChange is how smoothly the board goes from one position to the next, where the route is short enough.
	framesPerChange = 3
	// maxRoomsDrawn bounds the work on all frames together.
	maxRoomsDrawn = 400_000
	glideDelay    = 4
	stopDelay     = 22
	openingDelay  = 150
)

// change is one step of a move: a room of a slide, the swing of some gates, or a step of the chaser.
type change struct {
	from, to logic.Position
	// move counts from 1.
	move int
	// steps is how many of the route's steps lie behind the player, before the change.
	steps    int
	endsMove bool
}

func (p *Puzzle) changes() (changes []change) {
	at := p.Start()
	steps := 0
	for i, move := range p.Route {
		for _, next := range p.Play(at, move).Frames {
			changes = append(changes, change{from: at, to: next, move: i + 1, steps: steps})
			if p.Where(at) != p.Where(next) {
				steps++
			}
			at = next
		}
		changes[len(changes)-1].endsMove = true
	}
	return changes
}

// puzzleFrames makes those of a logic maze's GIF.
type puzzleFrames struct {
	*Puzzle
	*recorder
	easel *bitmapEasel
	// captured is the easel as it was for the last frame.
	captured *image.RGBA
	route    routeLine
	// inks remembers the palette's nearest to each colour that has been drawn.
	inks map[color.RGBA]ink
}

// writeGIF plays the route, and ends on the still picture.
func (p *Puzzle) writeGIF(w io.Writer, page page) error {
	f := puzzleFrames{Puzzle: p, easel: newBitmapEasel(page), route: newRouteLine(p.Puzzle, p.Route), inks: map[color.RGBA]ink{}}
	f.captured = image.NewRGBA(f.easel.Rect)
	f.recorder = newRecorder(&raster{Paletted: image.NewPaletted(f.easel.Rect, puzzlePalette())})
	if len(p.Route) > 0 {
		start := p.Board(p.Start())
		f.addFrame(moment{from: start, to: start, isStart: true}, p.heading(), 0, openingDelay)
		f.play(p.changes())
	}
	p.drawStill(f.easel, page)
	f.captureEasel(lastDelay)
	return f.encode(w, mazefile.PuzzleLabel(p.Puzzle))
}

// play gives each change a few frames, or where there are too many of them, gives some none.
func (f *puzzleFrames) play(changes []change) {
	limit := min(f.frameLimit(), maxRoomsDrawn/(f.Walls().Rows()*f.Walls().Cols()))
	frames := min(max(limit/len(changes), 1), framesPerChange)
	stride := (len(changes) + limit - 1) / limit
	for i, c := range changes {
		left := len(changes) - 1 - i
		if left%stride != 0 {
			continue
		}
		heading := fmt.Sprintf("%s: move %d of %d", f.Rule().Name, c.move, len(f.Route))
		m := moment{from: f.Board(c.from), to: f.Board(c.to)}
		for frame := 1; frame <= frames; frame++ {
			m.share = float64(frame) / float64(frames)
			delay := glideDelay * framesPerChange / frames
			if frame == frames && c.endsMove {
				delay = stopDelay
			}
			f.addFrame(m, heading, c.steps, delay)
		}
	}
	f.gif.Delay[len(f.gif.Delay)-1] = openingDelay
}

// addFrame adds a frame, with so many steps of the route behind the player.
func (f *puzzleFrames) addFrame(m moment, heading string, steps, delay int) {
	f.easel.page.drawBackground(f.easel, heading)
	f.route.drawSteps(f.easel, steps)
	if m.from.You != m.to.You {
		f.route.drawPartStep(f.easel, steps, m.share)
	}
	m.draw(f.easel)
	f.captureEasel(delay)
}

// captureEasel makes a frame of what is on the easel. If nothing has changed, the last frame lasts longer.
func (f *puzzleFrames) captureEasel(delay int) {
	for y := range f.easel.Rect.Dy() {
		f.copyRow(y)
	}
	if f.canvas.changed.Empty() {
		f.gif.Delay[len(f.gif.Delay)-1] += delay
	}
	f.capture(delay)
}

func (f *puzzleFrames) copyRow(y int) {
	from, to := f.easel.PixOffset(0, y), f.easel.PixOffset(0, y+1)
	if bytes.Equal(f.easel.Pix[from:to], f.captured.Pix[from:to]) {
		return
	}
	for x := range f.easel.Rect.Dx() {
		if colour := f.easel.RGBAAt(x, y); colour != f.captured.RGBAAt(x, y) {
			f.captured.SetRGBA(x, y, colour)
			f.canvas.fill(image.Rect(x, y, x+1, y+1), f.inkOf(colour))
		}
	}
}

func (f *puzzleFrames) inkOf(colour color.RGBA) ink {
	nearest, known := f.inks[colour]
	if !known {
		nearest = ink(f.canvas.Palette.Index(colour))
		f.inks[colour] = nearest
	}
	return nearest
}
