package pixelgrid

import (
	"image"
	"image/color"
	"slices"
)

// A spot is a floor square, or a room, with colour in it.
type spot struct {
	at image.Point
	// tone is that of its middle, which may be a letter on the mark, and fill is the commonest of its hue.
	tone, fill Tone
	pixels     int
}

// mostSpots is more than any colour that marks ends would have. It bounds what a route or a coloured floor costs.
const mostSpots = 4096

// spotShare is how much of a square's width is searched for a mark.
const spotShare = 0.9

// spots lists the places that have some of each hue. A mark just outside a gap belongs to the gap.
func (p *Picture) spots(r *reading) map[hue][]spot {
	found := map[hue][]spot{}
	first, step := 0, 1
	if r.isThin {
		first, step = 1, 2
	}
	for row := first; row < r.squares.height; row += step {
		hasDoorstep := row < 2 || row >= r.squares.height-2
		if !hasDoorstep && !p.mayHaveSpots(r, row, found) {
			continue
		}
		for col := first; col < r.squares.width; col += step {
			if !r.squares.wall(col, row) {
				p.addSpots(found, r, image.Pt(col, row))
			}
		}
	}
	return found
}

// mayHaveSpots looks quickly along a row for any hue that is still sought.
func (p *Picture) mayHaveSpots(r *reading, row int, found map[hue][]spot) bool {
	var isSought [transparent + 1]bool
	for h := red; h <= green; h++ {
		isSought[h] = len(found[h]) < mostSpots
	}
	top, bottom := r.grid.rows.middle(row, spotShare)
	for y := max(top, 0); y < min(bottom, p.Size.Y); y++ {
		for _, tone := range p.row(y) {
			if isSought[Tone(tone).hue()] && !r.shading.isWall[tone] {
				return true
			}
		}
	}
	return false
}

func (p *Picture) addSpots(found map[hue][]spot, r *reading, at image.Point) {
	own := r.grid.middle(at.X, at.Y, spotShare)
	area := r.withDoorstep(own, at).Intersect(image.Rectangle{Max: p.Size})
	middle := own.Min.Add(own.Max).Div(2)
	if !middle.In(area) {
		return
	}
	var counts [transparent + 1]int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, tone := range p.row(y)[area.Min.X:area.Max.X] {
			if !r.shading.isWall[tone] {
				counts[Tone(tone).hue()]++
			}
		}
	}
	for h := red; h <= green; h++ {
		if ratio(counts[h], own.Dx()*own.Dy()) >= 0.04 && len(found[h]) < mostSpots {
			found[h] = append(found[h], spot{at, p.At(middle.X, middle.Y), p.commonestOf(h, area), counts[h]})
		}
	}
}

func (p *Picture) commonestOf(h hue, area image.Rectangle) Tone {
	var counts toneCounts
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, tone := range p.row(y)[area.Min.X:area.Max.X] {
			if Tone(tone).hue() == h {
				counts[tone]++
			}
		}
	}
	return Tone(slices.Index(counts[:], slices.Max(counts[:])))
}

func (s spot) isColoured(tone Tone) bool { return isNear(s.tone, tone) || s.fill == tone }

// withDoorstep stretches a square's pixels out through any gap that it has.
func (r *reading) withDoorstep(own image.Rectangle, at image.Point) image.Rectangle {
	if at.In(r.squares.bounds().Inset(2)) {
		return own
	}
	area := own
	for _, way := range [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		gap := at
		if r.isThin {
			gap = at.Add(way)
		}
		if !gap.Add(way).In(r.squares.bounds()) && !r.squares.wall(gap.X, gap.Y) {
			area = area.Union(own.Add(image.Pt(2*way.X*own.Dx(), 2*way.Y*own.Dy())))
		}
	}
	return area
}

// onePlace finds the one mark of a colour: a spot that has most of that colour, or the only one of its tone.
func onePlace(spots []spot) (spot, bool) {
	if len(spots) == 0 || len(spots) == mostSpots {
		return spot{}, false
	}
	total := 0
	var ofTone toneCounts
	for _, s := range spots {
		total += s.pixels
		ofTone[s.tone]++
	}
	largest := slices.MaxFunc(spots, func(a, b spot) int { return a.pixels - b.pixels })
	if ratio(largest.pixels, total) > 0.7 {
		return largest, true
	}
	const manyAlike = 3
	odd := slices.DeleteFunc(slices.Clone(spots), func(s spot) bool { return ofTone[s.tone] >= manyAlike })
	if len(odd) != 1 {
		return spot{}, false
	}
	isDistinct := !slices.ContainsFunc(spots, func(s spot) bool { return s != odd[0] && isNear(s.tone, odd[0].tone) })
	return odd[0], isDistinct && odd[0].tone.hue() != grey && 2*odd[0].pixels > largest.pixels
}

// The colours of the ends in clew's own pictures.
var (
	StartTone = ToneOf(color.RGBA{0x2f, 0xbf, 0x84, 0xff})
	GoalTone  = ToneOf(color.RGBA{0xff, 0xb3, 0x0f, 0xff})
)

// cs50Goal is the green of CS50's maze.py, which starts on red. It is on the edge of the next level.
var cs50Goal = ToneOf(color.RGBA{0, 171, 28, 0xff})

// ends is what a picture's colours say.
type ends struct {
	start image.Point
	// goals is empty where the ends are not clear.
	goals []image.Point
	how   string
	// lone is a green or a red mark with no partner.
	lone *image.Point
}

func (p *Picture) findEnds(r *reading) ends {
	isMark := func(t Tone) bool { return !r.shading.isWall[t] && (t.hue() == green || t.hue() == red) }
	if p.Count(isMark) == 0 {
		return ends{}
	}
	spots := p.spots(r)
	greenSpot, hasGreen := onePlace(spots[green])
	redSpot, hasRed := onePlace(spots[red])
	goldSpot, hasGold := onePlace(spots[gold])
	diamonds := slices.DeleteFunc(spots[gold], func(s spot) bool { return !s.isColoured(GoalTone) })
	hasDiamonds := len(diamonds) > 0 && len(diamonds) < mostSpots
	isCS50 := r.isRuled && (greenSpot.tone == cs50Goal || greenSpot.tone == cs50Goal+1)
	switch {
	case hasGreen && greenSpot.isColoured(StartTone) && hasDiamonds:
		e := ends{start: greenSpot.at, how: "from the green mark to the gold"}
		for _, s := range diamonds {
			e.goals = append(e.goals, s.at)
		}
		return e
	case hasGreen && hasRed && greenSpot.at == redSpot.at:
		return ends{}
	case hasGreen && hasRed && isCS50:
		return ends{start: redSpot.at, goals: []image.Point{greenSpot.at}, how: "from the red mark to the green"}
	case hasGreen && hasRed:
		return ends{start: greenSpot.at, goals: []image.Point{redSpot.at}, how: "from the green mark to the red"}
	case hasGreen && hasGold && greenSpot.at != goldSpot.at:
		return ends{start: greenSpot.at, goals: []image.Point{goldSpot.at}, how: "from the green mark to the gold"}
	case hasGreen:
		return ends{lone: &greenSpot.at}
	case hasRed:
		return ends{lone: &redSpot.at}
	}
	return ends{}
}
