package console

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"clew/cmd/internal/lobby/pace"
	"clew/cmd/internal/show/text"
	"clew/game/view"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/mazefile"
)

const lane = `+---+---+---+
| S         |
+---+---+   +
| G         |
+---+---+---+
`

func raceAt(stage view.RaceStage, seconds int) *view.Race {
	return &view.Race{Code: "abc", Opener: "bob", Course: "a small maze", Stage: stage, Countdown: 3, Millis: 1000 * seconds, Racers: []view.Racer{
		{Name: "bob", Status: view.Racing, Quarters: 2, Moves: seconds},
		{Name: "ada", Status: view.Racing},
	}}
}

func stripAt(seconds int) string {
	return fmt.Sprintf("Race 0:0%d  0 of 2 finished, a small ...\n1 bob ██░░ %[1]d moves\n2 you ░░░░ 0 moves\n", seconds)
}

func raceNews(race *view.Race, blocks ...view.Block) *view.View {
	return &view.View{Kind: view.Event, Event: view.RaceEvent, Race: race, Blocks: blocks}
}

// moving makes an event of a view that could have been a reply.
func moving(kind string, v view.View) *view.View {
	v.Kind = view.Event
	v.Event = kind
	v.Moved = true
	return &v
}

// racing puts a view on a race's course.
func racing(v view.View) view.View {
	v.State.Player = "ada"
	v.State.Level = view.RaceLevel
	v.Race = raceAt(view.RaceRunning, 0)
	return v
}

// inLane is a room in the lane's top row, with a map of the way to it.
func inLane(m *maze.Maze, col int, before ...view.Block) view.View {
	here := maze.Square{Col: col}
	chart := &view.Map{Maze: m, Here: here, Cols: m.Cols(), Marks: make([]view.Mark, m.Rows()*m.Cols())}
	for walked := range col {
		chart.Marks[walked] = view.Empty
	}
	*chart.At(m.Ends().Goals[0]) = view.FarGoal
	*chart.At(here) = view.You
	room := view.Room{Map: chart, Paragraphs: []view.Text{view.Format(fmt.Sprint("Room ", col)), view.Format("Bare.")}}
	return racing(view.View{State: view.State{Square: here}, Direction: "east", Blocks: append(before, room)})
}

func laneMaze(t *testing.T) *maze.Maze {
	t.Helper()
	file, err := mazefile.Read("lane.txt", strings.NewReader(lane), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file.Maze
}

func TestTheStripIsRedrawnInPlaceAndGoesWithTheRace(t *testing.T) {
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		p.replies["join"] = view.View{Blocks: paragraph("In."), State: view.State{Player: "ada"}, Race: raceAt(view.RaceOpen, 0)}
		const above = "Welcome.\n\n> join\nIn.\n\n"
		p.types("join\r", "say h")
		expect(t, "open", p.sees(), above+"Race open: a small maze\n2 in: you, bob\n> say h @7,7")
		for seconds := 2; seconds < 9; seconds++ {
			p.hears(raceNews(raceAt(view.RaceRunning, seconds)))
			expect(t, "running", p.sees(), above+stripAt(seconds)+"> say h @8,7")
		}
		before := p.bytes
		p.hears(raceNews(raceAt(view.RaceRunning, 8)))
		expect(t, "bytes for no change", p.bytes, before)
		p.hears(speech("Hello."))
		expect(t, "news", p.sees(), above+"Hello.\n"+stripAt(8)+"> say h @9,7")
		p.hears(raceNews(raceAt(view.RaceOver, 9), paragraph("bob wins.")...))
		expect(t, "over", p.sees(), above+"Hello.\nbob wins.\n> say h @7,7")
	})
}

func TestAPlainCourseIsKeptInSightAndWalkedByArrows(t *testing.T) {
	m := laneMaze(t)
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		p.replies["east"] = inLane(m, 1)
		p.replies["north"] = racing(view.View{State: view.State{Square: maze.Square{Col: 1}}, Direction: "north", Blocks: paragraph("A wall.")})
		p.hears(moving(view.RaceEvent, inLane(m, 0, paragraph("Go!")...)))
		const above = "Welcome.\n\nGo!\n\n"
		expect(t, "the start", p.sees(), above+"Room 0\n┌───╴\n│ @\n└───╴\n  >\n\nBare.\n"+stripAt(0)+"> @14,2")
		p.types(right)
		walked := above + "Room 1\n┌───────╴\n│ ·   @\n└───────╴\n  >\n\n"
		expect(t, "a step", p.sees(), walked+"Bare.\n"+stripAt(0)+"> @14,2")
		p.types(up)
		expect(t, "a wall", p.sees(), walked+"A wall.\nBare.\n"+stripAt(0)+"> @15,2")
		p.types("\x7f", " ")
		expect(t, "the game heard", p.heard(), "east|north|")
	})
}

func TestAGhostIsOnTheChart(t *testing.T) {
	m := laneMaze(t)
	start := inLane(m, 0)
	copy(start.Blocks[0].(view.Room).Map.Marks, []view.Mark{view.You, view.Unwalked, view.Ghost})
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		p.hears(moving(view.RaceEvent, start))
		p.expectToSee(t, "│ @   ?   g │")
		p.expectToSee(t, "The ghost is g.")
	})
}

func TestBeingMovedKeepsTheLineAndBringsTheRest(t *testing.T) {
	start := boardAfter(puzzleOf(t, rink))
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		p.types("take r")
		p.hears(moving("follow", view.View{Blocks: paragraph("Café."), Words: []string{"rope"}, Settings: view.Settings{ASCII: true}}))
		p.types("\t")
		expect(t, "a party's step", p.sees(), "Welcome.\n\nCafe.\n\n> take rope @4,12")
		p.hears(moving(view.RaceEvent, racing(showing(start, paragraph("Go!")...))))
		expect(t, "the start", p.sees(), "Welcome.\n\nCafe.\n\nGo!\n\n"+rinkAtStart+stripAt(0)+"> take rope @16,12")
		p.hears(moving(view.RaceEvent, view.View{Blocks: paragraph("Park."), Race: raceAt(view.RaceOver, 9)}))
		expect(t, "the end", p.sees(), "Welcome.\n\nCafe.\n\nGo!\n\nPark.\n\n> take rope @8,12")
	})
}

func TestTheStartNeverHoldsTheBoardBack(t *testing.T) {
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		p.hears(moving(view.RaceEvent, racing(showing(boardAfter(puzzleOf(t, rink)), numberedLines(19)...))))
		p.expectToSee(t, "Line 19\n\n"+rinkAtStart+stripAt(0)+"> @")
		p.types(right)
		expect(t, "the game heard", p.heard(), "east|")
	})
}

func TestArrowsMeantForTheCourseDoNoHarm(t *testing.T) {
	playInPuzzle(t, 40, rink, func(t *testing.T, p *player, own *logic.Puzzle) {
		p.hears(raceNews(raceAt(view.RaceCounting, 0)))
		p.types(up)
		expect(t, "heard in the countdown", p.heard(), "")

		p.hears(moving(view.RaceEvent, inLane(laneMaze(t), 0)))
		p.replies["east"] = showing(boardAfter(own)) // the finish, back in their own puzzle
		for range 100 {
			p.types(right, "\x7f")
			p.waits(time.Second / 30)
		}
		expect(t, "heard while it is held", p.heard(), "east|")
		p.waits(time.Second)
		p.types(up)
		expect(t, "heard once it is let go", p.heard(), "east|north|")
	})
}

func TestAMoveThatWaitsItsTurnIsDroppedWhenTheRaceEnds(t *testing.T) {
	m := laneMaze(t)
	play(t, 40, Options{Pace: pace.New(20).Of(1)}, func(t *testing.T, p *player) {
		p.hears(moving(view.RaceEvent, inLane(m, 0)))
		costly := inLane(m, 1)
		costly.Commands = 200
		p.replies["east"] = costly
		p.types(right, right)
		p.hears(moving(view.RaceEvent, view.View{Blocks: paragraph("Park.")}))
		p.waits(time.Minute)
		expect(t, "the game heard", p.heard(), "east|")
		expect(t, "the screen", p.sees(), "Welcome.\n\nPark.\n\n> @4,2")
	})
}

func TestAnEventMayComeBeforeTheReply(t *testing.T) {
	start := racing(showing(boardAfter(puzzleOf(t, rink)), paragraph("Go!")...))
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		p.before = moving(view.RaceEvent, start)
		p.replies["status"] = racing(view.View{Board: start.Board, Blocks: paragraph("Well.")})
		p.types("status\r")
		expect(t, "the screen", p.sees(), "Welcome.\n\nGo!\n\n> status\nWell.\n\n"+rinkAtStart+stripAt(0)+"> @17,2")
	})
}

func TestACountdownEndsAnAnimation(t *testing.T) {
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		p.replies["mouse"] = mouseReply(t, view.Settings{})
		p.types("mouse\r ")
		p.hears(raceNews(raceAt(view.RaceOpen, 0), paragraph("cy joins.")...))
		expect(t, "animating", p.animating(), true)
		p.hears(raceNews(raceAt(view.RaceCounting, 0), paragraph("Three.")...))
		expect(t, "the screen", p.sees(), "Welcome.\n\n> mouse\ncy joins.\nThree.\n\nRace in 3: a small maze\n2 in: ada, bob\n> @8,2")
	})
}

func TestALongAnimationLosesNoMoveAndNoWordsToARace(t *testing.T) {
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		p.replies["mouse"] = mouseReply(t, view.Settings{})
		p.types("mouse\r ")
		p.hears(moving("follow", view.View{Words: []string{"rope"}, State: view.State{Player: "ada"}}))
		for range 2 * maxHeld {
			p.hears(speech("Hello."))
		}
		p.hears(speech("Goodbye."))
		for range 2 * maxHeld {
			p.hears(raceNews(raceAt(view.RaceRunning, 5)))
		}
		p.types("q", "take r\t")
		p.expectToSee(t, "Hello.\nGoodbye.\n\n"+stripAt(5)+"> take rope @")
	})
}

func TestARaceThatStartsDuringAProgramWaitsUnderIt(t *testing.T) {
	start := racing(showing(boardAfter(puzzleOf(t, rink))))
	play(t, 40, Options{}, func(t *testing.T, p *player) {
		p.types("teach mouse\r", "mo")
		p.hears(moving(view.RaceEvent, start))
		p.hears(raceNews(raceAt(view.RaceRunning, 2)))
		p.expectToSee(t, "Ctrl-C cancels.\n  1| mo @")
		p.types("\x03")
		p.expectToSee(t, "as it was.\n\n"+rinkAtStart+stripAt(2)+"> @")
		p.types(right)
		expect(t, "the game heard", p.heard(), "teach mouse|east|")
	})
}

func TestEventsWithNoWordsPrintNothing(t *testing.T) {
	tick := raceNews(raceAt(view.RaceRunning, 1))
	for _, screen := range []text.Style{{Width: 80, Dumb: true}, {Width: 80, ScreenReader: true}} {
		playOn(t, screen, Options{}, func(t *testing.T, p *player) {
			p.types("sa")
			before := p.received()
			p.hears(tick)
			expect(t, "the output", p.received(), before)
		})
	}
	seat := newEchoSeat()
	seat.deliver(tick)
	expect(t, "plain", transcript(t, Plain, seat, "a\n", Options{}), "Welcome.\n\n> a\nHeard a.\n\n> \n")
}

func TestTheFootSurvivesAnyOrderOfThings(t *testing.T) {
	m := laneMaze(t)
	keys := []string{right, "status\r", "x", "\x03", "\x0c", "ta\t\t", "\r", strings.Repeat("y", 90)}
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		play(t, 40+40*int(seed%2), Options{Verbs: []string{"take", "talk"}}, func(t *testing.T, p *player) {
			p.replies["east"] = inLane(m, 1)
			p.replies["status"] = racing(view.View{Blocks: paragraph("Well.")})
			p.replies[""] = p.replies["status"]
			events := []*view.View{speech("Hello."), raceNews(raceAt(view.RaceRunning, 3)), moving(view.RaceEvent, inLane(m, 0)), watchEvent(boardAfter(puzzleOf(t, rink)))}
			p.hears(events[2])
			for range 60 {
				key := keys[random.IntN(len(keys))]
				p.types(key)
				p.hears(events[random.IntN(len(events))])
				p.types("\x15")
				screen := p.sees()
				if strings.Count(screen, "Race 0:") != 1 || strings.Count(screen, "Room ") != 1 || !strings.Contains(screen, "0 moves\n> @") {
					t.Fatalf("seed %d, after %q:\n%s", seed, key, screen)
				}
			}
		})
	}
}

func TestCompanyInJSON(t *testing.T) {
	const (
		state = `"player":"ada","location":"","level":-3,"square":[0,0],"exits":[],"items":[],"monsters":[],"inventory":[],"coins":0,"health":0,"moves":0`
		race  = `"race":{"code":"abc","opener":"bob","course":"a small maze","stage":"running","countdown":3,"millis":0,"racers":[` +
			`{"name":"bob","pacer":false,"status":"racing","quarters":2,"moves":0,"place":0,"millis":0,"assisted":false},` +
			`{"name":"ada","pacer":false,"status":"racing","quarters":0,"moves":0,"place":0,"millis":0,"assisted":false}]}`
	)
	onCourse := racing(view.View{Blocks: paragraph("Go!"), Watching: "bob"})
	seat := newEchoSeat()
	seat.replies["look"] = onCourse
	seat.deliver(speech("Hello."))
	seat.deliver(moving(view.RaceEvent, onCourse))
	seat.deliver(raceNews(onCourse.Race))
	seat.deliver(&view.View{Kind: view.Event, Event: view.WatchEvent, From: "ada", Blocks: paragraph("Hall."), Watched: &view.Watched{State: onCourse.State}})
	_, got, _ := strings.Cut(transcript(t, JSON, seat, "look\n", Options{}), "\n")
	expect(t, "the objects", got, `{"type":"event","kind":"say","from":"bob","text":"Hello."}
{"type":"event","kind":"race","from":"","text":"Go!",`+state+`,`+race+`}
{"type":"event","kind":"race","from":"","text":"After 0:00, 0 of 2 finished. In the lead: bob.",`+race+`}
{"type":"event","kind":"watch","from":"ada","text":"Hall.",`+state+`}
{"type":"reply","ok":true,"text":"Go!",`+state+`,`+race+`,"watching":"bob"}
`)
}
