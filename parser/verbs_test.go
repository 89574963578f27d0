package parser_test

import (
	"strings"

	"clew/parser"
)

func list(words string) []string {
	items := strings.Split(words, ",")
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}

// verbs is a command table of the size and shape that a whole game has.
func verbs() []parser.Verb {
	return []parser.Verb{
		{
			Name: "go",
			Words: list(`go, walk, move, head, travel, proceed, step, continue, goto, climb, crawl, wander, stroll, march,
				venture, follow, visit, approach, going, keep going, carry on, make my way, sneak, hike, come`),
			Grammar: []string{
				"_ <direction> [<count>]", "_ <count> <direction>", "<direction> [<count>]", "<count> <direction>",
				"_ [back/over/on] [to/toward/towards/into/in/inside/for/through] <thing:place|fixture>",
				"_ up/down to/into <thing:place|fixture>", "<thing:place>",
				"_ <direction> <rest>", "_ <direction> to/into <rest>",
				"turn/veer/bear/face <direction>", "take/use <direction> exit/door/path/passage/corridor/road/stairs/way/turn",
				"take/use stairs/staircase/ladder/steps <direction>", "take <count> <direction>", "take step <direction>",
				"return/get/run/hurry [back] to <thing:place>", "take/bring/lead me [back] [to] <thing:place>",
				"find <thing:place>", "return <thing:place>", "exit/leave <direction>", "enter <direction>",
			},
		},
		{
			Name:    "enter",
			Words:   list("enter, go in, go inside, get in, get into, get on, climb in, climb into, come in, step in, step inside, walk in, in, inside"),
			Short:   list("en, ent"),
			Grammar: []string{"_ [<thing:place|fixture>]"},
		},
		{
			Name:    "leave",
			Words:   list("leave, exit, out, outside, go out, go outside, get out, get off, climb out, come out, step out, step outside, walk out, head out"),
			Grammar: []string{"_ [<rest>]", "_ [of] [this] here/room/place/shop/store/maze/level/building", "_ [of] <thing:place|fixture>"},
		},
		{
			Name:  "back",
			Words: list("back, go back, return, backtrack, turn back, turn around, turn round, step back, walk back, head back, move back, come back"),
			Short: list("b"),
			Phrases: list(`retrace [my] steps, go/head/walk back way i came, go back where i came from, go [back] to previous/last room,
				previous/last room`),
		},
		{Name: "run", Words: list("run, sprint, dash, jog, rush, hurry"), Grammar: []string{"_ <direction>"}},
		{Name: "explore", Words: list("explore, roam, autoexplore, wander around, walk around"), Grammar: []string{"_ [<rest>]"}},
		{
			Name:  "look",
			Words: list("look, scan, glance, peer, peek, gaze, survey, observe, see, describe, take a look, have a look"),
			Short: list("l, lo, sca"),
			Grammar: []string{
				"_ [around/round/about]", "_ [around/round/about] [at/in] [this] room/here/area/place/surroundings/location/floor/ground",
				"_ <direction>",
				"_ around/round/about me", "examine/search/inspect/check/view/x [around] [this] room/here/area/place/surroundings/around/floor/ground",
				"examine/inspect/check/x <direction>", "what is/lies <direction>",
			},
			Phrases: list(`where am i, where are we, where i am, whereami, where, where is this, what is here, what is this place/room,
				what is in here, what is in [this] room, what is around [me/here], what do/can i see [here], is there anything here, room,
				look/examine/search/x [at] all/everything`),
		},
		{
			Name: "examine",
			Words: list(`examine, x, look at, look, look in, look inside, look into, look under, look behind, look on, look through,
				look over, inspect, read, search, check, check out, view, study, describe, observe, investigate, watch, see, show, show me,
				peek in, peer at, glance at, identify, consider, take a look at, have a look at, about, what is, what are, who is,
				what is in, what is inside, what is on, look for, find, where is`),
			Short: list("ex, exa"),
			Grammar: []string{
				"_ <thing:here|held|ware|monster|fixture|player|self>", "<thing:here|held|ware|monster|fixture|player|self>",
				"what does/do <thing:here|held|ware|monster|fixture> do/say",
				"what do/can/should i do with <thing:here|held|ware|monster|fixture>",
			},
		},
		{
			Name:  "exits",
			Words: list("exits, directions, ways, dirs, show exits, show me exits, list exits, check exits, obvious exits"),
			Phrases: list(`where can/could i/we go [from] [here], where i can go, which/what way/ways/direction/directions can i go,
				what/where are exits, what exits are there, which way, where to, look [at/for] exits`),
			Grammar: []string{"_ [<rest>]"},
		},
		{
			Name: "map", Words: list("map, chart, minimap"), Short: list("m"), Grammar: []string{"_ [<rest>]"},
			Phrases: list(`show/display/view/see/open/check/read/draw/use/consult/examine/x [me] map, look [at] map, where have i been,
				is there map, do i have map`),
		},
		{
			Name: "status", Words: list("status, stats, score, health, hp, diagnose, condition, money, wealth, balance, whoami"),
			Short: list("st, stat, sc"), Grammar: []string{"_ [<rest>]"},
			Phrases: list(`how am i [doing], who am i, am i hurt/ok/injured/wounded, how much money/gold/health/cash [do] [i] [have] [left],
				how many coins [do] [i] [have], what is score/health/status/balance, count coins/money/gold, what level am i [on],
				show/check/view/see [me] status/stats/score/health/balance/money`),
		},
		{
			Name: "scores", Words: list("scores, scoreboard, scoreboards, leaderboard, highscores, high scores, high score, rankings, top"),
			Grammar: []string{"_ [<rest>]"}, Phrases: list("who is winning, show/check/view/see [me] scores/scoreboard/leaderboard"),
		},
		{
			Name: "hint", Words: list("hint, hints, clue, tip, tips, advice, stuck, goal, objective, quest"), Grammar: []string{"_ [<rest>]"},
			Phrases: list(`what do/should/shall/can i/we do [here], what to do, what, what next, what is next, i am stuck/lost/confused,
				what am i supposed/meant to do, where do/should i go, which way do/should i go, what is goal/point/objective/aim,
				i dont know what to do, i dont know where to go, give me hint/clue/tip, i need/want hint/clue/tip, how do/can i win,
				any hints/ideas/tips, get/show hint, give up, how do/can i get out [of] [here/maze],
				where is exit/goal/end, where is way out`),
		},
		{
			Name:  "take",
			Words: list("take, get, grab, pick up, pick, pickup, collect, gather, gather up, fetch, carry, snatch, lift, loot, steal, acquire, obtain, retrieve, scoop up, take out"),
			Short: list("t, ta, g, ge"),
			Grammar: []string{
				"_ <things:here>", "_ <things:here> from/off/in/inside/on/out [of] <second:fixture|monster>",
				"_ <things:here> <second:fixture>", "_ <things:here> [up] from/off floor/ground",
				"remove <things:here> from <second:fixture>", "give/get/hand/bring me <things:here>", "want/need <things:here>",
			},
		},
		{
			Name:  "drop",
			Words: list("drop, put down, set down, lay down, discard, dump, ditch, throw away, toss, toss away, get rid of, let go of, leave behind, abandon, junk"),
			Grammar: []string{
				"_ <things:held>", "drop/put/place/set/lay/leave/throw <things:held> [down] on/onto/to floor/ground",
				"leave/put/place <things:held> here/behind", "leave <things:held>",
			},
			Risky: true,
		},
		{
			Name: "inventory", Words: list("inventory, items, belongings, possessions, equipment, gear, backpack"), Short: list("i, inv, eq"),
			Grammar: []string{"_ [<rest>]", "do i have <rest>"},
			Phrases: list(`what do i have/own/carry [on] [me], what have i got, what i have, what am i carrying/holding/wearing/wielding,
				what is in inventory/bag/pack/backpack/pockets/pocket, what items do i have, bag, pockets, stuff,
				show/check/view/see/open/list/display/examine/x [me] inventory/inv/items/bag/backpack/pockets/stuff/things/equipment,
				take inventory/stock, look [at/in] inventory/backpack/pockets`),
		},
		{
			Name:    "use",
			Words:   list("use, drink, eat, quaff, light, sip, consume, swallow, taste, apply, activate, turn on, switch on, ignite, operate, utilize, utilise, scatter, sprinkle, unwind, unroll, recite, drink from"),
			Short:   list("dri, qua"),
			Grammar: []string{"_ <thing:held>", "_ <thing:held> on/with/at/in/against/to <second:fixture|monster|self|here|held>", "_ <thing:held> <second:fixture|monster|self>"},
		},
		{
			Name:    "equip",
			Words:   list("equip, wear, wield, hold, put on, don, ready, draw, brandish, unsheathe, arm, switch to, change to, swap to, strap on"),
			Short:   list("wea, wi, ho, equ"),
			Grammar: []string{"_ <things:held>", "arm/equip me/myself with <things:held>", "wear/wield/hold/equip <thing:held> on/in/as head/body/hand/hands/arm/weapon/armour/armor"},
		},
		{
			Name: "unequip", Words: list("unequip, remove, take off, unwield, unwear, doff, sheathe, put away, stow"), Short: list("rem"),
			Grammar: []string{"_ <things:held>"},
		},
		{Name: "lock", Words: list("lock, lock up, bolt"), Grammar: []string{"_ <thing:fixture>", "_ <thing:fixture> with/using <second:held>"}},
		{
			Name: "unlock", Words: list("unlock, unbolt, unlatch"), Short: list("unl"),
			Grammar: []string{"_ <thing:fixture>", "_ <thing:fixture> with/using <second:held>", "use <second:held> to unlock/open <thing:fixture>"},
		},
		{Name: "open", Words: list("open, open up, pry, pry open"), Short: list("o, op"), Grammar: []string{"_ <thing:fixture>", "_ <thing:fixture> with/using <second:held>"}},
		{Name: "close", Words: list("close, shut, slam"), Short: list("cl"), Grammar: []string{"_ <thing:fixture>"}},
		{
			Name: "attack",
			Words: list(`attack, kill, hit, fight, strike, stab, slay, slash, punch, smite, shoot, fire, bash, beat, beat up, whack, smash,
				murder, destroy, hurt, battle, cut, chop, backstab, assault, defeat, swing at, shoot at, fire at, fight back, charge, break`),
			Short: list("k, ki, at"),
			Grammar: []string{
				"_ <thing:monster>", "_ <thing:monster> with/using <second:held>", "_ <direction>", "_ <direction> with/using <second:held>",
				"_ <thing:monster> <direction>", "swing/shoot/fire/thrust <second:held> at <thing:monster>", "shoot/fire <second:held> <direction>",
				"use <second:held> to attack/kill/hit/fight/stab/shoot <thing:monster>", "kick <thing:monster>",
				"_ <thing:monster> <second:held>",
			},
		},
		{Name: "flee", Words: list("flee, escape, retreat, run away, run off, get away, run for it, run from"), Short: list("fl"), Grammar: []string{"_ [<direction>]", "_ <rest>"}},
		{Name: "wait", Words: list("wait, z, rest, pause, stay, stand still, do nothing, pass"), Grammar: []string{"_ [<rest>]"}},
		{
			Name: "list", Words: list("list, wares, browse, menu, prices, price list, stock, shop"), Short: list("li"),
			Grammar: []string{"_ [<rest>]"},
			Phrases: list(`what is for/on sale [here], what do you sell/have [for] [sale] [here], what have you got, what can i buy [here],
				what are you selling, what is on menu/offer, what is in stock, what is sold here, anything for sale,
				show me what you have/sell,
				show/see/view/check/read [me] wares/menu/prices/list/stock/goods, look [at] wares/menu/prices/list/goods`),
		},
		{
			Name: "buy", Words: list("buy, purchase, order, pay for"), Risky: true,
			Grammar: []string{
				"_ [me] <things:ware>", "_ <things:ware> from shop/shopkeeper/store/merchant/smith/barista/you/him/her",
				"want <things:ware>", "would like <things:ware>", "will have <things:ware>", "can/could/may i have <things:ware>",
			},
		},
		{
			Name: "sell", Words: list("sell, sell off, pawn, trade in"), Risky: true,
			Grammar: []string{"_ <things:held>", "_ <things:held> to shop/shopkeeper/store/merchant/smith/jeweler/jeweller/you/him/her"},
		},
		{
			Name: "value", Words: list("value, appraise, price, cost, evaluate, worth, price of, cost of, value of"),
			Grammar: []string{
				"_ <things:ware|held>", "how much [is/are/for] <things:ware|held> [worth]", "how much does/do/would <things:ware|held> cost",
				"what is/are <things:ware|held> worth", "what does/do <things:ware|held> cost", "what is price/cost/value of <things:ware|held>",
				"how much will/would you give/pay [me] for <things:held>", "what will/would you give/pay [me] for <things:held>",
				"how much can/will/would i get for <things:held>",
			},
		},
		{
			Name: "deposit", Words: list("deposit"), Short: list("dep"),
			Grammar: []string{"_ <amount> [in/into/at/to] [bank/account]", "_ <all> [in/into/at/to] [bank/account]", "bank <all>", "put <amount> in/into bank", "put <all> in/into bank"},
		},
		{Name: "withdraw", Words: list("withdraw"), Grammar: []string{"_ <amount> [from] [bank/account]", "_ <all> [from] [bank/account]"}},
		{
			Name: "give", Words: list("give, hand, hand over, offer, pay, gift, donate"), Risky: true,
			Grammar: []string{"_ <amount> to <second:player>", "_ <things:held> to <second:player>", "_ <second:player> <amount>", "_ <second:player> <things:held>", "_ <things:held> <second:player>", "_ <amount> <second:player>"},
		},
		{Name: "say", Words: list(`say, ", speak`), Grammar: []string{"_ <text>"}, Risky: true},
		{Name: "shout", Words: list("shout, yell, holler, gossip, chat, ooc"), Grammar: []string{"_ <text>"}, Risky: true},
		{Name: "tell", Words: list("tell, whisper, whisper to, msg, message, pm, dm"), Grammar: []string{"_ <second:player> <text>"}, Risky: true},
		{Name: "emote", Words: list("emote, :, pose"), Grammar: []string{"_ <text>"}, Risky: true},
		{
			Name: "who", Words: list("who, players, online, users"),
			Phrases: list("who [else] is here/online/on/playing/there/around/connected, is anyone/anybody [else] here/online/there, list/show players, where is everyone"),
		},
		{Name: "ignore", Words: list("ignore"), Grammar: []string{"_ <text>"}, Risky: true},
		{Name: "unignore", Words: list("unignore"), Grammar: []string{"_ <text>"}},
		{
			Name: "mouse", Words: list("mouse, auto, automouse, auto-mouse, auto-mouse mode, mouse mode, auto mode, solve, autosolve, watch the mouse"),
			Grammar: []string{"_", "_ <text>"},
			Phrases: list(`solve [this] maze/level/it, watch mouse solve/run [this] [maze/level/it], show/call/run/start/use/release/summon [me] mouse,
				show [me] solution/way, mouse solve [this] [maze/level/it]`),
		},
		{
			Name: "help", Words: list("help, ?, commands, instructions, manual, info, verbs, tutorial, help me, help with, help on, help me with"),
			Short:   list("h, he"),
			Grammar: []string{"_", "_ <text>", "how do/can/would i/you/we <text>", "how to <text>"},
			Phrases: list(`how do i/you play [this] [game], how to play, how does this/it [game] work, what can i type/say, what are commands/controls/rules,
				i need/want help, show/list [me] [all] commands/help, list of commands, what is this game, about, controls, rules`),
		},
		{Name: "set", Words: list("set, settings, options, config, preferences"), Grammar: []string{"_ <text>"}},
		{
			Name: "quit", Words: list("quit, bye, goodbye, logout, logoff, log out, log off, sign out, disconnect"), Short: list("q"), Risky: true,
			Phrases: list("quit/exit/leave/end/stop/close [this] game, stop/quit playing, good bye, i am done"),
		},
		{Name: "restart", Words: list("restart, start over, start again, new game, restart game"), Risky: true},
		{Name: "password", Words: list("password, passwd, passphrase"), Grammar: []string{"_ <text>"}, Exact: true},
		{Name: "keys", Words: list("keys"), Grammar: []string{"_ <text>"}, Exact: true},

		{Name: "kick", Words: list("kick"), Grammar: []string{"_ <text>"}, Exact: true},
		{Name: "ban", Words: list("ban"), Grammar: []string{"_ <text>"}, Exact: true},
		{Name: "unban", Words: list("unban"), Grammar: []string{"_ <text>"}, Exact: true},
		{Name: "mute", Words: list("mute"), Grammar: []string{"_ <text>"}, Exact: true},
		{Name: "unmute", Words: list("unmute"), Grammar: []string{"_ <text>"}, Exact: true},
		{Name: "announce", Words: list("announce"), Grammar: []string{"_ <text>"}, Exact: true},
		{Name: "reset-password", Words: list("reset-password"), Grammar: []string{"_ <text>"}, Exact: true},

		{Name: "diagonal", Grammar: []string{"<diagonal> [<count>]", "go/walk/move/head/run/travel/step/turn [<count>] <diagonal> [<count>]"}, Lacking: true},
		lacking("jump", "jump, leap, hop, fly, swim, dive, dig, teleport"),
		lacking("save", "save, load, restore, reload"),
		lacking("undo", "undo, rewind"),
		lacking("xyzzy", "xyzzy, plugh, plover, abracadabra, cast, pray, open sesame"),
		lacking("talk", "talk, ask, greet, hello, hi, hey, hi there, hello there, good morning, speak to, speak with, chat with, chat to, thanks, thank you"),
		lacking("listen", "listen, hear, smell, sniff, touch, feel, lick"),
		lacking("push", "push, pull, press, turn, twist, rub, shake, knock, tie, untie, burn, fill, pour, empty, turn off, switch off, extinguish"),
		lacking("put", "put, place, insert, throw, hurl, combine, craft"),
		lacking("sleep", "sleep, sit, stand, get up, lie, wake, nap, hide, sing, dance, wave, smile, laugh, cry, scream, think, kiss, hug, pet"),
	}
}

func lacking(name, words string) parser.Verb {
	return parser.Verb{Name: name, Words: list(words), Grammar: []string{"_ [<rest>]"}, Lacking: true}
}
