package game

import "clew/game/view"

// CheckRequestsWith gives the DungeonMaster a way to ask whether an account's request would have anything to show: a view.Replay,
// or the view.Program of their own mouse. Seeing one can mark a player as assisted, and asking in vain should not.
// Without a check, every request is taken to succeed.
func (dm *DungeonMaster) CheckRequestsWith(canShow func(account int64, request view.Request) bool) {
	dm.canShow = canShow
}
