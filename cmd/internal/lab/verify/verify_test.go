package verify

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

const (
	winding = "#######\n#S#   #\n# # # #\n#   #E#\n# #####\n#######\n"
	walled  = "#####\n#S#E#\n#####\n"
	gaps    = "#####\n  ###\n#    \n#####\n"
	rooms   = "+---+---+---+\n| S     |   |\n+---+   +   +\n|         G |\n+---+---+---+\n"
	bits    = "0 0 1 0\n1 0 1 0\n0 0 0 0\n0 1 1 0\n"
	field3  = "#####\n#S  #\n#   #\n#  E#\n#####\n"
	// Its route is not a route when rows and columns change places.
	lopsided = "S #\n# #\n# E\n"
	ice      = "rules: ice\n+---+---+---+\n| S         |\n+   +   +   +\n|         G |\n+---+---+---+\n"

	squares = "(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5)"
	marked  = "#######\n#S#***#\n#*#*#*#\n#***#E#\n# #####\n#######\n"
)

func ask(t testing.TB, drawing string) *Question {
	t.Helper()
	file, err := mazefile.Read("maze.txt", strings.NewReader(drawing), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	q, err := newQuestion(file, "")
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// each writes the squares of winding's route in a format that takes a step's number, a row and a column.
func each(format, separator string) string {
	var parts []string
	for i, p := range findPairs(tokenise(nil, squares)) {
		parts = append(parts, fmt.Sprintf(format, i+1, p.first, p.second))
	}
	return strings.Join(parts, separator)
}

func spelt(s, e, n, separator string) string {
	return strings.Join([]string{s, s, e, e, n, n, e, e, s, s}, separator)
}

var rightOnWinding = map[Form][]string{
	Directions: {
		"SSEENNEESS", "sseenneess", "DDRRUURRDD", spelt("S", "E", "N", " -> "), spelt("S", "E", "N", " → "),
		spelt("↓", "→", "↑", ""), spelt("↓", "→", "↑", " "), "vv>>^^>>vv", "Path: vv>>^^>>vv",
		spelt("Down", "Right", "Up", ""), spelt("SOUTH", "EAST", "NORTH", "\r\n"), spelt("down", "right", "up", "|"),
		"[" + spelt("'down'", "'right'", "'up'", ", ") + "]", spelt("Go south.", "Go east.", "Go north.", "\n"),
		spelt("The robot moves south", "The robot moves east", "The robot moves north", "\nbeep\n"),
		spelt("<Direction.S>", "<Direction.E>", "<Direction.N>", ", "),
		"2S2E2N2E2S", "S2E2N2E2S2", "2S 2E 2N 2E 2S", "south 2, east 2, north 2, east 2, south 2", "S S E2 N2 E E S S",
		"Sx2 Ex2 Nx2 Ex2 Sx2", "S:2 E:2 N:2 E:2 S:2", "SSE2NNE2SS", "[('S', 2), ('E', 2), ('N', 2), ('E', 2), ('S', 2)]",
		"1. south 2\n2. east 2\n3. north 2\n4. east 2\n5. south 2", "Step 1: 2 south\nStep 2: 2 east\nStep 3: 2 north\nStep 4: EESS",
		"go south twice, then east twice, north 2 times and east 2 steps, south twice",
		"YES\n10\nDDRRUURRDD\n", "SSEENNEESS (10 steps)", "SSEENNEESS 25 ms", "10 SSEENNEESS", "The path is SSEENNEESS, found in 0.2s",
		"Solving no-route.txt\nPath found:\nSSEEN\nNEESS\nLength: 10\nNodes seen: 14\nTime: 3 s\nWaited 0.0 s\nNone",
		"Start: (1, 1)\nGoal: (3, 5)\nMoves: SSEENNEESS\nElapsed: 3s\n>>> Done",
		"\x1b[32mSSEENNEESS\x1b[0m", "\xef\xbb\xbfSSEENNEESS", "\xff\xfe2\x00S\x002\x00E\x002\x00N\x002\x00E\x002\x00S\x00",
		winding + "SSEENNEESS", `{"solved": true, "route": "SSEENNEESS", "error": null}`,
		"No path this way, going back\nPath: SSEENNEESS", "Unsolvable: false\nSSEENNEESS", "SSEENNEESS\nUnreachable cells: 0",
		"Moves are N, S, E or W\nSSEENNEESS", "DFS path: SSSNEENNEESS\nBFS path: SSEENNEESS",
	},
	Turns: {
		"RRFFLFFLFFRFFRFF\nLeft turns: 2\nRight turns: 4", "2R 2F L 2F L 2F R 2F R 2F", "LL FF L FF L FF R FF R FF",
		"turn around, forward 2, left, forward 2, left, forward 2, right, forward 2, right, forward 2",
		"turn right 180\nforward 2\nturn left 90\nforward 2\nleft 90\nforward 2\nright 90\nforward 2\nright 90\nforward 2",
		strings.NewReplacer("F", "move()\n", "L", "turn_left()\n", "R", "turn_right()\n").Replace("RRFFLFFLFFRFFRFF"),
	},
	RowCol: {
		"[" + squares + "]", squares[8:], each("%[2]d,%[3]d", " "), each("%[2]d %[3]d", "\n"), each("%[2]d,%[3]d", "-"),
		each("(%[2]d,%[3]d)", " -> "), each("%[2]d,%[3]d", "->"), each("[%[2]d][%[3]d]", " "), each("Step %d: (%d, %d)", "\n"),
		each("%d. %d, %d", "\n"), each("Location(row=%[2]d, column=%[3]d)", ", "), each("%[2]d;%[3]d", "\n"), each("(%[2]d.0, %[3]d.0)", " "),
		each("(np.int64(%[2]d), np.int64(%[3]d))", ", "), "row,col\n" + each("%[2]d,%[3]d", "\n"), "[" + each("(%[2]d, %[3]d, 'E')", ",\n ") + "]",
		each("Moving to (%[2]d, %[3]d)", "\nlooking round\n"), each("Move right to (%[2]d, %[3]d)", "\n"), each("%[2]d\t%[3]d", "\r\n"),
		"{\n  \"start\": [1, 1],\n  \"path\": [\n" + each("[\n%[2]d,\n%[3]d\n]", ",\n") + "\n]\n}\ndone", "[\n" + each("[\n%[2]d,\n%[3]d\n]", ",\n") + "\n]",
		`{"path": [` + each(`{"col": %[3]d, "row": %[2]d}`, ",") + "]}", "{'start': (1, 1), 'path': [" + squares + "], 'length': 10}",
		"Start: (1, 1)\nEnd: (3, 5)\n" + each("(%[2]d, %[3]d)", "\n"), "Path from (1, 1) to (3, 5): " + squares,
		"Path found from (1, 1) to (3, 5)\n" + squares, "Path from (1, 1) to (3, 5):\n" + squares + "\nExplored 1,204 squares in 0.5 s",
		"Path: " + squares + "\nVisited: " + squares + ", (4, 1)", "Visited squares:\n" + squares + ", (4, 1)\nPath:\n" + squares,
		"6 7\n1 1\n3 5\n" + winding + "Path: " + squares, marked + squares, "Start -> " + squares + " -> End",
		"(3,5) <- (2,5) <- (1,5) <- (1,4) <- (1,3) <- (2,3) <- (3,3) <- (3,2) <- (3,1) <- (2,1)",
		each("At (%[2]d, %[3]d)", "\n") + "\nAt (4, 1)\nAt (3, 1)\n[" + squares + "]",
		"2,2 3,2 4,2 4,3 4,4 3,4 2,4 2,5 2,6 3,6 4,6", "At (2,1)\nAt (3,1)\nAt (3,2)\nAt (3,3)\nAt (2,3)\nAt (1,3)\nAt (1,4)\nAt (1,5)\nAt (2,5)\nReached the goal at (3,5)",
	},
	XY: {
		each("(%[3]d, %[2]d)", ", "), each("java.awt.Point[x=%[3]d,y=%[2]d]", ", "), each(`{"y": %[2]d, "x": %[3]d}`, "\n"),
		"1,4 1,3 1,2 2,2 3,2 3,3 3,4 4,4 5,4 5,3 5,2",
	},
	Drawing: {
		"From 1,1 to 3,5 or 2,5 or 1,5\nGoal: [(3, 5), (2, 5), (1, 5)]\n" + marked,
		marked, "Maze:\n" + winding + "\nSolution:\n" + marked + "States explored: 11\nNone", "6 7\n1 1\n3 5\n" + marked,
		strings.ReplaceAll(marked, "*", "."), strings.ReplaceAll(marked, "#", "█"), strings.ReplaceAll(marked, " ", "."),
		strings.NewReplacer("S", "*", "E", "*", " ", "x").Replace(marked), strings.NewReplacer("#", "⬛", " ", "⬜", "*", "🟩").Replace(marked),
		strings.NewReplacer("#", "# ", " ", "  ", "*", "o ", "S", "S ", "E", "E ").Replace(marked),
		strings.NewReplacer("#", "'#', ", " ", "' ', ", "*", "'+', ", "S", "'S', ", "E", "'E', ").Replace(marked),
		"#######\n#v#>>v#\n#v#^#v#\n#>>^#E#\n#x#####\n#######", "#######\n#S#678#\n#1#5#9#\n#234#E#\n# #####\n#######",
		"  " + strings.ReplaceAll(marked, "\n", "\r\n  "),
	},
}

func TestRightAnswersInEveryForm(t *testing.T) {
	q := ask(t, winding)
	for form, answers := range rightOnWinding {
		for _, answer := range answers {
			v, err := q.Check([]byte(answer))
			if err != nil || !q.IsShortest(v) || v.Form != form {
				t.Errorf("%s\nread as %s: %d moves, %s, %v; want the shortest route as %s", answer, v.Reading, v.Moves, v.Reason, err, form)
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct{ maze, answer, want string }{
		{winding, "SSSNEENNEESS", "right in 12"},
		{winding, "SEENNEESS", "illegal: move 2 goes east from 2,1 into a wall"},
		{winding, "SSEENNEES", "legal: it stops at 2,5 after 9 moves, which is not a goal"},
		{winding, "SSEENNEESSN", "legal: it stops at 2,5"},
		{winding, "SSEENNEESSS", "illegal: move 11 goes south from 3,5 into a wall"},
		{winding, "south, south, esat, east, north", `illegal: move 3 is "esat", which is no direction`},
		{winding, "S99999999999999999999", "illegal: move 4 goes south"},
		{winding, "SSEENNEESSEENNEESS\nSSEENNEESS", "illegal: move 11"},
		{winding, "FFLFFLFFRFFRFF", "it would be right if it were read as steps and turns, facing south"},
		{winding, "(1,1) (3,5)", "illegal: move 1 goes from 1,1 to 3,5, which is not next to it"},
		{winding, "(3,5)", "illegal"},
		{winding, strings.Replace(squares, "(3, 1), ", "", 1), "illegal: move 2 goes from 2,1 to 3,2"},
		{winding, strings.TrimSuffix(squares, ", (3, 5)") + "\nGoal: (3, 5)", "legal: it stops at 2,5"},
		{winding, "Path: SSEENNEESS\nPath: SSEE", "the route on line 1 is right"},
		{winding, "SSEENNEESS\nNo path found", "there is one of 10 moves; the route on line 1 is right"},
		{winding, "step forward\njump to 3,5", "illegal: move 1"},
		{winding, "jump to 2,1\njump to 3,5\nstep forward", "illegal: move 2 jumps from 2,1 to 3,5"},
		{winding, strings.Replace(marked, "# #", "#*#", 1), "illegal: move 3 could go two ways from 3,1"},
		{winding, strings.Replace(marked, "#***#E", "#** #E", 1), "legal: its marks break off at 3,2"},
		{winding, strings.ReplaceAll(strings.Replace(marked, "#***#E", "#** #E", 1), " ", "."), "legal: its marks break off at 3,2"},
		{winding, "#######\n#S#   #\n#*# # #\n#****E#\n# #####\n#######", "illegal: move 5 goes east from 3,3 into a wall"},
		{winding, winding, "no answer"},
		{winding, strings.ReplaceAll(winding, " ", "."), "no answer"},
		{winding, "", "no answer found: it is empty"},
		{winding, "Let's see... we left it. That's news!\nStart: (1, 1)\nPath length: 10", "no answer"},
		{winding, "Traceback (most recent call last):\n  File \"s.py\", line 3, in <module>\n    ^^^^^^^\nNameError: name 'e' is not defined", "no answer"},

		{walled, "E2", "illegal: move 1 goes east from 1,1 into a wall"},
		{walled, "Path: (1,1) (1,2) (1,3)\nNone", "illegal: move 1"},
		{walled, "Visited: (1,1)\n-1", "right in 0"},
		{walled, "Reading unsolvable.txt", "no answer"},

		{gaps, "F R F L 3F", "right in 5"},
		{gaps, "2F R F L 4F", "right in 5"},
		{gaps, "2F R F L 3F", "it would be right if it were read as steps and turns, facing east at first, from outside"},
		{gaps, "ESEEEE", "right in 5"},
		{gaps, "ESEEEEE", "illegal: move 6 goes east outside the maze"},
		{gaps, "EWW", "legal: it leaves by the entry"},

		{rooms, "+---+---+---+\n| S   * |   |\n+---+   +   +\n|     *   G |\n+---+---+---+", "right in 3"},
		{rooms, "+-+-+-+\n|S..| |\n+-+.+ +\n|  ..G|\n+-+-+-+", "right in 3"},
		{rooms, "#######\n#S..# #\n###.# #\n#  ..G#\n#######", "right in 3"},
		{rooms, " _____\n|S *| |\n|__*_G|", "right in 3"},
		{rooms, "+---+---+---+\n| S   * | * |\n+---+   +   +\n|         G |\n+---+---+---+", "illegal: move 2 goes east from 0,1 into a wall"},

		{bits, "2 2 1 0\n1 2 1 0\n0 2 2 2\n0 1 1 2", "right in 6"},
		{bits, "[[1, 1, 0, 0],\n [0, 1, 0, 0],\n [0, 1, 1, 1],\n [0, 0, 0, 1]]", "right in 6"},
		{bits, "1 1 0 0\n0 1 0 0\n0 1 0 1\n0 0 0 1", "legal: its marks break off at 2,1"},
		{bits, bits, "no answer"},

		{field3, "#####\n#S**#\n#** #\n#**E#\n#####", "illegal"},
		{field3, "#####\n#S**#\n# **#\n# *E#\n#####", "right in 6"},
		{field3, "#####\n#S**#\n#***#\n#**E#\n#####", "illegal: move 1 could go any way"},

		{lopsided, "0,0 1,0 1,1 1,2 2,2", "right in 4; as row,col it would be wrong"},
		{lopsided, "row 0 col 0, row 1 col 0, row 1 col 1, row 1 col 2, row 2 col 2", "illegal: move 1 goes south from 0,0 into a wall"},

		{ice, "east, south", "right in 2"},
		{ice, "0,0 0,2 1,2", "right in 2"},
		{ice, "east, east, south", "illegal: move 2 goes east from 0,2, but a wall is in the way"},
		{ice, "0,0 0,1 1,1 1,2", "illegal: move 1 goes from 0,0 to 0,1, which no move does under the rule ice"},
		{ice, "east, south, north", "illegal: move 3 goes north from 1,2, after the goal"},
	} {
		if got := summary(ask(t, c.maze).Check([]byte(c.answer))); !strings.Contains(" "+got, " "+c.want) {
			t.Errorf("%s%s\n got %s\nwant %s", c.maze, c.answer, got, c.want)
		}
	}
}

func summary(v Verdict, err error) string {
	said := "illegal: " + v.Reason
	switch {
	case err != nil:
		return err.Error()
	case v.Correct:
		said = fmt.Sprint("right in ", v.Moves)
	case v.Legal():
		said = "legal: " + v.Reason
	}
	return strings.Join(append([]string{said}, v.Notes...), "; ")
}

var claims = []string{
	"No path found", "no solution", "NO", "-1", "None", "null", "[]", "False", "Path: None", "Shortest path length: -1", "IMPOSSIBLE",
	"No valid route exists.", "This maze is unsolvable!", "exit not found", "The goal is unreachable.", "Couldn't find a way out",
	"The maze cannot be solved", "Path does not exist", "NO_PATH", "Solvable: false", `{"path": null}`, "Exception: no solution",
	"No path from (1, 1) to (1, 3)", "No path found.\nTime: 3 s", "There is no way out of maze.txt", "Goal not reachable",
	"Goal not reached", "Maze is blocked", "there isnt a path", "Path length: 0\nPath:",
}

func TestClaimsAreRightOnlyWhereThereIsNoRoute(t *testing.T) {
	for drawing, want := range map[string]bool{walled: true, winding: false} {
		for _, claim := range claims {
			v, err := ask(t, drawing).Check([]byte(drawing + claim))
			if err != nil || v.Form != NoRoute || v.Correct != want || v.Solved {
				t.Errorf("%q on\n%s: %+v, %v", claim, drawing, v, err)
			}
		}
	}
}

func TestAFormCanBeInsistedOn(t *testing.T) {
	q := ask(t, lopsided)
	q.Form = RowCol
	if v, _ := q.Check([]byte("0,0 1,0 1,1 1,2 2,2")); v.Correct || v.Form != RowCol {
		t.Errorf("x,y was taken: %+v", v)
	}
	if _, err := q.Check([]byte("ESSE")); !errors.Is(err, ErrNoAnswer) {
		t.Errorf("directions were taken: %v", err)
	}
}

func TestLimits(t *testing.T) {
	suite.FullOnly(t)
	for want, answer := range map[string]string{
		"limit of 16 MiB":              strings.Repeat("x", MaxBytes+1),
		"line 1 is past the limit":     strings.Repeat("x", maxLineBytes+1),
		"limit of 100000 separate":     strings.Repeat("Path: NNN\n", maxLists+1),
		"limit of 2000000 lines":       strings.Repeat("\n", maxLines+1),
		"past the limit of 2000000 st": strings.Repeat(strings.Repeat("SN", 500)+"\n", 2001),
	} {
		if _, err := ask(t, winding).Check([]byte(answer)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
