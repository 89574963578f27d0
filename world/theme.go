package world

import "slices"

// theme names and describes the squares that the author did not.
type theme struct {
	// rooms names the squares whose sight has no names of its own.
	rooms   []string
	sights  []sight
	details []sentence
	// signs has no entry for a meaning that goes unmarked.
	signs map[meaning]*sign
	// scenery is in every room.
	scenery []Feature
}

// sentence is part of a room's description, with the things that it names.
type sentence struct {
	text    string
	scenery []Feature
}

// sight is the first sentence of a description. The squares that have it take its names in turn.
type sight struct {
	sentence
	names []string
}

func plainTheme() theme {
	return theme{
		rooms:   []string{"Passage"},
		sights:  []sight{{sentence: sentence{text: "The walls are bare."}}},
		details: []sentence{{text: "It is quiet."}},
	}
}

// deal hands the sights out in reading order. It gives a square's, and how many squares have had that one before.
func (t *theme) deal(l Location) (sight, round int) {
	index := l.Level.Maze.Index(l.Square)
	return index % len(t.sights), index / len(t.sights)
}

func (t *theme) name(l Location) string {
	switch {
	case l.IsEntrance():
		return "Entrance"
	case l.IsGoal():
		return "Stairs Down"
	}
	sight, round := t.deal(l)
	if names := t.sights[sight].names; len(names) > 0 {
		return names[round%len(names)]
	}
	return t.rooms[sight%len(t.rooms)]
}

// sentences gives each square its own pairing of a sight and a detail.
func (t *theme) sentences(l Location) (first, second sentence) {
	sight, round := t.deal(l)
	// The other terms only keep neighbours, and levels, from sharing a detail.
	detail := (round + 5*sight + 7*max(l.Level.Number, 0)) % len(t.details)
	return t.sights[sight].sentence, t.details[detail]
}

// isChalked reports whether the maze has more squares than pairings, so that each square is spelt out too.
func (t *theme) isChalked(l Location) bool {
	grid := l.Level.Maze
	return grid.Rows()*grid.Cols() > len(t.sights)*len(t.details)
}

func (t *theme) describe(l Location) string {
	sight, detail := t.sentences(l)
	text := sight.text + " " + detail.text
	if t.isChalked(l) {
		text += " A chalk mark reads " + l.Square.String() + "."
	}
	return text
}

var chalkMark = Feature{
	Name:        "chalk mark",
	Description: "This room's row and column, counted from 0 at the top left of the map.",
}

// features lists what the description of a square names.
func (t *theme) features(l Location) []Feature {
	sight, detail := t.sentences(l)
	features := slices.Concat(sight.scenery, detail.scenery)
	// Where the sentences have no scenery, the chalk would answer for any "mark" of theirs.
	if t.isChalked(l) && len(detail.scenery) > 0 {
		features = append(features, chalkMark)
	}
	return features
}
