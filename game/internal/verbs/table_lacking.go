package verbs

import "clew/parser"

// lackingVerbs are what players try, and the rules have no action for. Each gets a true, short answer, unless a story awaits it.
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
		onThings("jump", "jump, leap, hop, fly, swim, dive, dig, teleport",
			"You can only walk here. `exits` lists the ways."),
		lacking("save", "save, load, restore, reload",
			"There is no need: every move is saved as you make it."),
		lacking("brief", "brief, superbrief, verbose",
			"`set brief on` leaves out the description of a room seen before, and `set brief off` puts it back."),
		lacking("heal", "heal, cure, bandage",
			"`go home` heals you, and so can a booster. `i` shows what yours do."),
		lacking("clear", "clear, cls",
			"In a terminal, Ctrl-L clears the screen."),
		onThings("xyzzy", "xyzzy, plugh, plover, abracadabra, cast, pray, open sesame",
			"Nothing happens. There is no magic word for a maze, but there is a `mouse`."),
		sensing(),
		onThings("push", `push, pull, press, turn, twist, rub, shake, knock, tie, untie, burn, fill, pour, empty, turn off,
			switch off, extinguish, wind, wind up, ring, rattle, tap, spin, fix, mend, repair, plug, fit, attach, fasten, stretch, make,
			poke, prod, nudge, shove, tug, yank, squeeze, pump, jiggle, flick, scratch, wipe, wash, clean, polish, blow, stir,
			crank, bang on, jam, stuff, wedge, hang, wrap, cover, hold out, hold up, unfasten, loosen, tip`,
			"Nothing here works that way, though a riddle's things may. Doors and chests `open`, and what you carry you can `use`."),
		onThings("put", "put, place, insert, throw, hurl, fling, chuck, lob, combine, craft",
			"Things cannot be thrown, combined or put into one another. You can `drop`, `use` or `give` them."),
		onThings("sleep", `sleep, sit, stand, get up, lie, wake, nap, hide, sing, dance, wave, smile, laugh, cry, scream,
			think, kiss, hug, pet, pat, stroke, whistle, clap, bow, tickle, cuddle, comfort, soothe, praise, taunt, tease, salute, kneel, nod, hum`,
			"Nothing comes of it. `wait` lets a turn pass, and `emote` shows other players what you do."),
	}
}

func sensing() verb {
	row := onThings("listen", "listen, hear, smell, sniff, touch, feel, lick",
		"You notice nothing new. If there is something to hear, you will be told.")
	row.Grammar = append(row.Grammar, "hold/put/press/lift <thing:held> [up] to/against ear", "put/press ear to/against <thing:fixture>")
	return row
}

func lacking(name, words, answer string) verb {
	return verb{Verb: parser.Verb{Name: name, Words: list(words), Grammar: []string{"_ [<rest>]"}, Lacking: true}, answer: answer}
}

// onThings is lacking for a verb that a story may give a meaning to, and so must know the objects of.
func onThings(name, words, answer string) verb {
	const (
		things       = "fixture|held|monster"
		prepositions = "in/into/on/onto/at/to/with/over/across/around/round/through/using/for/from/off/beside/by/near/under"
	)
	row := lacking(name, words, answer)
	row.Grammar = append(row.Grammar,
		"_ [up/down] ["+prepositions+"] <thing:"+things+">",
		"_ <thing:"+things+"> "+prepositions+" <second:"+things+">",
		"_ [down] next to <thing:"+things+">",
		"_ <thing:held> <direction>",
	)
	return row
}
