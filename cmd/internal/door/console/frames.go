package console

import (
	"slices"
	"time"

	"clew/cmd/internal/show/board"
	"clew/game/view"
	"clew/world/logic"
)

const (
	// A frame stays for frameTime, or for less where there are so many that they would outlast framesTime.
	frameTime  = 90 * time.Millisecond
	framesTime = 450 * time.Millisecond
	// maxFrames bounds what one line can cost. Of any more, only every so many are shown.
	maxFrames = 15
	// outcomeTime is added for the frame in which the player is caught, or wins.
	outcomeTime = 250 * time.Millisecond
)

// playFrames moves the kept board through a reply's frames. It stops as soon as a key is waiting, and leaves that key.
func (m *terminalMode) playFrames(b *view.Board) {
	m.bringBackBoard()
	shown := m.kept.at
	m.kept.sight = sightOf(b)
	for _, frame := range timeFrames(b, shown) {
		if len(m.term.Keys()) > 0 {
			return
		}
		m.kept.at = frame.at
		m.foot.changed = true
		m.refresh()
		if err := m.flush(); err != nil {
			return // the next write fails too, and ends the session
		}
		rest := m.meter.Stop()
		select {
		case <-time.After(max(frame.stay, rest)):
		case <-m.ctx.Done():
			return
		}
		m.meter.Start()
		m.measure()
	}
}

// timedFrame is a position, and how long it stays on the screen.
type timedFrame struct {
	at   logic.Position
	stay time.Duration
}

// timeFrames picks the frames to play after one that is shown. The last is left out unless it wins, since it stays anyway.
func timeFrames(b *view.Board, shown logic.Position) (frames []timedFrame) {
	changes := slices.Compact(slices.Concat([]logic.Position{shown}, b.Frames))[1:]
	passing := len(changes) - 1
	stride := max(1, (passing+maxFrames-1)/maxFrames)
	stay := min(frameTime, framesTime/time.Duration(max(1, passing/stride)))
	for i, at := range changes {
		// Either outcome ends a line's moves, and being caught is followed only by the way back.
		nearEnd := i >= passing-1
		switch {
		case nearEnd && isOutcome(b.Puzzle, at):
			frames = append(frames, timedFrame{at, outcomeTime})
		case i < passing && (i+1)%stride == 0:
			frames = append(frames, timedFrame{at, stay})
		}
	}
	return frames
}

func isOutcome(puzzle *logic.Puzzle, at logic.Position) bool {
	return puzzle.Solved(at) || board.IsCaught(puzzle.Board(at))
}
