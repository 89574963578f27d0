package world

// Outline is as much of a world as a database keeps, so that its saves can be made sense of without
// the world's files. Saves hold it as JSON.
type Outline struct {
	// Levels holds level 1 first.
	Levels  []LevelOutline `json:"levels"`
	Riddles []string       `json:"riddles"`
	// PlainEnding is that of a winner who has none by name.
	PlainEnding string `json:"plain_ending"`
}

// LevelOutline is one level of an Outline.
type LevelOutline struct {
	ID     string `json:"id"`
	Layout int64  `json:"layout"`
}

// Outline sums the world up.
func (w *World) Outline() Outline {
	outline := Outline{PlainEnding: w.plainEnding()}
	for _, level := range w.Levels {
		outline.Levels = append(outline.Levels, LevelOutline{level.ID, level.Layout})
	}
	for _, chapter := range w.Story.Chapters {
		for _, riddle := range chapter.Riddles {
			outline.Riddles = append(outline.Riddles, riddle.Name)
		}
	}
	return outline
}

// RiddlesSolved counts a character's.
func (o *Outline) RiddlesSolved(p *Player) (solved int) {
	for _, name := range o.Riddles {
		if p.hasFact(name) {
			solved++
		}
	}
	return solved
}

// EndingOf is World.EndingOf.
func (o *Outline) EndingOf(p *Player) string { return p.endingOr(o.PlainEnding) }

// IsNumbered reports whether an ID is that of a level behind the gate, and not of the town, a day's maze or a chamber's puzzle.
func IsNumbered(id string) bool { return id != townID && !IsDaily(id) && SeriesOf(id) == "" }
