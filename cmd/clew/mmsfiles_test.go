package main

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
)

// An mmsMaze is a maze as the mms simulator reads it: the walls north, east, south and west of each x and y.
// The rules here are mms's, and share no code with clew's readers.
type mmsMaze map[[2]int][4]bool

// openInMMS tries a file as a drawing, and then as numbers. It gives nil for one that mms refuses.
func openInMMS(text string) mmsMaze {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for _, m := range []mmsMaze{mmsDrawing(lines), mmsNumbers(lines)} {
		if m.isValid() {
			return m
		}
	}
	return nil
}

// mmsDrawing has rooms 4 characters wide and 2 high, and takes all but a space for a wall.
func mmsDrawing(lines []string) mmsMaze {
	fromBottom := func(n int) string { return lines[len(lines)-1-n] }
	m := mmsMaze{}
	for y := range len(lines) / 2 {
		for x := range len(fromBottom(y)) / 4 {
			if 2*y+2 >= len(lines) || 4*x+4 >= len(fromBottom(2*y+1)) {
				return nil
			}
			above, middle, below := fromBottom(2*y+2), fromBottom(2*y+1), fromBottom(2*y)
			m[[2]int{x, y}] = [4]bool{above[4*x+2] != ' ', middle[4*x+4] != ' ', below[4*x+2] != ' ', middle[4*x] != ' '}
		}
	}
	return m
}

// mmsNumbers allows no line but one of six numbers.
func mmsNumbers(lines []string) mmsMaze {
	m := mmsMaze{}
	for _, line := range lines {
		var numbers []int
		for word := range strings.FieldsSeq(line) {
			n, err := strconv.Atoi(word)
			if err != nil {
				return nil
			}
			numbers = append(numbers, n)
		}
		if len(numbers) != 6 {
			return nil
		}
		m[[2]int(numbers)] = [4]bool{numbers[2] == 1, numbers[3] == 1, numbers[4] == 1, numbers[5] == 1}
	}
	return m
}

// isValid holds for a full rectangle, walled all round, whose neighbours agree about each wall.
func (m mmsMaze) isValid() bool {
	var width, height int
	for at, walls := range m {
		width = max(width, at[0]+1)
		height = max(height, at[1]+1)
		for side, step := range [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			beyond, isInside := m[[2]int{at[0] + step[0], at[1] + step[1]}]
			mustBeWall := !isInside || beyond[(side+2)%4]
			if mustBeWall && !walls[side] {
				return false
			}
		}
	}
	return len(m) > 0 && len(m) == width*height
}

// writeWithClew runs a command whose last argument is the file that it writes.
func writeWithClew(t *testing.T, args ...string) (written, warnings string) {
	t.Helper()
	var stderr bytes.Buffer
	root := rootCommand()
	root.SetArgs(args)
	root.SetErr(&stderr)
	if err := root.Execute(); err != nil {
		t.Fatalf("%q: %v", args, err)
	}
	data, err := os.ReadFile(args[len(args)-1])
	if err != nil {
		t.Fatal(err)
	}
	return string(data), stderr.String()
}

func TestMMSOpensWhatGenWrites(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	num, drawing := filepath.Join(folder, "maze.num"), filepath.Join(folder, "maze.MAP")
	sides := []int{1, 2, 3, 9, 10, 11, 16}
	for _, rows := range sides {
		for _, cols := range sides {
			size := strconv.Itoa(rows) + "x" + strconv.Itoa(cols)
			numText, numWarnings := writeWithClew(t, "gen", "--size", size, "--seed", "1", "-o", num)
			drawnText, drawnWarnings := writeWithClew(t, "gen", "--size", size, "--seed", "1", "-o", drawing)
			if numWarnings+drawnWarnings != "" {
				t.Errorf("%s: warned %q", size, numWarnings+drawnWarnings)
			}
			opened := openInMMS(numText)
			if len(opened) != rows*cols || !reflect.DeepEqual(opened, openInMMS(drawnText)) {
				t.Errorf("%s: mms finds %d rooms in\n%s\nor other walls than in\n%s", size, len(opened), numText, drawnText)
			}
			readBack, _ := writeWithClew(t, "convert", num, filepath.Join(folder, "back.txt"))
			if readBack != drawnText {
				t.Errorf("%s: the num file reads back as\n%s\nwant\n%s", size, readBack, drawnText)
			}
		}
	}
}

func TestConvertWarnsOfJustWhatMMSRefuses(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	open := filepath.Join(folder, "open.txt")
	for size, rooms := range map[string]int{"2x3": 6, "5x5": 25, "4x12": 48} {
		writeWithClew(t, "gen", "--size", size, "--seed", "1", "-o", open)
		for _, name := range []string{"maze.num", "maze.map"} {
			text, warnings := writeWithClew(t, "convert", open, filepath.Join(folder, name))
			if openInMMS(text) != nil || !strings.Contains(warnings, "--close-gaps") {
				t.Errorf("%s: warned %q of\n%s", size, warnings, text)
			}
			text, warnings = writeWithClew(t, "convert", "--close-gaps", open, filepath.Join(folder, name))
			if len(openInMMS(text)) != rooms || strings.Contains(warnings, "gaps") {
				t.Errorf("%s, closed: warned %q of\n%s", size, warnings, text)
			}
		}
	}
}
