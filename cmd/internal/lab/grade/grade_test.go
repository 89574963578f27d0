package grade

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"clew/cmd/internal/lab/mazeio"
	"clew/world/generate"
	"clew/world/mazefile"
)

func TestPatience(t *testing.T) {
	const full, short, none = 5 * time.Second, time.Second, time.Duration(0)
	type run struct {
		squares int
		hangs   bool
	}
	for name, c := range map[string]struct {
		runs []run
		want []time.Duration
	}{
		"always hangs":        {[]run{{9, true}, {9, true}, {9, true}, {9, true}}, []time.Duration{full, full, none, none}},
		"hangs on some":       {[]run{{9, false}, {9, true}, {9, true}, {9, true}, {9, false}, {99, false}}, []time.Duration{full, full, full, short, short, full}},
		"hangs on large ones": {[]run{{9, false}, {99, true}, {99, true}, {99, true}, {9, false}}, []time.Duration{full, full, full, none, short}},
	} {
		p := timeAllowance{timeout: full, maxHangs: 2}
		var got []time.Duration
		for _, r := range c.runs {
			timeout, isWorthTrying := p.allow(r.squares)
			switch {
			case !isWorthTrying:
				timeout = none
			case r.hangs:
				p.note(r.squares, timedOut, timeout)
			default:
				p.note(r.squares, right, short/10)
			}
			got = append(got, timeout)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: allowed %v, want %v", name, got, c.want)
		}
	}
}

const rightHand = `from karel.stanfordkarel import *
def main():
    while no_beepers_present():
        if right_is_clear():
            turn_right()
            move()
        elif front_is_clear():
            move()
        else:
            turn_left()
if __name__ == "__main__":
    main()
`

// class has 30 programs. Nine never end, and three of those count as they go, so that no state repeats.
func class() (programs []string) {
	for program, copies := range map[string]int{
		rightHand:                               16,
		"while not at_goal():\n    move()\n":    3,
		"while front_is_clear()\n    move()\n":  2,
		"while not at_goal():\n    turn_left()": 3,
		"while True:\n    if front_is_clear():\n        move()\n    else:\n        turn_left()\n": 3,
		"n = 0\nwhile not at_goal():\n    turn_left()\n    n += 1\n":                              3,
	} {
		programs = append(programs, slices.Repeat([]string{program}, copies)...)
	}
	return programs
}

// BenchmarkClass marks 30 Karel programs on 50 mazes of 16 x 16 rooms, from files to the table.
func BenchmarkClass(b *testing.B) {
	submissions, mazes := b.TempDir(), b.TempDir()
	write := func(folder, name, contents string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(contents), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	for i, program := range class() {
		write(submissions, fmt.Sprint(i, ".py"), program)
	}
	for seed := range uint64(50) {
		m, err := generate.Maze(generate.Options{Rows: 16, Cols: 16, Seed: seed})
		if err != nil {
			b.Fatal(err)
		}
		var drawing strings.Builder
		if _, err := mazefile.Write("maze.txt", &drawing, m, mazefile.Grid); err != nil {
			b.Fatal(err)
		}
		write(mazes, fmt.Sprint(seed, ".txt"), drawing.String())
	}
	for _, c := range []struct{ name, pages string }{{"table", ""}, {"pages", b.TempDir()}} {
		b.Run(c.name, func(b *testing.B) {
			options := Options{Submissions: submissions, Pages: c.pages, Timeout: DefaultTimeout, Jobs: runtime.GOMAXPROCS(0)}
			for b.Loop() {
				var table strings.Builder
				_, err := Run(b.Context(), mazeio.List([]string{mazes}, mazefile.Options{}, nil, io.Discard), &table, options)
				if err != nil || strings.Count(table.String(), "50/50") != 16 {
					b.Fatal(table.String(), err)
				}
			}
		})
	}
}
