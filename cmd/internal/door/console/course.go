package console

import (
	"slices"

	"clew/game/view"
	"clew/world/maze"
)

// course is what a racer has seen of a plain maze. A terminal keeps it in sight, as it does a logic maze's
// board, since a room for every step would scroll by too fast to read.
type course struct {
	// room is the latest, whose Map is of the whole course.
	room view.Room
	// here is the racer's square, and hasWalked means that the latest view changed it.
	here      maze.Square
	hasWalked bool
}

func isOnCourse(v *view.View) bool { return v.State.Level == view.RaceLevel }

// follow takes each view that says where the character stands.
func (c *course) follow(v *view.View) {
	if !isOnCourse(v) || v.Board != nil {
		*c = course{}
		return
	}
	c.hasWalked = c.here != v.State.Square
	c.here = v.State.Square
	for _, block := range v.Blocks {
		if room, isRoom := block.(view.Room); isRoom {
			c.room = room
		}
	}
}

// sight is nil off a course.
func (c *course) sight() *sight {
	if c.room.Map == nil {
		return nil
	}
	help := view.Format("Take @ to >. Arrows or `n` `e` `s` `w` move.")
	if slices.Contains(c.room.Map.Marks, view.Ghost) {
		help = append(help, view.Span{Text: " The ghost is g."})
	}
	// The exits come last in a room, and here go first, since the last extras are left out where they do not fit.
	extras := slices.Clone(c.room.Paragraphs[1:])
	slices.Reverse(extras)
	return &sight{chart: c.room.Map, paragraphs: slices.Clone(c.room.Paragraphs[:1]), extras: extras, help: []view.Text{help}}
}

// divide gives what to keep in sight after a view, or nil, and the blocks that are still to be printed.
func (c *course) divide(v *view.View) (*sight, []view.Block) {
	seen := c.sight()
	if seen == nil {
		return nil, v.Blocks
	}
	isStep := v.Kind == view.Reply && (c.hasWalked || v.Direction != "")
	if v.Kind == view.Reply && !isStep {
		return seen, v.Blocks
	}
	var words []view.Block
	for _, block := range v.Blocks {
		paragraph, isText := block.(view.Text)
		switch {
		case isText && isStep:
			seen.paragraphs = append(seen.paragraphs, paragraph)
		case !seen.standsFor(block):
			words = append(words, block)
		}
	}
	return seen, words
}
