package ssh

import (
	"fmt"

	"clew/cmd/internal/lobby/names"
)

// refusalReason is why someone was turned away, as the log and the metrics name it.
type refusalReason string

const (
	badName            refusalReason = "bad_name"
	banned             refusalReason = "banned"
	serverFull         refusalReason = "full"
	nameTaken          refusalReason = "name_taken"
	tooManyConnections refusalReason = "too_many_connections"
	tooManyGuesses     refusalReason = "too_many_guesses"
	tooManyNames       refusalReason = "too_many_names"
	unavailable        refusalReason = "unavailable"
	wrongPassword      refusalReason = "wrong_password"
)

// refusal is a reason for the log, with a sentence for the player.
type refusal struct {
	reason  refusalReason
	message string
}

func (r refusal) Error() string { return r.message }

const pickAnother = "If it is not yours, pick another name: it goes before the @ in ssh NAME@HOST."

func takenMessage(name string) string {
	return fmt.Sprintf("The name %s is taken.\n%s", name, pickAnother)
}

func unusableName(why error) refusal {
	return refusal{badName, fmt.Sprintf("That name cannot be used: %v.\nPick another name: it goes before the @ in ssh NAME@HOST.", why)}
}

func (c *connection) noteRefusal(name string, reason refusalReason) {
	c.server.metrics.countRefusal(reason)
	c.server.Log.Info("refused", "name", clip(name, names.MaxLength), "address", c.raw.RemoteAddr().String(), "reason", string(reason))
}
