package event

import (
	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// Welcomed begins a connection.
type Welcomed struct{ New bool }

// SeedUnused is a seed that was asked for in vain, since the character was not new.
type SeedUnused struct{ Seed uint64 }

// Rebuilt is a level, or the town, whose walls were edited under a saved game.
type Rebuilt struct{ Level *world.Level }

// LevelsGone is one or more visited levels that were edited out of the world.
type LevelsGone struct{}

// CoinsSalvaged is the coins that were moved to where the player was, by a rebuilding.
type CoinsSalvaged struct{ Amount int }

// KeyIssued is a key that an edit has given to all newcomers.
type KeyIssued struct{ Key *world.Item }

// Quit ends a connection.
type Quit struct{}

// Restarted is a character made new. Withheld is what their earlier gifts took out of the new purse.
type Restarted struct {
	From     world.Location
	Withheld int
}

// Setting is one of a player's choices, by the name that is shown.
type Setting string

// The settings.
const (
	Colour       Setting = "colour"
	ASCII        Setting = "ascii"
	Brief        Setting = "brief"
	ScreenReader Setting = "screen-reader"
	Notes        Setting = "notes"
	Followers    Setting = "followers"
	Watchers     Setting = "watchers"
)

// Configured is a setting turned on or off.
type Configured struct {
	Setting Setting
	On      bool
}

// MouseCalled asks to watch one mouse run a level, or two race.
type MouseCalled struct {
	Level  *world.Level
	Maze   *maze.Maze
	Mice   []string
	Paused bool
}

// Requested is other slow work, which the connection carries out.
type Requested struct{ Request view.Request }

// Misread is a command that the parser could not read, in the parser's own words.
type Misread struct {
	Code, Message string
	// Question means that the next line may answer, perhaps with one of Choices.
	Question bool
	Choices  []string
	// Secret means that the line may hold a password.
	Secret bool
}

func (Welcomed) event()      {}
func (SeedUnused) event()    {}
func (Rebuilt) event()       {}
func (LevelsGone) event()    {}
func (CoinsSalvaged) event() {}
func (KeyIssued) event()     {}
func (Quit) event()          {}
func (Restarted) event()     {}
func (Configured) event()    {}
func (MouseCalled) event()   {}
func (Requested) event()     {}
func (Misread) event()       {}
