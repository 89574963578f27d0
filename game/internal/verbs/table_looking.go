package verbs

import (
	"clew/game/internal/event"
	"clew/parser"
)

func lookingVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name:  "look",
				Words: list(`look, ls, scan, glance, peer, peek, gaze, survey, observe, see, describe, take a look, have a look`),
				Short: list("l, lo, sca"),
				Grammar: []string{
					"_ [around/round/about/out/outside]",
					"_ [around/round/about] [at/in] [this] room/here/area/place/surroundings/location",
					"_ <direction>", "_ around/round/about me",
					"examine/inspect/check/view/x [around] [this] room/here/area/place/surroundings/around",
					"examine/inspect/check/x <direction>", "what is/lies <direction>",
				},
				Phrases: list(`where am i, where are we, where i am, whereami, where, where is this, what is here,
					what is this place/room, what is in here, what is in [this] room, what is around [me/here],
					what do/can i see [here], is there anything here, is [there] anyone/anybody around/about, who works/lives here, room, look/examine/x [at] all/everything`),
			},
			help:     "Describe where you are, or what lies one way. It costs no turn.",
			examples: []string{"look", "look north"},
			action:   (*Line).look,
		},
		{
			Verb: parser.Verb{
				Name: "examine",
				Words: list(`examine, x, look at, look, look in, look inside, look into, look under, look behind, look on,
					look through, look over, inspect, read, search, check, check out, view, study, describe, observe,
					investigate, watch, see, show, show me, peek in, peer at, peer into, peer through, glance at, identify, consider, take a look at,
					have a look at, about, what is, what are, who is, what is in, what is inside, what is on, look for,
					find, where is, consult, admire, stare at, gaze at, gaze into, squint at, peek at, peek under, peek behind,
					peek inside, peer in, peer under, peer inside, contemplate, scrutinise, scrutinize, peruse, decipher`),
				Short: list("ex, exa, rea"),
				Grammar: []string{
					"_ <thing:here|held|ware|monster|fixture|self>",
					"<thing:here|held|ware|monster|fixture|player|self>",
					"what does/do <thing:here|held|ware|monster|fixture> do/say",
					"consult <thing:fixture> about <rest>", "where is/are <thing:place>",
					"can/could i beat/defeat <thing:monster>", "how strong/tough/dangerous is <thing:monster>",
					"is/are there <thing:here|ware|monster|fixture|place> [down/in/around] [here/nearby]",
					"what do/can/should i do with <thing:here|held|ware|monster|fixture>",
				},
			},
			help:     "Look closely at a thing, a monster or the scenery.",
			examples: []string{"examine the stick", "x fountain", "x me"},
			action:   (*Line).examine,
		},
		{
			Verb: parser.Verb{
				Name:  "search",
				Words: list("search, rummage"),
				Grammar: []string{
					"_ [around/round/about]",
					"_ [around/round/about/in/on] [this] room/here/area/place/surroundings/floor/ground/all/everything/everywhere",
					"search/look/check/hunt [around/room] for [hidden/secret/loose] secrets/clues/coins/treasure/things/something/anything",
					"search/look/check/hunt for hidden/secret door/doors/passage/passages",
					"search/look/check/peek/reach/feel beneath/underneath/below <thing:fixture>",
					"search/check/peek/reach/feel/dig under <thing:fixture>", "what is under/beneath/underneath <thing:fixture>",
					"rock/raise/prise/prize/tilt/flip/shift/wobble/wiggle/overturn [up/over] <thing:fixture> [up/over]",
					"lift/pry/tip/turn/dig up/over <thing:fixture>", "lift/pry/tip/turn/dig <thing:fixture> up/over",
				},
			},
			reports:  "look",
			help:     "Look for anything hidden in this room.",
			examples: []string{"search"},
			action:   (*Line).search,
		},
		{
			Verb: parser.Verb{
				Name:  "exits",
				Words: list(`exits, directions, ways, dirs, show exits, show me exits, list exits, check exits, obvious exits`),
				Phrases: list(`where can/could i/we go [from] [here], where i can go,
					which/what way/ways/direction/directions can i go, what/where are exits, what exits are there,
					which way, way, where to, look [around] [at/for] exits`),
				Grammar: []string{"_ [<rest>]"},
			},
			help:     "List the ways out.",
			examples: []string{"exits", "where can I go"},
			action:   always(report(event.Exits)),
		},
		{
			Verb: parser.Verb{
				Name:    "map",
				Words:   list("map, chart, minimap, legend"),
				Short:   list("m"),
				Grammar: []string{"_ [<rest>]"},
				Phrases: list(`show/display/view/see/open/check/read/study/draw/use/consult/examine/x [me] map, look [at] map,
					where have i been, is there map, do i have map`),
			},
			help:     "Draw what you have seen of this level.",
			examples: []string{"map"},
			action:   always(report(event.Map)),
		},
		{
			Verb: parser.Verb{
				Name:    "status",
				Words:   list("status, stats, score, health, hp, diagnose, condition, money, wealth, balance, whoami"),
				Short:   list("st, stat, sc"),
				Grammar: []string{"_ [<rest>]"},
				Phrases: list(`how am i [doing], who am i, am i hurt/ok/injured/wounded,
					how much money/gold/health/cash [do] [i] [have] [left], how many coins [do] [i] [have],
					what is score/health/status/balance, count coins/money/gold, what level am i [on],
					show/check/view/see [me] status/stats/score/health/balance/money`),
			},
			help:     "Show your health, coins, gear and moves.",
			examples: []string{"status"},
			action:   always(report(event.Status)),
		},
		{
			Verb: parser.Verb{
				Name:    "scores",
				Words:   list(`scores, scoreboard, scoreboards, leaderboard, highscores, high scores, high score, rankings, top`),
				Grammar: []string{"_ [<rest>]"},
				Phrases: list("who is winning, show/check/view/see [me] scores/scoreboard/leaderboard"),
			},
			help: "Show who has won, who is deepest, and the best runs of the daily maze, the daily puzzle and the Deep. " +
				"Gifts do not count. An SSH key ranks one name, and a daily result counts only if no other name of its key had been in there.",
			examples: []string{"scores"},
			action:   (*Line).scores,
		},
		{
			Verb: parser.Verb{
				Name:    "hint",
				Words:   list("hint, hints, clue, tip, tips, advice, stuck, goal, objective, quest"),
				Grammar: []string{"_ [<rest>]"},
				Phrases: list(`what do/should/shall/can i/we do [here], what to do, what, what next, what is next,
					i am stuck/lost/confused, what am i supposed/meant to do, where do/should i go,
					which way do/should i go, what is goal/point/objective/aim, i dont know what to do,
					i dont know where to go, give me hint/clue/tip, i need/want hint/clue/tip, how do/can i win,
					any hints/ideas/tips, get/show hint, give up, how do/can i get out [of] [here/maze],
					where is exit/goal/end, where is way out/down, where is/are key/stairs,
					which way [is/are] [to] stairs/key/down, how do/can i get down/deeper, how do/can i find/reach stairs/key, what should i buy/get`),
			},
			help:     "Say what to do next. For a riddle it nudges, then explains, and then gives the command. `hint stairs` points the way by keys and swords.",
			examples: []string{"hint", "what do I do"},
			action:   (*Line).hint,
		},
	}
}
