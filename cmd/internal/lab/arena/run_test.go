//go:build unix

package arena

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"clew/world/testdata/suite"
)

// TestMain lets the test binary stand in for a mouse program: "BINARY mouse STEP...".
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "mouse" {
		perform(bufio.NewReader(os.Stdin), os.Args[2:])
		syscall.Exit(0) // os.Exit would wait a second under the race detector
	}
	suite.Overlap()
	os.Exit(m.Run())
}

// perform sends each step as a request and reads its reply, but for the few that it knows.
func perform(replies *bufio.Reader, steps []string) {
	for i, step := range steps {
		verb, arg, _ := strings.Cut(step, ":")
		switch verb {
		case "repeat":
			forever := arg == ""
			for n := parseCount(arg); forever || n > 0; n-- {
				perform(replies, steps[i+1:])
			}
			return
		case "say":
			fmt.Println(arg)
		case "part":
			fmt.Print(arg)
		case "log":
			fmt.Fprintln(os.Stderr, arg)
		case "sleep":
			pause, _ := time.ParseDuration(arg)
			time.Sleep(pause)
		case "exit":
			syscall.Exit(parseCount(arg))
		default:
			if verb != "read" {
				fmt.Println(step)
			}
			if _, err := replies.ReadSlice('\n'); err != nil {
				fmt.Fprintln(os.Stderr, "no reply")
				syscall.Exit(1)
			}
		}
	}
}

// mouseCommand is the command that performs the steps, which are separated by semicolons.
func mouseCommand(steps string) string {
	return fmt.Sprintf("'%s' mouse '%s'", os.Args[0], strings.ReplaceAll(steps, "; ", "' '"))
}

// solve scores 3.3 on an open floor of 3 x 3.
const solve = "moveForward; turnRight; moveForward"

// untimed leaves no limit of time that a test could reach by being slow.
var untimed = Setup{Timeout: time.Minute, IdleLimit: time.Minute}

func TestEndings(t *testing.T) {
	t.Parallel()
	const soon = 1500 * time.Millisecond
	long := strings.Repeat("x", 50_000)
	for name, c := range map[string]struct {
		command string
		adjust  func(*Setup)
		score   float64
		ending  Ending
		why     string
		log     []string
		// spins marks a mouse that keeps a processor busy until its time is up.
		spins bool
	}{
		"solves":              {command: mouseCommand("log:hello; " + solve), score: 3.3, ending: Exited, log: []string{"hello"}},
		"prints other lines":  {command: mouseCommand("say:thinking; say:; say:" + long + "; " + solve), score: 3.3, ending: Exited},
		"writes as Windows":   {command: `printf '\357\273\277moveForward\r\nturnRight\r\nmoveForward\r\n'`, score: 3.3, ending: Exited},
		"gives up":            {command: mouseCommand("moveForward"), ending: Exited, why: "exited without reaching the goal"},
		"is no mouse":         {command: "echo hello", ending: Exited, why: `without asking anything: its last line was "hello"`},
		"is not there":        {command: "./no-such-mouse 2>/dev/null", ending: NotStarted, why: "not found"},
		"crashes at once":     {command: mouseCommand("log:oops; exit:3"), ending: Crashed, why: "before its first request: exit status 3", log: []string{"oops"}},
		"crashes at the goal": {command: mouseCommand(solve + "; exit:1"), score: 3.3, ending: Crashed, why: "crashed: exit status 1"},
		"is killed":           {command: "echo mazeWidth; kill -TERM $$", ending: Crashed, why: "terminated"},
		"hangs": {command: mouseCommand("sleep:1h"), adjust: func(s *Setup) { s.Timeout = soon },
			ending: Hung, why: "hangs: silent from the start until the time limit of 1.5s"},
		"forgets to flush": {command: mouseCommand("read"), adjust: func(s *Setup) { s.Timeout = soon }, ending: Unflushed, why: "flush"},
		"is slow": {command: mouseCommand("repeat; wallFront; sleep:5ms"), adjust: func(s *Setup) { s.Timeout = 2 * soon },
			ending: TimedOut, why: "still going at the time limit of 3s"},
		"sleeps at the goal": {command: mouseCommand(solve + "; sleep:1h"), adjust: func(s *Setup) {
			s.Timeout = 3 * soon
			s.IdleLimit = 0
		},
			score: 3.3, ending: Idle, why: "1.5s without a move"},
		"polls slowly at the goal": {command: mouseCommand(solve + "; repeat; say:setColor 1 1 g; wasReset; sleep:10ms"), adjust: func(s *Setup) { s.IdleLimit = soon },
			score: 3.3, ending: Idle, why: "1.5s without a move"},
		"waits for a reset": {command: mouseCommand(solve + "; repeat; wasReset"), score: 3.3, ending: Idle, why: "waits for a reset"},
		"turns at the goal": {command: mouseCommand(solve + "; repeat; turnLeft"),
			score: 503.3, ending: OverBudget, why: "5000 moves and turns without a better run; its score had been 3.3"},
		"circles": {command: mouseCommand("repeat; turnLeft"), adjust: func(s *Setup) { s.MaxMoves = 100 },
			ending: OverBudget, why: "after 100 moves and turns"},
		"only asks": {command: mouseCommand("repeat; wallLeft"), adjust: func(s *Setup) { s.MaxRequests = 100 },
			ending: OverBudget, why: "after 100 requests"},
		"floods lines":       {command: "yes", ending: Flooded, why: `100000 lines in a row that ask nothing, such as "y"`},
		"floods bad drawing": {command: "yes setColor 3 0 r", ending: Flooded, why: "100000 lines"},
		"draws a lot":        {command: "yes setColor 0 0 V | head -n 800000; " + mouseCommand(solve), score: 3.3, ending: Exited},
		"draws and chatters": {command: `yes "$(printf 'clearAllText\nhello')" | head -n 300000; ` + mouseCommand(solve), score: 3.3, ending: Exited},
		"draws for ever":     {command: "yes setColor 0 0 r", adjust: func(s *Setup) { s.Timeout = 2 * soon }, ending: TimedOut, why: "still going", spins: true},
		"redraws for ever at the goal": {command: mouseCommand(solve) + "; yes setColor 0 0 r", adjust: func(s *Setup) {
			s.Timeout = 3 * soon
			s.IdleLimit = soon
		},
			score: 3.3, ending: TimedOut, why: "still going", spins: true},
		"floods one line":  {command: mouseCommand("repeat; part:" + long), ending: Flooded, why: "more than 1 MiB"},
		"floods its log":   {command: "yes >&2", ending: Flooded, why: "standard error", log: slices.Repeat([]string{"y"}, logLines)},
		"never reads":      {command: "yes wallFront", adjust: func(s *Setup) { s.IdleLimit = soon }, ending: Unread, why: "never reads its replies"},
		"closes its input": {command: "exec <&-; exec yes turnLeft", ending: Unread, why: "never reads its replies"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.spins {
				suite.FullOnly(t)
			}
			t.Parallel()
			setup := untimed
			if c.adjust != nil {
				c.adjust(&setup)
			}
			got := newTrial(c.command, openFloor(t, 3, 3), setup).run(t.Context())
			if c.score == 0 {
				c.score = unsolvedScore
			}
			if got.Score != c.score || got.Solved != (c.score != unsolvedScore) {
				t.Errorf("got %+v, want the score %v", got, c.score)
			}
			explained := strings.Contains(got.Why, c.why) && (got.Why == "") == (c.why == "")
			if got.Ending != c.ending || !explained {
				t.Errorf("ended as %s, %q; want %s, %q", got.Ending, got.Why, c.ending, c.why)
			}
			if !slices.Equal(got.Log, c.log) {
				t.Errorf("logged %q, want %q", got.Log, c.log)
			}
		})
	}
}

func TestALogOfEachDrawingIsNoFlood(t *testing.T) {
	t.Parallel()
	command := mouseCommand("repeat:400; say:clearAllColor; log:"+strings.Repeat("x", 50_000)) + "; sleep 0.3; " + mouseCommand(solve)
	if got := newTrial(command, openFloor(t, 3, 3), untimed).run(t.Context()); got.Ending != Exited || !got.Solved {
		t.Errorf("ended as %s, %q", got.Ending, got.Why)
	}
}

func TestFigures(t *testing.T) {
	command := mouseCommand("turnLeft; moveForward; turnRight; moveForward 9; turnRight; moveForward; turnRight; moveForward")
	got := newTrial(command, openFloor(t, 3, 3), untimed).run(t.Context())
	// The run is 4 rooms and 2 turns, and 2 turns came before it.
	want := Result{Solved: true, Score: 6.8, BestScore: 6.8, Distance: 4, Turns: 4, Crashes: 2, Ending: Exited}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
