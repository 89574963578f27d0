package world

import "clew/world/internal/tomlfile"

// theme names and describes the squares that the author did not.
type theme struct{ rooms, sights, details []string }

// readTheme takes from the fallback whatever the table leaves out.
func readTheme(t *tomlfile.Table, fallback theme) theme {
	list := func(key string, otherwise []string) []string {
		if texts := t.Texts(key); len(texts) > 0 {
			return texts
		}
		return otherwise
	}
	return theme{list("rooms", fallback.rooms), list("sights", fallback.sights), list("details", fallback.details)}
}

func plainTheme() theme {
	return theme{[]string{"Passage"}, []string{"The walls are bare."}, []string{"It is quiet."}}
}

func (t theme) name(l Location) string {
	switch {
	case l.IsEntrance():
		return "Entrance"
	case l.IsGoal():
		return "Stairs Down"
	}
	sight := l.Level.Maze.Index(l.Square) % len(t.sights)
	return t.rooms[sight%len(t.rooms)]
}

// describe gives each square its own pairing of a sight and a detail. The nth room name goes
// with the nth sight. In a maze with more squares than pairings, the square is spelt out too.
func (t theme) describe(l Location) string {
	grid := l.Level.Maze
	index := grid.Index(l.Square)
	sight := index % len(t.sights)
	round := index / len(t.sights)
	// The other terms only keep neighbours, and levels, from sharing a detail.
	detail := (round + 5*sight + 7*max(l.Level.Number, 0)) % len(t.details)
	text := t.sights[sight] + " " + t.details[detail]
	if grid.Rows()*grid.Cols() > len(t.sights)*len(t.details) {
		text += " A chalk mark reads " + l.Square.String() + "."
	}
	return text
}
