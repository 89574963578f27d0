package mazefile_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"clew/world/mazefile"
)

// formSamples are the files in testdata/forms, each with its format and its fewest moves.
func formSamples() map[string]string {
	return map[string]string{
		"booleans.json": "json 16", "box-drawing.txt": "box 7", "cells.json": "json 9", "chars.json": "json 18",
		"dashes-no-posts.txt": "dashes 9", "digits-r-e.txt": "grid 7", "double-width.txt": "wide 16", "double-width-blocks.txt": "wide 16",
		"hex42.txt": "hex 9", "karel.w": "karel 9", "labelled-header.txt": "grid 28", "object.json": "json 18",
		"one-is-path.txt": "grid 18", "one-is-path-bordered.csv": "grid 16", "one-line.json": "json 16", "pyamaze.csv": "pyamaze 9",
		"rat-and-cheese.txt": "grid 18", "strings.py": "json 18", "text-after.txt": "grid 18", "x-and-o.csv": "grid 18",
	}
}

func readSample(name string) string { return string(must(os.ReadFile("testdata/forms/" + name))) }

func TestEachFormGivesItsAnswer(t *testing.T) {
	for name, want := range formSamples() {
		file, err := read(readSample(name), mazefile.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		moves, _ := file.Maze.Shortest()
		if got := fmt.Sprint(file.Format, " ", moves); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		forced := must(read(readSample(name), mazefile.Options{Format: file.Format}))
		if drawWalls(forced.Maze) != drawWalls(file.Maze) {
			t.Errorf("%s reads otherwise when its format is named", name)
		}
	}
}

func TestFormsAsPeopleSaveThemReadLikeCleanOnes(t *testing.T) {
	all := habits()
	all["upper case"] = strings.ToUpper
	all["words below"] = func(s string) string { return s + "\n\nSolved by the class on Friday.\n" }
	all["a rule and words below"] = func(s string) string { return s + "\n=====\nBest so far: 20\n" }
	for name := range formSamples() {
		clean := readSample(name)
		want := outcome(clean)
		for habit, save := range all {
			if got := outcome(save(clean)); got != want {
				t.Errorf("%s, %s\n got %s\nwant %s", name, habit, got, want)
			}
		}
	}
}

// Each of these is the same maze of 2 x 3 rooms, whose walls are these.
const smallWalls = "#######/#...#.#/###.#.#/#.....#/#######"

// In them ¶ stands for the end of a line.
func spellingsOfSmallMaze() []example {
	const squares, rooms = "1,1>1,5", "0,0>0,2"
	return []example{
		{"WWWWWWW¶WS..WEW¶WWW.W.W¶W.....W¶WWWWWWW", "grid " + squares},
		{"WWWWWWW¶WSPPWEW¶WWWPWPW¶WPPPPPW¶WWWWWWW", "grid " + squares},
		{"wwwwwww¶w1ccw2w¶wwwcwcw¶wcccccw¶wwwwwww¶1 = start, 2 = exit", "grid " + squares},
		{"HHHHHHH¶HSFFHGH¶HHHFHFH¶HFFFFFH¶HHHHHHH", "grid " + squares},
		{"BBBBBBB¶BS  BEB¶BBB B B¶B     B¶BBBBBBB", "grid " + squares},
		{"@@@@@@@¶@S~~@E@¶@@@~@~@¶@~~~~~@¶@@@@@@@", "grid " + squares},
		{"#######¶#S--#E#¶###-#-#¶#-----#¶#######", "grid " + squares},
		{"#######¶#S__#E#¶###_#_#¶#_____#¶#######", "grid " + squares},
		{"#######¶#S**#E#¶###*#*#¶#*****#¶#######", "grid " + squares},
		{"0000000¶0S  0E0¶000 0 0¶0     0¶0000000", "grid " + squares},
		{"1111111¶1S  1E1¶111 1 1¶1     1¶1111111", "grid " + squares},
		{".......¶.S  .E.¶... . .¶.     .¶.......", "grid " + squares},
		{"%%%%%%%¶%S..%G%¶%%%.%.%¶%.....%¶%%%%%%%", "grid " + squares},
		{"███████¶█S░░█E█¶███░█░█¶█░░░░░█¶███████", "grid " + squares},
		{"⬛⬛⬛⬛⬛⬛⬛¶⬛🐭⬜⬜⬛🧀⬛¶⬛⬛⬛⬜⬛⬜⬛¶⬛⬜⬜⬜⬜⬜⬛¶⬛⬛⬛⬛⬛⬛⬛", "grid " + squares},
		{"#######¶#B  #E#¶### # #¶#     #¶#######", "grid " + squares},
		{"#######¶#S  #X#¶### # #¶#     #¶#######", "grid " + squares},
		{"#######¶#@  #$#¶### # #¶#     #¶#######", "grid " + squares},
		{"#######¶#>  #T#¶### # #¶#     #¶#######", "grid " + squares},
		{"1111111¶1m001e1¶1110101¶1000001¶1111111", "grid " + squares},
		{"1 1 1 1 1 1 1¶1 2 0 0 1 3 1¶1 1 1 0 1 0 1¶1 0 0 0 0 0 1¶1 1 1 1 1 1 1", "grid " + squares},
		{"-1 -1 -1 -1 -1 -1 -1¶-1 2 0 0 -1 9 -1¶-1 -1 -1 0 -1 0 -1¶-1 0 0 0 0 0 -1¶-1 -1 -1 -1 -1 -1 -1", "grid " + squares},
		{"0,0,0,0,0,0,0¶0,S,1,1,0,E,0¶0,0,0,1,0,1,0¶0,1,1,1,1,1,0¶0,0,0,0,0,0,0", "grid " + squares},
		{"W,W,W,W,W,W,W¶W,S,,,W,E,W¶W,W,W,,W,,W¶W,,,,,,W¶W,W,W,W,W,W,W", "grid " + squares},
		{`"#","#","#","#","#","#","#"¶"#","S"," "," ","#","E","#"¶"#","#","#"," ","#"," ","#"¶"#"," "," "," "," "," ","#"¶"#","#","#","#","#","#","#"`, "grid " + squares},
		{"7 5¶#######¶#S  #E#¶### # #¶#     #¶#######", "grid " + squares},
		{"2 3¶#######¶#S  #E#¶### # #¶#     #¶#######", "grid " + squares},
		{"7 5¶1 1¶5 1¶#######¶#   # #¶### # #¶#     #¶#######", "header " + squares},
		{"5 7¶1111111¶1000101¶1110101¶1000001¶1111111¶1 1¶1 5", "grid " + squares},
		{"#######¶#   # #¶### # #¶#     #¶#######¶¶Start: (1, 1)¶Goal: (1, 5)", "grid " + squares},
		{"Start at x=1, y=1 and exit at x=5, y=1¶#######¶#   # #¶### # #¶#     #¶#######", "grid " + squares},
		{"start_row = 1¶start_col = 1¶end_col = 5¶end_row = 1¶#######¶#   # #¶### # #¶#     #¶#######", "grid " + squares},
		{"START 1 1¶FINISH 5 1¶#######¶#   # #¶### # #¶#     #¶#######", "grid " + squares},
		{"0 = wall, 1 = path¶0000000¶0S110E0¶0001010¶0111110¶0000000", "grid " + squares},
		{"##############¶##SS    ##EE##¶######  ##  ##¶##          ##¶##############", "wide " + squares},
		{"[][][][][][][]¶[]S     [] E[]¶[][][]  []  []¶[]          []¶[][][][][][][]", "wide " + squares},
		{"#####################¶### S       ### E ###¶#########   ###   ###¶###               ###¶#####################", "wide " + squares},
		{"5 7¶1 1¶1 5¶██████████████¶██      ██  ██¶██████  ██  ██¶██          ██¶██████████████", "header " + squares},
		{`[[1,1,1,1,1,1,1],[1,"S",0,0,1,"E",1],[1,1,1,0,1,0,1],[1,0,0,0,0,0,1],[1,1,1,1,1,1,1]]`, "json " + squares},
		{"import numpy as np¶¶maze = np.array([¶  [1,1,1,1,1,1,1],  # top¶  [1,0,0,0,1,0,1],¶  [1,1,1,0,1,0,1],¶  [1,0,0,0,0,0,1],¶  [1,1,1,1,1,1,1],¶])¶start = (1, 1)¶end = (1, 5)", "json " + squares},
		{"maze = [¶  [1,1,1,1,1,1,1],¶  [1,0,0,0,1,0,1],¶  [1,1,1,0,1,0,1],¶  [1,0,0,0,0,0,1],¶  [1,1,1,1,1,1,1]¶]¶start = (1, 1)¶end = (1, 5)", "grid " + squares},
		{"char[][] maze = new char[][] {¶{'#','#','#','#','#','#','#'},¶{'#','S',' ',' ','#','E','#'},¶{'#','#','#',' ','#',' ','#'},¶{'#',' ',' ',' ',' ',' ','#'},¶{'#','#','#','#','#','#','#'}};", "json " + squares},
		{`const char *maze[5] = {"#######", "#S  #E#", "### # #", "#     #", "#######"};`, "json " + squares},
		{"[[#,#,#,#,#,#,#],¶[#,S,.,.,#,E,#],¶[#,#,#,.,#,.,#],¶[#,.,.,.,.,.,#],¶[#,#,#,#,#,#,#]]", "json " + squares},
		{`{"name":# a '''¶"small", "maze":// it is Bob's [¶["#######", "#S  #E#", "### # #", "#     #", "#######"]}`, "json " + squares},
		{"[[#, #, #, #, #, #, #], [#, S,  ,  , #, E, #], [#, #, #,  , #,  , #], [#,  ,  ,  ,  ,  , #], [#, #, #, #, #, #, #]]", "json " + squares},
		{"['#', '#', '#', '#', '#', '#', '#']¶['#', 'S', ' ', ' ', '#', 'E', '#']¶['#', '#', '#', ' ', '#', ' ', '#']¶['#', ' ', ' ', ' ', ' ', ' ', '#']¶['#', '#', '#', '#', '#', '#', '#']", "json " + squares},
		{`maze = [list("#######"), list("#S  #E#"), list("### # #"), list("#     #"), list("#######")]`, "json " + squares},
		{`MAZE = """¶#######¶#S  #E#¶### # #¶#     #¶#######¶"""`, "json " + squares},
		{`MAZE = """#######¶#S  #E#¶### # #¶#     #¶#######"""`, "json " + squares},
		{`{"name": "small", "layout": "#######\n#S  #E#\n### # #\n#     #\n#######"}`, "json " + squares},
		{`["\u2588\u2588\u2588\u2588\u2588\u2588\u2588", "█S  █E█", "███ █ █", "█     █", "███████"]`, "json " + squares},
		{`{"width": 7, "entrance": {"x": 1, "y": 1}, "exit": {"x": 5, "y": 1}, "data": [1,1,1,1,1,1,1,1,0,0,0,1,0,1,1,1,1,0,1,0,1,1,0,0,0,0,0,1,1,1,1,1,1,1,1]}`, "json " + squares},
		{`{level: {startX: 1, startY: 1, endX: 5, endY: 1, grid: ["#######", "#   # #", "### # #", "#     #", "#######"], solution: [[1,1],[1,2],[1,3],[2,3],[3,3],[3,4],[3,5],[2,5],[1,5],[1,5],[1,5]]}}`, "json " + squares},
		{"start = (1, 1)¶goal = (1, 5)¶m = ((False,False,False,False,False,False,False),(False,True,True,True,False,True,False),(False,False,False,True,False,True,False),(False,True,True,True,True,True,False),(False,False,False,False,False,False,False))", "json " + squares},
		{`[["wall","wall","wall","wall","wall","wall","wall"],["wall","start","path","path","wall","end","wall"],["wall","wall","wall","path","wall","path","wall"],["wall","path","path","path","path","path","wall"],["wall","wall","wall","wall","wall","wall","wall"]]`, "json " + squares},
		{`{"start": [0,0], "end": [0,2], "maze": [[13,3,11],[13,4,6]]}`, "json " + rooms},
		{`{"start": [0,0], "end": [0,2], "maze": [[[1,0,1,1],[1,1,0,0],[1,1,0,1]],[[1,0,1,1],[0,0,1,0],[0,1,1,0]]]}`, "json " + rooms},
		{`{"start": [0,0], "end": [0,2], "maze": [[{"open":["E"]},{"open":["W","S"]},{"open":["S"]}],[{"open":["E"]},{"open":["N","E","W"]},{"open":["N","W"]}]]}`, "json " + rooms},
		{`{"start": [0,0], "end": [2,0], "cells": [{"x":0,"y":0,"walls":{"right":false,"bottom":true}},{"x":1,"y":0,"walls":{"right":true,"bottom":false}},{"x":2,"y":0,"walls":{"right":true,"bottom":false}},` +
			`{"x":0,"y":1,"walls":{"right":false,"bottom":true}},{"x":1,"y":1,"walls":{"right":false,"bottom":true}},{"x":2,"y":1,"walls":{"right":true,"bottom":true}}]}`, "json " + rooms},
		{`[[{"walls":"NSW","isStart":true},{"walls":"NE"},{"walls":"NEW","isEnd":true}],[{"walls":"NSW"},{"walls":"S"},{"walls":"SE"}]]`, "json " + rooms},
		{`{"start": [1.0, 1.0], "goal": [1.0, 5.0], "maze": ["#######", "#   # #", "### # #", "#     #", "#######"]}`, "json " + squares},
		{";N;S;E;W;cell¶0;0;0;1;0;(1, 1)¶1;0;1;0;1;(1, 2)¶2;0;1;0;0;(1, 3)¶3;0;0;1.0;0;(2, 1)¶4;1;0;1;1;(2, 2)¶5;1;0;0;1;(2, 3)", "pyamaze 1,2>0,0"},
		{"7 5¶1 1¶1 5¶#######¶#   # #¶### # #¶#     #¶#######", "header " + squares},
		{"10¶#######¶#E  #X#¶### # #¶#     #¶#######", "grid " + squares},
		{"+++++++¶+M##+C+¶+++#+#+¶+#####+¶+++++++", "grid " + squares},
		{`[{"row": "#######"}, {"row": "#S  #E#"}, {"row": "### # #"}, {"row": "#     #"}, {"row": "#######"}]`, "json " + squares},
		{`{"initial_state": [0, 0], "goal_states": [[0, 2]], "maze": [[{"move": "e"}, {"move": "w,s"}, {"move": "s"}], [{"move": "e"}, {"move": "n,e,w"}, {"move": "n,w"}]]}`, "json " + rooms},
		{"d3b¶d46¶¶0,0¶2,0¶ESEN", "hex " + rooms},
		{"┏━━━━━━━┳━━━┓¶┃ S     ┃ G ┃¶┣━━━╸   ╹   ┃¶┃           ┃¶┗━━━━━━━━━━━┛", ""},
		{"╔═════╦══╗¶║S    ║G ║¶╠══╗  ║  ║¶║        ║¶╚════════╝", ""},
		{"2 3¶ --- --- --- ¶| S     | G |¶ ---         ¶|           |¶ --- --- --- ", "dashes " + rooms},
		{"-------¶|S  |G|¶--     ¶|     |¶-------", "dashes " + rooms},
		{"2 3¶+--+--+--+¶|M  . |C |¶+--+  +  +¶|        |¶+--+--+--+", "walls " + rooms},
		{"Dimension: (3, 2)¶Wall: (1, 2); south¶Wall: (3, 2); west¶Wall: (4, 1); west¶Beeper: (3, 2); 1¶Beeper: (2, 1); 0¶Karel: (1, 2); north", "karel " + rooms},
	}
}

func TestOneMazeInManySpellings(t *testing.T) {
	for _, e := range spellingsOfSmallMaze() {
		want := e.want
		if want == "" {
			want = "box 0,0>0,2"
		}
		format, ends, _ := strings.Cut(want, " ")
		want = format + " " + smallWalls + " " + ends + " "
		if got := outcome(strings.ReplaceAll(e.file, "¶", "\n")); !strings.HasPrefix(got, want) {
			t.Errorf("%s\n got %s\nwant %s", e.file, got, want)
		}
	}
}

func TestBoxDrawingWithNoLineForItsRooms(t *testing.T) {
	for _, drawing := range []string{"┌─┬┐/├╴╵│/└──┘", "┌───┬─┐/├─╴ ╵ │/└─────┘"} {
		if got, want := outcome(lines(drawing)), "box "+smallWalls; !strings.HasPrefix(got, want) {
			t.Errorf("%s\n got %s\nwant %s", drawing, got, want)
		}
	}
}

func TestBrokenFormsAreRefusedWithLineAndCause(t *testing.T) {
	cut := func(name string, keep int) string {
		return strings.Join(strings.SplitAfter(readSample(name), "\n")[:keep], "")
	}
	change := func(name, old, with string) string { return strings.Replace(readSample(name), old, with, 1) }
	for _, e := range []example{
		{cut("box-drawing.txt", 8), "f:8: the drawing ends without its bottom wall"},
		{cut("box-drawing.txt", 5), "f:5: the drawing ends without its bottom wall"},
		{change("box-drawing.txt", "│     │ │", "│ ? ? │ │"), "f:6: '?' in column 3: expected a space, S or G inside a room; name it with --floor"},
		{cut("dashes-no-posts.txt", 8), "bottom wall"},
		{change("dashes-no-posts.txt", "4 5", "4 6"), "f:1: the header says 4 x 6, but the drawing has 4 x 5 rooms"},
		{cut("chars.json", 6), "f:1: this [ is never closed"},
		{cut("cells.json", 90), "is never closed"},
		{change("chars.json", `"s", `, ""), "f:3: this row has 10 squares, but the first has 11"},
		{change("strings.py", `S# #",`, "S# #,"), "f:3: a string is never closed"},
		{change("cells.json", `"col": 4,`, `"col": 3,`), "is listed twice"},
		{change("object.json", "[1, 7]", "[0, 0]"), "f:1: the start 0,0 is in a wall: give the ends with --start and --goal"},
		{`{"maze": ` + strings.Repeat("[", 40), "f:1: brackets are nested past the limit of 32 deep"},
		{cut("hex42.txt", 3), "f:3: the rooms end without their bottom wall"},
		{change("hex42.txt", "C7C46", "C7C4"), "f:4: expected a row as long as the others"},
		{change("hex42.txt", "1,3", "9,9"), "f:7: the goal 9,9 is outside the grid"},
		{cut("pyamaze.csv", 19), "f:19: 4 x 5 rooms make 20, but there are 18"},
		{change("pyamaze.csv", ",1,0,1,1", ",1,0,2,1"), "f:4: expected a room as"},
		{change("karel.w", "(3, 4)", "(3, 9)"), "f:8: the corner (3, 9) is outside the world of (5, 4)"},
		{change("karel.w", "(2, 2) south", "(2, 2) suoth"), "f:3: expected north, east, south or west"},
		{change("karel.w", "(5, 4)", "(99999, 99999)"), "f:1: 99999 x 99999 squares is past the limit"},
		{change("karel.w", "Dimension: (5, 4)\n", ""), `f:1: expected a line such as "Dimension: (5, 4)"`},
		{change("labelled-header.txt", "7 3", "70 3"), "f:4: the goal 70,3 is outside the grid"},
		{change("rat-and-cheese.txt", "# . . C", "# K . C"), "f:3: 'R' in column 15 is no wall, floor, start or goal that clew knows: name it with"},
	} {
		_, err := read(e.file, mazefile.Options{})
		if err == nil || !strings.Contains(err.Error(), e.want) || errors.Is(err, mazefile.ErrNotMaze) {
			t.Errorf("%s\n got %s\nwant %s", e.file, outcome(e.file), e.want)
		}
	}
}

func TestOtherDataIsPlainlyNoMaze(t *testing.T) {
	for _, content := range []string{
		`{"name": "solver", "scripts": {"test": "jest"}, "files": ["index.js", "lib", "README.md"]}`,
		`[{"name": "ada", "mark": 10}, {"name": "bob", "mark": 9}]`, `[[1.5, 2.25], [3.5, 4.75], [8, 9]]`, "[1, 2, 3]", "[]", "{}",
		`{"path": [[0, 1], [1, 1], [2, 1], [2, 2]]}`, `[[3, 4], [5, 6], [7, 12], [20, 21]]`, `{"broken": [`,
		"[section]\nkey = value\n", "9f86d081\n60303ae2\nfd61a03a\na4e624d6\n", "3 14 15\n9 2 6\n5 3 5\n8 9 7\n",
		"DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n\ndef solve(maze):\n    return None\n",
		"# Solver\n\nRun it on this:\n\n```\n#####\n#S E#\n#####\n```\n" + strings.Repeat("And so it goes on.\n", 12),
	} {
		if _, err := read(content, mazefile.Options{}); !errors.Is(err, mazefile.ErrNotMaze) {
			t.Errorf("%q: %s", content, outcome(content))
		}
	}
}
