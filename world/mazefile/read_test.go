package mazefile_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"clew/world/maze"
	"clew/world/mazefile"
)

func cleanFiles() []example {
	return []example{
		{"3 4/1 0/1 3/HHHH/    /HHHH", "header ####/..../#### 1,0>1,3 entering east"},
		{"3 4/0 1/1 3/* **/*../****", "header #.##/#.../#### 0,1>1,3 entering south"},
		{"2 3/0 0/1 2/0 0 1/1 0 0", "header ..#/#.. 0,0>1,2 entering south"},
		{"2 3/0 0/1 2/0 2/1 0", "dat ..#/#.. 0,0>1,2 entering south"},
		{"#####/#A B#/#####", "grid #####/#...#/##### 1,1>1,3 facing north"},
		{"HHHHH/HS EH/HHHHH", "grid #####/#...#/##### 1,1>1,3 facing north"},
		{"████/█P F/████", "grid ####/#.../#### 1,1>1,3 facing north"},
		{"####//####", "grid ####/..../#### 1,0>1,3 entering east"},
		{"++++/+S/+ ++", "grid ####/#.../#.## 1,1>1,3;2,1 facing north"},
		{"3 4/XXXX/ S G/XXXX", "grid ####/..../#### 1,1>1,3 facing north"},
		{"%%%%%%/ %.GoP%/%%%%%%", "grid ######/#....#/###### 1,4>1,1 facing north"},
		{"# # # #/S . . E/# # # #", "grid ####/..../#### 1,0>1,3 entering east"},
		{"1 0 1/1 0 1", "grid #.#/#.# 0,1>1,1 entering south"},
		{"2 3/1,0,1/1,0,1", "grid #.#/#.# 0,1>1,1 entering south"},
		{"1.0,0.0,1.0/1.0,0.0,1.0", "grid #.#/#.# 0,1>1,1 entering south"},
		{"[[1. 0. 1.]/ [1. 0. 1.]]", "grid #.#/#.# 0,1>1,1 entering south"},
		{"1.00e+00 0.00e+00/1.00e+00 0.00e+00", "grid #./#. 0,1>1,1 entering south"},
		{"#,#,#,#,#/#,S,,E,#/#,#,#,#,#", "grid #####/#...#/##### 1,1>1,3 facing north"},
		{"X;X;X;X/;;;/X;X;X;X", "grid ####/..../#### 1,0>1,3 entering east"},
		{"#\t#\t#\t#/S\t\t\tE/#\t#\t#\t#", "grid ####/..../#### 1,0>1,3 entering east"},
		{"#,#,#,#/S, , ,E/#,#,#,#", "grid ####/..../#### 1,0>1,3 entering east"},
		{"maze = [[1, 0, 1],/        [1, 0, 1]]", "grid #.#/#.# 0,1>1,1 entering south"},
		{"int m[2][3] = {{1,0,1},/{1,0,1}};", "grid #.#/#.# 0,1>1,1 entering south"},
		{"EESEEE/######", "grid ....../###### 0,2>0,0;0,1;0,3;0,4;0,5 entering south"},
		{"HSEH/HHHH", "grid #..#/#### 0,1>0,2 entering south"},
		{"#####/#   #/#####/#S E#/#####", "grid #####/#...#/#####/#...#/##### 3,1>3,3 facing north"},
		{"1011/1001/1101", "grid #.##/#..#/##.# 0,1>2,2 entering south"},
		{"1 0/1 0/1 0/1 0", "grid #./#./#./#. 0,1>3,1 entering south"},
		{"[[1, 1, 1],/ [S, 0, E],/ [1, 1, 1]]", "grid ###/.../### 1,0>1,2 entering east"},
		{"0 0 0 0 0 1/0 1 0 1 0 1", "grid .....#/.#.#.# 0,0>1,4 entering south"},
		{"+---+   +/        |/+---+---+", "walls ###.#/....#/##### 0,0>0,1 entering east"},
		{"+--+--+/|G  S |/+--+--+", "walls #####/#...#/##### 0,1>0,0 facing south"},
		{"+ S +---+/|       E/+---+---+", "walls #.###/#..../##### 0,0>0,1 entering south"},
		{".-.-./|   |/.-.-.", "walls #####/#...#/##### 0,0>0,1 facing south"},
		{"o---o---o---o/|   |       |/o---o---o---o", "walls #######/#.#...#/####### 0,0>0,1 facing north"},
		{"o---o---o---o/|         S |/o---o---o---o", "walls #######/#.....#/####### 0,2>0,1 facing north"},
		{"+---+---+/        |/+---+---+", "walls #####/....#/##### 0,0> entering east"},
		{"+   +---+/| G/+---+---+", "walls #.###/#..../##### 0,1>0,0 entering west"},
		{" ___/|_  |/|___|", "underscore #####/#...#/###.#/#...#/##### 0,0>1,1 facing south"},
		{" __ __/ __   |/|__|__", "underscore #####/....#/###.#/#.#../##### 0,0>1,1 entering east"},
		{"0 0 1 1 1 1", "num ###/#.#/### 0,0>0,0 facing north"},
		{"0 0 1 0 1 1/1 0 1 0 1 1/2 0 1 1 1 0", "num #######/#.#...#/####### 0,0>0,1 facing north"},
		{"type octile/height 2/width 3/map/@.T/WSG", "movingai #.#/#.. 0,1>1,2 entering south"},
	}
}

func TestCleanFiles(t *testing.T) {
	for _, e := range cleanFiles() {
		if got := outcome(lines(e.file)); got != e.want {
			t.Errorf("%s\n got %s\nwant %s", e.file, got, e.want)
		}
	}
}

func TestHeaderPlacesAGridWhoseEdgesAreFloor(t *testing.T) {
	for _, e := range []example{
		{"2 3/0 0/1 1/  H/  H", "header ..#/..# 0,0>1,1 entering south"},
		{"2 3/0 1/1 2/H  /H  ", "header #../#.. 0,1>1,2 entering south"},
		{"2 3/0 0/0 2/   /HHH", "header .../### 0,0>0,2 entering south"},
		{"2 3/1 0/1 2/HHH/   /", "header ###/... 1,0>1,2 entering north"},
		{"2 3/0 1/1 1//    H H/    H H", "header #.#/#.# 0,1>1,1 entering south"},
		{"2 3 # size/0 1 # start/1 1 # finish/HSH/HEH", "header #.#/#.# 0,1>1,1 entering south"},
	} {
		if got := outcome(lines(e.file)); got != e.want {
			t.Errorf("%s\n got %s\nwant %s", e.file, got, e.want)
		}
	}
}

func brokenFiles() []example {
	return []example{
		{"4 3/0 1/2 1/H H/H H/H H/", "f:1: the header says 4 rows, but the grid has 3"},
		{"2 3/0 1/1 1/H H/H H/H H", "f:1: the header says 2 rows, but the grid has 3"},
		{"2 4/0 1/1 1/H H/H H", "f:4: the header says 4 columns, but this row has 3"},
		{"2 3/0 1/1 1/H H/H HH", "f:5: the header says 3 columns, but this row has 4"},
		{"2 3/0 0/1 1/H H/H H", "f:2: the start 0,0 is in a wall"},
		{"2 3/0 1/-1 1/H H/H H", "f:3: the goal -1,1 is outside the grid of 2 x 3 squares"},
		{"2 3/0 1/1 1/H H/HSH", "f:5: the grid marks the start at 1,1, but the header says 0,1"},
		{"2 3/0 1/H H/H H", "f:3: expected the finish, as two numbers"},
		{"2 3/0 1/1 1", "f:3: the file ends after its header"},
		{"99999 99999/0 1/1 1/H H", "f:1: 99999 x 99999 squares is past the limit"},
		{"20001 20001/0 1/1 1/H H", "f:1: the header says 20001 rows"},
		{"3 3/0 0/2 2/1 1/3 0", "f:5: the wall 3,0 is outside the grid"},
		{"3 3/0 0/2 2/1 1/1 2/1", "f:6: expected a wall"},
		{"3 2/0 1/0 0/1 0", "f:1: this could be dat, or a grid"},
		{"####/#S #/# S#/####", "f:3: two starts: one at 1,1 and another at 2,2"},
		{"####/#S?#/####", "f:2: '?' in column 3 is no wall"},
		{"####/#\t#/####", "f:2: a tab in column 2"},
		{"##?##/#S E#/#####", "f:1: '?' in column 3"},
		{"#IN####/#S   E#/#######", "f:1: 'I' in column 2"},
		{"# START #/#S     E#/#########", "f:1: 'T' in column 4"},
		{"NaN,1,1,1/0,0,0,0/1,1,1,1", "f:1: 'nan' in column 1 is no wall"},
		{"## ## way in/#   #/### #", "f:1: 'w' in column 7"},
		{"###/###", "f:1: every square is a wall"},
		{"1 1 1/1 0/1 1 1", "f:2: this row has 2 squares, but the first has 3"},
		{"1 1 1/1 2 1/1 1 1", "f:2: '2' in column 2 is no wall"},
		{"1 2 1/1 0 1/1 1 1", "f:1: '2' in column 2 is no wall"},
		{"1.0 0.5 1.0 1.0/1.0 0.0 0.0 1.0", "f:1: '0.5' in column 2 is no wall"},
		{"9/0 1/1 1/H H/H H", "f:1: expected the size"},
		{"3 3 3/0 0/2 2/1 1/1 2", "f:1: expected the size"},
		{"|       |/+---+---+", "f:1: expected the top wall"},
		{"##    ## start here/#      #/########", "f:1: 't' in column 11"},
		{"####### start here/#   #/#######", "f:1: 't' in column 10"},
		{"#####/ start here/#####/#   #", "f:2: 't' in column 3"},
		{"#######/#S oh E/#######", "f:2: 'o' in column 4"},
		{"3 3/1 0 1/1 0 1", "f:1: the header says 3 rows, but the grid has 2"},
		{"+---+---+/|       |", "f:2: the drawing ends without its bottom wall"},
		{"+---+---+/|  |    |/+---+---+", "f:2: '|' in column 4: expected a space, S or G"},
		{"+---+---+/|       |/+-- +---+", "f:3: a space in column 4: expected a whole wall"},
		{"+---+---+/|       |/+---+", "f:3: this line is 5 characters long, but the top wall is 9"},
		{"+---+--+/|      |/+---+--+", "f:1: expected the top wall"},
		{"+---+---+/| S   S |/+---+---+", "f:2: two starts"},
		{" _______/|  _    |", "f:2: the drawing ends without its bottom wall"},
		{" _____/|_|_|_|/|_||__|", "f:3: '|' in column 4"},
		{"0 0 1 0 1 1/2 0 1 1 1 0", "f:2: 1 x 3 rooms need 3 lines, but there are 2"},
		{"0 0 1 0 1 1/2 0 1 1 1 0/2 0 1 1 1 0", "f:3: the room 2 0 is listed twice"},
		{"0 0 1 0 1 1/1 0 1 0 1 1/2 0 1 0 1 1/3 0 1 1 1", "f:4: expected X Y N E S W"},
		{"type octile/height 2/width 3/map/@.@/@.", "f:6: the header says 3 columns, but this row has 2"},
		{"type octile/height 3/width 3/map/@.@", "f:2: the header says 3 rows, but the grid has 1"},
		{"type octile/height 99999/width 99999/map/@", "f:2: 99999 x 99999 squares is past the limit"},
		{"\x0e\x0a\x09\x01", "f: a maz file has 256 bytes, but this has 5"},
	}
}

func TestBrokenFilesAreRefusedWithLineAndCause(t *testing.T) {
	for _, e := range brokenFiles() {
		_, err := read(lines(e.file), mazefile.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), e.want) || errors.Is(err, mazefile.ErrNotMaze) {
			t.Errorf("%s\n got %s\nwant %s", e.file, outcome(lines(e.file)), e.want)
		}
	}
}

func TestOtherFilesArePlainlyNoMazes(t *testing.T) {
	for _, content := range []string{
		"", " \n\n", "Dear class,\n\nplease solve these by Friday.\n", "PK\x03\x04\x00\x00", "GIF89a", "42\n", "*\n", "Notes\n\n***\n", "0101\n",
		"package main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(\n\t_ = a\n}\n",
		"name,mark\nada,10\nbob,9\n", `{"rows": 3}`, "12.5 7.25 3\n8.1 9.75 4\n66.2 5.5 9\n",
		"/*******\n * Maze.java\n * Reads a maze.\n *******/\npublic class Maze {\n}\n",
		"##########\n# Makefile\n##########\nall: solver\n\tcc solver.c\n",
		"# Mazes\n\nThey look like this:\n\n    ###\n    # #\n\nHand in your answers\nby the end of the week.\nGood luck.\n",
	} {
		if _, err := read(content, mazefile.Options{}); !errors.Is(err, mazefile.ErrNotMaze) {
			t.Errorf("%q: %s", content, outcome(content))
		}
	}
}

// endless repeats its text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestACommentAfterAKeyHidesItsQuotes(t *testing.T) {
	for _, file := range []string{"{a:#`\n`}", "{a:#`\n[`}", "{a=//`\n[`}", "{a:/*`*/[`}"} {
		_, err := read(file, mazefile.Options{})
		checkHasCause(t, err)
	}
}

func TestEndlessRubbishIsRefusedAtOnce(t *testing.T) {
	for _, r := range []io.Reader{endless("\x00\x00"), endless("log line\n")} {
		if _, err := mazefile.Read("f", r, mazefile.Options{}); !errors.Is(err, mazefile.ErrNotMaze) {
			t.Errorf("%q: got %v", r, err)
		}
	}
}

func TestOptionsOverrideTheFile(t *testing.T) {
	const corridor = "#####/     /#####"
	at := func(row, col int) *maze.Square { return &maze.Square{Row: row, Col: col} }
	for _, c := range []struct {
		file    string
		options mazefile.Options
		want    string
	}{
		{corridor, mazefile.Options{}, "1,0>1,4 entering east assumed start 1,0 (a gap in the outer wall) and goal 1,4 (the other gap)"},
		{corridor, mazefile.Options{Start: at(1, 2)}, "1,2>1,4 facing north assumed goal 1,4 (the other gap)"},
		{corridor, mazefile.Options{Start: at(1, 4)}, "1,4>1,0 entering west assumed goal 1,0 (a gap in the outer wall)"},
		{corridor, mazefile.Options{Start: at(1, 1), Goals: []maze.Square{*at(1, 2)}}, "1,1>1,2 facing north "},
		{corridor, mazefile.Options{Start: at(9, 9)}, "f: the start 9,9 is outside the grid of 3 x 5 squares"},
		{corridor, mazefile.Options{Goals: []maze.Square{*at(0, 0)}}, "f: the goal 0,0 is in a wall"},
		{"#####/#SSE#/#####", mazefile.Options{Start: at(1, 2)}, "1,2>1,3 facing north "},
		{"3 2/0 1/0 0/1 0", mazefile.Options{Format: mazefile.Dat}, "0,1>0,0 entering south "},
		{"3 2/0 1/0 0/1 0", mazefile.Options{Format: mazefile.Grid, Start: at(0, 0), Goals: []maze.Square{*at(2, 1)}}, "0,0>2,1 entering south "},
		{corridor, mazefile.Options{Format: mazefile.Header}, "f:1: expected the size, as two numbers: rows and columns"},
	} {
		file, err := read(lines(c.file), c.options)
		got := fmt.Sprint(err)
		if err == nil {
			got = describeEnds(file.Maze) + " " + file.Assumed
		}
		if got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.file, got, c.want)
		}
	}
}

func TestASecondWallCharacterIsPointedOut(t *testing.T) {
	file := must(read(lines("#####/#S*E#/#####"), mazefile.Options{}))
	if want := []string{"'#' and '*' are each read as wall; if one is a route, name it with --floor"}; !slices.Equal(file.Warnings, want) {
		t.Errorf("got %q", file.Warnings)
	}
}

func TestMazCountsAWallThatOneSideRecords(t *testing.T) {
	data := bytes.Repeat([]byte{0}, 256)
	data[0] = 1    // north of the bottom-left room
	data[16+2] = 8 // west of x=1, y=2
	m := must(read(string(data), mazefile.Options{})).Maze
	bothStand := !m.Open(maze.Square{Row: 14}, maze.South) && !m.Open(maze.Square{Row: 13}, maze.East)
	if !bothStand || !m.Open(maze.Square{Row: 14}, maze.East) {
		t.Error(drawWalls(m))
	}
}

func TestMazMayHaveFlagsAndAGap(t *testing.T) {
	data := bytes.Repeat([]byte{0x8f}, 256)
	data[0] = 0x8b // no wall south of the start
	data[100] = 0  // which no text holds
	if file, err := read(string(data), mazefile.Options{}); err != nil || !file.Maze.Ends().Entry {
		t.Errorf("got %s", outcome(string(data)))
	}
}

func TestNumLegendSurvivesAnEditor(t *testing.T) {
	if got, want := outcome("\ufeff# X Y N E S W\r\n0 0 0 1 1 1\r\n"), "num #.#/#.#/### 0,0>0,0 facing north"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestFolderIsListedInNaturalOrder(t *testing.T) {
	fsys := fstest.MapFS{"m10.txt": {}, "m2.txt": {}, "M1.txt": {}, "m02b.txt": {}, "a/m.txt": {}, ".git/config": {}, ".DS_Store": {}}
	if got, want := mazefile.List(fsys, "."), []string{"a/m.txt", "M1.txt", "m2.txt", "m02b.txt", "m10.txt"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
