package verbs

import (
	"clew/game/view"
	"clew/parser"
)

func adminVerbs() []verb {
	return []verb{
		admin(view.Kick, "End a player's connection.", "kick bob too loud"),
		admin(view.Ban, "Keep out a name, its keys, and every other name of those keys.", "ban bob spam"),
		admin(view.Unban, "Let a banned name back in, and the other names of its keys.", "unban bob"),
		admin(view.Mute, "Stop a player's speech, and hide their comings and goings.", "mute bob"),
		admin(view.Unmute, "Let a muted player speak.", "unmute bob"),
		admin("announce", "Tell everyone, in the server's voice.", "announce back in five minutes"),
		admin(view.ResetPassword, "Give a player a new passphrase, and end their sessions. With `keys`, remove their keys too.",
			"reset-password bob", "reset-password bob keys"),
		admin(view.ListAccounts, "List the names, or those that hold some letters.", "accounts", "accounts bo"),
		admin(view.ListBans, "List the banned names, with the reasons.", "bans"),
		admin(view.Rename, "Give a character another name. Their game, keys and password stay.", "rename bob robert"),
		admin(view.Delete, "Remove a name and its game for good.", "delete bob"),
		admin(view.Erase, "Take a player's scores off every board, or off `wins`, `riches`, `maze`, `puzzle`, `deep` or `league`. "+
			"With `notes`, remove all that they have chalked. `erase note 2` removes one from this room.",
			"erase bob", "erase bob maze", "erase bob notes"),
	}
}

// admin is a verb that must be typed exactly, so that no slip can put a player out.
func admin(name, help string, examples ...string) verb {
	return verb{
		Verb:     parser.Verb{Name: name, Words: []string{name}, Grammar: []string{"_ <text>"}, Exact: true},
		help:     help,
		examples: examples,
		action:   (*Line).administer,
	}
}
