package picture

import (
	"image"
	"image/color"

	"clew/world/maze"
)

// raster is a canvas of a byte a pixel.
type raster struct {
	*image.Paletted
	// changed bounds what has been drawn since it was last emptied.
	changed image.Rectangle
}

// newRaster returns a canvas with the walls drawn.
func newRaster(s *sheet, palette color.Palette) *raster {
	r := &raster{Paletted: image.NewPaletted(image.Rectangle{Max: s.layout.Size()}, palette)}
	for row := range s.solid.Rows() {
		top := s.layout.Offset(row)
		line := r.Pix[top*r.Stride:][:r.Stride]
		for col := range s.solid.Cols() {
			if !s.solid.Floor(maze.Square{Row: row, Col: col}) {
				paint(line[s.layout.Offset(col):s.layout.Offset(col+1)], wallInk)
			}
		}
		for y := top + 1; y < s.layout.Offset(row+1); y++ {
			copy(r.Pix[y*r.Stride:], line)
		}
	}
	return r
}

func paint(pixels []byte, with ink) {
	for i := range pixels {
		pixels[i] = byte(with)
	}
}

func (r *raster) fill(area image.Rectangle, with ink) {
	area = area.Intersect(r.Rect)
	r.changed = r.changed.Union(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		paint(r.Pix[r.PixOffset(area.Min.X, y):][:area.Dx()], with)
	}
}

// fillWhere asks about the middle of each pixel, in half pixels.
func (r *raster) fillWhere(area image.Rectangle, with ink, inside func(doubled image.Point) bool) {
	area = area.Intersect(r.Rect)
	r.changed = r.changed.Union(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if inside(image.Pt(2*x+1, 2*y+1)) {
				r.Pix[r.PixOffset(x, y)] = byte(with)
			}
		}
	}
}

func (r *raster) disc(in image.Rectangle, with ink) {
	r.fillWhere(in, with, func(doubled image.Point) bool {
		off := doubled.Sub(in.Min.Add(in.Max))
		return off.X*off.X+off.Y*off.Y <= in.Dx()*in.Dx()
	})
}

func (r *raster) polygon(corners []image.Point, with ink) {
	bounds := image.Rectangle{corners[0], corners[0]}
	for _, p := range corners {
		bounds.Min = image.Pt(min(bounds.Min.X, p.X), min(bounds.Min.Y, p.Y))
		bounds.Max = image.Pt(max(bounds.Max.X, p.X), max(bounds.Max.Y, p.Y))
	}
	r.fillWhere(bounds, with, func(doubled image.Point) bool {
		for i, from := range corners {
			side := corners[(i+1)%len(corners)].Sub(from)
			off := doubled.Sub(from.Mul(2))
			leftOfSide := side.X*off.Y < side.Y*off.X
			if leftOfSide {
				return false
			}
		}
		return true
	})
}

func (r *raster) line(corners []image.Point, width int, with ink) {
	pen := image.Rect(0, 0, width, width)
	for i, to := range corners {
		from := corners[max(i-1, 0)]
		r.disc(pen.Add(to), with)
		stretch := pen.Add(from).Union(pen.Add(to))
		// Stop half a pen short at each end, which leaves the corners round.
		short := image.Pt(width/2, 0)
		if from.X == to.X {
			short = image.Pt(0, width/2)
		}
		r.fill(image.Rectangle{stretch.Min.Add(short), stretch.Max.Sub(short)}, with)
	}
}
