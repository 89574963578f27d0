package mazefile

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"strings"

	"clew/world/maze"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// maxDeflation is the most that PNG's compression can shrink anything.
const maxDeflation = 1032

func readPNG(data []byte, admit admitter) (*draft, error) {
	pixels, err := decodePNG(data, admit)
	if err != nil {
		return nil, err
	}
	l, ok := findPNGLayout(data, pixels.Rect.Size())
	if !ok {
		l, err = guessPNGLayout(pixels)
		if err != nil {
			return nil, err
		}
	}
	d, err := newDraft(admit, 0, l.Rows, l.Cols, false)
	if err != nil {
		return nil, err
	}
	for row := range l.Rows {
		line := pixels.Pix[l.middle(row)*pixels.Stride:]
		for col := range l.Cols {
			d.plan.SetSolid(maze.Square{Row: row, Col: col}, isDark(line[l.middle(col)]))
		}
	}
	if l.Start != nil {
		d.starts = []mark{{Square: *l.Start}}
	}
	for _, goal := range l.Goals {
		d.goals = append(d.goals, mark{Square: goal})
	}
	return d, nil
}

func decodePNG(data []byte, admit admitter) (*image.Gray, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, brokenPNG(err)
	}
	if err := maze.CheckSize(config.Height, config.Width); err != nil {
		return nil, err
	}
	leastBytes := config.Height * config.Width / 8 / maxDeflation // at a bit a pixel
	if leastBytes > len(data) {
		return nil, faultAt(0, "a broken PNG: %d bytes cannot hold %d x %d pixels", len(data), config.Height, config.Width)
	}
	if err := admit.ask(pngNeed(data, config)); err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, brokenPNG(err)
	}
	return toGray(decoded), nil
}

func brokenPNG(err error) error {
	return faultAt(0, "a broken PNG: %s", strings.TrimPrefix(err.Error(), "png: "))
}

// guessPNGLayout finds the largest whole factor that the image was scaled up by.
func guessPNGLayout(pixels *image.Gray) (PNGLayout, error) {
	if err := checkTwoTone(pixels); err != nil {
		return PNGLayout{}, err
	}
	width, height := pixels.Rect.Dx(), pixels.Rect.Dy()
	scale := gcd(width, height)
	for y := 0; y < height && scale > 1; y++ {
		line := pixels.Pix[y*pixels.Stride:][:width]
		above := pixels.Pix[max(y-1, 0)*pixels.Stride:]
		for x, pixel := range line {
			if isDark(pixel) != isDark(line[max(x-1, 0)]) {
				scale = gcd(x, scale)
			}
			if isDark(pixel) != isDark(above[x]) {
				scale = gcd(y, scale)
			}
		}
	}
	return PNGLayout{Rows: height / scale, Cols: width / scale, Even: scale, Odd: scale}, nil
}

func writePNG(w io.Writer, m *maze.Maze) error {
	pixels := image.NewPaletted(image.Rect(0, 0, m.Cols(), m.Rows()), color.Palette{color.Black, color.White})
	for row := range m.Rows() {
		for col := range m.Cols() {
			if m.Floor(maze.Square{Row: row, Col: col}) {
				pixels.Pix[row*pixels.Stride+col] = 1
			}
		}
	}
	return PNGLayout{Rows: m.Rows(), Cols: m.Cols(), Even: 1, Odd: 1}.Encode(w, pixels)
}
