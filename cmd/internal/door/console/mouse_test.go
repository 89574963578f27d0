package console

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"clew/game/view"
	"clew/world/generate"
)

func mouseReply(t *testing.T, settings view.Settings) view.View {
	t.Helper()
	m, err := generate.Maze(generate.Options{Rows: 4, Cols: 4, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return view.View{Verb: "mouse", Settings: settings, Request: view.Mouse{Title: "Cellar", Maze: m, Mice: []string{"right-hand"}}}
}

func (p *player) animating() bool {
	p.drawing.Lock()
	defer p.drawing.Unlock()
	return p.screen.IsAltScreen()
}

func TestEventsWaitForTheMouse(t *testing.T) {
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		p.replies["mouse"] = mouseReply(t, view.Settings{})
		p.types("mouse\r ") // readline would have read ahead, and stolen the pause
		time.Sleep(time.Hour)
		frame := p.sees()
		for i := range 2 * maxHeld {
			p.hears(speech(fmt.Sprint("Message ", i)))
		}
		expect(t, "animating", p.animating(), true)
		expect(t, "the frame", p.sees(), frame)
		before := p.bytes
		p.types("q", "n")
		expect(t, "animating", p.animating(), false)
		expect(t, "the messages came, then the prompt", strings.Contains(p.sees(), "Message 198\nMessage 199\n\n> n @"), true)
		expect(t, "the messages were bounded", p.bytes-before < 2*maxHeld*len("Message 199\r\n"), true)
	})
}

func TestBeingPutOutEndsTheMouseAtOnce(t *testing.T) {
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		p.replies["mouse"] = mouseReply(t, view.Settings{})
		p.types("mouse\r ")
		p.hears(&view.View{Kind: view.Event, Last: true, Blocks: paragraph("Taken over.")})
		expect(t, "ended", len(p.ended), 1)
		expect(t, "animating", p.animating(), false)
		expect(t, "told why", strings.Contains(p.sees(), "> mouse\nTaken over. @"), true)
	})
}

func TestScreenReaderGetsNoAnimation(t *testing.T) {
	play(t, 80, Options{}, func(t *testing.T, p *player) {
		p.replies["mouse"] = mouseReply(t, view.Settings{ScreenReader: true})
		p.types("mouse\r")
		expect(t, "animating", p.animating(), false)
		expect(t, "the result was told", strings.Contains(p.sees(), "moves"), true)
	})
}

func TestMouseWithoutATerminal(t *testing.T) {
	seat := newEchoSeat()
	seat.replies["mouse"] = mouseReply(t, view.Settings{})
	if got := transcript(t, Plain, seat, "mouse\n", Options{}); !strings.Contains(got, "moves") || strings.Contains(got, "\x1b") {
		t.Errorf("the plain report:\n%s", got)
	}

	seat.views <- &view.View{Kind: view.Welcome}
	objects := strings.Split(transcript(t, JSON, seat, "mouse\n", Options{}), "\n")
	var reply struct {
		OK    bool
		Mouse struct {
			Mouse  string
			Solved bool
		}
	}
	expect(t, "decoding", json.Unmarshal([]byte(objects[1]), &reply), nil)
	expect(t, "the reply", fmt.Sprint(len(objects), reply), "3 {true {right-hand true}}")
}
