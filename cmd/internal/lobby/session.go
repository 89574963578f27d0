package lobby

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"clew/cmd/internal/lobby/pace"
	"clew/game/host"
	"clew/game/view"
	"clew/store"
)

// Session is a caller who has been let in as one character. One goroutine at a time calls its methods.
// The text of their errors is for the player.
type Session struct {
	// Seat takes lines and gives views. Leave the session, and not the seat.
	Seat *host.Seat

	lobby   *Lobby
	caller  *Caller
	name    store.Name
	account store.Account
	key     Key
	// token is the zero value unless the session came with one.
	token store.Token
	site  string
	admin atomic.Bool
	began time.Time
	// passphrase is set if this session claimed the name without a key.
	passphrase string
	motd       []view.Block
	// ended belongs to the lobby's gate. The seat may not have shown its Last view yet.
	ended bool
}

var errEnded = errors.New("this session has been ended")

// Leave gives up the seat. The cause, for the log, is nil if the player left as they meant to.
func (s *Session) Leave(cause error) {
	l := s.lobby
	s.Seat.Leave()
	l.dropSession(s)
	l.dropPlayer(s.name)
	log := l.Log.With("name", s.account.Name, "address", s.caller.remote.String())
	if cause != nil {
		log = log.With("cause", cause)
	}
	log.Info("left", "seconds", int(time.Since(s.began).Seconds()))
}

// Name is the character's, as it was spelt when the session began.
func (s *Session) Name() string { return s.account.Name }

// Greeting follows the game's welcome.
func (s *Session) Greeting() []view.Block {
	return slices.Concat(s.motd, s.PassphraseNotice(), s.unregisteredNotice())
}

// Pace is the character's share of the server, which all its sessions draw on.
func (s *Session) Pace() pace.Account { return s.lobby.pacer.Of(s.account.ID) }

// exclusively does work that changes an account, unless the session has been ended.
func (s *Session) exclusively(work func() ([]view.Block, error)) ([]view.Block, error) {
	s.lobby.gate.Lock()
	defer s.lobby.gate.Unlock()
	if s.ended {
		return nil, errEnded
	}
	return work()
}

// end puts the session out. The lobby's gate must be held to write.
func (s *Session) end(message string) {
	s.ended = true
	s.Seat.Kick(message)
}

// endOthers ends every session of an account but this one.
func (s *Session) endOthers(account int64, message string) {
	for _, other := range s.lobby.sessionsOf(account) {
		if other != s {
			other.end(message)
		}
	}
}

// storeFailure logs a failure of the database, whose details are not for players.
func (s *Session) storeFailure(err error) error {
	s.lobby.Log.Error("cannot change an account", "by", s.account.Name, "error", err)
	return errors.New("the server could not save that, so nothing has changed; try again soon")
}

// paragraph makes a reply, with a word for each {} in format.
func paragraph(format string, words ...string) []view.Block {
	spans := make([]view.Span, len(words))
	for i, word := range words {
		spans[i].Text = word
	}
	return []view.Block{view.Format(format, spans...)}
}

// clip keeps the first characters of text.
func clip(text string, most int) string { return fmt.Sprintf("%.*s", most, text) }
