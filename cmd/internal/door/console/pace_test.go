package console

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"clew/cmd/internal/lobby/pace"
	"clew/game/view"
)

// Sleeping stands for work here, since nothing else takes time in a bubble.
func TestWhatALineCostIsWaitedOffBeforeTheNext(t *testing.T) {
	slowScores := func(view.Scores) ([]view.Block, error) {
		time.Sleep(100 * time.Millisecond)
		return nil, nil
	}
	for _, c := range []struct {
		what, line string
		rate       int
		onLoop     time.Duration
		want       time.Duration
	}{
		{"nothing", "n", 20, 0, 0},
		{"commands", "many", 20, 0, 2500 * time.Millisecond},
		{"work on the loop", "n", 20, 100 * time.Millisecond, 400 * time.Millisecond},
		{"work off the loop", "scores", 20, 0, 500 * time.Millisecond},
		{"no limits", "many", 0, time.Second, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			seat := newEchoSeat()
			seat.work = c.onLoop
			transcript(t, Plain, seat, strings.Repeat(c.line+"\n", 4), Options{Pace: pace.New(c.rate).Of(1), Scores: slowScores})
			expect(t, c.what, seat.times[3].Sub(seat.times[2]).Round(10*time.Millisecond), c.want)
		})
	}
}

func TestKeysWaitWhileTheAccountRestsAndNewsDoesNot(t *testing.T) {
	account := pace.New(20).Of(1)
	play(t, 80, Options{Pace: account}, func(t *testing.T, p *player) {
		account.Open().Charge(time.Second) // in another session
		p.types("a")
		p.types("bc")
		p.deliver(speech("Hello."))
		synctest.Wait()
		if screen := p.sees(); !strings.Contains(screen, "Hello.") || strings.Contains(screen, "abc") {
			t.Errorf("while resting:\n%s", screen)
		}
		time.Sleep(4 * time.Second)
		synctest.Wait()
		if screen := p.sees(); !strings.Contains(screen, "> abc") {
			t.Errorf("after the rest:\n%s", screen)
		}
	})
}
