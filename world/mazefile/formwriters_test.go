package mazefile_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// A formWriter writes a maze of rooms as other programs do, with no help from clew's own writers.
type formWriter func(t *rapid.T, m *maze.Maze) string

func formWriters() map[string]formWriter {
	return map[string]formWriter{
		"wide": writeWide, "letters": writeLetters, "labelled": writeLabelled, "array": writeArray, "strings": writeStrings,
		"box": writeStrokes("─", "│", "┼"), "dashes": writeStrokes("-", "|", " "),
		"objects": writeObjects, "hex": writeHex, "karel": writeKarel, "pyamaze": writePyamaze,
	}
}

func TestAnyMazeInAnyFormReadsBack(t *testing.T) {
	for name, write := range formWriters() {
		t.Run(name, func(t *testing.T) {
			suite.Check(t, func(t *rapid.T) {
				m := closedMaze(t)
				content := withAnyWords(t, write(t, m))
				file, err := read(content, mazefile.Options{})
				if err != nil {
					t.Fatalf("%v\n%s", err, content)
				}
				got, want := must(file.Maze.Squares()), must(m.Squares())
				if drawWalls(got) != drawWalls(want) || !sameEnds(got, want) {
					t.Fatalf("%s\nread as %s\n   want %s %s", content, outcome(content), drawWalls(want), describeEnds(want))
				}
			})
		})
	}
}

// closedMaze runs from the bottom right to the top left, as pyamaze's do.
func closedMaze(t *rapid.T) *maze.Maze {
	side := rapid.IntRange(3, 14)
	options := generate.Options{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Seed: rapid.Uint64().Draw(t, "seed"), Loops: pick(t, 0, 0, 30)}
	plan := must(generate.Maze(options)).Plan()
	for i := range plan.Rows() * plan.Cols() {
		for _, way := range maze.Compass() {
			if plan.Gap(plan.SquareAt(i), way) {
				plan.SetWall(plan.SquareAt(i), way, true)
			}
		}
	}
	return must(plan.Build(maze.Ends{Start: maze.Square{Row: options.Rows - 1, Col: options.Cols - 1}, Goals: []maze.Square{{}}}))
}

func pick[T comparable](t *rapid.T, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, "choice")
}

func withAnyWords(t *rapid.T, content string) string {
	margin := strings.Repeat(" ", rapid.IntRange(0, 5).Draw(t, "margin"))
	content = margin + strings.ReplaceAll(content, "\n", "\n"+margin)
	content = pick(t, "", "\ufeff", "\n\n", "Maze for week 3\n", "# by the class\n\n") + content + pick(t, "", "\n\n", "\n\nGood luck!\n")
	return strings.ReplaceAll(content, "\n", pick(t, "\n", "\r\n"))
}

// spellSquares gives each row as its squares, in the four spellings: wall, floor, start and goal.
func spellSquares(m *maze.Maze, spellings [4]string) (rows [][]string) {
	m = must(m.Squares())
	for row := range m.Rows() {
		var squares []string
		for col := range m.Cols() {
			switch s := (maze.Square{Row: row, Col: col}); {
			case !m.Floor(s):
				squares = append(squares, spellings[0])
			case s == m.Start():
				squares = append(squares, spellings[2])
			case m.IsGoal(s):
				squares = append(squares, spellings[3])
			default:
				squares = append(squares, spellings[1])
			}
		}
		rows = append(rows, squares)
	}
	return rows
}

func joinRows(rows [][]string, before, between, after, betweenRows string) string {
	joined := make([]string, len(rows))
	for i, row := range rows {
		joined[i] = before + strings.Join(row, between) + after
	}
	return strings.Join(joined, betweenRows)
}

func writeWide(t *rapid.T, m *maze.Maze) string {
	spellings := pick(t, [4]string{"##", "  ", "S ", " E"}, [4]string{"██", "  ", "SS", "GG"}, [4]string{"XXX", "...", ".A.", ".B."})
	return joinRows(spellSquares(m, spellings), "", "", "", "\n")
}

func writeLetters(t *rapid.T, m *maze.Maze) string {
	spellings := pick(t, [4]string{"X", "O", "A", "B"}, [4]string{"#", ".", "R", "C"}, [4]string{"1", "0", "r", "e"},
		[4]string{"0", "1", "S", "E"}, [4]string{"W", "_", "M", "T"}, [4]string{"1", "0", "2", "3"}, [4]string{"w", "c", "s", "e"})
	return joinRows(spellSquares(m, spellings), "", pick(t, "", " ", ",", ";", "\t"), "", "\n")
}

func endsInSquares(m *maze.Maze, layout string) string {
	return fmt.Sprintf(layout, 2*m.Rows()-1, 2*m.Cols()-1, 1, 1)
}

func writeLabelled(t *rapid.T, m *maze.Maze) string {
	ends := endsInSquares(m, pick(t, "Start: %d %d\nEnd: %d %d", "entrance = (%d, %d), exit = (%d, %d)", "Start: row %d, column %d\nGoal: row %d, column %d"))
	drawing := joinRows(spellSquares(m, pick(t, [4]string{"#", " ", " ", " "}, [4]string{"1", "0", "0", "0"})), "", "", "", "\n")
	return pick(t, ends+"\n"+drawing, drawing+"\n"+ends)
}

func writeArray(t *rapid.T, m *maze.Maze) string {
	pair := pick(t, [2]string{"1", "0"}, [2]string{"0", "1"}, [2]string{"true", "false"}, [2]string{"False", "True"}, [2]string{`"#"`, `" "`})
	rows := spellSquares(m, [4]string{pair[0], pair[1], pair[1], pair[1]})
	between, betweenRows := pick(t, ",", ", ", ",\n"), pick(t, ",", ",\n")
	if rapid.Bool().Draw(t, "in an object") {
		return endsInSquares(m, `{"start": [%d, %d], "goal": [%d, %d], "grid": [`) + joinRows(rows, "[", between, "]", betweenRows) + "]}"
	}
	return "int maze[][] = {" + joinRows(rows, "{", between, "}", betweenRows) + "};\n" + endsInSquares(m, "int start[] = {%d, %d};\nint end[] = {%d, %d};")
}

func writeStrings(t *rapid.T, m *maze.Maze) string {
	quote := pick(t, `"`, "'")
	rows := spellSquares(m, [4]string{"#", pick(t, " ", "."), "S", "E"})
	return pick(t, "[", "maze = [\n") + joinRows(rows, quote, "", quote, pick(t, ", ", ",\n")) + "]"
}

// writeStrokes draws rooms of any width and height.
func writeStrokes(dash, bar, post string) formWriter {
	return func(t *rapid.T, m *maze.Maze) string {
		width := rapid.IntRange(1, 5).Draw(t, "width")
		rows := spellSquares(m, [4]string{"#", " ", "S", "G"})
		for r, row := range rows {
			for c, square := range row {
				switch {
				case r%2 == 0 && c%2 == 0:
					row[c] = post
				case r%2 == 0:
					row[c] = strings.Repeat(strings.ReplaceAll(square, "#", dash), width)
				case c%2 == 0:
					row[c] = strings.ReplaceAll(square, "#", bar)
				default:
					row[c] = square + strings.Repeat(" ", width-1)
				}
			}
		}
		return fmt.Sprintf("%d %d\n", m.Rows(), m.Cols()) + joinRows(rows, "", "", "", "\n")
	}
}

// spellRooms gives each room as a function of its walls, which are in the order north, east, south, west.
func spellRooms(m *maze.Maze, spell func(room maze.Square, walls [4]bool) string) (rows [][]string) {
	for row := range m.Rows() {
		var rooms []string
		for col := range m.Cols() {
			room := maze.Square{Row: row, Col: col}
			var walls [4]bool
			for _, way := range maze.Compass() {
				walls[way] = !m.Open(room, way)
			}
			rooms = append(rooms, spell(room, walls))
		}
		rows = append(rows, rooms)
	}
	return rows
}

func writeObjects(t *rapid.T, m *maze.Maze) string {
	layout := pick(t, `{"north": %t, "east": %t, "south": %t, "west": %t}`, `{"top": %t, "right": %t, "bottom": %t, "left": %t}`, `[%t, %t, %t, %t]`)
	meansOpen := rapid.Bool().Draw(t, "true is open")
	rows := spellRooms(m, func(_ maze.Square, w [4]bool) string {
		return fmt.Sprintf(layout, w[0] != meansOpen, w[1] != meansOpen, w[2] != meansOpen, w[3] != meansOpen)
	})
	ends := fmt.Sprintf(`{"start": {"x": %d, "y": %d}, "end": {"x": 0, "y": 0}, "cells": [`, m.Cols()-1, m.Rows()-1)
	return ends + joinRows(rows, "[", ", ", "]", ",\n") + "]}"
}

func writeHex(t *rapid.T, m *maze.Maze) string {
	bits, layout := pick(t, [4]int{1, 2, 4, 8}, [4]int{8, 4, 2, 1}, [4]int{1, 4, 2, 8}), pick(t, "%X", "%x", "%d ")
	rows := spellRooms(m, func(_ maze.Square, walls [4]bool) string {
		sum := 0
		for way, isWall := range walls {
			if isWall {
				sum += bits[way]
			}
		}
		return fmt.Sprintf(layout, sum)
	})
	return joinRows(rows, "", "", "", "\n") + fmt.Sprintf("\n\n%d,%d\n0,0", m.Cols()-1, m.Rows()-1) + pick(t, "", "\nNNWWSWN")
}

func writeKarel(t *rapid.T, m *maze.Maze) string {
	mark := pick(t, "", ";")
	rows := spellRooms(m, func(room maze.Square, walls [4]bool) (lines string) {
		for _, way := range []maze.Direction{maze.South, maze.West} {
			if walls[way] {
				lines += fmt.Sprintf("Wall: (%d, %d)%s %v\n", room.Col+1, m.Rows()-room.Row, mark, way)
			}
		}
		return lines
	})
	return fmt.Sprintf("Dimension: (%d, %d)\n%sBeeper: (1, %d)%s 1\nKarel: (%d, 1)%s north\n\nBeeperBag: 0",
		m.Cols(), m.Rows(), joinRows(rows, "", "", "", ""), m.Rows(), mark, m.Cols(), mark)
}

func writePyamaze(_ *rapid.T, m *maze.Maze) string {
	open := map[bool]int{false: 1}
	rows := spellRooms(m, func(room maze.Square, w [4]bool) string {
		return fmt.Sprintf(`"(%d, %d)",%d,%d,%d,%d`, room.Row+1, room.Col+1, open[w[maze.East]], open[w[maze.West]], open[w[maze.North]], open[w[maze.South]])
	})
	return "  cell  ,E,W,N,S\n" + joinRows(rows, "", "\n", "", "\n")
}
