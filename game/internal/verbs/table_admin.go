package verbs

import (
	"clew/game/view"
	"clew/parser"
)

func adminVerbs() []verb {
	return []verb{
		admin(view.Kick, "End a player's connection.", "kick bob too loud"),
		admin(view.Ban, "Keep a name and its keys out.", "ban bob"),
		admin(view.Unban, "Let a banned name back in.", "unban bob"),
		admin(view.Mute, "Stop a player's speech.", "mute bob"),
		admin(view.Unmute, "Let a muted player speak.", "unmute bob"),
		admin("announce", "Tell everyone, in the server's voice.", "announce back in five minutes"),
		admin(view.ResetPassword, "Give a player a new passphrase.", "reset-password bob"),
	}
}

// admin is a verb that must be typed exactly, so that no slip can put a player out.
func admin(name, help, example string) verb {
	return verb{
		Verb:     parser.Verb{Name: name, Words: []string{name}, Grammar: []string{"_ <text>"}, Exact: true},
		help:     help,
		examples: []string{example},
		action:   (*Line).administer,
	}
}
