package online

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"clew/cmd/internal/lobby/pace"
)

// queue lets one job run at a time, so that the lab never takes more than one core from the game.
type queue struct {
	shares
	requests *pace.Limiters[netip.Addr]
	// credit counts each address's microseconds of work.
	credit *pace.Limiters[netip.Addr]
	// worker is full while a job runs.
	worker chan struct{}

	mu        sync.Mutex
	taken     int
	byAddress map[netip.Addr]int
}

func newQueue(s shares) *queue {
	return &queue{
		shares:    s,
		requests:  pace.NewLimiters[netip.Addr](s.requestsPerSecond, s.requestBurst),
		credit:    pace.NewLimiters[netip.Addr](rate.Limit(s.workPerSecond.Microseconds()), int(s.workBurst.Microseconds())),
		worker:    make(chan struct{}, 1),
		byAddress: map[netip.Addr]int{},
	}
}

// join takes a place, or refuses at once.
func (q *queue) join(address netip.Addr) (leave func(), err error) {
	allowed := q.requests.Take(address)
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case !allowed || q.byAddress[address] >= q.placesPerAddress:
		return nil, errTooOften
	case q.isInDebt(address):
		return nil, errShareUsed
	case q.taken >= q.places:
		return nil, errBusy
	}
	q.taken++
	q.byAddress[address]++
	return func() { q.leave(address) }, nil
}

func (q *queue) leave(address netip.Addr) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.taken--
	q.byAddress[address]--
	if q.byAddress[address] == 0 {
		delete(q.byAddress, address)
	}
}

func (q *queue) isInDebt(address netip.Addr) bool { return q.credit.Of(address).Tokens() < 0 }

// work waits for the worker, runs a job, and charges its time to an address.
func (q *queue) work(ctx context.Context, address netip.Addr, run func(context.Context) error) error {
	select {
	case q.worker <- struct{}{}:
		defer func() { <-q.worker }()
	case <-time.After(q.longestWait):
		return errBusy
	case <-ctx.Done():
		return errBusy
	}
	// The jobs that were ahead of this one may have used up what it had.
	if q.isInDebt(address) {
		return errShareUsed
	}
	ctx, cancel := context.WithTimeout(ctx, q.longestWork)
	defer cancel()
	began := time.Now()
	err := run(ctx)
	q.credit.Of(address).ReserveN(time.Now(), int(min(time.Since(began), q.workBurst).Microseconds()))
	if ctx.Err() != nil {
		return errTooSlow // a mouse that was stopped has the wrong counts
	}
	return err
}
