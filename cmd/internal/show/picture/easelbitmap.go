package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// bitmapEasel is the easel of a PNG, and of a GIF's frames.
type bitmapEasel struct {
	*image.RGBA
	page   page
	filler vector.Rasterizer
	// faces holds the font at each size that has been used.
	faces map[float64]font.Face
}

var boldFont = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // it is built in
	return parsed
})

func newBitmapEasel(p page) *bitmapEasel {
	return &bitmapEasel{RGBA: image.NewRGBA(image.Rectangle{Max: p.pixels()}), page: p, faces: map[float64]font.Face{}}
}

func (b *bitmapEasel) box(from, to point, with color.RGBA) {
	from, to = b.page.toPixels(from), b.page.toPixels(to)
	area := image.Rect(int(from.x), int(from.y), int(to.x), int(to.y))
	draw.Draw(b.RGBA, area, image.NewUniform(with), image.Point{}, draw.Src)
}

func (b *bitmapEasel) polygon(corners []point, with color.RGBA) {
	var area image.Rectangle
	for _, corner := range corners {
		at := b.page.toPixels(corner)
		x, y := int(math.Floor(at.x)), int(math.Floor(at.y))
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	area = area.Intersect(b.Rect)
	b.filler.Reset(area.Dx(), area.Dy())
	for i, corner := range corners {
		at := b.page.toPixels(corner)
		x, y := float32(at.x)-float32(area.Min.X), float32(at.y)-float32(area.Min.Y)
		if i == 0 {
			b.filler.MoveTo(x, y)
		} else {
			b.filler.LineTo(x, y)
		}
	}
	b.filler.ClosePath()
	b.filler.Draw(b.RGBA, area, image.NewUniform(with), image.Point{})
}

func (b *bitmapEasel) stroke(from, to point, width float64, with color.RGBA) {
	const cornersPerEnd = 17
	heading := math.Atan2(to.y-from.y, to.x-from.x)
	var outline [2 * cornersPerEnd]point
	for i := range cornersPerEnd {
		sin, cos := math.Sincos(heading + math.Pi*(float64(i)/(cornersPerEnd-1)-0.5))
		radius := point{cos, sin}.times(width / 2)
		outline[i] = to.plus(radius)
		outline[cornersPerEnd+i] = from.minus(radius)
	}
	b.polygon(outline[:], with)
}

func (b *bitmapEasel) letter(text string, centre point, size float64, with color.RGBA) {
	if b.faces[size] == nil {
		const pointsPerInch = 72 // so that a point is a pixel
		b.faces[size], _ = opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: size * b.page.pitch, DPI: pointsPerInch})
	}
	pen := font.Drawer{Dst: b.RGBA, Src: image.NewUniform(with), Face: b.faces[size]}
	baseline := b.page.toPixels(centre.plus(point{y: size * baselineDrop}))
	const subpixels = 64
	pen.Dot.X = fixed.Int26_6(baseline.x*subpixels) - pen.MeasureString(text)/2
	pen.Dot.Y = fixed.I(int(math.Round(baseline.y)))
	pen.DrawString(text)
}
