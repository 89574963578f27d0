package lobby

import (
	"errors"
	"fmt"
)

// Reason is why someone was turned away, as the log and the metrics name it.
type Reason string

// The reasons.
const (
	BadLink            Reason = "bad_link"
	BadName            Reason = "bad_name"
	BadOrigin          Reason = "bad_origin"
	Banned             Reason = "banned"
	ServerFull         Reason = "full"
	LoggedOut          Reason = "logged_out"
	NameTaken          Reason = "name_taken"
	NotOnRoster        Reason = "not_on_roster"
	OldClient          Reason = "old_client"
	TooManyConnections Reason = "too_many_connections"
	TooManyGuesses     Reason = "too_many_guesses"
	TooManyNames       Reason = "too_many_names"
	TooManyRequests    Reason = "too_many_requests"
	TooMuchInput       Reason = "too_much_input"
	Unavailable        Reason = "unavailable"
	WeakKey            Reason = "weak_key"
	WrongPassword      Reason = "wrong_password"
)

var reasons = []Reason{
	BadLink, BadName, BadOrigin, Banned, ServerFull, LoggedOut, NameTaken, NotOnRoster, OldClient,
	TooManyConnections, TooManyGuesses, TooManyNames, TooManyRequests, TooMuchInput, Unavailable, WeakKey, WrongPassword,
}

// Refusal is a reason for the log, with a sentence for the player. A door may add how to try again.
type Refusal struct {
	Reason  Reason
	Message string
	// NeedsKey means that the name has no password, and opens to an SSH key.
	NeedsKey bool
}

func (r *Refusal) Error() string { return r.Message }

func refusal(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func isRefusal(err error) bool {
	_, is := errors.AsType[*Refusal](err)
	return is
}

// NotLoggedIn is for a browser with no token that opens a name.
func NotLoggedIn() *Refusal {
	return refusal(LoggedOut, "This browser is not logged in. Give your name to play.")
}

// AddressIsFull is for a caller whose address has all the connections that it may.
func (l *Lobby) AddressIsFull() *Refusal {
	return refusal(TooManyConnections, "There are already %d connections from your address, which is this server's limit.", l.Limits.PerAddress)
}

func badLink() *Refusal {
	return refusal(BadLink, `That link has been used, or is over 10 minutes old. Type "web" in the game for another.`)
}

func unusableName(why error) *Refusal { return refusal(BadName, "That name cannot be used: %v.", why) }

func unavailable() *Refusal {
	return refusal(Unavailable, "The server cannot let you in just now: it is stopping, or cannot save. Try again soon.")
}
