package verbs

import (
	"clew/game/internal/event"
	"clew/game/view"
	"clew/parser"
)

func sessionVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "help",
				Words: list(`help, ?, commands, instructions, manual, info, verbs, tutorial, help me, help with, help on,
					help me with`),
				Short:   list("h, he"),
				Grammar: []string{"_", "_ <text>", "how do/can/would i/you/we <text>", "how to <text>"},
				Phrases: list(`how do i/you play [this] [game], how to play, how does this/it [game] work, what can i type/say,
					what are commands/controls/rules, i need/want help, show/list [me] [all] commands/help,
					list of commands, what is this game, about, controls, rules`),
			},
			help:     "List the commands, or explain one.",
			examples: []string{"help", "help run"},
			action:   (*Line).help,
		},
		{
			Verb: parser.Verb{
				Name:    "set",
				Words:   list("set, settings, options, config, preferences"),
				Grammar: []string{"_ <text>"},
			},
			help:     "Show or change your choices: colour, ascii, brief, screen-reader, notes, followers, watchers.",
			examples: []string{"set", "set brief on", "set colour off"},
			action:   (*Line).set,
		},
		{
			Verb: parser.Verb{
				Name:    "quit",
				Words:   list("quit, bye, goodbye, logout, logoff, log out, log off, sign out, disconnect"),
				Short:   list("q"),
				Risky:   true,
				Phrases: list("quit/exit/leave/end/stop/close [this] game, stop/quit playing, good bye, i am done"),
			},
			help:     "Leave the game. Every move is saved already.",
			examples: []string{"quit"},
			action:   always(report(event.Quit{})),
		},
		{
			Verb: parser.Verb{
				Name:  "restart",
				Words: list("restart, start over, start again, new game, restart game"),
				Risky: true,
			},
			help:     "Begin again with nothing but your medals and your places on the boards. It asks first.",
			examples: []string{"restart"},
			action:   (*Line).restart,
		},
		{
			Verb: parser.Verb{
				Name:    "password",
				Words:   list("password, passwd, passphrase"),
				Grammar: []string{"_ <text>"},
				Exact:   true,
			},
			help:     "Choose a password for your name on this server.",
			examples: []string{"password"},
			action:   (*Line).password,
		},
		{
			Verb:     parser.Verb{Name: "keys", Words: list("keys"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "List, add or remove the SSH keys that open your name on this server.",
			examples: []string{"keys list", "keys add ssh-ed25519 AAAA...", "keys remove 2"},
			action:   (*Line).keys,
		},
		{
			Verb:     parser.Verb{Name: "web", Words: list("web"), Exact: true},
			help:     "Get a link that opens your game in a browser, or on your phone. It works once.",
			examples: []string{"web"},
			action:   always(report(event.Requested{Request: view.Web{}})),
		},
	}
}
