package host

import "clew/game"

// Kick ends this seat alone, with a Last view that holds the message.
func (s *Seat) Kick(message string) {
	s.host.do(func(dm *game.DungeonMaster) { dm.KickSeat(s.id, message) })
}

// SetAdmin gives the seat an admin's verbs, or takes them away.
func (s *Seat) SetAdmin(admin bool) {
	s.host.do(func(dm *game.DungeonMaster) { dm.SetAdmin(s.id, admin) })
}

// TellAdmins gives an event to each admin who is connected.
func (h *Host) TellAdmins(event, text string) {
	h.do(func(dm *game.DungeonMaster) { dm.TellAdmins(event, text) })
}

// Settle returns when the orders given so far have been carried out, and their batch is over.
func (h *Host) Settle() { h.await(input{kind: settleInput}) }

func (h *Host) await(in input) {
	in.done = make(chan struct{})
	h.send(in)
	select {
	case <-in.done:
	case <-h.stopped:
	}
}

// endAwaiting lets each await in a batch return, whatever became of it.
func endAwaiting(batch []input) {
	for _, in := range batch {
		if in.done != nil {
			close(in.done)
		}
	}
}
