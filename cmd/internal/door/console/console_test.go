package console

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"clew/game/view"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// echoSeat is a seat that repeats each line, unless it has a reply ready for it.
type echoSeat struct {
	views   chan *view.View
	replies map[string]view.View
	mu      sync.Mutex
	lines   []string
	times   []time.Time
	// work is what each line, and the welcome, costs.
	work time.Duration
	// before, if set, is an event that comes between each line and its reply.
	before *view.View
	wake   atomic.Pointer[func()]
}

func newEchoSeat() *echoSeat {
	s := &echoSeat{views: make(chan *view.View, 32), replies: map[string]view.View{
		"quit":            {Blocks: paragraph("Goodbye."), Last: true, Verb: "quit"},
		"fail":            {Blocks: paragraph("No."), Error: "wall"},
		"many":            {Commands: 50},
		"say":             {Spoke: true},
		"password":        {Request: view.Password{}, Verb: "password"},
		"password hunter": {Blocks: paragraph("Not here."), Secret: true},
		"keys":            {Request: view.Keys{Action: "list"}},
		"teach mouse":     {Request: view.Teach{}},
		"scores":          {Blocks: paragraph("Scores:"), Request: view.Scores{Day: "2030-01-02"}},
	}}
	s.views <- &view.View{Kind: view.Welcome, Blocks: paragraph("Welcome."), Words: []string{"brass key", "brass lamp", "garnet"}}
	return s
}

func paragraph(words string) []view.Block { return []view.Block{view.Text{{Text: words}}} }

func (s *echoSeat) Work() time.Duration { return s.work }

func (s *echoSeat) Views() <-chan *view.View { return s.views }

func (s *echoSeat) Notify(wake func()) { s.wake.Store(&wake) }

// deliver sends a view that no line asked for.
func (s *echoSeat) deliver(v *view.View) {
	s.views <- v
	s.notify()
}

func (s *echoSeat) closeViews() {
	close(s.views)
	s.notify()
}

func (s *echoSeat) notify() {
	if wake := s.wake.Load(); wake != nil {
		(*wake)()
	}
}

func (s *echoSeat) Send(line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lines = append(s.lines, line)
	s.times = append(s.times, time.Now())
	reply, ok := s.replies[line]
	if !ok {
		reply.Blocks = paragraph("Heard " + line[:min(len(line), 30)] + ".")
	}
	reply.Kind = view.Reply
	if s.before != nil {
		s.views <- s.before
	}
	s.views <- &reply
}

// heard gives the lines so far, each followed by a bar.
func (s *echoSeat) heard() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var all strings.Builder
	for _, line := range s.lines {
		all.WriteString(line + "|")
	}
	return all.String()
}

func speech(words string) *view.View {
	return &view.View{Kind: view.Event, Event: "say", From: "bob", Blocks: paragraph(words)}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n%v\nwant:\n%v", what, got, want)
	}
}
