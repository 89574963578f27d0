package console

import (
	"fmt"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// drawnLine is the prompt and the line being typed, as the screen now shows them. Its methods
// append the bytes that change the screen.
//
// Readline is not trusted to draw: it sends the whole line for every key, loses its place among
// wide characters, spins at some widths, and races with anything else that is written.
type drawnLine struct {
	text   []rune
	cursor int
	width  int
	// at is the cursor's position, kept so that a key at the end of a long line need not measure it all.
	at position
}

// position is a cell of the screen, counted from the start of the prompt.
type position struct{ row, column int }

// draw sends only what differs, so a key typed at the end of a line costs its own bytes.
func (d *drawnLine) draw(out []byte, text []rune, cursor int) []byte {
	if same := d.kept(text); same < len(d.text) || same < len(text) {
		out = d.moveTo(out, same)
		if same < len(d.text) {
			out = append(out, ansi.EraseScreenBelow...)
		}
		for _, r := range text[same:] {
			out = utf8.AppendRune(out, r)
		}
		d.at = d.advance(d.at, text[same:])
		d.cursor = len(text)
		if d.at.column == 0 && same < len(text) {
			out = append(out, " \r"...) // a terminal stays on a full row until more comes
		}
	}
	d.text = text
	return d.moveTo(out, cursor)
}

func (d *drawnLine) moveTo(out []byte, cursor int) []byte {
	if cursor == d.cursor {
		return out
	}
	from := d.at
	d.at = d.positionOf(d.text[:cursor])
	d.cursor = cursor
	return move(out, from, d.at)
}

// kept is how much of the old text can stay. An accent comes and goes with the letter under it.
func (d *drawnLine) kept(text []rune) int {
	same := commonLength(text, d.text)
	splitsAccent := func() bool { return isAccent(d.text, same) || isAccent(text, same) }
	for same > 0 && splitsAccent() {
		same--
	}
	return same
}

// commonLength is how many characters two texts begin with alike.
func commonLength(a, b []rune) int {
	same := 0
	for same < len(a) && same < len(b) && a[same] == b[same] {
		same++
	}
	return same
}

func isAccent(text []rune, i int) bool { return i < len(text) && runeWidth(text[i]) == 0 }

// erase takes the line off the screen, and leaves the cursor where it began.
func (d *drawnLine) erase(out []byte) []byte { return d.draw(out, nil, 0) }

// leave goes on to a new row from the end of the line, which stays on the screen.
func (d *drawnLine) leave(out []byte) []byte {
	if d.positionOf(d.text).column > 0 {
		out = append(out, '\n')
	}
	d.forget()
	return out
}

func (d *drawnLine) forget() { *d = drawnLine{width: d.width} }

// resize erases a line that the new width divides differently. Most terminals have wrapped it afresh.
func (d *drawnLine) resize(out []byte, width int) []byte {
	if width == d.width {
		return out
	}
	before := d.positionOf(d.text)
	d.width = width
	d.at = d.positionOf(d.text[:d.cursor])
	if before.row == 0 && d.positionOf(d.text).row == 0 {
		return out
	}
	return d.erase(out)
}

// positionOf is where the cursor stands after text.
func (d *drawnLine) positionOf(text []rune) position { return d.advance(position{}, text) }

func (d *drawnLine) advance(p position, text []rune) position {
	for _, r := range text {
		width := runeWidth(r)
		if p.column+width > d.width { // a wide character is not split
			p = position{p.row + 1, 0}
		}
		p.column += width
		if p.column == d.width {
			p = position{p.row + 1, 0}
		}
	}
	return p
}

func runeWidth(r rune) int {
	if r < utf8.RuneSelf {
		return 1
	}
	return ansi.StringWidthWc(string(r))
}

func move(out []byte, from, to position) []byte {
	if to.row < from.row {
		out = append(out, ansi.CursorUp(from.row-to.row)...)
	} else if to.row > from.row {
		out = append(out, ansi.CursorDown(to.row-from.row)...)
	}
	switch {
	case to == from:
		return out
	case to.column == 0:
		return append(out, '\r')
	}
	return fmt.Appendf(out, "\x1b[%dG", to.column+1)
}
