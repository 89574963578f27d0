package animation

import (
	"cmp"
	"strconv"

	"clew/cmd/internal/show/cells"
)

// topSpeed is as far as "+" goes, so that a watcher cannot keep a server busy.
const topSpeed = 1 << 14

// controls are what the keys set.
type controls struct {
	speed, fastest int
	paused, left   bool
	progress       Progress
}

func newControls(options Options) controls {
	speed := cmp.Or(max(options.Speed, 0), DefaultSpeed)
	return controls{speed: speed, fastest: max(speed, topSpeed), paused: options.Paused}
}

// draw lists the keys, in the longest wording that fits.
func (c *controls) draw(line cells.Canvas) {
	state, space := strconv.Itoa(c.speed)+"/s", "pause"
	if c.paused {
		state, space = "paused", "go"
	}
	wordings := [][]string{
		{"Space", space, "Enter", "step", "+ -", "speed", "q", "leave"},
		{"Space", space, "Enter", "", "+ -", "", "q", "leave"},
		{"q", "leave"},
	}
	if c.progress == Done {
		state, wordings = "done", wordings[2:]
	}
	for _, words := range wordings {
		line.Clear()
		x := 0
		for i := 0; i < len(words); i += 2 {
			x = line.Text(x, 0, words[i], cells.Ink{Fore: cells.Cyan, Bold: true}) + 1
			if words[i+1] != "" {
				x = line.Text(x, 0, words[i+1], cells.Ink{Faint: true}) + 1
			}
			x++
		}
		if x+len(state) <= line.Width {
			line.Text(x, 0, state, cells.Ink{Bold: c.paused})
			return
		}
	}
}
