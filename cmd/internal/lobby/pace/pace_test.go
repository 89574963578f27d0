package pace

import (
	"context"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// line is what a line costs. In a synctest bubble, sleeping stands for work.
type line struct {
	commands int
	spoke    bool
	work     time.Duration
}

// play has one session send a line so many times, and gives how long it was made to wait.
func play(t *testing.T, a Account, times int, l line) (waited time.Duration) {
	t.Helper()
	m := a.Open()
	defer m.Close()
	began := time.Now()
	for range times {
		wait, err := m.BeginLine(t.Context())
		if err != nil {
			t.Error(err)
			return 0
		}
		time.Sleep(wait)
		m.AwaitLoop()
		m.Start()
		time.Sleep(l.work)
		m.CountLine(l.commands, l.spoke)
		m.EndLine()
	}
	return (time.Since(began) - time.Duration(times)*l.work).Round(time.Millisecond)
}

func TestEachCommandOfALineCounts(t *testing.T) {
	for rate, want := range map[int]time.Duration{
		0:           0,
		1:           199 * time.Second, // a line holds more than the burst
		20:          8050 * time.Millisecond,
		math.MaxInt: 0,
	} {
		synctest.Test(t, func(t *testing.T) {
			if waited := play(t, New(rate).Of(1), 5, line{commands: 50}); waited != want {
				t.Errorf("at a rate of %d, five full lines waited %v, want %v", rate, waited, want)
			}
		})
	}
}

func TestParallelSessionsShareTheChatLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(1000)
		began := time.Now()
		var sessions sync.WaitGroup
		for range 30 {
			sessions.Go(func() { play(t, p.Of(1), 1, line{commands: 1, spoke: true, work: time.Microsecond}) })
		}
		sessions.Wait()
		// The last is yet to be paid for.
		if took := time.Since(began).Round(time.Second); took != (30-chatBurst-1)*chatEvery {
			t.Errorf("30 shouts took %v", took)
		}
	})
}

func TestCostlyAccountsSplitOneShareAndOthersDoNotWait(t *testing.T) {
	const span, step = 10 * time.Minute, 10 * time.Millisecond
	for _, costly := range []int{1, 20, 300} {
		t.Run(fmt.Sprint(costly), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := New(20)
				ctx, cancel := context.WithTimeout(t.Context(), span)
				defer cancel()
				steps := make([]atomic.Int64, costly)
				var working sync.WaitGroup
				for i := range costly {
					working.Go(func() {
						m := p.Of(int64(i + 1)).Open()
						defer m.Close()
						for ctx.Err() == nil {
							m.Charge(step)
							steps[i].Add(1)
							m.Rest(ctx)
						}
					})
				}
				if waited := play(t, p.Of(0), 40, line{commands: 1, work: time.Millisecond}); waited > 0 {
					t.Errorf("a bystander waited %v", waited)
				}
				working.Wait()
				fair := span/restPerWork/time.Duration(costly) + mostCredit
				for i := range steps {
					if got := time.Duration(steps[i].Load()) * step; got < fair*9/10 || got > fair*11/10 {
						t.Fatalf("an account got %v, and its share is %v", got, fair)
					}
				}
			})
		})
	}
}

func TestOnlyCostlyAccountsGoInSingleFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(20)
		allAtOnce := func() time.Duration {
			began := time.Now()
			var playing sync.WaitGroup
			for id := range int64(10) {
				playing.Go(func() { play(t, p.Of(id), 1, line{commands: 1, work: time.Millisecond}) })
			}
			playing.Wait()
			return time.Since(began)
		}
		for id := range int64(4) {
			p.Of(id).Open().Charge(costlyLine)
		}
		if took := allAtOnce(); took != 4*time.Millisecond {
			t.Errorf("with four costly accounts, the lines took %v", took)
		}
		time.Sleep(costlyFor)
		if took := allAtOnce(); took != time.Millisecond {
			t.Errorf("later, the lines took %v", took)
		}
	})
}

func TestWaitingIsNotWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := New(20).Of(1).Open()
		m.Start()
		resume := m.Pause()
		time.Sleep(time.Hour)
		resume()
		time.Sleep(mostCredit + 10*time.Millisecond)
		if rest := m.Stop(); rest != 10*time.Millisecond*restPerWork {
			t.Errorf("the rest is %v", rest)
		}
	})
}

func TestADebtOutlastsItsSessionAndIsThenForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(20)
		idle := p.Of(1).Open()
		m := p.Of(2).Open()
		m.Charge(mostCredit + time.Minute)
		m.Close()
		began := time.Now()
		time.Sleep(2 * forgetAfter)
		if err := p.Of(2).AwaitJoin(t.Context()); err != nil || time.Since(began) != restPerWork*time.Minute {
			t.Errorf("joined again after %v: %v", time.Since(began), err)
		}
		time.Sleep(2 * forgetAfter)
		if again := p.Of(1).Open(); again.ledger != idle.ledger || len(p.ledgers) != 1 {
			t.Errorf("%d accounts are held, and the open one is kept: %v", len(p.ledgers), again.ledger == idle.ledger)
		}
	})
}

func TestNewSessionsKeepToTheRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		account := New(20).Of(1)
		began := time.Now()
		for range 100 {
			if err := account.AwaitJoin(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		if took := time.Since(began).Round(time.Millisecond); took != 3*time.Second {
			t.Errorf("100 sessions took %v", took)
		}
	})
}

func TestALineThatGivesUpLeavesTheTurnFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		account := New(20).Of(1)
		first := account.Open()
		_, _ = first.BeginLine(t.Context())
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := account.Open().BeginLine(ctx); err == nil {
			t.Error("two lines of one account began at once")
		}
		first.EndLine()
		play(t, account, 1, line{commands: 1})
	})
}
