package cells

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

// AppendLines appends each row, less its trailing blanks, ending in "\n".
func (c Canvas) AppendLines(out []byte, colour bool) []byte {
	for y := range c.Height {
		out = c.AppendLine(out, y, colour)
		out = append(out, '\n')
	}
	return out
}

// AppendLine appends one row, less its trailing blanks.
func (c Canvas) AppendLine(out []byte, y int, colour bool) []byte {
	row := c.row(y)
	for len(row) > 0 && row[len(row)-1].blank(colour) {
		row = row[:len(row)-1]
	}
	e := encoder{out: out, colour: colour}
	e.write(row)
	return e.finish()
}

// AppendPaddedLine appends the whole of one row, so that text can follow it.
func (c Canvas) AppendPaddedLine(out []byte, y int, colour bool) []byte {
	e := encoder{out: out, colour: colour}
	e.write(c.row(y))
	return e.finish()
}

// AppendChanges appends what turns a screen that shows before, a canvas of the same size, into c.
func (c Canvas) AppendChanges(out []byte, before Canvas, colour bool) []byte {
	e := encoder{out: out, colour: colour}
	for y := range c.Height {
		if !slices.Equal(c.row(y), before.row(y)) {
			e.writeChanges(y, c.row(y), before.row(y))
		}
	}
	return e.finish()
}

// encoder writes cells for a terminal, with an escape code only where the ink changes.
type encoder struct {
	out    []byte
	colour bool
	ink    Ink
}

func (e *encoder) write(cells []cell) {
	for _, c := range cells {
		e.setInk(c.ink)
		if c.r != covered {
			e.out = utf8.AppendRune(e.out, max(c.r, ' '))
		}
	}
}

func (e *encoder) writeChanges(y int, row, old []cell) {
	// Writing this many cells again is shorter than moving the cursor over them.
	const longestRewrite = 4
	cursor := -longestRewrite - 1 // so that the first change moves it
	for x := range row {
		if row[x] == old[x] || x < cursor {
			continue
		}
		if x-cursor > longestRewrite {
			e.moveTo(x, y)
			cursor = x
		}
		end := x + 1
		if end < len(row) && row[end].r == covered {
			end++
		}
		e.write(row[cursor:end])
		cursor = end
	}
}

func (e *encoder) moveTo(x, y int) {
	e.out = append(e.out, "\x1b["...)
	e.out = strconv.AppendInt(e.out, int64(y+1), 10)
	e.addParameter(x + 1)
	e.out = append(e.out, 'H')
}

// finish goes back to plain ink, and returns the output.
func (e *encoder) finish() []byte {
	e.setInk(Ink{})
	return e.out
}

// The parameters of the escape code that sets the ink.
const (
	boldCode        = 1
	faintCode       = 2
	underlineCode   = 4
	blackCode       = 30
	brightBlackCode = 90
	// backgroundShift turns a colour's code into that of the same background.
	backgroundShift = 10
)

func (e *encoder) setInk(ink Ink) {
	if !e.colour || ink == e.ink {
		return
	}
	e.ink = ink
	if ink == (Ink{}) {
		e.out = append(e.out, "\x1b[m"...)
		return
	}
	e.out = append(e.out, "\x1b[0"...)
	if ink.Bold {
		e.addParameter(boldCode)
	}
	if ink.Faint {
		e.addParameter(faintCode)
	}
	if ink.underline {
		e.addParameter(underlineCode)
	}
	if ink.Fore != Default {
		e.addParameter(ink.Fore.code())
	}
	if ink.Back != Default {
		e.addParameter(ink.Back.code() + backgroundShift)
	}
	e.out = append(e.out, 'm')
}

func (e *encoder) addParameter(n int) {
	e.out = append(e.out, ';')
	e.out = strconv.AppendInt(e.out, int64(n), 10)
}

func (c Colour) code() int {
	if c > White {
		return brightBlackCode + int(c-Bright-Black)
	}
	return blackCode + int(c-Black)
}
