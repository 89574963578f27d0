package host

// RereadNotes has the game read the notes on its walls afresh, after a change to them or to their authors' accounts.
func (h *Host) RereadNotes() { h.Settle() }
