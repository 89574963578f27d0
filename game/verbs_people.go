package game

import "clew/parser"

func companyVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name:  "give",
				Words: list("give, hand, hand over, offer, pay, gift, donate"),
				Risky: true,
				Grammar: []string{
					"_ <amount> to <second:player>", "_ <things:held> to <second:player>", "_ <second:player> <amount>",
					"_ <second:player> <things:held>", "_ <things:held> <second:player>", "_ <amount> <second:player>",
				},
			},
			help:     "Hand things or coins to a player who is with you. Keys cannot be given.",
			examples: []string{"give stick to bob", "give bob 2 coins"},
			rule:     (*turn).give,
		},
		{
			Verb:     parser.Verb{Name: "say", Words: list(`say, ", speak`), Grammar: []string{"_ <text>"}, Risky: true},
			help:     "Speak to the players who are with you.",
			examples: []string{"say hello"},
			rule:     (*turn).speak,
		},
		{
			Verb: parser.Verb{
				Name:    "shout",
				Words:   list("shout, yell, holler, gossip, chat, ooc"),
				Grammar: []string{"_ <text>"},
				Risky:   true,
			},
			help:     "Speak to everyone.",
			examples: []string{"shout has anyone seen my key?"},
			rule:     (*turn).shout,
		},
		{
			Verb: parser.Verb{
				Name:    "tell",
				Words:   list("tell, whisper, whisper to, msg, message, pm, dm"),
				Grammar: []string{"_ <second:player> <text>"},
				Risky:   true,
			},
			help:     "Speak to one player, wherever they are.",
			examples: []string{"tell bob meet me in the Park"},
			rule:     (*turn).tell,
		},
		{
			Verb:     parser.Verb{Name: "emote", Words: list("emote, :, pose"), Grammar: []string{"_ <text>"}, Risky: true},
			help:     "Show the players who are with you what you do.",
			examples: []string{"emote waves"},
			rule:     (*turn).emote,
		},
		{
			Verb: parser.Verb{
				Name:  "who",
				Words: list("who, players, online, users"),
				Phrases: list(`who [else] is here/online/on/playing/there/around/connected, is anyone/anybody [else] here/online/there,
					list/show players, where is everyone`),
			},
			help:     "List the players who are connected.",
			examples: []string{"who"},
			rule:     (*turn).who,
		},
		{
			Verb:     parser.Verb{Name: "ignore", Words: list("ignore"), Grammar: []string{"_ <text>"}, Risky: true},
			help:     "Hear nothing from a player, and take nothing from them. By itself, list whom you ignore.",
			examples: []string{"ignore bob", "ignore"},
			rule:     (*turn).ignore,
		},
		{
			Verb:     parser.Verb{Name: "unignore", Words: list("unignore"), Grammar: []string{"_ <text>"}},
			help:     "Hear a player again.",
			examples: []string{"unignore bob"},
			rule:     (*turn).unignore,
		},
	}
}

func gameVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "mouse",
				Words: list(`mouse, auto, automouse, auto-mouse, auto-mouse mode, mouse mode, auto mode, solve, autosolve,
					watch the mouse`),
				Grammar: []string{"_", "_ <text>"},
				Phrases: list(`solve [this] maze/level/it, watch mouse solve/run [this] [maze/level/it],
					show/call/run/start/use/release/summon [me] mouse, show [me] solution/way,
					mouse solve [this] [maze/level/it]`),
			},
			help:     "Watch the auto-mouse solve this level by the right-hand rule. It is free. Space pauses, Enter takes a step, + and - set the speed, and q leaves.",
			examples: []string{"mouse", "mouse step", "mouse list", "mouse tremaux", "mouse race stack queue"},
			rule:     (*turn).callMouse,
		},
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
			rule:     (*turn).help,
		},
		{
			Verb: parser.Verb{
				Name:    "set",
				Words:   list("set, settings, options, config, preferences"),
				Grammar: []string{"_ <text>"},
			},
			help:     "Show or change how the game looks: colour, ascii, brief, screen-reader.",
			examples: []string{"set", "set brief on", "set colour off"},
			rule:     (*turn).set,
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
			rule:     (*turn).quit,
		},
		{
			Verb: parser.Verb{
				Name:  "restart",
				Words: list("restart, start over, start again, new game, restart game"),
				Risky: true,
			},
			help:     "Begin again with nothing. It asks first.",
			examples: []string{"restart"},
			rule:     (*turn).restart,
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
			rule:     (*turn).password,
		},
		{
			Verb:     parser.Verb{Name: "keys", Words: list("keys"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "List, add or remove the SSH keys that open your name on this server.",
			examples: []string{"keys list", "keys add ssh-ed25519 AAAA...", "keys remove 2"},
			rule:     (*turn).keys,
		},
	}
}

func adminVerbs() []verb {
	return []verb{
		{
			Verb:     parser.Verb{Name: "kick", Words: list("kick"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "End a player's connection.",
			examples: []string{"kick bob too loud"},
			rule:     (*turn).administer,
		},
		{
			Verb:     parser.Verb{Name: "ban", Words: list("ban"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Keep a name and its keys out.",
			examples: []string{"ban bob"},
			rule:     (*turn).administer,
		},
		{
			Verb:     parser.Verb{Name: "unban", Words: list("unban"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Let a banned name back in.",
			examples: []string{"unban bob"},
			rule:     (*turn).administer,
		},
		{
			Verb:     parser.Verb{Name: "mute", Words: list("mute"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Stop a player's speech.",
			examples: []string{"mute bob"},
			rule:     (*turn).administer,
		},
		{
			Verb:     parser.Verb{Name: "unmute", Words: list("unmute"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Let a muted player speak.",
			examples: []string{"unmute bob"},
			rule:     (*turn).administer,
		},
		{
			Verb:     parser.Verb{Name: "announce", Words: list("announce"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Tell everyone, in the server's voice.",
			examples: []string{"announce back in five minutes"},
			rule:     (*turn).administer,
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
			rule:     (*turn).administer,
		},
	}
}
