package pixelgrid

import (
	"image"
	"math"
)

// beats reports whether r should replace a reading that was likelier beforehand.
// Squares must win clearly, since an open field has many loops, and any patch that is taken for wall removes some.
func (r *reading) beats(likelier *reading) bool {
	switch {
	case likelier == nil:
		return true
	case likelier.faults() == 0 && r.shading.shade != likelier.shading.shade:
		return r.floor > 8*likelier.floor // the walls of a flawless maze are nearly one themselves
	case !r.isWalled && likelier.gaps() <= mostGaps && r.shading.shade != likelier.shading.shade:
		return false // the other shade would lose the outer wall
	case r.isThin:
		return 1.1*r.cost < likelier.cost
	}
	// A route is a flawless maze by itself, if all else is taken for wall.
	return 2*r.cost < likelier.cost && (likelier.isThin || 2*r.floor > likelier.floor)
}

// isFlawless reports whether no other reading need be tried.
func (r *reading) isFlawless() bool { return r != nil && r.faults() == 0 && r.cost < 0.06 }

// isSound reports whether the shade is settled, though another guess at the tones may find more walls.
func (r *reading) isSound() bool {
	return r != nil && r.isThin && r.regions == 1 && r.cost < mazeLike/2
}

// overrules reports whether there is reason to prefer r to the squares that a whole picture is made of.
func (r *reading) overrules(whole *reading) bool {
	switch {
	case r.shading.shade != whole.shading.shade:
		return r.cost < mazeLike
	case r.area == whole.area && r.hasSquaresOf(whole.scale):
		foundWayIn := r.gaps() > 0 && whole.gaps() == 0 && r.cost < mazeLike/2
		foundRoute := r.squares.walls() != whole.squares.crop(r.squaresIn(whole)).walls()
		return foundWayIn || foundRoute
	case r.isThin && r.gaps() > 2 && whole.squares.boundsOf(true) == whole.squares.bounds():
		return r.grid.bounds() == whole.area // or else a row of rooms is cut short, as in a map with wide corridors
	case r.isWalled:
		return r.doubts == 0 || r.cost < mazeLike
	}
	// With no outer wall, one row of floor all round may be the maze's own.
	hasMargin := whole.squares.boundsOf(true).In(whole.squares.bounds().Inset(2))
	isCoarser := whole.squares.singleShare() < sometimes && r.grid.cols.odd > 1.5*float64(whole.scale)
	return hasMargin || isCoarser
}

func (r *reading) hasSquaresOf(scale int) bool {
	isScale := func(size float64) bool { return math.Abs(size-float64(scale)) < 0.01 }
	fitsAcross := isScale(r.grid.cols.even) && isScale(r.grid.cols.odd)
	fitsDown := isScale(r.grid.rows.even) && isScale(r.grid.rows.odd)
	return !r.isThin && fitsAcross && fitsDown
}

// squaresIn is where r lies among the squares of a whole picture at the same scale.
func (r *reading) squaresIn(whole *reading) image.Rectangle {
	pixels := r.grid.bounds()
	return image.Rectangle{pixels.Min.Div(whole.scale), pixels.Max.Div(whole.scale)}
}
