// Package event is the list of things that can happen to a character. The rules, the verbs and the
// planner make events, and the narrator words them.
//
// An event holds the figures as they stood when it happened, so it reads the same after later ones.
// Those in looking.go are the exception: they ask for the state as it is to be shown.
package event

// Event is one of the types in this package.
type Event interface{ event() }

// Health is a character's health at one moment.
type Health struct {
	Now, Full int
	// Low means that it is time to go home.
	Low bool
}

// Thing is something that a player named, where a sentence must name it back.
type Thing struct {
	Name             string
	IsPlayer, IsSelf bool
}
