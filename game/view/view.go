// Package view is what the game answers with: words and facts, but no layout.
// A View shares nothing mutable with the game, so any goroutine may render it.
package view

import "clew/world/maze"

// Kind says why a View was sent.
type Kind uint8

// A connection gets one Welcome, then one Reply a line, with Events in between.
const (
	Welcome Kind = iota
	Reply
	Event
)

// View is all that one player is shown at one time. Other views may share what its fields hold, which must not be modified.
type View struct {
	Kind   Kind
	Blocks []Block
	// Settings are the player's choices as they stand after this view.
	Settings Settings
	// Last means that the connection ends here: the player quit, or was put out.
	Last bool

	// These come with a Welcome, a Reply, or an Event that has Moved the character. Tab completes Words, which name what is in sight, and Places.
	State         State
	Words, Places []string
	// Board is set while the character is in a logic maze, for a screen that keeps it in sight. If Blocks
	// hold it too, it is their last.
	Board *Board
	// Surroundings is set for a seat that asked for it.
	Surroundings *Surroundings
	// Watching names the player who is being watched, if any.
	Watching string
	// Race is set for one who is in a race, also with each event of the kind RaceEvent. Such an event may have no Blocks.
	Race *Race
	// Receipt comes with a Welcome. It is that of the latest line that was sent with one, and had any effect.
	Receipt string

	// Error is a short code, empty when the line did what it asked.
	Error string
	// Verb and Direction are how the last command attempted was understood.
	Verb, Direction string
	// Question waits for an answer, perhaps one of Choices. Blocks already hold its text.
	Question string
	Choices  []string
	// Try is the command that a hint gave, ready to send.
	Try string
	// Share is a line of Blocks that is meant for pasting elsewhere.
	Share string
	// Request is slow work that the connection must carry out after showing Blocks.
	Request Request
	// Commands is how many of the line's commands were attempted. Each counts against the rate.
	Commands int
	// Spoke means that the line reached other players, and so counts against the chat limit.
	Spoke bool
	// Secret means that the line may hold a password, and must not be kept.
	Secret bool

	// Event names what happened, such as "say" or "arrive", and From who did it.
	Event, From string
	// Neighbours comes with the event "neighbours", which has no words.
	Neighbours []Neighbour
	// Moved means that an event has put the character somewhere, as a party's step or the start of a race does.
	Moved bool
	// Watched comes with a WatchEvent.
	Watched *Watched
}

// The kinds of event that a screen does more with than print.
const (
	RaceEvent    = "race"
	WatchEvent   = "watch"
	UnwatchEvent = "unwatch" // the watching has ended
)

// Watched is how a watched player stands. The View's Blocks are what they were shown.
type Watched struct {
	State State
	// Board is set in a logic maze, and Surroundings if any watcher Draws.
	Board        *Board
	Surroundings *Surroundings
}

// State is where a character stands and what they have.
type State struct {
	Player    string
	Location  string
	Level     int
	Square    maze.Square
	Exits     []string
	Items     []string
	Monsters  []string
	Inventory []string
	Coins     int
	Health    int
	Moves     int
	// Wares is nil outside a shop.
	Wares []Ware
	// Won is set once the character has reached the ending.
	Won bool
	// Ending is the world's name for the latest ending reached, if it has one.
	Ending string
	// Depth counts the puzzles of the Deep that the character has solved.
	Depth int
	// Puzzle is set in a logic maze. After the move that solves one, it is that one.
	Puzzle *Puzzle
}

// Ware is something for sale.
type Ware struct {
	Name  string
	Price int
}

// Settings are a player's choices. The zero value is the default.
type Settings struct {
	NoColour bool
	ASCII    bool
	Brief    bool
	// ScreenReader asks for no drawings, tables or animation.
	ScreenReader bool
}

// MaxLine is the longest line that the game accepts, in characters. A 4,096-bit RSA key fits.
const MaxLine = 1000
