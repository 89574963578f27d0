package view

import "clew/world/maze"

// Surroundings is what a screen keeps in sight beside the story. It holds only what the player knows.
type Surroundings struct {
	// LevelID tells one level from another, and Level is its title. Colour is the author's, as #rrggbb, or empty.
	LevelID, Level, Colour string
	FullHealth             int
	// Map is nil in a logic maze. It marks what is in the player's own square, and not You. RoomName names a square that it has mapped.
	Map      *Map
	RoomName func(maze.Square) string
	// Gates are the ways out of town, which go through its walls.
	Gates []Door
	// Foes is where each monster in sight stands, which may be down a corridor that is not mapped.
	Foes []maze.Square
	// Offers are what is here, and Pack what is carried.
	Offers, Pack []Offer
}

// Offer is something that a player can point at, with the commands that pointing stands for.
type Offer struct {
	// Role is Exit, Danger, Thing, Coins for trade, Person, or Plain for a word of the room's description.
	Role       Role
	Name, Note string
	// Commands begins with the likeliest. One that ends in a space is for the player to finish.
	Commands []string
}

// Neighbour is another player, in a room that this one knows.
type Neighbour struct {
	Name   string
	Square maze.Square
}
