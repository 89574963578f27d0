package mazefile_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/png"
	"strings"
	"testing"
)

func encodePNG(picture image.Image) string {
	var out strings.Builder
	if err := png.Encode(&out, picture); err != nil {
		panic(err)
	}
	return out.String()
}

const pngWalls = "#.##/#..#/##.#"

func paintPNG(canvas draw.Image, scale int, wall, floor color.Color) string {
	rows := strings.Split(pngWalls, "/")
	for y := range canvas.Bounds().Dy() {
		for x := range canvas.Bounds().Dx() {
			if rows[y/scale][x/scale] == '#' {
				canvas.Set(x, y, wall)
			} else {
				canvas.Set(x, y, floor)
			}
		}
	}
	return encodePNG(canvas)
}

func TestPNGInAnyColourModelAndAtAnyWholeScale(t *testing.T) {
	navy, cream := color.RGBA{0, 0, 0x80, 0xff}, color.RGBA{0xff, 0xee, 0xcc, 0xff}
	for _, scale := range []int{1, 2, 7} {
		r := image.Rect(0, 0, 4*scale, 3*scale)
		for i, content := range []string{
			paintPNG(image.NewGray(r), scale, color.Black, color.White),
			paintPNG(image.NewGray16(r), scale, navy, cream),
			paintPNG(image.NewRGBA(r), scale, navy, cream),
			paintPNG(image.NewNRGBA(r), scale, navy, color.Transparent),
			paintPNG(image.NewNRGBA64(r), scale, navy, color.Transparent),
			paintPNG(image.NewPaletted(r, palette.WebSafe), scale, navy, cream),
			paintPNG(image.NewPaletted(r, color.Palette{color.Transparent, color.Black}), scale, color.Black, color.Transparent),
		} {
			if got := outcome(content); got != "png "+pngWalls+" 0,1>2,2 entering south" {
				t.Errorf("image %d at scale %d: %s", i, scale, got)
			}
		}
	}
}

// claiming is a PNG of one pixel, whose header gives another width and height.
func claiming(side uint32) string {
	data := []byte(encodePNG(image.NewGray(image.Rect(0, 0, 1, 1))))
	binary.BigEndian.PutUint32(data[16:], side)
	binary.BigEndian.PutUint32(data[20:], side)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func TestPNGsThatAreRefused(t *testing.T) {
	photo := image.NewGray(image.Rect(0, 0, 16, 16))
	for i := range photo.Pix {
		photo.Pix[i] = byte(i)
	}
	blank := &image.Gray{Pix: bytes.Repeat([]byte{0xff}, 4), Stride: 2, Rect: image.Rect(0, 0, 2, 2)}
	for _, e := range []example{
		{claiming(100_000), "f: 100000 x 100000 squares is past the limit"},
		{claiming(20_001), "bytes cannot hold 20001 x 20001 pixels"},
		{encodePNG(photo)[:50], "f: a broken PNG"},
		{encodePNG(photo), "f: not a maze: the image has many shades"},
		{encodePNG(blank), "f: not a maze: the image is all one colour"},
	} {
		if got := outcome(e.file); !strings.Contains(got, e.want) {
			t.Errorf("got %s, want %s", got, e.want)
		}
	}
}
