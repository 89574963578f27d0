package view

import "clew/world/logic"

// Board is a Block that draws a logic maze. A screen reader is given words in its place.
type Board struct {
	Puzzle *logic.Puzzle
	// Frames holds the positions that this line's moves passed through, for animation. There is always
	// one, and the last is the one to draw.
	Frames []logic.Position
	// Paragraphs stand beside the drawing, or under it. The first is its title, which stands above.
	Paragraphs []Text
	// Help is the rule and the commands, for a screen that has room to spare beside the drawing.
	Help []Text
}

func (*Board) block() {}

// Puzzle is how a character stands in a logic maze.
type Puzzle struct {
	Name     string
	Puzzle   *logic.Puzzle
	Position logic.Position
	// Route is the moves that have been made, and not taken back.
	Route []logic.Move
	// Par is -1 if no route wins.
	Par int
	// Stuck means that the goal cannot be reached from Position.
	Solved, Stuck, Assisted bool
}

// Search is a Request to show a search finding the way through a logic maze.
type Search struct {
	// Title is the level's name and File the name of its maze file.
	Title, File string
	Solution    *logic.Solution
	From        logic.Position
	Paused      bool
}

func (Search) request() {}
