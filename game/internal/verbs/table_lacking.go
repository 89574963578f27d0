package verbs

import "clew/parser"

// lackingVerbs are what players try and this game has not. Each gets a true, short answer.
func lackingVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "diagonal",
				Grammar: []string{
					"<diagonal> [<count>]", "go/walk/move/head/run/travel/step/turn [<count>] <diagonal> [<count>]",
				},
				Lacking: true,
			},
			reports: "go",
			answer:  "There are no diagonals here: go `north`, `east`, `south` or `west`.",
		},
		{
			Verb:    parser.Verb{Name: "look-diagonal", Grammar: []string{"look <diagonal>"}, Lacking: true},
			reports: "look",
			answer:  "There are no diagonals here: `look north`, east, south or west.",
		},
		lacking("recall", "recall, hearth",
			"`go home` walks back to town from anywhere."),
		lacking("parry", "parry, block, defend, guard, duck",
			"Armour stops blows by itself, once you `equip` it. `flee` steps out of the way."),
		lacking("rob", "rob, mug, haggle, bargain, barter, beg, bribe",
			"Prices are fixed, and coins are earned below. `hint` says where to look."),
		lacking("jump", "jump, leap, hop, fly, swim, dive, dig, teleport",
			"You can only walk here. `exits` lists the ways."),
		lacking("save", "save, load, restore, reload",
			"There is no need: every move is saved as you make it."),
		lacking("brief", "brief, superbrief, verbose",
			"`set brief on` leaves out the description of a room seen before, and `set brief off` puts it back."),
		lacking("heal", "heal, cure, bandage",
			"`go home` heals you, and so can a booster. `i` shows what yours do."),
		lacking("clear", "clear, cls",
			"In a terminal, Ctrl-L clears the screen."),
		lacking("xyzzy", "xyzzy, plugh, plover, abracadabra, cast, pray, open sesame",
			"Nothing happens. There is no magic word for a maze, but there is a `mouse`."),
		lacking("talk", `talk, talk to, talk with, ask, greet, hello, hi, hey, hi there, hello there, good morning, speak to, speak with, chat
			with, chat to, thanks, thank you`,
			"The townsfolk only trade, though some will say a word if you `examine` them. `say hello` speaks to other players."),
		lacking("listen", "listen, hear, smell, sniff, touch, feel, lick",
			"You notice nothing new. If there is something to hear, you will be told."),
		lacking("push", `push, pull, press, turn, twist, rub, shake, knock, tie, untie, burn, fill, pour, empty, turn off,
			switch off, extinguish`,
			"Nothing here works that way. Doors and chests `open`, and what you carry you can `use`."),
		lacking("put", "put, place, insert, throw, hurl, combine, craft",
			"Things cannot be thrown, combined or put into one another. You can `drop`, `use` or `give` them."),
		lacking("sleep", `sleep, sit, stand, get up, lie, wake, nap, hide, sing, dance, wave, smile, laugh, cry, scream,
			think, kiss, hug, pet`,
			"Nothing comes of it. `wait` lets a turn pass, and `emote` shows other players what you do."),
	}
}

func lacking(name, words, answer string) verb {
	return verb{Verb: parser.Verb{Name: name, Words: list(words), Grammar: []string{"_ [<rest>]"}, Lacking: true}, answer: answer}
}
