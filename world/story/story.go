// Package story is the vocabulary in which a world's riddles and people are written: triggers, the conditions that
// they wait for, and their effects. It holds no state. The loader fills it, and the game's rules act on it.
package story

import (
	"slices"

	"clew/world/maze"
)

// Story is all of a world's story files. It never changes once loaded.
type Story struct {
	// Everywhere holds in the town and in every level. Chapters has the town's, those of the levels in order, and then that one.
	Everywhere *Chapter
	Chapters   []*Chapter
	// Endings are tried in order by the last stairs.
	Endings []*Ending
	// Mouse is nil in a world whose mouse cannot be sent.
	Mouse *Mouse
}

// Chapter is one story file.
type Chapter struct {
	// Level is a level's ID, and is empty for the chapter that holds everywhere.
	Level    string
	Riddles  []*Riddle
	Triggers []*Trigger
	Props    []*Prop
	Looks    []Look
	Tames    []*Tame
	// Fence is nil in a level where none can be set.
	Fence *Fence
	// Cycle is how many turns pass before the count of them starts again.
	Cycle int
}

// Area is some squares. An empty one is a whole level.
type Area []maze.Square

// Holds reports whether a square is in the area.
func (a Area) Holds(square maze.Square) bool { return len(a) == 0 || slices.Contains(a, square) }

// Riddle is solved when the fact of its name is set.
type Riddle struct {
	Name string
	// Question stands in the journal until it is solved. Piece is what it then tells of the story.
	Question, Piece string
	Coins           int
	Items           []string
	// Source is its file and line.
	Source string
}

// Prop is scenery that comes and goes with the facts. It hides any scenery of the same name.
type Prop struct {
	Name        string
	Words       []string
	Description string
	At          Area
	If          Conditions
	// Line is added to the room's text.
	Line string
	// Hole is the side of its square on which it lets the mouse through the wall, or nil.
	Hole *maze.Direction
	// Person is set for one who can be spoken to.
	Person *Person
}

// Person is what makes a prop someone. Their topics are triggers.
type Person struct {
	// Greeting is for talk, and Shrug for a topic or a gift that they have no answer to.
	Greeting, Shrug string
	// Monster is the kind that the person is, wherever it stands, or is empty.
	Monster string
}

// Look replaces a room's description while its conditions hold.
type Look struct {
	At          Area
	If          Conditions
	Description string
}

// Tame makes a kind of monster harmless while its conditions hold.
type Tame struct {
	Monster string
	If      Conditions
	// Follows makes it step towards the player, as a stalker does, whenever it is more than Gap rooms off.
	Follows bool
	Gap     int
	// Manner ends the sentence that says where it is.
	Manner string
}

// Fence is a low wall that the player may set across one open side of a room. Only runners heed it.
type Fence struct {
	// Items are what it can be made of. The first is the one that the story supplies.
	Items []string
	// Text is said on setting it.
	Text string
}

// Mouse is the mouse as a companion.
type Mouse struct {
	If    Conditions
	Moves int
	// Absent is said to a player who sends it before it will go.
	Absent string
}

// MouseName is the runner that the player sends.
const MouseName = "mouse"

// Run is a runner's outing, by the right-hand rule.
type Run struct {
	Who   string
	From  maze.Square
	Side  maze.Direction
	Moves int
	// Lost is said if it sets off no trigger.
	Lost string
}

// Ending is one way for the game to end.
type Ending struct {
	Name, Text string
	If         Conditions
	// At is the square of the town where the player comes out, or nil for its start.
	At     *maze.Square
	Source string
}

// Goal is a riddle to solve, or an ending to reach.
type Goal struct {
	Condition
	Source string
}

// Goal is met once the riddle is solved.
func (r *Riddle) Goal() Goal { return Goal{Condition{Test: IsSet, Name: r.Name}, r.Source} }

// Goal is met once the ending has been reached.
func (e *Ending) Goal() Goal { return Goal{Condition{Test: Reached, Name: e.Name}, e.Source} }

// Goals lists the chapter's riddles, and then the endings that its triggers give.
func (c *Chapter) Goals() (goals []Goal) {
	for _, riddle := range c.Riddles {
		goals = append(goals, riddle.Goal())
	}
	for _, t := range c.Triggers {
		if t.End != nil && !slices.Contains(goals, t.End.Goal()) {
			goals = append(goals, t.End.Goal())
		}
	}
	return goals
}

// Riddle finds the riddle that a fact solves, or nil.
func (s *Story) Riddle(fact string) *Riddle {
	for _, chapter := range s.Chapters {
		for _, riddle := range chapter.Riddles {
			if riddle.Name == fact {
				return riddle
			}
		}
	}
	return nil
}
