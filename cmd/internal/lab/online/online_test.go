package online

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"reflect"
	"strings"
	"testing"

	"clew/cmd/internal/show/wire"
	"clew/world/generate"
	"clew/world/logic"
	"clew/world/mazefile"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

func sameAddress(address netip.Addr) netip.Addr { return address }

// post gives each request a lab of its own, so that no test meets the limits on rate by chance.
func post(path string, body []byte) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	request := httptest.NewRequest(http.MethodPost, "/api/lab/"+path, bytes.NewReader(body))
	New(slog.New(slog.DiscardHandler), sameAddress).ServeHTTP(answer, request)
	return answer
}

func ask[Answer any](t testing.TB, path string, body []byte) (answer Answer) {
	t.Helper()
	got := post(path, body)
	if got.Code != http.StatusOK {
		t.Fatalf("%s: %d %s", path, got.Code, got.Body)
	}
	if err := json.Unmarshal(got.Body.Bytes(), &answer); err != nil {
		t.Fatal(err)
	}
	return answer
}

func wantRefusal(t *testing.T, got *httptest.ResponseRecorder, status int, words string) {
	t.Helper()
	var refused struct{ Message string }
	err := json.Unmarshal(got.Body.Bytes(), &refused)
	if err != nil || got.Code != status || !strings.Contains(refused.Message, words) {
		t.Errorf("got %d %.300s, want %d and %q", got.Code, got.Body, status, words)
	}
}

func jsonOf(d drawing) []byte {
	encoded, _ := json.Marshal(d) // it holds nothing that can fail
	return encoded
}

func generated(t testing.TB, recipe string) drawing {
	t.Helper()
	return ask[study](t, "generate?"+recipe, nil).Drawing
}

// raced is a race as a page reads it.
type raced struct {
	Runs     []wire.Run
	Shortest *int
}

func everyMouse() (query string) {
	for _, m := range mouse.All() {
		query += "&mouse=" + m.Name
	}
	return query
}

func TestEveryKindOfMazeSurvivesThePageAndAFile(t *testing.T) {
	formatByRecipe := map[string]string{}
	for _, name := range generate.Algorithms() {
		formatByRecipe["rows=7&cols=9&loops=30&seed=5&algo="+name] = "walls"
		formatByRecipe["rows=7&cols=9&loops=30&seed=5&walls=blocks&algo="+name] = "grid"
	}
	for _, name := range logic.Names() {
		formatByRecipe["seed=1&difficulty=easy&rules="+name] = "walls"
		formatByRecipe["seed=2&difficulty=hard&rules="+name] = "walls"
	}
	for recipe, format := range formatByRecipe {
		made := ask[study](t, "generate?"+recipe, nil)
		if again := ask[study](t, "study", jsonOf(made.Drawing)); !made.Solvable || !reflect.DeepEqual(again, made) {
			t.Errorf("%s came back from the page as %+v, not %+v", recipe, again, made)
		}
		file := ask[download](t, "write?format="+format, jsonOf(made.Drawing))
		if read := ask[study](t, "read", file.Data); !reflect.DeepEqual(read.Drawing, made.Drawing) {
			t.Errorf("%s came back from its file as %+v, not %+v", recipe, read.Drawing, made.Drawing)
		}
	}
}

func TestEveryWritableFormatReadsBack(t *testing.T) {
	made := generated(t, "rows=16&cols=16&seed=1")
	blocks := generated(t, "rows=16&cols=16&seed=1&walls=blocks")
	for _, format := range mazefile.WritableFormats() {
		file := ask[download](t, "write?format="+string(format), jsonOf(made))
		read := ask[study](t, "read?name=maze."+file.Ending, file.Data)
		if read.Drawing.Grid != made.Grid && read.Drawing.Grid != blocks.Grid {
			t.Errorf("%s reads back with other walls", format)
		}
		losesEnds := format == mazefile.Maz || format == mazefile.Num
		if losesEnds != strings.Contains(strings.Join(file.Notes, ""), "cannot hold these ends") {
			t.Errorf("%s has the notes %q", format, file.Notes)
		}
	}
}

// A link that has been sent holds one of these, so they must keep their meaning.
func TestDrawingsInLinksKeepOpening(t *testing.T) {
	for body, route := range map[string]string{
		`{"grid":{"corner":[0,0],"cols":2,"walls":"bbc6"},"thin":true,"start":[0,0],"goals":[[0,1]],"stance":{"facing":2,"entry":false}}`: "shortest route 3 moves",
		`{"grid":{"cols":3,"walls":"0#0000"},"thin":false,"start":[0,0],"goals":[[0,2]]}`:                                                 "shortest route 4 moves",
		`{"grid":{"cols":3,"walls":"d57"},"thin":true,"start":[0,0],"goals":[[0,2]],"rule":"jumps","pieces":[` +
			`{"look":"number","symbol":"2","square":[0,0]},{"look":"number","symbol":"1","square":[0,1]}]}`: "best route 1 move",
	} {
		if got := ask[study](t, "study", []byte(body)).Route; got != route {
			t.Errorf("%s has %s, not %s", body, got, route)
		}
	}
}

func TestAnEditedMazeRacesAsItsFileDoes(t *testing.T) {
	for recipe, format := range map[string]string{"walls=thin": "walls", "walls=blocks": "grid"} {
		edited := generated(t, "rows=4&cols=4&loops=50&seed=2&"+recipe)
		edited.Stance = nil
		for i, square := range edited.Grid.Walls {
			edited.Start = wire.Square{i / edited.Grid.Cols, i % edited.Grid.Cols}
			if square == '#' || edited.Start == edited.Goals[0] {
				continue
			}
			saved := ask[download](t, "write?format="+format, jsonOf(edited))
			file, err := mazefile.Read("saved", bytes.NewReader(saved.Data), mazefile.Options{})
			if err != nil {
				t.Fatal(err)
			}
			got := ask[raced](t, "race?"+everyMouse(), jsonOf(edited))
			for k, m := range mouse.All() {
				run, want := got.Runs[k], m.Run(file.Maze, mouse.Options{})
				if run.Solved != want.Solved() || run.Moves != want.Moves || run.Turns != want.Turns {
					t.Errorf("from %v, %s takes %d moves and %d turns, but in the file %+v", edited.Start, m.Name, run.Moves, run.Turns, want)
				}
			}
		}
	}
}

func TestALongRunIsCutButCountedInFull(t *testing.T) {
	suite.FullOnly(t)
	const sealed = `{"grid":{"cols":4,"walls":"00#0"},"start":[0,0],"goals":[[0,3]]}`
	got := ask[raced](t, "race?mouse=random&mouse=rand", []byte(sealed))
	run := got.Runs[0]
	if len(got.Runs) != 1 || got.Shortest != nil || !run.Cut || len(run.Actions) != maxActionsPerRun || run.Moves != 1_000_000 {
		t.Errorf("%d runs; the first has %d actions and %d moves", len(got.Runs), len(run.Actions), run.Moves)
	}
	for _, run := range ask[raced](t, "race?"+everyMouse(), []byte(sealed)).Runs {
		if len(run.Actions) > maxActionsPerRace/len(mouse.All()) {
			t.Errorf("in a full race, %s has %d actions", run.Mouse, len(run.Actions))
		}
	}
}

func TestALogicMazeIsSearchedAndDrawn(t *testing.T) {
	made := ask[study](t, "generate?rules=minotaur&seed=3", nil)
	found := ask[searched](t, "search", jsonOf(made.Drawing))
	frames := found.Search.Board.Frames
	if frames[0].You != made.Drawing.Start || frames[len(frames)-1].You != made.Drawing.Goals[0] {
		t.Errorf("the route is %+v", frames)
	}
	alone := ask[download](t, "picture?kind=png", jsonOf(made.Drawing))
	solved := ask[download](t, "picture?kind=png&solved", jsonOf(made.Drawing))
	if bytes.Equal(alone.Data, solved.Data) {
		t.Error("the route is not drawn")
	}
	if read := ask[study](t, "read", solved.Data); !reflect.DeepEqual(read.Drawing, made.Drawing) {
		t.Errorf("its picture reads back as %+v", read.Drawing)
	}
}
