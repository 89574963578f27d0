package verbs

import "clew/parser"

func adminVerbs() []verb {
	return []verb{
		{
			Verb:     parser.Verb{Name: "kick", Words: list("kick"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "End a player's connection.",
			examples: []string{"kick bob too loud"},
			action:   (*Line).administer,
		},
		{
			Verb:     parser.Verb{Name: "ban", Words: list("ban"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Keep a name and its keys out.",
			examples: []string{"ban bob"},
			action:   (*Line).administer,
		},
		{
			Verb:     parser.Verb{Name: "unban", Words: list("unban"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Let a banned name back in.",
			examples: []string{"unban bob"},
			action:   (*Line).administer,
		},
		{
			Verb:     parser.Verb{Name: "mute", Words: list("mute"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Stop a player's speech.",
			examples: []string{"mute bob"},
			action:   (*Line).administer,
		},
		{
			Verb:     parser.Verb{Name: "unmute", Words: list("unmute"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Let a muted player speak.",
			examples: []string{"unmute bob"},
			action:   (*Line).administer,
		},
		{
			Verb:     parser.Verb{Name: "announce", Words: list("announce"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Tell everyone, in the server's voice.",
			examples: []string{"announce back in five minutes"},
			action:   (*Line).administer,
		},
		{
			Verb: parser.Verb{
				Name:    "reset-password",
				Words:   list("reset-password"),
				Grammar: []string{"_ <text>"},
				Exact:   true,
			},
			help:     "Give a player a new passphrase.",
			examples: []string{"reset-password bob"},
			action:   (*Line).administer,
		},
	}
}
