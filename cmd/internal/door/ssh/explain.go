package ssh

import "clew/cmd/internal/lobby"

const (
	whereTheNameGoes = "it goes before the @ in ssh NAME@HOST."
	ifNotYours       = "If it is not yours, pick another name: " + whereTheNameGoes
	wrongPassword    = "That password did not open the name.\n" + ifNotYours
)

// howToRetry follows the lobby's words for a refusal.
var howToRetry = map[lobby.Reason]string{
	lobby.BadName:     "\nPick another name: " + whereTheNameGoes,
	lobby.NameTaken:   "\n" + ifNotYours,
	lobby.NotOnRoster: "\nUse the name that you were given: " + whereTheNameGoes,
}

func explain(why *lobby.Refusal) string { return why.Message + howToRetry[why.Reason] }
