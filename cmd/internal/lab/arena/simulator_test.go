package arena

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/world/maze"
	"clew/world/testdata/suite"
)

// openFloor is an open floor with mms's ends, and the walls given as "X Y D".
func openFloor(t rapid.TB, width, height int, walls ...string) *maze.Maze {
	plan, err := maze.NewPlan(height, width, true)
	if err != nil {
		t.Fatal(err)
	}
	for _, wall := range walls {
		words := strings.Fields(wall)
		room := maze.Square{Row: height - 1 - parseCount(words[1]), Col: parseCount(words[0])}
		plan.SetWall(room, maze.Direction(strings.Index("nesw", words[2])), true)
	}
	m, err := plan.Build(maze.Ends{})
	if err != nil {
		t.Fatal(err)
	}
	m, err = withMMSEnds(m)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// checkReplies checks a transcript of "request > reply" steps. A step with no ">" must get no reply.
func checkReplies(t *testing.T, s *simulator, transcript string) {
	t.Helper()
	for step := range strings.FieldsFuncSeq(transcript, func(r rune) bool { return r == '\n' || r == ';' }) {
		request, want, _ := strings.Cut(step, ">")
		got, _ := s.answer(strings.TrimSpace(request))
		if got != strings.TrimSpace(want) {
			t.Fatalf("%s: got %q", strings.TrimSpace(step), got)
		}
	}
}

// Each runs on an open floor of 9 x 7 rooms, whose goal is 4,3. The sums are worked in the comments.
func TestScoresWorkedOnPaper(t *testing.T) {
	const straightThere = "moveForward 3 > ack; turnRight > ack; moveForward 4 > ack;" // 2.5 + 1 + 3 = 6.5
	for name, transcript := range map[string]string{
		"before any run": `getStat score > 2000; getStat total-distance > 0; getStat current-run-turns > 0
			getStat best-run-distance > -1; getStat best-run-turns > -1; getStat best-run-effective-distance > -1`,

		// 6.5 + 0.65
		"long moves are cheaper": straightThere + `getStat score > 7.15; getStat best-run-distance > 7
			getStat best-run-effective-distance > 5.5; getStat best-run-turns > 1`,

		// (2 + 1 + 1 + 2 + 2) * 1.1
		"short moves are not": `moveForward 2 > ack; moveForward > ack; turnRight90 > ack
			moveForward 2 > ack; moveForward 2 > ack; getStat score > 8.8`,

		// 6.5 + 0.1 * 7.5
		"turns at the start are outside the run": `turnRight > ack; moveForward 4 > ack; turnLeft > ack
			moveForward 3 > ack; getStat best-run-turns > 1; getStat total-turns > 2; getStat score > 7.25`,

		// Run 2.5 + 1 + 3.5 + 2 + 1 = 10.
		"passing through the goal is not arriving": `moveForward 3 > ack; turnRight > ack; moveForward 5 > ack
			getStat score > 2000; turnLeft > ack; turnLeft > ack; moveForward > ack; getStat score > 11`,

		// Out 8, back 2 + 3 + 1 + 2.5, about turn 2, out 6.5: 6.5 + 0.1 * 25.
		"a better second run": `moveForward 2 > ack; moveForward > ack; turnRight > ack; moveForward 2 > ack; moveForward 2 > ack
			turnLeft > ack; turnLeft > ack; moveForward 4 > ack; turnLeft > ack; moveForward 3 > ack
			getStat current-run-distance > 7; turnLeft > ack; turnLeft > ack;` + straightThere + `getStat score > 9`,

		// Run 15 + 6.5, and 1 before it: 21.5 + 0.1 * 22.5. Two resets cost no more than one.
		"a reset": `moveForward > ack; wasReset > false; ackReset > ack; ackReset > ack; getStat total-effective-distance > 1;` +
			straightThere + `getStat best-run-effective-distance > 20.5; getStat best-run-distance > 7; getStat score > 23.75`,

		// 6.5 + 0.1 * (6.5 + 21.5)
		"a worse second run": straightThere + "ackReset > ack;" + straightThere +
			`getStat current-run-effective-distance > 20.5; getStat best-run-effective-distance > 5.5; getStat score > 9.3`,

		// Six diagonal half-steps reach the north edge of 3,3, and one more the goal's west edge.
		// Run 0.5 + 2.5 + 0.5, and 4 turns: 7.5.
		"diagonals": `moveForwardHalf > ack; turnRight45 > ack; moveForwardHalf 6 > ack; getStat total-effective-distance > 3
			turnRight > ack; getStat score > 2000; turnLeft45 > ack; moveForwardHalf > crash; turnRight45 > ack
			moveForwardHalf > ack; getStat best-run-distance > 4; getStat best-run-turns > 4; getStat score > 8.25`,

		"a crash counts the way gone": `moveForward 50 > crash; getStat total-distance > 6; getStat total-effective-distance > 4
			moveForward > crash; getStat total-distance > 6`,
	} {
		t.Run(name, func(t *testing.T) { checkReplies(t, newSimulator(openFloor(t, 9, 7), 0), transcript) })
	}
}

// Each runs on 5 x 3 rooms, with a wall east of 0,0 and one north of 0,1.
func TestProtocol(t *testing.T) {
	for name, transcript := range map[string]string{
		"size": "mazeWidth > 5; mazeHeight > 3",
		"from a centre": `wallFront > false; wallRight > true; wallBack > true; wallLeft > true; moveForward > ack; wallRight > false
			wallFrontRight > true; wallFrontLeft > true; wallBackRight > true; wallBackLeft > true
			turnRight45 > ack; moveForwardHalf > crash; wallFrontRight > false; wallFrontLeft > true`,
		"from an edge": `moveForwardHalf > ack; wallFront > false; wallBack > false; wallLeft > true; wallRight > true
			wallFrontRight > false; wallFrontLeft > true; wallBackRight > true; wallBackLeft > true`,
		"looking far":     "wallFront 2 > false; wallFront 3 > true; wallFront 99999999999999999999 > true; wallFront 0 > false; wallBack -1 > true",
		"no distance":     "moveForward 0 > crash; moveForward -1 > crash; moveForwardHalf 0 > crash; moveForward 1.0 > crash; getStat total-distance > 0",
		"too far":         "moveForward 99999999999999999999 > crash; getStat total-distance > 1; wallFront > true",
		"turning":         "turnLeft45 > ack; turnLeft45 > ack; wallRight > false; turnLeft90 > ack; wallBack > false; getStat total-turns > 3",
		"reset":           "moveForward > ack; turnRight > ack; ackReset > ack; wallFront 2 > false; wallFront 3 > true",
		"spare spaces":    "moveForward   1 > ack",
		"invalid":         "hello; MoveForward; turnLeft 2; mazeWidth 1; wallFront 1 1; getStat; getStat total-; getStat total-score; getStat total-turns > 0",
		"drawing is mute": "setWall 0 0 n; clearWall 0 0 e; setColor 0 0 G; setText 0 0 a b c; clearAllText; setWall 9 9 n; wallFront > false; wallRight > true",
	} {
		t.Run(name, func(t *testing.T) { checkReplies(t, newSimulator(openFloor(t, 5, 3, "0 0 e", "0 1 n"), 0), transcript) })
	}
}

func TestResetButton(t *testing.T) {
	checkReplies(t, newSimulator(openFloor(t, 5, 5), 2), `moveForward > ack; wasReset > false; turnLeft > ack; wasReset > true
		turnLeft > ack; wasReset > true; ackReset > ack; wasReset > false; moveForward > ack; wasReset > false`)
}

// Wrappers for mms read distances and turns as integers, and the rest as floats.
func TestDistancesAreWhole(t *testing.T) {
	checkReplies(t, newSimulator(openFloor(t, 3, 3), 0), `moveForwardHalf > ack
		getStat total-distance > 1; getStat current-run-distance > 1; getStat total-effective-distance > 0.5
		moveForwardHalf > ack; getStat total-distance > 1; turnRight > ack; moveForwardHalf > ack
		getStat best-run-distance > 2; getStat best-run-effective-distance > 1.5; getStat score > 2.75`)
}

func TestBestScoreIsTheLowestThatTheScoreHasBeen(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		s := newSimulator(openFloor(t, 3, 3), 0)
		lowest := float64(unsolvedScore)
		for _, request := range rapid.SliceOfN(anyMove, 0, 200).Draw(t, "requests") {
			s.answer(request)
			lowest = min(lowest, s.card.score())
			if got := s.card.bestScore(); got != lowest {
				t.Fatalf("got %v, want %v", got, lowest)
			}
		}
	})
}

var anyMove = rapid.SampledFrom([]string{
	"moveForward", "moveForward 2", "moveForwardHalf", "moveForwardHalf 3", "turnLeft", "turnRight", "turnLeft45", "turnRight45", "ackReset",
})

func TestEveryColourOfMMS(t *testing.T) {
	s := newSimulator(openFloor(t, 3, 3), 0)
	for _, letter := range []byte("kbacgorwyBCAGORVY") {
		s.answer("setColor 0 2 " + string(letter))
		_, hasBackground := backgrounds[letter]
		tint := newRecording(&s.markings).markOf(maze.Square{})
		if s.markings.colours[maze.Square{}] != letter || !hasBackground || tint == (mark{}) {
			t.Errorf("%c is not taken, or not shown", letter)
		}
	}
}

func TestDrawing(t *testing.T) {
	s := newSimulator(openFloor(t, 3, 3), 0)
	corner := maze.Square{Row: 2}
	checkReplies(t, s, "setText 0 0 a  b\té67890123; setColor 0 0 G; setColor 0 0 z; setColor 0 0 rr; setWall 0 0 n; setWall 0 0 e; clearWall 1 0 w")
	if got := s.markings.texts[corner]; got != "a  b??6789" {
		t.Errorf("text %q", got)
	}
	if got := s.markings.colours[corner]; got != 'G' {
		t.Errorf("colour %q", got)
	}
	if !s.markings.walls[point{1, 2}] || s.markings.walls[point{2, 1}] {
		t.Errorf("walls %v", s.markings.walls)
	}
	checkReplies(t, s, "clearColor 0 0; clearAllText; setText -1 0 x; setText 0 3 x; setText x 0 x")
	if s.markings.colours[corner] != 0 || len(s.markings.texts) != 0 {
		t.Errorf("left %v and %v", s.markings.colours, s.markings.texts)
	}
}

func TestSolidSquaresAreWalledCells(t *testing.T) {
	plan, _ := maze.NewPlan(3, 3, false)
	plan.SetSolid(maze.Square{Row: 1, Col: 1}, true)
	m, _ := plan.Build(maze.Ends{Start: maze.Square{Row: 0, Col: 1}, Goals: []maze.Square{{Row: 1, Col: 2}}, Facing: maze.South})
	checkReplies(t, newSimulator(m, 0), `wallFront > true; wallBack > true; wallRight > false
		turnRight > ack; moveForward > ack; turnRight > ack; moveForward > ack; getStat score > 3.4`)
	if HasMMSEnds(m) {
		t.Error("the ends were taken for mms's")
	}
	if _, err := withMMSEnds(m); err == nil || !strings.Contains(err.Error(), "1,1, is a wall") {
		t.Errorf("mms's ends in a maze with a solid centre: %v", err)
	}
}

func TestSensorsForetellEveryCrash(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		wall := rapid.StringMatching(`[0-3] [0-3] [nesw]`)
		m := openFloor(t, 4, 4, rapid.SliceOf(wall).Draw(t, "walls")...)
		reachable := map[maze.Square]bool{}
		for room := range m.Reach(m.Start()) {
			reachable[room] = true
		}
		s := newSimulator(m, 0)
		for range 50 {
			s.answer(rapid.SampledFrom([]string{"", "turnLeft45", "turnRight45", "turnRight"}).Draw(t, "turn"))
			n := strconv.Itoa(rapid.IntRange(1, 4).Draw(t, "n"))
			foretold := s.replyTo("wallFront", n) == "true"
			crashed := s.replyTo("moveForwardHalf", n) == "crash"
			if crashed != foretold || !reachable[s.board.roomAt(s.at)] {
				t.Fatalf("at %v: foretold %v, crashed %v", s.at, foretold, crashed)
			}
		}
	})
}

func FuzzRequests(f *testing.F) {
	f.Add("moveForwardHalf 3\nturnRight45\nwallBackLeft 9\nsetText 1 1 \xff x\nsetWall -9223372036854775808 2 n\ngetStat score\nackReset")
	f.Fuzz(func(t *testing.T, lines string) {
		s := newSimulator(openFloor(t, 4, 3, "0 0 e"), 2)
		for line := range strings.SplitSeq(lines, "\n") {
			reply, _ := s.answer(line)
			if strings.ContainsAny(reply, " \n") || !s.board.canStand(s.at) {
				t.Fatalf("%q got %q, with the mouse at %v", line, reply, s.at)
			}
		}
	})
}
