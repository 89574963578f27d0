package arena

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"clew/cmd/internal/show/picture"
	"clew/world/maze"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

func recordedSimulator(m *maze.Maze) *simulator {
	s := newSimulator(m, 0)
	s.recording = newRecording(&s.markings)
	return s
}

func replayOf(t rapid.TB, s *simulator, kind picture.Kind) (actions []mouse.Action, route []maze.Square) {
	subject, err := s.recording.subject(kind)
	if err != nil {
		t.Fatal(err)
	}
	subject.Run(func(a mouse.Action) bool {
		actions = append(actions, a)
		return true
	})
	return actions, subject.Route
}

func TestNoPictureCrossesAWall(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		wall := rapid.StringMatching(`[0-3] [0-3] [nesw]`)
		m := openFloor(t, 4, 4, rapid.SliceOfN(wall, 0, 8).Draw(t, "walls")...)
		isPassage := func(from, to maze.Square) bool {
			compass := maze.Compass()
			return slices.ContainsFunc(compass[:], func(d maze.Direction) bool { return m.Open(from, d) && from.Step(d) == to })
		}
		s := recordedSimulator(m)
		for _, request := range rapid.SliceOfN(anyMove, 50, 200).Draw(t, "requests") {
			s.answer(request)
			if under := s.board.roomAt(s.at); under != s.recording.room && !isPassage(under, s.recording.room) {
				t.Fatalf("the mouse is in %v, and is drawn in %v", under, s.recording.room)
			}
		}
		actions, route := replayOf(t, s, picture.GIF)
		at := m.Start()
		for _, a := range actions {
			if a.Kind == mouse.Step && !isPassage(at, a.Square) {
				t.Fatalf("a step from %v to %v", at, a.Square)
			}
			at = a.Square
		}
		if s.card.solved != (route != nil) {
			t.Fatalf("solved is %v, and the route %v", s.card.solved, route)
		}
		for i, room := range route {
			follows := i == 0 && room == m.Start() || i > 0 && isPassage(route[i-1], room)
			if !follows || slices.Index(route, room) != i || !m.IsGoal(route[len(route)-1]) {
				t.Fatalf("the route is %v", route)
			}
		}
	})
}

func TestTheRouteIsThatOfTheBestRun(t *testing.T) {
	s := recordedSimulator(openFloor(t, 3, 3))
	checkReplies(t, s, `turnRight > ack; moveForward > ack; turnLeft > ack; moveForward > ack
		ackReset > ack; moveForward > ack; turnRight > ack; moveForward > ack`)
	_, route := replayOf(t, s, picture.PNG)
	if want := []maze.Square{{Row: 2}, {Row: 2, Col: 1}, {Row: 1, Col: 1}}; !slices.Equal(route, want) {
		t.Errorf("got %v, want %v", route, want)
	}
}

func TestAnAnimationShowsTheDrawingAsItIsAtEachMove(t *testing.T) {
	s := recordedSimulator(openFloor(t, 3, 3))
	checkReplies(t, s, `setText 0 2 7; setText 0 2 3; setText 1 2 999; setText 2 2 1; setColor 2 2 Y; turnLeft > ack
		clearAllText; setText 0 2 3; clearAllColor`)
	s.recording.end(Exited)
	turn := mouse.Action{Kind: mouse.TurnLeft, Facing: maze.West, Square: maze.Square{Row: 2}}
	want := []mouse.Action{
		{Kind: mouse.Mark, Sign: mouse.Distance, Value: 3},
		{Kind: mouse.Mark, Sign: mouse.Frontier, Square: maze.Square{Col: 2}},
		turn,
		{Kind: mouse.Mark, Sign: mouse.NoSign, Square: maze.Square{Col: 2}},
	}
	if got, _ := replayOf(t, s, picture.GIF); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
	if got, _ := replayOf(t, s, picture.PNG); !slices.Equal(got, []mouse.Action{turn}) {
		t.Errorf("a still picture got %#v", got)
	}
}

func TestAnEndlessRunHasABoundedRecording(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	s := recordedSimulator(openFloor(t, 3, 3))
	for n := range maxRecordedMoves + 1 {
		s.answer("setText 0 0 " + strconv.Itoa(n%2))
		s.answer("turnLeft90")
	}
	checkReplies(t, s, "ackReset > ack; moveForward > ack; turnRight > ack; moveForward > ack")
	s.recording.end(OverBudget)
	_, route := replayOf(t, s, picture.PNG)
	if kept := len(s.recording.actions); kept != maxRecordedMoves+maxRecordedMarks || !s.recording.isCutShort || len(route) != 3 {
		t.Errorf("kept %d actions, and the route %v", kept, route)
	}
}
