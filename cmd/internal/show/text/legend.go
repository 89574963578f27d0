package text

import (
	"slices"

	"clew/cmd/internal/show/cells"
	"clew/game/view"
)

// symbol is a character on a map, and what the legend says of it.
type symbol struct {
	text, meaning string
	role          view.Role
}

var markSymbols = [...]symbol{
	view.Empty:    {"·", "walked", view.Faint},
	view.Unwalked: {"?", "not yet walked", view.Faint},
	view.Crumbs:   {":", "crumbs", view.Coins},
	view.Landmark: {"o", "landmark", view.Plain},
	view.Shop:     {"$", "shop", view.Coins},
	view.Things:   {"*", "things", view.Thing},
	view.Chest:    {"=", "chest", view.Thing},
	view.WayHome:  {"<", "way home", view.Exit},
	view.WayOn:    {">", "way on", view.Exit},
	view.Monster:  {"!", "monster", view.Danger},
	view.You:      {"@", "you", view.Title},
	view.FarGoal:  {">", "way on", view.Exit},
	view.Chalk:    {`"`, "chalk", view.Person},
	view.Ghost:    {"g", "ghost", view.Person},
}

// legendOrder puts the marks that matter most first.
var legendOrder = []view.Mark{
	view.You, view.Ghost, view.Monster, view.WayOn, view.FarGoal, view.WayHome, view.Chest, view.Things,
	view.Shop, view.Landmark, view.Chalk, view.Crumbs, view.Unwalked, view.Empty,
}

var (
	fenceSymbol    = symbol{"~", "fence", view.Person}
	trailEndSymbol = symbol{"&", "where it stopped", view.Good}
)

func (s Style) markSymbol(mark view.Mark) symbol {
	drawn := markSymbols[mark]
	if mark == view.Empty && s.ASCII {
		drawn.text = "."
	}
	return drawn
}

// trailSymbol holds an arrow for each point of the compass, clockwise from north.
func (s Style) trailSymbol() symbol {
	arrows := "↑→↓←"
	if s.ASCII {
		arrows = "^>v<"
	}
	return symbol{arrows, "the way it ran", view.Good}
}

func doorSymbol(door view.Door) symbol {
	if door.Locked {
		return symbol{"X", "locked door", view.Coins}
	}
	return symbol{"/", "open door", view.Coins}
}

var roleInks = [...]cells.Ink{
	view.Title:  {Bold: true},
	view.Exit:   {Fore: cells.Cyan},
	view.Thing:  {Fore: cells.Green},
	view.Coins:  {Fore: cells.Yellow},
	view.Danger: {Fore: cells.Red, Bold: true},
	view.Good:   {Fore: cells.Green, Bold: true},
	view.Person: {Fore: cells.Magenta},
	view.Faint:  {Faint: true},
}

func (s symbol) content() cells.Content { return cells.Content{Text: s.text, Ink: roleInks[s.role]} }

// filling repeats a symbol of one character across its square or passage.
func (s symbol) filling() cells.Content {
	return cells.Content{Fill: []rune(s.text)[0], Ink: roleInks[s.role]}
}

// symbolsOn lists each symbol that a map uses, in the legend's order.
func (s Style) symbolsOn(m *view.Map) []symbol {
	var used []symbol
	use := func(next symbol) {
		if !slices.Contains(used, next) {
			used = append(used, next)
		}
	}
	if len(m.Trail) > 1 {
		use(s.trailSymbol())
	}
	if len(m.Trail) > 0 {
		use(trailEndSymbol)
	}
	shown := shownMarks(m)
	for _, mark := range legendOrder {
		if slices.Contains(shown, mark) {
			use(s.markSymbol(mark))
		}
	}
	for _, door := range m.Doors {
		use(doorSymbol(door))
	}
	if m.Fence != nil {
		use(fenceSymbol)
	}
	return used
}

// shownMarks leaves out the bare floor that a trail covers.
func shownMarks(m *view.Map) []view.Mark {
	covered := *m
	covered.Marks = slices.Clone(m.Marks)
	for _, square := range m.Trail {
		if mark := covered.At(square); mark != nil && isBare(*mark) {
			*mark = view.Unknown
		}
	}
	return covered.Marks
}

func (s Style) appendLegend(out []byte, m *view.Map, cropped bool) []byte {
	w := wrapper{Style: s, out: out}
	for _, used := range s.symbolsOn(m) {
		// One word each, so that a line never breaks between a symbol and its meaning.
		w.word([]piece{{used.role, used.text}, {view.Faint, " " + used.meaning + ","}})
	}
	ending := "north is up."
	if cropped {
		ending = "north is up, and there is more beyond the edges."
	}
	w.paragraph(view.Text{{Role: view.Faint, Text: ending}})
	return w.out
}
