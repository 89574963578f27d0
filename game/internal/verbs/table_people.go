package verbs

import (
	"clew/game/internal/event"
	"clew/parser"
)

func peopleVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name:  "give",
				Words: list("give, hand, hand over, offer, pay, gift, donate"),
				Risky: true,
				Grammar: []string{
					"_ <amount> to <second:player>", "_ <things:held> to <second:player>", "_ <second:player> <amount>",
					"_ <second:player> <things:held>", "_ <things:held> <second:player>", "_ <amount> <second:player>",
					"_ <thing:held> to <second:fixture|monster>", "_ <second:fixture|monster> <thing:held>",
				},
			},
			help: "Hand things or coins to someone who is with you. Keys cannot be given, nor can what a riddle gave you. " +
				"A gift does not count on the boards, and `restart` does not give it back.",
			examples: []string{"give stick to bob", "give bob 2 coins"},
			action:   (*Line).give,
		},
		{
			Verb:     parser.Verb{Name: "say", Words: list(`say, ", speak`), Grammar: []string{"_ <text>"}, Risky: true},
			help:     "Speak to the players who are with you.",
			examples: []string{"say hello"},
			action:   speaks(event.Say),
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
			action:   speaks(event.Shout),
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
			action:   (*Line).tell,
		},
		{
			Verb:     parser.Verb{Name: "reply", Words: list("reply"), Grammar: []string{"_ <text>"}, Risky: true},
			help:     "Speak to the player who last told you something.",
			examples: []string{"reply on my way"},
			action:   (*Line).reply,
		},
		{
			Verb:     parser.Verb{Name: "emote", Words: list("emote, :, pose"), Grammar: []string{"_ <text>"}, Risky: true},
			help:     "Show the players who are with you what you do.",
			examples: []string{"emote waves"},
			action:   speaks(event.Emote),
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
			action:   (*Line).who,
		},
		{
			Verb:     parser.Verb{Name: "ignore", Words: list("ignore"), Grammar: []string{"_ <text>"}, Risky: true},
			help:     "Hear nothing from a player, and take nothing from them. By itself, list whom you ignore.",
			examples: []string{"ignore bob", "ignore"},
			action:   (*Line).ignore,
		},
		{
			Verb:     parser.Verb{Name: "unignore", Words: list("unignore"), Grammar: []string{"_ <text>"}},
			help:     "Hear a player again.",
			examples: []string{"unignore bob"},
			action:   (*Line).unignore,
		},
		{
			Verb:     parser.Verb{Name: "report", Words: list("report"), Grammar: []string{"_ <text>"}, Exact: true},
			help:     "Send the host what a player last said to you, and any note of theirs in this room.",
			examples: []string{"report bob"},
			action:   (*Line).reportPlayer,
		},
	}
}
