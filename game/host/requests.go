package host

import "clew/game/view"

// canShow is the DungeonMaster's check of a request. It runs on the loop, where it reads one row, and retraces a replay
// that the connection will load again. So it is asked only where the answer decides whether a player was assisted.
func (l *loop) canShow(account int64, request view.Request) bool {
	switch request := request.(type) {
	case view.Program:
		program, err := l.saves.Program(account)
		return err == nil && program.Source != ""
	case view.Replay:
		_, err := l.host.Replay(request)
		return err == nil
	}
	return true
}
