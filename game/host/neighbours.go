package host

import (
	"time"

	"clew/game"
)

// neighboursDelay gathers the steps of a moment, so that a drawn map is told of them together.
const neighboursDelay = 400 * time.Millisecond

// planNeighbours has the maps brought up to date soon, if anyone has moved. A quiet server sets no timer.
func (l *loop) planNeighbours() {
	if l.dm == nil || !l.dm.IsStirred() || time.Now().Before(l.neighboursDue) {
		return
	}
	l.neighboursDue = time.Now().Add(neighboursDelay)
	time.AfterFunc(neighboursDelay, func() { l.host.do((*game.DungeonMaster).ShowNeighbours) })
}
