package world

import (
	"clew/world/logic"
	"clew/world/maze"
)

// CourseNumber is the Number of every race's course.
const CourseNumber = -3

// Course makes the level of a race: a plain maze, or else a logic maze. Nothing lies in it, no exit leads out, and no save holds it.
func (w *World) Course(id string, grid *maze.Maze, solution *logic.Solution) *Level {
	level := w.daily.template
	level.ID = id
	level.Name = "The Race"
	level.Number = CourseNumber
	level.stock = stock{}
	if solution != nil {
		level.setPuzzle(solution)
		return &level
	}
	level.Maze = grid
	level.finish(nil, nil)
	level.tracks.caches = nil
	return &level
}
