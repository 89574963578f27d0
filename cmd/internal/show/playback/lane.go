package playback

import (
	"iter"

	"clew/cmd/internal/show/cells"
	"clew/game/view"
	"clew/world/maze"
	"clew/world/mouse"
)

// actionsAtOnce bounds the work between two looks at the keyboard.
const actionsAtOnce = 1 << 16

// lane is a run that is taken a few steps at a time. The mouse runs as a coroutine, which
// pauses when its allowance is spent.
type lane struct {
	run
	resume func() (struct{}, bool)
	stop   func()
	finder stepFinder
	// stepsLeft and actionsLeft are the present allowance.
	stepsLeft, actionsLeft int

	// last is the latest step, and focus the square that the window follows.
	last    mouse.Action
	started bool
	focus   maze.Square
	window  cells.Window
	// line is where a taught mouse's program is, and lastLine where it was at the latest step.
	line, lastLine int
	// stillFrames counts the frames for which the window has not moved.
	stillFrames int
}

func newLane(request view.Mouse, by walker, purpose purpose) *lane {
	start := request.Maze.Start()
	l := &lane{
		run:    run{walker: by, board: newBoard(request.Maze, by)},
		finder: stepFinder{at: start},
		focus:  start,
	}
	l.resume, l.stop = iter.Pull(func(pause func(struct{}) bool) {
		actions := 0
		observe := func(a mouse.Action) bool {
			actions++
			wanted := l.observe(a, pause)
			overLimit := purpose == forGame && actions >= maxActions
			return wanted && !overLimit
		}
		// A program may think for long without moving, and keys must still be read.
		runLine := func(line int) bool {
			l.line = line
			return l.spend(false, pause)
		}
		l.result = by.Run(request.Maze, mouse.Options{Seed: request.Seed, Path: true, Observe: observe, Line: runLine})
		l.board.finish(l.result)
	})
	// A run that never began would have no result.
	l.advance(0)
	return l
}

// observe reports false if the lane was stopped.
func (l *lane) observe(a mouse.Action, pause func(struct{}) bool) bool {
	isStep := l.finder.next(a)
	goOn := l.spend(isStep, pause)
	if !goOn {
		return false
	}
	if isStep {
		l.last = a
		l.lastLine = l.line
		l.started = true
	}
	l.board.apply(a)
	return true
}

// spend pauses before the first step past the allowance, so that each step is seen with its marks.
// It reports false if the lane was stopped meanwhile.
func (l *lane) spend(isStep bool, pause func(struct{}) bool) bool {
	outOfSteps := isStep && l.stepsLeft == 0
	if outOfSteps || l.actionsLeft == 0 {
		resumed := pause(struct{}{})
		if !resumed {
			return false
		}
	}
	l.actionsLeft--
	if isStep {
		l.stepsLeft--
	}
	return true
}

func (l *lane) advance(steps int) {
	l.stepsLeft = steps
	l.actionsLeft = actionsAtOnce
	l.resume()
}

// follow moves the window. A search leaps about the maze, so it is followed only
// now and then, or the whole screen would flicker.
func (l *lane) follow(drawing cells.Maze, width, height int, paused bool) {
	const framesBetweenLeaps = 30
	l.stillFrames++
	leaping := l.board.searching && !l.board.finished && !paused
	if !leaping || l.stillFrames >= framesBetweenLeaps {
		l.focus = l.busySquare()
	}
	if window := drawing.Follow(l.window, l.focus, width, height); window != l.window {
		l.window = window
		l.stillFrames = 0
	}
}

// busySquare is where the latest step happened.
func (l *lane) busySquare() maze.Square {
	if l.last.Kind == mouse.Mark && l.last.Sign != mouse.Distance {
		return l.last.Square
	}
	return l.board.at
}

// stepFinder tells the actions worth a step of the animation from the marks that go with them.
type stepFinder struct {
	at       maze.Square
	distance int
}

// next takes each action in turn, and reports whether it is a step.
func (f *stepFinder) next(a mouse.Action) bool {
	if a.Kind != mouse.Mark {
		f.at = a.Square
		return true
	}
	switch a.Sign {
	case mouse.Distance:
		// A flood spreads a ring at a time.
		newRing := a.Value > f.distance
		f.distance = a.Value
		return newRing
	case mouse.Explored:
		return a.Square != f.at
	}
	return a.Sign == mouse.Filled
}
