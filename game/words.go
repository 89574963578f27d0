package game

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	"clew/game/view"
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

// listing gives "a", "a and b" or "a, b and c", between a lead and a tail.
func listing(lead string, spans []view.Span, tail string) view.Text {
	text := append(make(view.Text, 0, 2*len(spans)+2), plain(lead))
	for i, span := range spans {
		switch {
		case i == 0:
		case i == len(spans)-1:
			text = append(text, plain(" and "))
		default:
			text = append(text, plain(", "))
		}
		text = append(text, span)
	}
	return append(text, plain(tail))
}

// bearing gives the way from one square to another as the crow flies, such as "north-east".
func bearing(from, to maze.Square) view.Span {
	northSouth, eastWest := towards(from, to)
	switch {
	case from.Row == to.Row:
		return way(eastWest)
	case from.Col == to.Col:
		return way(northSouth)
	}
	return exit(northSouth.String() + "-" + eastWest.String())
}

// towards gives the direction on each axis. It means nothing on an axis where the squares are level.
func towards(from, to maze.Square) (northSouth, eastWest maze.Direction) {
	northSouth, eastWest = maze.North, maze.West
	if to.Row > from.Row {
		northSouth = maze.South
	}
	if to.Col > from.Col {
		eastWest = maze.East
	}
	return northSouth, eastWest
}

// apart counts the rooms between two squares, as if there were no walls.
func apart(a, b maze.Square) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
