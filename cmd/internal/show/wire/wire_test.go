package wire

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"clew/data"
	"clew/game"
	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// page is one player of the shipped world, and what they have been sent.
type page struct {
	t      *testing.T
	world  *world.World
	dm     *game.DungeonMaster
	screen Screen
	view   *view.View
}

const day = "2030-01-01"

func openPage(t *testing.T) (*page, Message) {
	w, err := world.Load(data.Files, "data")
	if err != nil {
		t.Fatal(err)
	}
	p := &page{t: t, world: w, dm: game.New(w, nil)}
	p.dm.Join(1, game.Arrival{Guest: game.Guest{ID: 1, Name: "ada", Draws: true}, Seed: 1, Day: day})
	return p, p.receive()
}

func (p *page) play(line string) Message {
	p.dm.Line(1, line, day)
	return p.receive()
}

func (p *page) receive() Message {
	p.view = p.dm.Outcome().Views[0].View
	return p.screen.Message(p.view)
}

func (p *page) encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(text)
}

// wallsOf gives the squares whose walls a grid holds.
func wallsOf(grid Grid) map[maze.Square]bool {
	squares := map[maze.Square]bool{}
	for i, walls := range grid.Walls {
		if walls != unknownSquare {
			squares[maze.Square{Row: grid.Corner[0] + i/grid.Cols, Col: grid.Corner[1] + i%grid.Cols}] = true
		}
	}
	return squares
}

func TestAChartHoldsOnlyTheRoomsThatWereWalked(t *testing.T) {
	p, _ := openPage(t)
	cellar := p.world.Levels[0]
	walked := map[maze.Square]bool{}
	named := map[maze.Square]bool{}
	for _, line := range strings.Fields("north north west map north exits north east south hint east east look") {
		message := p.play(line)
		walked[p.view.State.Square] = true
		chart := message.Standing.Chart
		if got := wallsOf(chart.Grid); !maps.Equal(got, walked) {
			t.Fatalf("after %q the chart has %v, want %v", line, got, walked)
		}
		for _, room := range chart.Rooms {
			square := maze.Square{Row: room.Square[0], Col: room.Square[1]}
			if named[square] || room.Name != cellar.At(square).Name() {
				t.Errorf("after %q comes %+v", line, room)
			}
			named[square] = true
		}
		if goal := cellar.Maze.Ends().Goals[0]; !walked[goal] && strings.Contains(p.encode(message), cellar.At(goal).Name()) {
			t.Errorf("after %q the goal is named: %s", line, p.encode(message))
		}
	}
	if !maps.Equal(named, walked) || len(walked) < 6 {
		t.Errorf("%v were named, and %v walked", named, walked)
	}
}

func TestAFoeDownACorridorIsMarkedWithoutItsWalls(t *testing.T) {
	p, _ := openPage(t)
	p.play("north")
	for p.view.State.Level == 1 {
		p.play("explore, down")
		p.play("down")
	}
	for range 20 {
		chart := p.play("explore").Standing.Chart
		if i := strings.IndexByte(chart.Marks, '!'); i >= 0 {
			if chart.Walls[i] != unknownSquare {
				t.Errorf("the foe's room is given away: %+v", chart)
			}
			return
		}
	}
	t.Error("no foe was seen")
}

func TestWhatHasNotChangedIsNotSentAgain(t *testing.T) {
	p, welcome := openPage(t)
	if len(welcome.Standing.Pack) != 1 || len(welcome.Standing.Places) == 0 {
		t.Errorf("the welcome has %+v", welcome.Standing)
	}
	p.play("north")
	p.play("north")
	if got := p.encode(p.play("south")); strings.Contains(got, `"pack"`) || strings.Contains(got, `"places"`) || strings.Contains(got, `"rooms"`) {
		t.Errorf("a step back sends %s", got)
	}
	if got := p.encode(p.play("drop stick")); !strings.Contains(got, `"pack":[]`) {
		t.Errorf("an emptied pack sends %s", got)
	}
}

func TestAnOutingHoldsOnlyWhatItsMouseTouched(t *testing.T) {
	p, _ := openPage(t)
	p.play("north")
	p.play("mouse")
	request := p.view.Request.(view.Mouse)
	outing := OutingOf(t.Context(), request)
	touched := map[Square]bool{SquareOf(request.Maze.Start()): true}
	for _, action := range outing.Runs[0].Actions {
		touched[Square{action[1], action[2]}] = true
	}
	for _, square := range outing.Squares {
		if !touched[Square{square[0], square[1]}] {
			t.Errorf("%v was not touched", square)
		}
	}
	if all := request.Maze.Rows() * request.Maze.Cols(); len(outing.Squares) >= all {
		t.Errorf("of %d squares, %d were sent", all, len(outing.Squares))
	}
	if len(outing.Goals) != 1 || !outing.Runs[0].Solved {
		t.Errorf("the mouse did not find the one goal: %+v", outing)
	}
}

func TestASolvedBoardComesWithTheNext(t *testing.T) {
	p, _ := openPage(t)
	standing := p.play("enter the deep").Standing
	first := standing.Board
	for standing.Solved == nil {
		p.play("hint")
		if p.view.Try != "" {
			standing = p.play(p.view.Try).Standing
		}
	}
	frames := standing.Solved.Frames
	if standing.Solved.Grid != first.Grid || frames[len(frames)-1].You != first.Goal {
		t.Errorf("the first board is not shown solved: %s", p.encode(standing))
	}
	if standing.Board.Grid == first.Grid || standing.Chart != nil {
		t.Errorf("the next board does not come alone: %s", p.encode(standing))
	}
}

func TestTextLosesWhatWouldReorderAPage(t *testing.T) {
	blocks := Blocks([]view.Block{view.Text{{Text: "<b>a\u202eb\x1b"}}, view.Table{Rows: [][]view.Span{{{Text: "c\u202ed"}}}}})
	got := blocks[0].Paragraphs[0][0].Text + blocks[1].Paragraphs[0][0].Text
	if strings.ContainsAny(got, "\u202e\x1b") || !strings.HasPrefix(got, "<b>a") {
		t.Errorf("got %q", got)
	}
}
