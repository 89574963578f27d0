package demo

import (
	"clew/cmd/internal/draw"
	"clew/world/mouse"
)

// symbol is one thing on the board, in the order of the legend.
type symbol uint8

const (
	nothing symbol = iota
	mouseNorth
	mouseEast
	mouseSouth
	mouseWest
	start
	cheese
	route
	deadEnd
	tried
	frontier
	explored
	filled
	symbolCount
)

var (
	mouseInk = draw.Ink{Fore: draw.White + draw.Bright, Back: draw.Magenta, Bold: true}
	waterInk = draw.Ink{Fore: draw.Blue + draw.Bright}
	faint    = draw.Ink{Faint: true}
)

// Symbols that appear together differ in shape as well as colour.
var symbols = [symbolCount]struct {
	text, ascii, meaning string
	ink                  draw.Ink
}{
	mouseNorth: {"▲", "^", "", mouseInk},
	mouseEast:  {"►", ">", "", mouseInk},
	mouseSouth: {"▼", "v", "", mouseInk},
	mouseWest:  {"◄", "<", "", mouseInk},
	start:      {"S", "S", "start", draw.Ink{Fore: draw.Cyan, Bold: true}},
	cheese:     {"◆", "G", "cheese", draw.Ink{Fore: draw.Black, Back: draw.Yellow + draw.Bright}},
	route:      {"•", "o", "route", draw.Ink{Fore: draw.Green, Bold: true}},
	deadEnd:    {"×", "x", "dead end", draw.Ink{Fore: draw.Red}},
	tried:      {"·", ".", "tried", draw.Ink{Fore: draw.Red}},
	frontier:   {"?", "?", "frontier", draw.Ink{Fore: draw.Black, Back: draw.Cyan}},
	explored:   {"·", ".", "explored", draw.Ink{Fore: draw.Blue + draw.Bright, Bold: true}},
	filled:     {"░", ":", "filled", waterInk},
}

var signSymbols = [...]symbol{
	mouse.Crumb: route, mouse.Abandoned: deadEnd, mouse.Frontier: frontier, mouse.Explored: explored, mouse.Filled: filled,
}
