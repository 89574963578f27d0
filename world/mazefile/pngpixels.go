package mazefile

import "image"

// toGray reuses the image's memory where it has a byte a pixel.
func toGray(decoded image.Image) *image.Gray {
	switch m := decoded.(type) {
	case *image.Gray:
		return m
	case *image.Paletted:
		var grays [256]byte
		for i, c := range m.Palette {
			grays[i] = lightness(c.RGBA())
		}
		for i, index := range m.Pix {
			m.Pix[i] = grays[index]
		}
		return &image.Gray{Pix: m.Pix, Stride: m.Stride, Rect: m.Rect}
	}
	gray := image.NewGray(decoded.Bounds())
	source := decoded.(image.RGBA64Image) // as all that image/png decodes are; unlike At, it does not allocate
	for y := range gray.Rect.Dy() {
		for x := range gray.Rect.Dx() {
			gray.Pix[y*gray.Stride+x] = lightness(source.RGBA64At(x, y).RGBA())
		}
	}
	return gray
}

// lightness is a colour's luma when it is laid on white paper.
func lightness(r, g, b, a uint32) byte {
	luma := (299*r + 587*g + 114*b) / 1000
	paper := 0xffff - a
	return byte((luma + paper) >> 8)
}

func isDark(lightness byte) bool { return lightness < 128 }

// checkTwoTone refuses a photograph, a screenshot or a blank.
func checkTwoTone(pixels *image.Gray) error {
	var counts [256]int
	for _, pixel := range pixels.Pix {
		counts[pixel]++
	}
	var shades, middling, dark int
	for shade, count := range counts {
		if count > 0 {
			shades++
		}
		if shade >= 64 && shade < 192 {
			middling += count
		}
		if isDark(byte(shade)) {
			dark += count
		}
	}
	switch {
	case shades == 1:
		return notMaze(0, "the image is all one colour")
	case dark == 0 || dark == len(pixels.Pix):
		return faultAt(0, "the image needs dark walls and a light floor, but has only one of the two")
	case shades > 64 && middling*50 > len(pixels.Pix):
		return notMaze(0, "the image has many shades, where a maze has sharp light and dark squares")
	}
	return nil
}
