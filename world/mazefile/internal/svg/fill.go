package svg

import (
	"cmp"
	"math"
	"slices"
)

// A side is a straight piece of a shape's edge, over the rows whose middles it crosses.
type side struct {
	top, bottom int32
	// x is where it crosses its top row.
	x, slope float32
	// winding is 1 if it was drawn downwards, and otherwise -1.
	winding int32
}

type crossing struct {
	x       float32
	winding int32
}

func (c *canvas) fill(o *outline, toPixels matrix, isEvenOdd bool, with ink) {
	c.spend(crossingCost * len(o.points))
	if a, b, ok := o.uprightCorners(toPixels); ok {
		c.fillUpright(a, b, with)
		return
	}
	c.sides = c.sides[:0]
	for i := range o.starts {
		line := o.line(i)
		for end := range line {
			c.addSide(toPixels.apply(line[end]), toPixels.apply(line[(end+1)%len(line)]))
		}
	}
	slices.SortFunc(c.sides, func(a, b side) int { return cmp.Compare(a.top, b.top) })
	waiting := c.sides
	c.crossed = c.crossed[:0]
	for y := int32(0); len(waiting)+len(c.crossed) > 0 && !c.isSpent(); y++ {
		if len(c.crossed) == 0 {
			y = waiting[0].top
		}
		for len(waiting) > 0 && waiting[0].top == y {
			c.crossed = append(c.crossed, waiting[0])
			waiting = waiting[1:]
		}
		c.fillRow(y, isEvenOdd, with)
		c.crossed = slices.DeleteFunc(c.crossed, func(s side) bool { return s.bottom == y+1 })
	}
}

// uprightCorners gives two opposite corners, if the outline is a rectangle whose sides run across and down.
func (o *outline) uprightCorners(toPixels matrix) (a, b point, ok bool) {
	isClosedFour := len(o.points) == 5 && o.points[0] == o.points[4]
	if len(o.starts) != 1 || len(o.points) != 4 && !isClosedFour {
		return a, b, false
	}
	var corners [4]point
	for i := range corners {
		corners[i] = toPixels.apply(o.points[i])
	}
	a, b = corners[0], corners[2]
	isAt := func(p point, x, y float64) bool { return math.Abs(p.x-x)+math.Abs(p.y-y) < 0.01 }
	acrossFirst := isAt(corners[1], b.x, a.y) && isAt(corners[3], a.x, b.y)
	downFirst := isAt(corners[1], a.x, b.y) && isAt(corners[3], b.x, a.y)
	return a, b, (acrossFirst || downFirst) && a.x != b.x && a.y != b.y
}

func (c *canvas) addSide(from, to point) {
	winding := int32(1)
	if from.y > to.y {
		from, to = to, from
		winding = -1
	}
	top, bottom := nearestPixel(from.y, c.Rect.Dy()), nearestPixel(to.y, c.Rect.Dy())
	if top >= bottom {
		return
	}
	slope := (to.x - from.x) / (to.y - from.y)
	x := from.x + slope*(float64(top)+0.5-from.y)
	c.sides = append(c.sides, side{int32(top), int32(bottom), float32(x), float32(slope), winding})
}

func (c *canvas) fillRow(y int32, isEvenOdd bool, with ink) {
	c.spend(crossingCost * len(c.crossed))
	c.crossings = c.crossings[:0]
	for _, s := range c.crossed {
		c.crossings = append(c.crossings, crossing{s.x + s.slope*float32(y-s.top), s.winding})
	}
	slices.SortFunc(c.crossings, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
	var winding int32
	from := 0
	for _, at := range c.crossings {
		to := nearestPixel(float64(at.x), c.Rect.Dx())
		isInside := winding%2 != 0 || winding != 0 && !isEvenOdd
		if isInside {
			c.paintRow(int(y), from, to, with)
		}
		winding += at.winding
		from = to
	}
}
