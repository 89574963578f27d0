package playback

import (
	"clew/cmd/internal/show/cells"
	"clew/world/mouse"
)

// The mice that are drawn or spoken of in a way of their own.
const (
	rightHandName   = "right-hand"
	tremauxName     = "tremaux"
	breadcrumbsName = "breadcrumbs"
	floodFillName   = "flood-fill"
)

// symbol is one thing on the board, in the order of the legend.
type symbol uint8

const (
	nothing symbol = iota
	mouseNorth
	mouseEast
	mouseSouth
	mouseWest
	player
	start
	cheese
	route
	deadEnd
	tried
	frontier
	explored
	filled
	beeper
	painted
	circle
	symbolCount
)

var (
	mouseInk = cells.Ink{Fore: cells.White + cells.Bright, Back: cells.Magenta, Bold: true}
	floodInk = cells.Ink{Fore: cells.Blue + cells.Bright}
	faintInk = cells.Ink{Faint: true}
)

// Symbols that appear together differ in shape as well as colour.
var symbols = [symbolCount]struct {
	text, ascii, meaning string
	ink                  cells.Ink
}{
	mouseNorth: {"▲", "^", "", mouseInk},
	mouseEast:  {"►", ">", "", mouseInk},
	mouseSouth: {"▼", "v", "", mouseInk},
	mouseWest:  {"◄", "<", "", mouseInk},
	player:     {"@", "@", "", mouseInk},
	start:      {"S", "S", "start", cells.Ink{Fore: cells.Cyan, Bold: true}},
	cheese:     {"◆", "G", "cheese", cells.Ink{Fore: cells.Black, Back: cells.Yellow + cells.Bright}},
	route:      {"•", "o", "route", cells.Ink{Fore: cells.Green, Bold: true}},
	deadEnd:    {"×", "x", "dead end", cells.Ink{Fore: cells.Red}},
	tried:      {"·", ".", "tried", cells.Ink{Fore: cells.Red}},
	frontier:   {"?", "?", "frontier", cells.Ink{Fore: cells.Black, Back: cells.Cyan}},
	explored:   {"·", ".", "explored", cells.Ink{Fore: cells.Blue + cells.Bright, Bold: true}},
	filled:     {"░", ":", "filled", floodInk},
	beeper:     {"*", "*", "beeper", cells.Ink{Fore: cells.Yellow, Bold: true}},
	painted:    {"░", ":", "paint", floodInk},
	circle:     {"@", "@", "its circle", cells.Ink{Fore: cells.Red, Bold: true}},
}

var signSymbols = [...]symbol{
	mouse.Crumb:     route,
	mouse.Abandoned: deadEnd,
	mouse.Frontier:  frontier,
	mouse.Explored:  explored,
	mouse.Filled:    filled,
	mouse.Beeper:    beeper,
	mouse.Painted:   painted,
	mouse.Circle:    circle,
}
