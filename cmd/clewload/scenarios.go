package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
)

type scenario struct {
	name, about string
	run         func(*bench, context.Context) error
}

func scenarios() []scenario {
	return []scenario{
		{"spread", "saved moves a second, 200 players spread over eight levels", (*bench).measureSpread},
		{"gate", "saved moves a second, 200 players at the Park's gate", (*bench).measureGate},
		{"saver", "the limits of speed and memory: a server that saves each move, and has no game", (*bench).measureSaver},
		{"latency", "median reply and memory, 1,000 players at a move a second", (*bench).measureLatency},
		{"web", "CPU time, median reply and memory of the same players through SSH, HTTP and HTTPS", (*bench).measureDoors},
		{"crowd", "p99 and memory of 10,000 players, each moving every 2 s", (*bench).measureCrowd},
		{"start", "start to first prompt, with 10 and with 100,000 saved characters", (*bench).measureStart},
		{"mouse", "other players' replies while 200 watch the mouse", (*bench).measureMouse},
		{"costly", "a bystander's median reply while 20 players send the costliest input known", (*bench).measureCostly},
		{"tricks", "the same, beside a few players who all send one kind of it", (*bench).measureTricks},
		{"race", "the same, beside a race of 100 who each move 10 times a second", (*bench).measureRace},
		{"watched", "the same, beside a player with 200 watchers, and that player's own", (*bench).measureWatched},
		{"churn", "memory, goroutines and the WAL while players come and go", (*bench).measureChurn},
	}
}

func (b *bench) measureSpread(ctx context.Context) error {
	l, err := b.spreadLoad(ctx, "spread", b.scaled(200), 0)
	if err != nil {
		return err
	}
	return b.throughput(ctx, l, "spread out")
}

func (b *bench) measureGate(ctx context.Context) error {
	return b.throughput(ctx, b.gateLoad(), "at the gate")
}

func (b *bench) gateLoad() load { return b.gateLoadOf(b.scaled(200)) }

func (b *bench) gateLoadOf(players int) load {
	l := load{name: "gate", saves: b.newSaves("")}
	for i := range players {
		l.characters = append(l.characters, character{nameOf(i), [2]string{"n", "s"}})
	}
	return l
}

func (b *bench) throughput(ctx context.Context, l load, where string) error {
	floor, clew, err := b.compare(ctx, l)
	if err != nil {
		return err
	}
	least := 0.6 * floor.perSecond()
	b.row(fmt.Sprintf("saved moves a second, %d %s", len(l.characters), where),
		wholeNumber(floor.perSecond()), wholeNumber(clew.perSecond()), "at least "+wholeNumber(least),
		clew.dropped == 0 && clew.perSecond() >= least)
	b.note("%.2f of the floor, with %d dropped. The server's CPU time for a move is %d µs, and the floor's %d",
		clew.perSecond()/floor.perSecond(), clew.dropped, clew.timeEach().Microseconds(), floor.timeEach().Microseconds())
	return nil
}

func (b *bench) measureLatency(ctx context.Context) error {
	l, err := b.spreadLoad(ctx, "latency", b.scaled(1000), time.Second)
	if err != nil {
		return err
	}
	floor, clew, err := b.compare(ctx, l)
	synced, syncErr := b.syncedWrite()
	if err := errors.Join(err, syncErr); err != nil {
		return err
	}
	limit := 3*floor.quantile(0.5) + 2*synced
	b.row(fmt.Sprintf("median reply, %d at 1 a second", len(l.characters)),
		milliseconds(floor.quantile(0.5)), milliseconds(clew.quantile(0.5)), "at most "+milliseconds(limit),
		clew.dropped == 0 && clew.quantile(0.5) <= limit)
	b.note("3 times the floor's, plus two synced writes of %s", milliseconds(synced))
	b.memoryRow(fmt.Sprintf("memory for each player, at %d", len(l.characters)), floor, clew, 1.25)
	return nil
}

// memoryRow allows clew so many times the floor's.
func (b *bench) memoryRow(what string, floor, clew outcome, times float64) {
	most := times * floor.memoryEach
	b.row(what, kibibytes(floor.memoryEach), kibibytes(clew.memoryEach), "at most "+kibibytes(most), clew.memoryEach <= most)
	b.note("%.2f times the floor's", clew.memoryEach/floor.memoryEach)
}

func (b *bench) measureCrowd(ctx context.Context) error {
	l, err := b.spreadLoad(ctx, "crowd", b.scaled(10_000), 2*time.Second)
	if err != nil {
		return err
	}
	l.span = b.crowd
	floor, clew, err := b.compare(ctx, l)
	if err != nil {
		return err
	}
	what := fmt.Sprintf("%d moving every 2 s: ", len(l.characters))
	b.row(what+"dropped", fmt.Sprint(floor.dropped), fmt.Sprint(clew.dropped), "none", clew.dropped == 0)
	limit := max(50*time.Millisecond, floor.quantile(0.99)*3/2)
	b.row(what+"p99", milliseconds(floor.quantile(0.99)), milliseconds(clew.quantile(0.99)),
		"under "+milliseconds(limit), clew.quantile(0.99) < limit)
	b.note("the median is %s, the slowest %s, and %.2f%% take over the limit; the floor's are %s, %s and %.2f%%",
		milliseconds(clew.quantile(0.5)), milliseconds(clew.quantile(1)), clew.percentOver(limit),
		milliseconds(floor.quantile(0.5)), milliseconds(floor.quantile(1)), floor.percentOver(limit))
	b.memoryRow(what+"memory for each", floor, clew, 1.5)
	return nil
}

func (b *bench) measureStart(ctx context.Context) error {
	for _, characters := range []int{10, b.scaled(100_000)} {
		saved := b.newSaves("")
		if err := b.populate(ctx, saved, characters, []script{{lines: []string{"n", "n", "s"}}}); err != nil {
			return err
		}
		floor, floorErr := b.timeToPrompt(ctx, nil)
		clew, err := b.timeToPrompt(ctx, saved)
		if err := errors.Join(floorErr, err); err != nil {
			return err
		}
		b.row(fmt.Sprintf("start to first prompt, %d saved", characters),
			milliseconds(floor), milliseconds(clew), "at most "+milliseconds(4*floor), clew <= 4*floor)
	}
	return nil
}

func (b *bench) timeToPrompt(ctx context.Context, saves *saves) (time.Duration, error) {
	return median(15, func() (time.Duration, error) {
		s, err := b.start(ctx, saves, false)
		if err != nil {
			return 0, err
		}
		s.stop()
		return s.ready, nil
	})
}

// measureMouse measures the same players twice, first alone and then beside an audience for the mouse.
func (b *bench) measureMouse(ctx context.Context) error {
	moving := b.scaled(1000)
	watching := b.scaled(200)
	l, err := b.spreadLoad(ctx, "mouse", moving+watching, time.Second)
	if err != nil {
		return err
	}
	s, err := b.start(ctx, l.saves, b.profile != "")
	if err != nil {
		return err
	}
	defer s.stop()
	everyone, err := s.joinAll(ctx, l.characters)
	if err != nil {
		return err
	}
	defer everyone.close()
	players, audience := everyone[:moving], everyone[moving:]

	alone := players.drive(ctx, l.interval, b.span)
	leave := audience.watchTheMouse(b.span)
	beside, err := b.measure(ctx, s, l, players)
	frames, bytes := leave()
	backErr := players.goBack()
	if err := errors.Join(err, backErr); err != nil {
		return err
	}
	limit := 2 * alone.quantile(0.99)
	b.row(fmt.Sprintf("p99 of %d while %d watch the mouse", moving, watching), "", milliseconds(beside.quantile(0.99)),
		"at most "+milliseconds(limit), beside.dropped == 0 && beside.quantile(0.99) <= limit)
	b.note("twice their %s with nobody watching", milliseconds(alone.quantile(0.99)))
	const tenthOfAScreen = screenRows * screenCols / 10
	b.row("bytes in a frame, on average", "", fmt.Sprint(bytes/max(1, frames)),
		fmt.Sprintf("at most %d (screen/10)", tenthOfAScreen), frames > watching && bytes <= frames*tenthOfAScreen)
	return nil
}

// watchTheMouse has everyone call the mouse, and again when it has run. They begin within a second
// of one another. The function returned disconnects them, and says what they were sent.
func (players crowd) watchTheMouse(span time.Duration) (leave func() (frames, bytes int)) {
	var watching sync.WaitGroup
	for _, c := range players {
		c.setDeadline(span)
		c.reads, c.received = 0, 0
		watching.Go(func() {
			for {
				if err := c.ask("mouse"); err != nil {
					return
				}
			}
		})
		time.Sleep(time.Second / time.Duration(len(players)))
	}
	return func() (frames, bytes int) {
		players.close()
		watching.Wait()
		for _, c := range players {
			frames += c.reads
			bytes += c.received
		}
		return frames, bytes
	}
}
