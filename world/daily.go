package world

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"strings"
	"time"

	"clew/world/generate"
	"clew/world/internal/tomlfile"
	"clew/world/mazefile"
)

const dailyPrefix = "daily-"

// dailyPlan is how each day's maze is made.
type dailyPlan struct {
	template          Level
	rows, cols, loops int
	secret            DailySecret
}

// DailySecret keeps a server's daily mazes from being made anywhere else. The zero value is none.
type DailySecret struct {
	Key []byte
	// Since is the first day that it holds for, written as 2006-01-02.
	Since string
}

// WithDailySecret returns this world with other daily mazes.
func (w *World) WithDailySecret(secret DailySecret) *World {
	twin := *w
	twin.daily.secret = secret
	return &twin
}

// seed goes through a keyed hash, so that working it back from one day's walls tells nothing of another day's.
func (s DailySecret) seed(id string) uint64 {
	if s.Key == nil || id < DailyID(s.Since) {
		return hash(id)
	}
	keyed := hmac.New(sha256.New, s.Key)
	keyed.Write([]byte(id))
	return binary.BigEndian.Uint64(keyed.Sum(nil))
}

func (l *loader) readDaily(t *tomlfile.Table) dailyPlan {
	plan := dailyPlan{
		template: l.world.template,
		rows:     t.Number("rows", 9, 2, 50),
		cols:     t.Number("cols", 9, 2, 50),
		loops:    t.Number("loops", 30, 0, 100),
	}
	level := &plan.template
	level.Number = DailyNumber
	level.Name = cmp.Or(t.Text("name"), "The Daily Maze")
	level.Intro = t.Text("intro")
	level.Colour = readColour(t)
	l.readFurnishing(level, t)
	return plan
}

// DailyID is the ID of the maze for a UTC day, written as 2006-01-02.
func DailyID(day string) string { return dailyPrefix + day }

// DayBefore takes and gives a day written as 2006-01-02.
func DayBefore(day string) string {
	date, _ := time.Parse(time.DateOnly, day) // with no day, the one before is none that was ever played
	return date.AddDate(0, 0, -1).Format(time.DateOnly)
}

// DayOf takes the ID of a day's maze or puzzle, which ends in that day.
func DayOf(id string) string { return id[max(len(id)-len(time.DateOnly), 0):] }

// IsDaily reports whether an ID is that of some day's maze.
func IsDaily(id string) bool { return strings.HasPrefix(id, dailyPrefix) }

func (w *World) dailyLevel(id string) *Level {
	seed := w.daily.secret.seed(id)
	grid, err := generate.Maze(generate.Options{Rows: w.daily.rows, Cols: w.daily.cols, Loops: w.daily.loops, Seed: seed})
	if err != nil {
		return nil
	}
	level := w.daily.template
	level.ID = id
	level.File = id
	level.Format = string(mazefile.Walls)
	level.Maze = grid
	level.finish(nil, nil)
	w.connectDaily(&level)
	return &level
}
