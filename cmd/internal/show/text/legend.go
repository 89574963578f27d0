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
	view.Unwalked: {".", "not yet walked", view.Faint},
	view.Crumbs:   {":", "crumbs", view.Coins},
	view.Landmark: {"o", "landmark", view.Plain},
	view.Shop:     {"$", "shop", view.Coins},
	view.Things:   {"*", "things", view.Thing},
	view.Chest:    {"=", "chest", view.Thing},
	view.WayHome:  {"<", "way home", view.Exit},
	view.WayOn:    {">", "way on", view.Exit},
	view.Monster:  {"!", "monster", view.Danger},
	view.You:      {"@", "you", view.Title},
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
	view.Faint:  {Faint: true},
}

func (s symbol) content() cells.Content { return cells.Content{Text: s.text, Ink: roleInks[s.role]} }

// symbolsOn lists each symbol that a map uses, in the legend's order.
func symbolsOn(m *view.Map) []symbol {
	var used []symbol
	for mark := view.You; mark > view.Empty; mark-- {
		if slices.Contains(m.Marks, mark) {
			used = append(used, markSymbols[mark])
		}
	}
	for _, door := range m.Doors {
		if !slices.Contains(used, doorSymbol(door)) {
			used = append(used, doorSymbol(door))
		}
	}
	return used
}

func (s Style) appendLegend(out []byte, m *view.Map, cropped bool) []byte {
	w := wrapper{Style: s, out: out}
	for _, used := range symbolsOn(m) {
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
