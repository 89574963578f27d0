package host

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"clew/game/view"
	"clew/world"
)

// boardText gives the lines of the scores from a title to the next.
func (g testGame) boardText(request view.Scores, title string) string {
	blocks := must(g.Scores(request))
	for i, block := range blocks {
		heading, isText := block.(view.Text)
		if !isText || !strings.HasPrefix(heading.String(), title) {
			continue
		}
		if len(heading) > 1 {
			return heading.String()
		}
		var rows []string
		for _, row := range blocks[i+1].(view.Table).Rows {
			rows = append(rows, strings.Join(strings.Fields(spaced(row[1:])), " "))
		}
		return strings.Join(rows, ", ")
	}
	return ""
}

func spaced(cells []view.Span) (text string) {
	for _, cell := range cells {
		text += cell.Text + " "
	}
	return text
}

// solve plays the logic maze that a seat is in by a best route.
func (g testGame) solve(seat *Seat) {
	reply, _ := play(seat, "look")
	level, _, _ := strings.Cut(reply.State.Location, ":")
	solution := g.world.Level(level).Solution
	for _, m := range solution.Route(reply.State.Puzzle.Position) {
		reply, _ = play(seat, m.String())
	}
	if !reply.State.Puzzle.Solved {
		g.Fatalf("%s was not solved", level)
	}
}

func TestTheDeepRanksWhatWasSolvedUnaided(t *testing.T) {
	g := start(t)
	for name, hints := range map[string][]bool{"ada": {false, false}, "bob": {true, true, false}, "cy": {true}} {
		seat := g.join(name)
		play(seat, "enter the deep")
		for _, wantsHint := range hints {
			if wantsHint {
				play(seat, "hint, hint")
			}
			g.solve(seat)
		}
	}
	if got := g.boardText(view.Scores{Day: today()}, "The Deep"); got != "ada 2 2, bob 3 1, cy 1 0" {
		t.Errorf("the board is %q", got)
	}
	if rows := g.number("SELECT count(*) FROM attempts"); rows != 0 {
		t.Errorf("%d rows were kept for depths that are behind", rows)
	}
}

func TestTheDailyPuzzleRanksTheAssistedLast(t *testing.T) {
	g := start(t)
	for name, run := range map[string]string{"slow": "50, 0", "quick": "30, 0", "helped": "10, 1", "lost": "0, 0"} {
		g.join(name).Leave()
		must(g.db.Exec("INSERT INTO attempts VALUES (?, 'daily/2030-01-01', 'n', 0, 0, "+run+")", g.guest(name).ID))
	}
	if got := g.boardText(view.Scores{Day: "2030-01-01"}, "The Daily Puzzle"); got != "quick 30, slow 50, helped 10 assisted" {
		t.Errorf("the board is %q", got)
	}
}

func TestOnlyYesterdaysScoresGiveTheAnswer(t *testing.T) {
	g := start(t)
	ada := g.join("ada")
	reply, _ := play(ada, "scores yesterday")
	request := reply.Request.(view.Scores)
	if request.Day != world.DayBefore(today()) {
		t.Fatalf("got %+v", request)
	}
	solution := g.world.Level(world.DailyPuzzleID(request.Day)).Solution
	var moves []string
	for _, m := range solution.Route(solution.Puzzle().Start()) {
		moves = append(moves, m.String())
	}
	route := strings.Join(moves, ", ")
	request.InWords = true
	if got := g.boardText(request, "The answer"); got != "The answer: "+route+"." {
		t.Errorf("got %q, and the route is %s", got, route)
	}
	if got := g.boardText(view.Scores{Day: today(), InWords: true}, "The answer"); got != "" {
		t.Errorf("today's scores say %q", got)
	}
}

func TestTheUpcomingPuzzlesFollowTheDay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var u upcoming
		for _, wait := range []time.Duration{0, 24*time.Hour - time.Second, time.Second} {
			time.Sleep(wait)
			for depth := range 2 {
				want := [3]string{world.DailyPuzzleID(today()), world.DeepID(depth + 1), world.DeepID(depth + 2)}
				if got := u.after(depth); got != want {
					t.Errorf("at %v they are %v, want %v", time.Now(), got, want)
				}
			}
		}
	})
}
