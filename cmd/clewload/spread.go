package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
)

// The spread-out players walk generated mazes, because the shipped levels' monsters would
// block them, kill them and send them all back to the Park.
const (
	levels       = 8
	levelSize    = 12 // rooms each way
	spotsInLevel = 25
)

// spreadSaves makes characters who stand at even distances along the route through every level.
func (b *bench) spreadSaves(ctx context.Context, count int) (*saves, error) {
	saved := b.newSaves(filepath.Join(b.dir, "mazes"))
	if err := os.Mkdir(saved.world, 0o777); err != nil {
		return nil, err
	}
	scripts := make([]script, levels*spotsInLevel)
	toEntrance := []string{"n"}
	for level := range levels {
		m, err := writeLevel(saved.world, level, levelSize)
		if err != nil {
			return nil, err
		}
		steps := route(m)
		for spot := range spotsInLevel {
			walked := spot * (len(steps) - 1) / spotsInLevel
			scripts[spot*levels+level] = script{
				lines: slices.Concat(toEntrance, letters(steps[:walked]...)),
				moves: [2]string(letters(steps[walked], steps[walked].Opposite())),
			}
		}
		toEntrance = slices.Concat(toEntrance, letters(steps...), letters(maze.Down))
	}
	return saved, b.populate(ctx, saved, count, scripts)
}

func writeLevel(dir string, level, side int) (*maze.Maze, error) {
	m, err := generate.Maze(generate.Options{Rows: side, Cols: side, Seed: uint64(level)})
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, fmt.Sprintf("level%d.txt", level+1))
	var text bytes.Buffer
	if _, err := mazefile.Write(path, &text, m, mazefile.Walls); err != nil {
		return nil, err
	}
	return m, os.WriteFile(path, text.Bytes(), 0o666)
}

// route is the shortest way from the start to the goal.
func route(m *maze.Maze) (steps []maze.Direction) {
	distance := maps.Collect(m.Reach(m.Ends().Goals[0]))
	at := m.Start()
	for distance[at] > 0 {
		for _, d := range maze.Compass() {
			if m.Open(at, d) && distance[at.Step(d)] < distance[at] {
				steps = append(steps, d)
				at = at.Step(d)
				break
			}
		}
	}
	return steps
}

// letters gives the one-letter commands for some directions.
func letters(directions ...maze.Direction) []string {
	lines := make([]string, len(directions))
	for i, d := range directions {
		lines[i] = d.String()[:1]
	}
	return lines
}
