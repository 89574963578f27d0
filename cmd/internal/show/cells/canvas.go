// Package cells lays mazes and text out on a grid of character cells, and turns
// that grid into lines, or into the escape codes for what changed.
package cells

import (
	"slices"
	"unicode"

	"github.com/clipperhouse/displaywidth"
)

// cell is one character on the screen. The zero value is blank.
type cell struct {
	r   rune
	ink Ink
}

// covered stands in the cell under the right half of a wide character.
const covered rune = -1

// Canvas is a rectangle of cells. Whatever is drawn outside it is cut off.
type Canvas struct {
	Width, Height int
	stride        int
	cells         []cell
}

// NewCanvas returns a blank canvas.
func NewCanvas(width, height int) Canvas {
	return Canvas{width, height, width, make([]cell, width*height)}
}

// Part returns as much of a rectangle as lies on the canvas, sharing its cells.
func (c Canvas) Part(x, y, width, height int) Canvas {
	width, height = min(width, c.Width-x), min(height, c.Height-y)
	if x < 0 || y < 0 || width <= 0 || height <= 0 {
		return Canvas{}
	}
	return Canvas{width, height, c.stride, c.cells[y*c.stride+x:]}
}

func (c Canvas) row(y int) []cell { return c.cells[y*c.stride:][:c.Width] }

// Clear blanks the canvas.
func (c Canvas) Clear() {
	for y := range c.Height {
		clear(c.row(y))
	}
}

// fill sets a run of cells to a character that is one cell wide.
func (c Canvas) fill(x, y, count int, r rune, ink Ink) {
	if uint(y) >= uint(c.Height) {
		return
	}
	if r == ' ' {
		r, ink = 0, Ink{Back: ink.Back, underline: ink.underline}
	}
	row, with := c.row(y), cell{r, ink}
	for i := max(x, 0); i < min(x+count, len(row)); i++ {
		row[i] = with
	}
}

// Text writes one line and returns the column after it. Control and invisible
// characters are left out, so anyone's text is safe here.
func (c Canvas) Text(x, y int, text string, ink Ink) int {
	for _, r := range text {
		if r == '\t' {
			r = ' '
		}
		width := runeWidth(r)
		if x+width > c.Width {
			break
		}
		c.fill(x+1, y, width-1, covered, ink)
		c.fill(x, y, min(width, 1), r, ink)
		x += width
	}
	return x
}

// Width is the number of cells that Text gives to text.
func Width(text string) (width int) {
	for _, r := range text {
		width += runeWidth(r)
	}
	return width
}

func runeWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~':
		return 1
	case !unicode.IsGraphic(r):
		return 0
	}
	return displaywidth.Rune(r)
}

// AppendLines appends each row, less its trailing blanks, ending in "\n".
func (c Canvas) AppendLines(out []byte, colour bool) []byte {
	for y := range c.Height {
		out = append(c.AppendLine(out, y, colour), '\n')
	}
	return out
}

// AppendLine appends one row, less its trailing blanks.
func (c Canvas) AppendLine(out []byte, y int, colour bool) []byte {
	row, p := c.row(y), pen{out: out, colour: colour}
	p.write(row[:p.visible(row)])
	return p.lift()
}

// AppendPaddedLine appends the whole of one row, so that text can follow it.
func (c Canvas) AppendPaddedLine(out []byte, y int, colour bool) []byte {
	p := pen{out: out, colour: colour}
	p.write(c.row(y))
	return p.lift()
}

// AppendChanges appends what turns a screen that shows before, a canvas of the same size, into c.
func (c Canvas) AppendChanges(out []byte, before Canvas, colour bool) []byte {
	// Writing a few cells again is shorter than moving the cursor over them.
	const shortHop = 4
	p := pen{out: out, colour: colour}
	for y := range c.Height {
		row, old := c.row(y), before.row(y)
		if slices.Equal(row, old) {
			continue
		}
		cursor := -shortHop - 1
		for x := range row {
			if row[x] == old[x] || x < cursor {
				continue
			}
			if x-cursor > shortHop {
				p.moveTo(x, y)
				cursor = x
			}
			end := x + 1
			if end < len(row) && row[end].r == covered {
				end++
			}
			p.write(row[cursor:end])
			cursor = end
		}
	}
	return p.lift()
}
