package lobby

import "fmt"

// Reason is why someone was turned away, as the log and the metrics name it.
type Reason string

// The reasons.
const (
	BadName            Reason = "bad_name"
	Banned             Reason = "banned"
	ServerFull         Reason = "full"
	NameTaken          Reason = "name_taken"
	NotOnRoster        Reason = "not_on_roster"
	OldClient          Reason = "old_client"
	TooManyConnections Reason = "too_many_connections"
	TooManyGuesses     Reason = "too_many_guesses"
	TooManyNames       Reason = "too_many_names"
	TooMuchInput       Reason = "too_much_input"
	Unavailable        Reason = "unavailable"
	WeakKey            Reason = "weak_key"
	WrongPassword      Reason = "wrong_password"
)

var reasons = []Reason{
	BadName, Banned, ServerFull, NameTaken, NotOnRoster, OldClient,
	TooManyConnections, TooManyGuesses, TooManyNames, TooMuchInput, Unavailable, WeakKey, WrongPassword,
}

// Refusal is a reason for the log, with a sentence for the player. A door may add how to try again.
type Refusal struct {
	Reason  Reason
	Message string
}

func (r *Refusal) Error() string { return r.Message }

func refusal(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func unusableName(why error) *Refusal { return refusal(BadName, "That name cannot be used: %v.", why) }

func unavailable() *Refusal {
	return refusal(Unavailable, "The server cannot let you in just now: it is stopping, or cannot save. Try again soon.")
}
