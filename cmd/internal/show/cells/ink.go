package cells

import (
	"strconv"
	"unicode/utf8"
)

// Colour is one of the sixteen basic colours, which follow the user's own theme.
type Colour uint8

// The colours. Add Bright to any but Default for its lighter twin.
const (
	Default Colour = iota
	Black
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White

	Bright Colour = 8
)

// Ink is how a cell looks. The zero value is plain.
type Ink struct {
	Fore, Back  Colour
	Bold, Faint bool
	underline   bool
}

// pen writes cells, with an escape code only where the ink changes.
type pen struct {
	out    []byte
	colour bool
	ink    Ink
}

func (p *pen) write(cells []cell) {
	for _, c := range cells {
		p.dip(c.ink)
		if c.r != covered {
			p.out = utf8.AppendRune(p.out, max(c.r, ' '))
		}
	}
}

// visible is the length of a row without its trailing blanks.
func (p *pen) visible(row []cell) int {
	n := len(row)
	for n > 0 && row[n-1].r == 0 && (!p.colour || row[n-1].ink == Ink{}) {
		n--
	}
	return n
}

func (p *pen) moveTo(x, y int) {
	p.out = strconv.AppendInt(append(p.out, "\x1b["...), int64(y+1), 10)
	p.out = append(strconv.AppendInt(append(p.out, ';'), int64(x+1), 10), 'H')
}

func (p *pen) lift() []byte {
	p.dip(Ink{})
	return p.out
}

func (p *pen) dip(ink Ink) {
	if !p.colour || ink == p.ink {
		return
	}
	p.ink = ink
	p.out = append(p.out, "\x1b["...)
	if ink != (Ink{}) {
		p.out = append(p.out, '0')
	}
	p.code(ink.Bold, 1)
	p.code(ink.Faint, 2)
	p.code(ink.underline, 4)
	p.code(ink.Fore != Default, ink.Fore.code())
	p.code(ink.Back != Default, ink.Back.code()+10)
	p.out = append(p.out, 'm')
}

func (p *pen) code(on bool, code int) {
	if on {
		p.out = strconv.AppendInt(append(p.out, ';'), int64(code), 10)
	}
}

func (c Colour) code() int {
	if c > White {
		return 90 + int(c-Bright-Black)
	}
	return 30 + int(c) - int(Black)
}
