package lobby

import (
	"errors"
	"math"
	"math/rand/v2"

	"clew/game/view"
	"clew/store"
)

var errUnregistered = errors.New("your name is not saved, so log in again first")

// admitUnregistered lets in an admin whose new name could not be saved, since admins are needed most when the
// disk is full. The game saves nothing of a negative ID. For anyone else it gives the failure back.
func (s *Session) admitUnregistered(failure error) error {
	isTaken := errors.Is(failure, store.ErrNameTaken) || errors.Is(failure, store.ErrLookalike)
	if isTaken || !s.admin.Load() {
		return failure
	}
	s.lobby.Log.Error("cannot save an admin's new name", "name", s.name.Text, "error", failure)
	s.account = store.Account{ID: -1 - rand.Int64N(math.MaxInt64), Name: s.name.Text}
	return nil
}

func (s *Session) isUnregistered() bool { return s.account.ID < 0 }

func (s *Session) unregisteredNotice() []view.Block {
	if !s.isUnregistered() {
		return nil
	}
	return paragraph("Your name could not be saved, so you cannot play. You can still use `who`, `kick` and `announce`.")
}
