package rules

import (
	"slices"

	"clew/world/maze"
	"clew/world/story"
)

// turnCycle counts a turn. The cycle stands still unless the player is where it shows, which spares most steps a row.
func (t *turn) turnCycle() {
	chapter := t.Chapter()
	if chapter == nil || chapter.Cycle == 0 {
		return
	}
	for range t.Triggers(story.Turn) {
		name := "turn/" + t.Level
		turn := t.count(name)%chapter.Cycle + 1
		t.setCount(name, turn)
		t.cue(story.Happening{Cue: story.Turn, At: t.Square, Turn: turn})
		break
	}
}

// StepsWalked counts how much of a trigger's route lies just behind the character.
func (s *State) StepsWalked(route *story.Trigger) int {
	return stepsEndingAt(route, s.count("route/"+route.ID), s.Square)
}

// stepsEndingAt gives back a count of a route's steps if they end at a square, and is otherwise 0.
func stepsEndingAt(route *story.Trigger, steps int, square maze.Square) int {
	if steps > len(route.Steps) {
		return 0 // the route has been edited
	}
	end := route.At[0]
	for _, d := range route.Steps[:steps] {
		end = end.Step(d)
	}
	if end != square {
		return 0
	}
	return steps
}

// traceRoutes follows the step that has just been taken.
func (t *turn) traceRoutes(d maze.Direction) {
	chapter := t.Chapter()
	if chapter == nil {
		return
	}
	for _, route := range chapter.Triggers {
		if route.On != story.Route || !t.Meets(route.If...) {
			continue
		}
		name := "route/" + route.ID
		before := stepsEndingAt(route, t.count(name), t.Square.Step(d.Opposite()))
		steps := t.longestStart(route, append(slices.Clone(route.Steps[:before]), d))
		if steps == len(route.Steps) {
			steps = 0
			t.queue(route)
		}
		t.setCount(name, steps)
	}
}

// longestStart counts the most of some last steps that begin a route, since a slip may be the start of a fresh try.
func (s *State) longestStart(route *story.Trigger, walked []maze.Direction) int {
	for steps := min(len(walked), len(route.Steps)); steps > 0; steps-- {
		if slices.Equal(walked[len(walked)-steps:], route.Steps[:steps]) && stepsEndingAt(route, steps, s.Square) > 0 {
			return steps
		}
	}
	return 0
}
