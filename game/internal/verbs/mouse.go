package verbs

import (
	"slices"
	"strings"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
	"clew/world"
	"clew/world/mouse"
)

// longestMouseName is in words, as in "dead end fill".
const longestMouseName = 3

var (
	mouseFiller  = list("the, a, mouse, mice, mode, with, using, and, vs, vs., versus, against, please, maze, this, level, it, my, own")
	mouseOptions = list("list, step, race")
)

// callMouse asks to watch a run. It costs no turn, and changes nothing but the mark of an assisted daily run.
func (l *Line) callMouse(c parser.Command) rules.Action {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(c.Text, ",", " ")))
	if slices.Contains(words, "list") {
		return report(event.Mice)
	}
	paused := slices.Contains(words, "step")
	race := slices.Contains(lettersOf(l.text), "race")
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains(mouseFiller, word) || slices.Contains(mouseOptions, word)
	})
	mice, refused := miceNamed(words)
	if refused != nil {
		return report(refused)
	}
	mice = l.withOwnMouse(mice)
	if len(mice) > 2 {
		return refuse(event.TooManyMice)
	}
	level := l.Here.Level
	if l.InTown() {
		level = l.BehindGate()
	}
	if level.Solution != nil && slices.Contains(mice, view.OwnMouse) {
		return refuse(event.OwnMouseInPuzzle)
	}
	if level.Solution != nil {
		return l.callSearch(level, paused)
	}
	called := event.MouseCalled{Level: level, Maze: l.MouseMaze(level), Mice: withUsualMice(mice, race), Paused: paused}
	if slices.Contains(mice, view.OwnMouse) && !l.CanShow(l.ID, view.Program{}) {
		return report(called) // the connection will refuse it, so it is no help
	}
	return rules.Assist{Help: called}
}

// callSearch stands in for a mouse, which knows no rule but its own. It starts from where the player is, if that can win.
func (l *Line) callSearch(level *world.Level, paused bool) rules.Action {
	from := level.Solution.Puzzle().Start()
	if l.InPuzzle() && !l.Standing().Stuck() {
		from = l.Standing().Position
	}
	return rules.Assist{Help: event.SearchCalled{Level: level, From: from, Paused: paused}}
}

// withUsualMice supplies the runners that the player did not name.
func withUsualMice(named []string, race bool) []string {
	rightHand := mouse.RightHand().Name
	switch {
	case race && len(named) == 0:
		return []string{rightHand, mouse.Tremaux().Name}
	case race && len(named) == 1:
		return []string{rightHand, named[0]}
	case len(named) == 0:
		return []string{rightHand}
	}
	return named
}

func miceNamed(words []string) (names []string, refused *event.Refused) {
	for len(words) > 0 {
		name, length := leadingMouse(words)
		if length == 0 {
			return nil, &event.Refused{Reason: event.NoMouse, Text: words[0]}
		}
		names = append(names, name)
		words = words[length:]
	}
	return names, nil
}

// leadingMouse finds the longest name that some words begin with, and counts its words. That is 0 if there is none.
func leadingMouse(words []string) (name string, length int) {
	if words[0] == view.OwnMouse {
		return view.OwnMouse, 1
	}
	for length = min(len(words), longestMouseName); length > 0; length-- {
		if m, found := mouse.Lookup(strings.Join(words[:length], " ")); found {
			return m.Name, length
		}
	}
	return "", 0
}
