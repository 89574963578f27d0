// Package world is what the game is made of.
package world

// World is a town and its levels.
type World struct {
	// ID tells one world's saves from another's.
	ID string
	// Name is for people.
	Name string
}
