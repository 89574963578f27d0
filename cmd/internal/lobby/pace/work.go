package pace

import (
	"maps"
	"time"
)

// Each account earns credit for work, at several times what moving at the usual rate needs. It pays for
// any more by resting, for longer the more accounts are resting. So costly accounts split one fixed share
// of a core, however many they are, and an account that keeps within its credit never waits for them.
const (
	// timePerCredit is how long it takes to earn some credit, as a multiple of it: 5 ms a second.
	timePerCredit = 200
	mostCredit    = 50 * time.Millisecond
	// restPerWork makes that share a quarter. The loop is then free when most lines come.
	restPerWork = 4
	// leastDebt is the least that is worth a rest, since waking costs something too.
	leastDebt = time.Millisecond
	// After a line that takes costlyLine, an account's lines go in single file until costlyFor after its rest.
	costlyLine = 10 * time.Millisecond
	costlyFor  = time.Minute
)

// spend charges some work, and gives the time until which the account must rest.
func (p *Pacer) spend(l *ledger, work time.Duration, now time.Time) time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	// Nothing is earned while resting, or the share would grow with the number of accounts.
	if now.After(l.restEnds) {
		l.credit = min(mostCredit, l.credit+now.Sub(l.restEnds)/timePerCredit)
		l.restEnds = now
	}
	l.credit -= work
	debt := -l.credit
	if debt < leastDebt {
		return l.restEnds
	}
	maps.DeleteFunc(p.resting, func(other *ledger, _ struct{}) bool { return other.restEnds.Before(now) })
	p.resting[l] = struct{}{}
	l.restEnds = l.restEnds.Add(debt * restPerWork * time.Duration(len(p.resting)))
	l.credit = 0
	return l.restEnds
}
