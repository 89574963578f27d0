package picture

import "image"

// canvas is what the raster and the SVG have in common.
type canvas interface {
	fill(r image.Rectangle, with ink)
	disc(in image.Rectangle, with ink)
	// polygon takes the corners of a convex shape, clockwise.
	polygon(corners []image.Point, with ink)
	// line runs across and down only, through the top left corners of a pen that is width square.
	line(corners []image.Point, width int, with ink)
}
