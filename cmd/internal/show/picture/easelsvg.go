package picture

import (
	"bufio"
	"fmt"
	"html"
	"image/color"
)

// svgEasel writes each shape as it is drawn.
type svgEasel struct {
	*bufio.Writer
	page page
}

func (s svgEasel) begin(title string) {
	size := s.page.pixels()
	const opening = `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" stroke-linecap="round"` +
		` font-family="Go, Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle">` + "\n"
	fmt.Fprintf(s, opening, size.X/2, size.Y/2, size.X, size.Y)
	fmt.Fprintf(s, "<title>%s</title>\n", html.EscapeString(title))
}

func (s svgEasel) end() error {
	fmt.Fprintln(s, "</svg>")
	return s.Flush()
}

func hex(c color.Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

func (s svgEasel) box(from, to point, with color.RGBA) {
	s.polygon([]point{from, {to.x, from.y}, to, {from.x, to.y}}, with)
}

func (s svgEasel) polygon(corners []point, with color.RGBA) {
	fmt.Fprintf(s, `<polygon fill="%s" points="`, hex(with))
	for _, corner := range corners {
		at := s.page.toPixels(corner)
		fmt.Fprintf(s, "%.1f,%.1f ", at.x, at.y)
	}
	fmt.Fprintln(s, `"/>`)
}

func (s svgEasel) stroke(from, to point, width float64, with color.RGBA) {
	from, to = s.page.toPixels(from), s.page.toPixels(to)
	width *= s.page.pitch
	if from == to {
		fmt.Fprintf(s, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`+"\n", from.x, from.y, width/2, hex(with))
		return
	}
	fmt.Fprintf(s, `<path d="M%.1f %.1fL%.1f %.1f" stroke="%s" stroke-width="%.1f"/>`+"\n", from.x, from.y, to.x, to.y, hex(with), width)
}

func (s svgEasel) letter(text string, centre point, size float64, with color.RGBA) {
	baseline := s.page.toPixels(centre.plus(point{y: size * baselineDrop}))
	const element = `<text x="%.1f" y="%.1f" font-size="%.1f" fill="%s">%s</text>` + "\n"
	fmt.Fprintf(s, element, baseline.x, baseline.y, size*s.page.pitch, hex(with), html.EscapeString(text))
}
