package board

import (
	"clew/cmd/internal/show/cells"
	"clew/world/logic"
)

// symbol is one character of a drawing. Symbols differ in shape as well as in colour.
type symbol struct {
	text, ascii string
	ink         cells.Ink
}

var (
	youInk    = cells.Ink{Fore: cells.White + cells.Bright, Back: cells.Magenta, Bold: true}
	dangerInk = cells.Ink{Fore: cells.White + cells.Bright, Back: cells.Red, Bold: true}
	arrowInk  = cells.Ink{Fore: cells.Cyan, Bold: true}

	youSymbol    = symbol{"@", "@", youInk}
	caughtSymbol = symbol{"X", "X", dangerInk}
	goalSymbol   = symbol{"G", "G", cells.Ink{Fore: cells.Black, Back: cells.Green + cells.Bright}}
	// postSymbol stands where no wall meets, so that rooms can be counted across open ground.
	postSymbol = symbol{"·", ".", cells.Ink{Faint: true}}
)

// These are in the order of the directions.
var (
	headingSymbols = [...]symbol{{"▲", "^", youInk}, {"►", ">", youInk}, {"▼", "v", youInk}, {"◄", "<", youInk}}
	arrowSymbols   = [...]symbol{{"↑", "^", arrowInk}, {"→", ">", arrowInk}, {"↓", "v", arrowInk}, {"←", "<", arrowInk}}
)

var groupColours = [...]cells.Colour{cells.Yellow, cells.Cyan, cells.Red + cells.Bright}

func symbolOf(piece logic.Piece) symbol {
	colour := groupColours[piece.Group%len(groupColours)]
	var ink cells.Ink
	switch piece.Look {
	case logic.Arrow:
		return arrowSymbols[piece.Side]
	case logic.Chaser:
		ink = dangerInk
	case logic.Switch:
		ink = cells.Ink{Fore: colour, Bold: true}
	case logic.OpenGate:
		ink = cells.Ink{Fore: colour}
	case logic.ShutGate:
		ink = cells.Ink{Fore: cells.Black, Back: colour}
	case logic.Number:
		ink = cells.Ink{Bold: true}
	}
	letter := string(rune(piece.Symbol))
	return symbol{letter, letter, ink}
}

// Trace is what a search has left in a room.
type Trace uint8

// The traces.
const (
	Reached Trace = iota
	Frontier
	Route
)

var traceSymbols = [...]symbol{
	Reached:  {"o", "o", cells.Ink{Fore: cells.Blue + cells.Bright, Bold: true}},
	Frontier: {"?", "?", cells.Ink{Fore: cells.Black, Back: cells.Cyan}},
	Route:    {"•", "*", cells.Ink{Fore: cells.Green, Bold: true}},
}

// Symbol is how a trace is drawn, for a legend.
func (t Trace) Symbol(ascii bool) cells.Content {
	return cells.Content{Text: traceSymbols[t].character(ascii), Ink: traceSymbols[t].ink}
}

func (s symbol) character(ascii bool) string {
	if ascii {
		return s.ascii
	}
	return s.text
}

func (d Drawing) put(c cells.Canvas, x, y int, s symbol) {
	c.Text(x, y, s.character(d.walls.ASCII), s.ink)
}
