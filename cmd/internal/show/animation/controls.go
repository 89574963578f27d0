package animation

import (
	"strconv"

	"clew/cmd/internal/show/cells"
)

// topSpeed is as far as "+" goes, so that a viewer cannot keep a server busy.
const topSpeed = 1 << 14

// controls are what the keys set, and what the screen's last line shows.
type controls struct {
	speed, maxSpeed int
	paused          bool
	progress        Progress
}

func newControls(options Options) controls {
	speed := options.Speed
	if speed <= 0 {
		speed = DefaultSpeed
	}
	return controls{speed: speed, maxSpeed: max(speed, topSpeed), paused: options.Paused}
}

// keyHelp is a key and what it does, which a narrow screen may leave out.
type keyHelp struct{ key, effect string }

// draw lists the keys, in the longest wording that fits, and then the state.
func (c *controls) draw(line cells.Canvas) {
	state := strconv.Itoa(c.speed) + "/s"
	space := keyHelp{"Space", "pause"}
	leave := keyHelp{"q", "leave"}
	if c.paused {
		state = "paused"
		space.effect = "go"
	}
	wordings := [][]keyHelp{
		{space, {"Enter", "step"}, {"+ -", "speed"}, leave},
		{space, {key: "Enter"}, {key: "+ -"}, leave},
		{leave},
	}
	if c.progress == Done {
		state = "done"
		wordings = [][]keyHelp{{leave}}
	}
	for _, keys := range wordings {
		line.Clear()
		x := drawKeys(line, keys)
		if x+len(state) <= line.Width {
			line.Text(x, 0, state, cells.Ink{Bold: c.paused})
			return
		}
	}
}

// drawKeys returns the column at which more may be written.
func drawKeys(line cells.Canvas, keys []keyHelp) (x int) {
	for _, help := range keys {
		x = line.Text(x, 0, help.key, cells.Ink{Fore: cells.Cyan, Bold: true})
		if help.effect != "" {
			x = line.Text(x+1, 0, help.effect, cells.Ink{Faint: true})
		}
		x += 2
	}
	return x
}
