package game

import (
	"slices"
	"strings"

	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/mouse"
)

var mouseFiller = []string{"the", "a", "mouse", "mice", "mode", "with", "using", "and", "vs", "vs.", "versus", "against", "please", "maze", "this", "level", "it"}

// callMouse asks the connection to show a run. It costs no turn, and changes nothing but the mark of an assisted daily run.
func (t *turn) callMouse(c command) {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(c.Text, ",", " ")))
	has := func(word string) bool {
		before := len(words)
		words = slices.DeleteFunc(words, func(w string) bool { return w == word })
		return len(words) < before
	}
	for _, filler := range mouseFiller {
		has(filler)
	}
	if has("list") {
		t.listMice()
		return
	}
	paused, race := has("step"), has("race")
	names := t.miceNamed(words)
	switch {
	case t.failed():
		return
	case len(names) > 2:
		t.refuse(parser.CodeLimit, "A race is for two mice, as in `mouse race right-hand tremaux`.")
		return
	case race && len(names) == 0:
		names = []string{mouse.RightHand().Name, mouse.Tremaux().Name}
	case race && len(names) == 1 || len(names) == 0:
		names = append([]string{mouse.RightHand().Name}, names...)
	}
	level := t.here.Level
	if t.inTown() {
		level = t.behindGate()
	}
	t.assist()
	t.reply.Request = view.Mouse{Title: levelTitle(level), File: level.File, Format: level.Format, Maze: level.Maze, Mice: names, Paused: paused, Seed: t.Seed}
}

// miceNamed reads names of up to three words each, such as "dead end fill".
func (t *turn) miceNamed(words []string) (names []string) {
	for len(words) > 0 && !t.failed() {
		length := min(len(words), 3)
		for ; length > 0; length-- {
			if m, ok := mouse.Lookup(strings.Join(words[:length], " ")); ok {
				names, words = append(names, m.Name), words[length:]
				break
			}
		}
		if length == 0 {
			t.refuse("no-mouse", `No mouse is called "{}". `+"`mouse list` names them all.", plain(words[0]))
		}
	}
	return names
}

func (t *turn) listMice() {
	var sheet view.Table
	for _, m := range mouse.All() {
		sheet.Rows = append(sheet.Rows, []view.Span{title(m.Name), plain(m.How)})
	}
	t.add(sheet)
	t.say("Watch one with `mouse tremaux`, or two with `mouse race stack queue`.")
}

// assist marks an unfinished run of the daily maze as helped.
func (t *turn) assist() {
	if t.here.Level.Number == world.DailyNumber && !t.visit.Finished && !t.visit.Assisted {
		t.visit.Assisted = true
		t.add(faintLine("Today's run is now marked as assisted."))
	}
}
