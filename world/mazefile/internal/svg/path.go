package svg

import (
	"fmt"
	"math"
	"strings"
	"unicode"
)

// An outline is a shape as straight pieces. Each of its lines is what the pen draws without lifting.
type outline struct {
	points []point
	// starts indexes the first point of each line.
	starts []int
}

var errTooManyPoints = fmt.Errorf("a shape is past the limit of %d points", maxPoints)

func (o *outline) moveTo(p point) {
	o.starts = append(o.starts, len(o.points))
	o.points = append(o.points, p)
}

func (o *outline) lineTo(p point) { o.points = append(o.points, p) }

func (o *outline) line(i int) []point {
	if i == len(o.starts)-1 {
		return o.points[o.starts[i]:]
	}
	return o.points[o.starts[i]:o.starts[i+1]]
}

func (o *outline) closeLine() { o.lineTo(o.points[o.starts[len(o.starts)-1]]) }

// A pen follows a path's commands.
type pen struct {
	*outline
	scanner
	at point
	// control is that of the last command's curve, and curve is its kind: 'C', 'Q' or 0.
	control point
	curve   rune
}

// followPath stops at the first mistake and keeps what came before, as a browser does.
func (o *outline) followPath(commands string) {
	p := pen{outline: o, scanner: scanner{rest: commands}}
	var command rune
	for len(o.points) <= maxPoints {
		p.skipSeparators()
		if p.rest == "" {
			return
		}
		if strings.IndexByte("MmLlHhVvCcSsQqTtAaZz", p.rest[0]) >= 0 {
			command = rune(p.rest[0])
			p.rest = p.rest[1:]
		}
		if command == 0 || len(o.points) == 0 && unicode.ToUpper(command) != 'M' {
			return
		}
		points, starts := len(o.points), len(o.starts)
		p.obey(command)
		if p.failed {
			o.points, o.starts = o.points[:points], o.starts[:starts]
			return
		}
		command = impliedAfter(command)
	}
}

// impliedAfter is the command that more numbers would be for.
func impliedAfter(command rune) rune {
	switch command {
	case 'M':
		return 'L'
	case 'm':
		return 'l'
	case 'Z', 'z':
		return 0
	}
	return command
}

func (p *pen) obey(command rune) {
	var origin point
	if unicode.IsLower(command) {
		origin = p.at
	}
	next := func() point { return origin.plus(p.point()) }
	lastCurve := p.curve
	mirrored := func(kind rune) point {
		if lastCurve != kind {
			return p.at
		}
		return p.control.towards(p.at, 2)
	}
	p.curve = 0
	switch unicode.ToUpper(command) {
	case 'M':
		p.moveTo(next())
	case 'L':
		p.lineTo(next())
	case 'H':
		p.lineTo(point{origin.x + p.number(), p.at.y})
	case 'V':
		p.lineTo(point{p.at.x, origin.y + p.number()})
	case 'C':
		p.cubic(next(), next(), next())
	case 'S':
		p.cubic(mirrored('C'), next(), next())
	case 'Q':
		p.quadratic(next(), next())
	case 'T':
		p.quadratic(mirrored('Q'), next())
	case 'A':
		p.arc(p.point(), p.number(), p.flag(), p.flag(), next())
	case 'Z':
		p.closeLine()
	}
	p.at = p.points[len(p.points)-1]
}

// curveSteps is few, since a maze's curves are only its rounded corners and its marks.
const curveSteps = 6

func (p *pen) cubic(first, second, to point) {
	for step := 1; step < curveSteps; step++ {
		t := float64(step) / curveSteps
		a, b, c := p.at.towards(first, t), first.towards(second, t), second.towards(to, t)
		p.lineTo(a.towards(b, t).towards(b.towards(c, t), t))
	}
	p.lineTo(to)
	p.control, p.curve = second, 'C'
}

func (p *pen) quadratic(control, to point) {
	p.cubic(p.at.towards(control, 2.0/3), to.towards(control, 2.0/3), to)
	p.control, p.curve = control, 'Q'
}

// arc works where the ellipse is a circle of radius 1, with the middle of the chord as its origin.
func (p *pen) arc(radii point, degrees float64, isLarge, isClockwise bool, to point) {
	if radii.x == 0 || radii.y == 0 || to == p.at {
		p.lineTo(to)
		return
	}
	radii = point{math.Abs(radii.x), math.Abs(radii.y)}
	from := scaling(1/radii.x, 1/radii.y).after(rotation(-degrees)).apply(p.at.minus(to).times(0.5))
	halfChord := math.Hypot(from.x, from.y)
	if halfChord > 1 { // the radii grow until they reach
		radii = radii.times(halfChord)
		from = from.times(1 / halfChord)
		halfChord = 1
	}
	centre := point{from.y, -from.x}.times(math.Sqrt(1-halfChord*halfChord) / halfChord)
	if isLarge == isClockwise {
		centre = centre.times(-1)
	}
	sweep := 2 * math.Asin(halfChord)
	if isLarge {
		sweep = 2*math.Pi - sweep
	}
	if !isClockwise {
		sweep = -sweep
	}
	back := translation(p.at.towards(to, 0.5)).after(rotation(degrees)).after(scaling(radii.x, radii.y))
	for step := 1; step < curveSteps; step++ {
		turn := rotation(sweep * 180 / math.Pi * float64(step) / curveSteps)
		p.lineTo(back.apply(centre.plus(turn.apply(from.minus(centre)))))
	}
	p.lineTo(to)
}
