package mouse_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"pgregory.net/rapid"

	"clew/world/maze"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

func teach(t rapid.TB, source string) mouse.Mouse {
	t.Helper()
	taught, err := mouse.Teach("test", []byte(source))
	if err != nil {
		t.Fatalf("%v, in\n%s", err, source)
	}
	return taught
}

const (
	follower = `while not at_goal():
    if right_is_clear():
        turn_right()
        move()
    elif front_is_clear():
        move()
    else:
        turn_left()
`
	// explorer goes depth first, by recursion, and so finds a goal wherever one can be reached.
	explorer = `from karel.stanfordkarel import *

def turn_around():
    turn_left(); turn_left()

def explore():
    paint_corner(RED)
    for side in range(4):
        if front_is_clear():
            move()
            if not corner_color_is("red"):
                explore()
            turn_around()
            move()
            turn_around()
        turn_left()

def main():
    explore()
`
	// ring has its goal on an island. The start faces north, at a wall.
	ring = `
+---+---+---+---+
|             S |
+   +---+---+   +
|   | G     |   |
+   +---+   +   +
|               |
+---+---+---+---+`
)

func TestATaughtFollowerMovesAsTheBuiltInOne(t *testing.T) {
	karel, _ := mouse.Lookup("karel")
	taught := teach(t, follower)
	suite.Check(t, func(t *rapid.T) {
		m := anyMaze(t, 1, 12)
		want := karel.Run(m, mouse.Options{Path: true})
		got := taught.Run(m, mouse.Options{Path: true})
		isSame := got.Solved() && got.Moves == want.Moves && slices.Equal(got.Path, want.Path)
		if want.Solved() && !isSame {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		if !got.Solved() && got.Fault.Kind != mouse.Circling {
			t.Fatalf("a follower that fails goes in circles, but: %v", got.Fault)
		}
	})
}

func TestAProgramThatPaintsFindsEveryRoute(t *testing.T) {
	taught := teach(t, explorer)
	suite.Check(t, func(t *rapid.T) {
		m := anyMaze(t, 1, 12)
		_, hasRoute := m.Shortest()
		result := taught.Run(m, mouse.Options{})
		if result.Solved() != hasRoute || !hasRoute && result.Fault.Kind != mouse.StoppedShort {
			t.Fatalf("has a route: %v, but %+v", hasRoute, result)
		}
	})
}

func inUTF16(text string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

func TestOneProgramHoweverItIsWritten(t *testing.T) {
	indented := "    " + strings.ReplaceAll(follower, "\n", "\n    ") + "\n"
	main := "def main():\n" + indented
	programs := map[string]string{
		"CRLF and a BOM":     "\uFEFF" + strings.ReplaceAll(follower, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(follower, "\n", "\r"),
		"UTF-16":             inUTF16(follower),
		"Latin-1":            "# caf\xe9\n" + follower,
		"tabs":               strings.ReplaceAll(follower, "    ", "\t"),
		"no-break spaces":    strings.ReplaceAll(follower, "    ", "\u00a0\u00a0"),
		"blank rows":         "\n \t\n" + strings.ReplaceAll(follower, "\n", "  \n\n # so\n"),
		"no last newline":    strings.TrimSpace(follower),
		"all indented":       indented,
		"a guard":            "from stanfordkarel import *\n" + main + "if __name__ == '__main__':\n  main()",
		"a starter":          "from karel.stanfordkarel import *\n" + main + "run_karel_program('Maze.w')",
		"a course's starter": main + "execute_karel_task(main)",
		"a saved library":    "from library import solve\nsolve()\n# Library Code is below.\ndef solve():\n" + indented,
		"a lone main":        main,
		"defined twice":      "def main():\n  done()\n" + main + "main()",
		"inner defs":         "def main():\n  def go(): step()\n  def step():\n" + indented + "  go()",
		"Reeborg's own":      "from library import turn_right\nthink(0)\nrepeat 999:\n" + indented,
		"an alias":           "load = move\n" + strings.ReplaceAll(follower, "move", "load"),
		"its own range":      "def range(): return True\nmax = 1\n" + strings.ReplaceAll(follower, "not at_goal()", "range() is True"),
		"beepers":            strings.ReplaceAll(follower, "not at_goal()", "no_beepers_present() and \\\n beepers_in_bag()"),
		"an unmet slip":      "if False: mvoe()\n" + follower,
	}
	m := read(t, lecture)
	want := teach(t, follower).Run(m, mouse.Options{})
	for name, source := range programs {
		if got := teach(t, source).Run(m, mouse.Options{}); !got.Solved() || got.Moves != want.Moves || got.Turns != want.Turns {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestWhichWayATaughtMouseFirstFaces(t *testing.T) {
	taught := teach(t, "if facing_north(): print('north')\nif facing_east(): print('east')\nif facing_south(): print('south')")
	for drawing, want := range map[string]string{
		ring:    "north",
		lecture: "east",
		"Dimension: (2, 2)\nBeeper: (2, 1) 1\nKarel: (1, 2) south": "south",
	} {
		got := ""
		taught.Run(read(t, drawing), mouse.Options{Print: func(text string) { got += text }})
		if got != want+"\n" {
			t.Errorf("it faces %q, and not %s, in %s", got, want, drawing)
		}
	}
}

func TestACircleIsMarked(t *testing.T) {
	m := read(t, ring)
	marked := map[maze.Square]bool{}
	observe := func(a mouse.Action) bool {
		if a.Sign == mouse.Circle {
			marked[a.Square] = true
		}
		return true
	}
	result := teach(t, follower).Run(m, mouse.Options{Observe: observe})
	if len(marked) != 10 || marked[maze.Square{Row: 1, Col: 2}] || result.Outcome != mouse.Lost {
		t.Errorf("marked %v: %+v", marked, result)
	}
}

func TestWhatMattersIsNoCircle(t *testing.T) {
	waits := map[string]string{
		"a count":             "n = 0\nwhile n < 99: n += 1\n",
		"a copy of a count":   "n = 0; m = 0\nwhile m < 99: n += 1; m = n // 9\n",
		"a count in a call":   "def is_over(k): return k > 99\nn = 0\nwhile not is_over(n): n += 1\n",
		"a caller's count":    "def wait():\n while False: pass\nfor i in range(99): wait()\n",
		"a count of beepers":  "repeat 99: put_beeper()\nwhile beepers_present(): pick_beeper()\n",
		"a default's count":   "n = 0\ndef f(k=0): return k\nwhile f() < 9:\n n += 1\n def f(k=n // 9): return k\n",
		"a count that prints": "n = 0; m = 0\ndef stop():\n global m\n m = 1\nwhile not m: n += 1; print(n > 9 and stop())\n",
	}
	for name, wait := range waits {
		if result := teach(t, wait+follower).Run(read(t, lecture), mouse.Options{}); !result.Solved() {
			t.Errorf("%s: %v", name, result.Fault)
		}
	}
}

func TestLinesAndPrintingAreToldInOrder(t *testing.T) {
	const source = "def f():\n  'A docstring.'\n  print('é')\nfor i in range(2):\n  if i: f()\n  elif 1: turn_left()\nmove()"
	var told []string
	result := teach(t, source).Run(read(t, ring), mouse.Options{
		Print: func(text string) { told = append(told, strings.TrimSpace(text)) },
		Observe: func(mouse.Action) bool {
			told = append(told, "turn")
			return true
		},
		Line: func(line int) bool {
			told = append(told, string(rune('0'+line)))
			return line != 7
		},
	})
	got := strings.Join(told, " ")
	if want := "1 4 5 6 6 turn 4 5 5 3 é 4 7"; got != want || result.Outcome != mouse.Stopped || result.Fault != nil {
		t.Errorf("got %s, want %s: %+v", got, want, result)
	}
}

func TestTextsAreJoinedInsideBrackets(t *testing.T) {
	m := read(t, ring)
	for source, want := range map[string]string{
		`print("at" + (" " + str(3)))`:      "at 3\n",
		`print((f"{1}" + (str(2))) + "!")`:  "12!\n",
		`print((str() + str()) + "a")`:      "a\n",
		`print("sum " + str((1 + 2) + 3))`:  "sum 6\n",
		`print("no text " + (1 + 2) + "!")`: "",
	} {
		if got := teach(t, source).Run(m, mouse.Options{}); got.Printed != want {
			t.Errorf("%s printed %q, want %q: %s", source, got.Printed, want, got.Reason)
		}
	}
}

func TestPrintingIsBounded(t *testing.T) {
	source := "s = '" + strings.Repeat("x", 30_000) + "'\nrepeat 99: print(" + strings.Repeat("s, ", 5000) + ")"
	printed := 0
	teach(t, source).Run(read(t, ring), mouse.Options{Print: func(text string) { printed += len(text) }})
	if printed != 64<<10 {
		t.Errorf("printed %d bytes", printed)
	}
}

func FuzzTeach(f *testing.F) {
	for _, programs := range faults {
		for source := range programs {
			f.Add(source[:min(len(source), 200)])
		}
	}
	f.Add(explorer)
	f.Add(writeProgram(1))
	m := loopyMaze(f, 4, 1)
	f.Fuzz(func(t *testing.T, source string) {
		fault := faultOf(source, m)
		if fault == nil {
			return
		}
		lines := strings.Count(source, "\n") + strings.Count(source, "\r") + 1
		if fault.Kind == "" || fault.Line < 0 || fault.Line > lines || strings.ContainsFunc(fault.Message, unicode.IsControl) {
			t.Errorf("%#v", fault)
		}
	})
}

func BenchmarkTaughtFollower(b *testing.B) {
	m := loopyMaze(b, 16, 1)
	taught := teach(b, follower)
	for b.Loop() {
		taught.Run(m, mouse.Options{})
	}
}

func BenchmarkEndlessProgram(b *testing.B) {
	m := loopyMaze(b, 16, 1)
	taught := teach(b, "n = 1\nwhile n: n += 1")
	for b.Loop() {
		taught.Run(m, mouse.Options{})
	}
}
