package picture

import "image/color"

// The colours of a logic maze. A plain one shares those of its paper, walls and ends.
var (
	paperColour   = rgb(0xffffff)
	floorColour   = rgb(0xfbf7ee)
	gridColour    = rgb(0xebe4d3)
	wallColour    = rgb(0x1f2a44)
	startColour   = rgb(0x2fbf84)
	goalColour    = rgb(0xffb30f)
	chaserColour  = rgb(0x8a2c1d)
	hornColour    = rgb(0xc9a15c)
	captionColour = rgb(0x667089)
	// A route shades from its first colour to its last, so that its order shows where it crosses itself.
	firstRouteColour = rgb(0xf2762e)
	lastRouteColour  = rgb(0xc2185b)
	groupColours     = []color.RGBA{rgb(0x2f7de1), rgb(0x8e4bd0), rgb(0x0b8f8f)}
)

func groupColour(group int) color.RGBA { return groupColours[group%len(groupColours)] }

func blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

// routeShades is how many colours a route has, which a GIF's palette must hold.
const routeShades = 8

// routeColour is that of one move, counted from 0.
func routeColour(move, moves int) color.RGBA {
	shade := move * routeShades / moves
	return blend(firstRouteColour, lastRouteColour, float64(shade)/(routeShades-1))
}

// puzzlePalette has each colour, and the shades of its smooth edge on the floor and on paper.
func puzzlePalette() color.Palette {
	solids := append([]color.RGBA{gridColour, wallColour, startColour, goalColour, chaserColour, hornColour, captionColour}, groupColours...)
	for shade := range routeShades {
		solids = append(solids, routeColour(shade, routeShades))
	}
	const edgeShades = 4
	palette := color.Palette{paperColour, floorColour}
	for _, solid := range solids {
		for shade := range edgeShades {
			palette = append(palette, blend(solid, floorColour, float64(shade)/edgeShades))
		}
	}
	// The recorder has this ink stand for no change.
	palette = append(palette, palette[clearInk])
	palette[clearInk] = color.RGBA{}
	return palette
}
