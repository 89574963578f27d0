package world

import (
	"maps"
	"slices"

	"clew/world/maze"
	"clew/world/story"
)

// The beginnings of the names of the story's facts, which saves hold.
const (
	setPrefix     = "story/"
	reachedPrefix = "reached/"
	openedPrefix  = "opened/"
)

// yes is the value of a fact that is only set or not.
const yes Fact = "yes"

// Meets reports whether all of some conditions are true of a character.
func (w *World) Meets(p *Player, conditions ...story.Condition) bool {
	for _, c := range conditions {
		if w.isTrue(p, c) == c.Not {
			return false
		}
	}
	return true
}

func (w *World) isTrue(p *Player, c story.Condition) bool {
	switch c.Test {
	case story.Carrying:
		return p.Has(c.Name) > 0
	case story.Alive:
		return w.isAlive(p, c.Level, c.Name)
	case story.Reached:
		return p.Facts.Get(Named(reachedPrefix+c.Name)) != "" || c.Name == w.EndingOf(p)
	}
	return p.hasFact(c.Name)
}

func (p *Player) hasFact(name string) bool { return p.Facts.Get(Named(setPrefix+name)) != "" }

func (w *World) isAlive(p *Player, level, kind string) bool {
	i, isVisited := p.findVisit(level) // Visit would unpack its piles, and this is asked at every step
	if !isVisited {
		return slices.Contains(w.levels[level].stock.foeKinds(), kind)
	}
	for home := range p.visits[i].Foes.All() {
		if home.Name == kind {
			return true
		}
	}
	return false
}

// SetFact sets or clears one of the facts that a story names.
func (p *Player) SetFact(name string, isSet bool) {
	var value Fact
	if isSet {
		value = yes
	}
	p.Facts.Set(Named(setPrefix+name), value)
}

const latestEnding = "ending"

// EndingOf names the latest ending that a character reached. One who won before the world named its endings took the
// last stairs, with no fact set.
func (w *World) EndingOf(p *Player) string { return p.endingOr(w.plainEnding()) }

func (p *Player) endingOr(plain string) string {
	if name := p.Facts.Get(Named(latestEnding)); name != "" || !p.Won {
		return string(name)
	}
	return plain
}

func (w *World) plainEnding() string {
	for _, ending := range w.Story.Endings {
		if ending.If == nil {
			return ending.Name
		}
	}
	return ""
}

// Reach notes an ending. It must come before the character is marked as having Won.
func (w *World) Reach(p *Player, ending *story.Ending) {
	if earlier := w.EndingOf(p); earlier != "" {
		p.Facts.Set(Named(reachedPrefix+earlier), yes)
	}
	p.Facts.Set(Named(latestEnding), Fact(ending.Name))
}

// maxGaps limits the holes that can be opened in one level, since each doubles the copies of it.
const maxGaps = 4

// gaps is the holes of a level that triggers open, with a copy of the level for each choice of them.
type gaps struct {
	holes []*story.Prop
	// levels is indexed by a bit for each hole.
	levels []*Level
}

func (l *Level) gapFact(name string) Slot { return Named(openedPrefix + l.ID + "/" + name) }

// OpenGap makes the hole of a name wide enough for a character, for good.
func (l *Level) OpenGap(p *Player, name string) { p.Facts.Set(l.gapFact(name), yes) }

// SeenBy is the level with the gaps that a character has opened in its walls.
func (l *Level) SeenBy(p *Player) *Level {
	if l.gaps == nil {
		return l
	}
	opened := 0
	for i, hole := range l.gaps.holes {
		if p.Facts.Get(l.gapFact(hole.Name)) != "" {
			opened |= 1 << i
		}
	}
	return l.gaps.levels[opened]
}

// copyForGaps must come when the level will change no more.
func (l *Level) copyForGaps(holes []*story.Prop) {
	if holes == nil {
		return
	}
	l.gaps = &gaps{holes: holes, levels: []*Level{l}}
	for _, hole := range holes {
		for _, without := range l.gaps.levels {
			with := *without
			with.Maze = WithWall(without.Maze, hole.At[0], *hole.Hole, false)
			l.gaps.levels = append(l.gaps.levels, &with)
		}
	}
}

// WithWall copies a thin-walled maze, with one wall put up or taken down.
func WithWall(m *maze.Maze, square maze.Square, side maze.Direction, isUp bool) *maze.Maze {
	plan := m.Plan()
	plan.SetWall(square, side, isUp)
	altered, _ := plan.Build(m.Ends()) // the ends stand where they did
	return altered
}

// HomeOf gives the square where the author put a kind of monster, if they did.
func (l *Level) HomeOf(kind string) (home Slot, found bool) {
	for _, foe := range l.stock.foes {
		if foe.Name == kind {
			return foe, true
		}
	}
	return Slot{}, false
}

// ClueSquares lists where there is writing on the wall, in reading order.
func (l *Level) ClueSquares() []maze.Square {
	return slices.SortedFunc(maps.Keys(l.clues), func(a, b maze.Square) int { return Slot{Square: a}.compare(Slot{Square: b}) })
}
