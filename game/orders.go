package game

import (
	"slices"

	"clew/game/internal/narrate"
	"clew/game/view"
)

// These are what a server may do to a player. Each passes over one who has left.

// Kick ends every seat of a character, with a Last view that holds the message.
func (dm *DungeonMaster) Kick(id int64, message string) {
	for _, s := range dm.seatsOf(id) {
		dm.dismiss(s, narrate.Kick(message))
	}
}

// KickSeat ends one seat, with a Last view that holds the message.
func (dm *DungeonMaster) KickSeat(id SeatID, message string) {
	if s := dm.seats[id]; s != nil {
		dm.dismiss(s, narrate.Kick(message))
	}
}

// Mute stops or allows a character's speech, in every seat.
func (dm *DungeonMaster) Mute(id int64, muted bool) {
	for _, s := range dm.seatsOf(id) {
		s.Muted = muted
		dm.stir(s.player.Level)
		if muted {
			dm.game.Untie(s.player.Character)
		}
	}
	dm.serveNotices()
}

// SetAdmin gives a seat an admin's verbs, or takes them away.
func (dm *DungeonMaster) SetAdmin(id SeatID, admin bool) {
	s := dm.seats[id]
	if s == nil {
		return
	}
	s.Admin = admin
	if s.player.main == s {
		s.player.Admin = admin
	}
}

// TellAdmins gives news in the server's voice to each admin who is connected.
func (dm *DungeonMaster) TellAdmins(event, text string) {
	for _, c := range dm.game.Roster.All() {
		if c.Admin {
			notice := Notice(event, text)
			notice.Settings = view.Settings(c.Settings)
			dm.deliver(dm.mainSeat(c.ID), notice)
		}
	}
}

// seatsOf gives a copy, which stays whole while its seats leave.
func (dm *DungeonMaster) seatsOf(id int64) []*seat {
	if p := dm.players[id]; p != nil {
		return slices.Clone(p.seats)
	}
	return nil
}
