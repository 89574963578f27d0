package world

import (
	"fmt"
	"strconv"
	"strings"

	"clew/world/logic"
	"clew/world/maze"
)

// Chamber is a run of logic mazes that opens off a place. Each is a level of its own. No exit
// leads in, so that only a player who asks to will enter.
type Chamber struct {
	Name  string
	Words []string
	// Description is read at the place, Intro on entering, and Outro on first solving the last puzzle.
	Description, Intro, Outro string
	At                        Location
	Series                    Series
	// Puzzles, and the Items and Coins that reward them, are for an AuthoredSeries.
	Puzzles []*Level
	Items   []string
	Coins   int
}

// Series says where a chamber's puzzles come from.
type Series string

// The series. Each is also how the IDs of its puzzles begin, which saves hold.
const (
	AuthoredSeries Series = "chamber" // files that the author chose
	DailySeries    Series = "daily"   // one a day
	DeepSeries     Series = "deep"    // without end, and harder as they go
)

// puzzleNumber is the Number of every level in a chamber.
const puzzleNumber = -2

// puzzleID has a slash, as no other level's ID can.
func puzzleID(series Series, name string) string { return string(series) + "/" + name }

// DailyPuzzleID is the ID of the puzzle for a UTC day, written as 2006-01-02.
func DailyPuzzleID(day string) string { return puzzleID(DailySeries, day) }

// DeepID is the ID of the Deep's puzzle at a depth, from 1.
func DeepID(depth int) string { return puzzleID(DeepSeries, strconv.Itoa(depth)) }

// SeriesOf is empty for the ID of a level that is in no chamber.
func SeriesOf(id string) Series {
	series, _, found := strings.Cut(id, "/")
	if !found {
		return ""
	}
	return Series(series)
}

// ChamberOf finds the chamber of the daily puzzle or of the Deep, and is nil in a world that has none.
func (w *World) ChamberOf(series Series) *Chamber { return w.generated.chambers[series] }

// HasFound reports whether a chamber is in the town, or the player has stood at its place.
func (p *Player) HasFound(c *Chamber) bool {
	if c.At.Level.ID == townID {
		return true
	}
	outside := p.Visit(c.At.Level.ID)
	return outside != nil && outside.Knows(c.At.Square) == Walked
}

// newPuzzle makes one of the chamber's levels.
func (c *Chamber) newPuzzle(id, stage string, solution *logic.Solution) *Level {
	level := &Level{ID: id, Name: c.Name + ", " + stage, Number: puzzleNumber, File: id, Chamber: c}
	level.back = &Target{Level: c.At.Level.ID, Square: &c.At.Square}
	level.setPuzzle(solution)
	return level
}

// setPuzzle makes a level a logic maze, which has nothing lying about in it.
func (l *Level) setPuzzle(solution *logic.Solution) {
	l.Solution = solution
	l.Maze = solution.Puzzle().Walls()
	l.Par = Par{Mouse: -1, Shortest: solution.Par(), Fewest: solution.Par()}
	l.stock = stock{}
	// Any edit counts as one to the walls, since a single mark can change what every move does.
	l.Layout = int64(hash(solution.Puzzle().String()))
	l.walls = fmt.Sprintf("%x", uint64(l.Layout))
	l.contentsText = l.contents().String()
}

// puzzleExit is Exit for a logic maze: up leads out from every room, and only a move of the rule leads on.
func (l Location) puzzleExit(d maze.Direction) (Exit, bool) {
	if d != maze.Up {
		return Exit{}, false
	}
	return Exit{Direction: d, Leads: Home, To: l.Level.back}, true
}

// Onward is where solving a logic maze leads, if it is one of the world's numbered levels.
func (l *Level) Onward() Exit { return Exit{Direction: maze.Down, Leads: Onward, To: l.onward} }
