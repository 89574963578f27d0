package host

import "clew/game/view"

// canShow is the DungeonMaster's check of a request. It runs on the loop, and reads one row.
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
