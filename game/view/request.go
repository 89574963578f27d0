package view

import "clew/world/maze"

// Request is work that needs I/O or time, and so stays off the game's loop.
type Request interface{ request() }

// Mouse asks to show one mouse solving a maze, or two racing.
type Mouse struct {
	// Title is the level's name and File the name of its maze file.
	Title, File, Format string
	Maze                *maze.Maze
	// Mice holds one or two valid names.
	Mice   []string
	Paused bool
	Seed   uint64
}

// Scores asks for the scoreboards, with the daily maze's for Day (as 2006-01-02).
type Scores struct{ Day string }

// Password asks to prompt for a new password.
type Password struct{}

// Keys asks to "list", "add" or "remove" SSH keys. Key is the rest of the line, as typed.
type Keys struct{ Action, Key string }

// Admin asks to "kick", "ban", "unban", "mute", "unmute" or "reset-password" a player.
// The game sends it only to an admin's connection.
type Admin struct{ Action, Player, Reason string }

func (Mouse) request()    {}
func (Scores) request()   {}
func (Password) request() {}
func (Keys) request()     {}
func (Admin) request()    {}
