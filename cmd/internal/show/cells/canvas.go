// Package cells lays mazes and text out on a grid of character cells, and turns that grid into
// lines, or into the escape codes for what changed. It knows nothing of the game or of mice:
// packages text and playback say what goes in each square.
package cells

import (
	"unicode"

	"github.com/clipperhouse/displaywidth"
)

// cell is one character on the screen. The zero value is blank.
type cell struct {
	r   rune
	ink Ink
}

// blank reports whether the cell shows nothing. Without colour, its ink cannot be seen.
func (c cell) blank(colour bool) bool {
	if c.r != 0 {
		return false
	}
	return !colour || c.ink == Ink{}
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
	return Canvas{Width: width, Height: height, stride: width, cells: make([]cell, width*height)}
}

// Part returns as much of a rectangle as lies on the canvas, sharing its cells.
func (c Canvas) Part(x, y, width, height int) Canvas {
	width, height = min(width, c.Width-x), min(height, c.Height-y)
	if x < 0 || y < 0 || width <= 0 || height <= 0 {
		return Canvas{}
	}
	return Canvas{Width: width, Height: height, stride: c.stride, cells: c.cells[y*c.stride+x:]}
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
	if y < 0 || y >= c.Height {
		return
	}
	with := cell{r, ink}
	if r == ' ' {
		// Spaces that look alike must compare equal, so only the ink that shows is kept.
		with = cell{ink: Ink{Back: ink.Back, underline: ink.underline}}
	}
	row := c.row(y)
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
