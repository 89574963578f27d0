package narrate

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

func plain(text string) view.Span  { return view.Span{Text: text} }
func title(text string) view.Span  { return view.Span{Role: view.Title, Text: text} }
func exit(text string) view.Span   { return view.Span{Role: view.Exit, Text: text} }
func thing(text string) view.Span  { return view.Span{Role: view.Thing, Text: text} }
func danger(text string) view.Span { return view.Span{Role: view.Danger, Text: text} }
func good(text string) view.Span   { return view.Span{Role: view.Good, Text: text} }
func person(text string) view.Span { return view.Span{Role: view.Person, Text: text} }
func faint(text string) view.Span  { return view.Span{Role: view.Faint, Text: text} }

func faintLine(text string) view.Text { return view.Text{faint(text)} }

func way(d maze.Direction) view.Span { return exit(d.String()) }
func number(n int) view.Span         { return plain(strconv.Itoa(n)) }
func coins(n int) view.Span          { return view.Span{Role: view.Coins, Text: counted(n, "coin").Text} }

// typed gives a place's name as it would be typed.
func typed(name string) view.Span { return plain(strings.ToLower(name)) }

// counted gives "1 move" or "2 moves".
func counted(n int, noun string) view.Span {
	if n != 1 {
		noun += "s"
	}
	return plain(strconv.Itoa(n) + " " + noun)
}

func capital(span view.Span) view.Span {
	first, size := utf8.DecodeRuneInString(span.Text)
	span.Text = string(unicode.ToUpper(first)) + span.Text[size:]
	return span
}

// each gives a span for each of some words.
func each(role func(string) view.Span, words []string) []view.Span {
	spans := make([]view.Span, len(words))
	for i, word := range words {
		spans[i] = role(word)
	}
	return spans
}

// join makes one paragraph of several parts.
func join(parts ...view.Text) view.Text { return slices.Concat(parts...) }

// listing gives "a", "a and b" or "a, b and c", between a lead and a tail.
func listing(lead string, spans []view.Span, tail string) view.Text {
	text := make(view.Text, 0, 2*len(spans)+1)
	text = append(text, plain(lead))
	for i, span := range spans {
		if i > 0 && i < len(spans)-1 {
			text = append(text, plain(", "))
		} else if i > 0 {
			text = append(text, plain(" and "))
		}
		text = append(text, span)
	}
	return append(text, plain(tail))
}

// bearing gives the way from one square to another as the crow flies, such as "north-east".
func bearing(from, to maze.Square) view.Span {
	northSouth, eastWest := rules.Towards(from, to)
	switch {
	case from.Row == to.Row:
		return way(eastWest)
	case from.Col == to.Col:
		return way(northSouth)
	}
	return exit(northSouth.String() + "-" + eastWest.String())
}

func levelTitle(level *world.Level) string {
	if level.Number < 1 {
		return level.Name
	}
	return "Level " + strconv.Itoa(level.Number) + ": " + level.Name
}

func health(h event.Health) view.Span {
	text := strconv.Itoa(h.Now) + " of " + strconv.Itoa(h.Full)
	if h.Low {
		return danger(text)
	}
	return plain(text)
}

// definite names anything that a player named.
func definite(named event.Thing) view.Span {
	switch {
	case named.IsSelf:
		return plain("your own self")
	case named.IsPlayer:
		return person(named.Name)
	}
	return plain("the " + named.Name)
}

// phrase gives "a garnet" or "cocoa (3)".
func phrase(w *world.World, lot rules.Lot) view.Span {
	if lot.Count == 1 {
		return thing(w.Item(lot.Name).Phrase)
	}
	return thing(lot.Name + " (" + strconv.Itoa(lot.Count) + ")")
}

// phrases gives a phrase for each kind of item in a list.
func phrases(w *world.World, names []string) (spans []view.Span) {
	for _, lot := range rules.Lots(names) {
		spans = append(spans, phrase(w, lot))
	}
	return spans
}

// items is a listing of some items' phrases.
func (r *Reply) items(lead string, names []string, tail string) view.Text {
	return listing(lead, phrases(r.s.Game.World, names), tail)
}
