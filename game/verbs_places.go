package game

import "clew/parser"

func movingVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "go",
				Words: list(`go, walk, move, head, travel, proceed, step, continue, goto, climb, crawl, wander, stroll, march,
					venture, follow, visit, approach, going, keep going, carry on, make my way, sneak, hike, come`),
				Grammar: []string{
					"_ <direction> [<count>]", "_ <count> <direction>", "<direction> [<count>]", "<count> <direction>",
					"_ [back/over/on] to/toward/towards <thing:place>",
					"_ [back/over/on] [to/toward/towards/into/in/inside/for/through] <thing:place|fixture>",
					"_ up/down to/into <thing:place|fixture>", "<thing:place>", "_ <direction> <rest>",
					"_ <direction> to/into <rest>", "turn/veer/bear/face <direction>",
					"jump/leap/hop/dive/swim/wade/fly/slide/ride/sail/row/drive <direction>",
					"take/use <direction> exit/door/path/passage/corridor/road/stairs/way/turn",
					"take/use stairs/staircase/ladder/steps <direction>", "take <count> <direction>", "take step <direction>",
					"return/get/run/hurry [back] to <thing:place>", "take/bring/lead me [back] [to] <thing:place>",
					"find <thing:place>", "return <thing:place>", "exit/leave <direction>", "enter <direction>",
				},
			},
			help:     "Walk one way, several steps, or to a place that you know. `left`, `right` and `forward` go by the way you last walked.",
			examples: []string{"go north", "3n", "go to the smithy", "go to level 1", "go home"},
			rule:     (*turn).goSomewhere,
		},
		{
			Verb: parser.Verb{
				Name: "enter",
				Words: list(`enter, go in, go inside, get in, get into, get on, climb in, climb into, come in, step in, step inside,
					walk in, in, inside`),
				Short:   list("en, ent"),
				Grammar: []string{"_ [<thing:place|fixture>]", "cross/board/mount <thing:place|fixture>"},
			},
			reports:  "go",
			help:     "Go into a place, or through a gate or door.",
			examples: []string{"enter the coffee shop", "go in"},
			rule:     (*turn).enter,
		},
		{
			Verb: parser.Verb{
				Name: "leave",
				Words: list(`leave, exit, out, outside, go out, go outside, get out, get off, climb out, come out, step out,
					step outside, walk out, head out, disembark, dismount`),
				Grammar: []string{
					"_ [<rest>]", "_ [of] [this] here/room/place/shop/store/maze/level/building",
					"_ [of] <thing:place|fixture>",
				},
			},
			reports:  "go",
			help:     "Come out of a shop, or out of a level at its entrance.",
			examples: []string{"leave", "come out"},
			rule:     (*turn).leave,
		},
		{
			Verb: parser.Verb{
				Name: "back",
				Words: list(`back, go back, return, backtrack, turn back, turn around, turn round, step back, walk back, head back,
					move back, come back`),
				Short: list("b"),
				Phrases: list(`retrace [my] steps, go/head/walk back way i came, go back where i came from,
					go [back] to previous/last room, previous/last room`),
			},
			help:     "Undo your last step. Repeat it to retrace your trail.",
			examples: []string{"back"},
			rule:     (*turn).back,
		},
		{
			Verb: parser.Verb{
				Name:    "run",
				Words:   list("run, sprint, dash, jog, rush, hurry"),
				Grammar: []string{"_ <direction>"},
			},
			help:     "Follow a corridor round its bends, to the next junction or thing of interest.",
			examples: []string{"run north"},
			rule:     (*turn).run,
		},
		{
			Verb: parser.Verb{
				Name:    "explore",
				Words:   list("explore, roam, autoexplore, wander around, walk around"),
				Grammar: []string{"_ [<rest>]"},
			},
			help:     "Walk to the nearest room that you have not seen, and on to the next junction or thing of interest.",
			examples: []string{"explore"},
			rule:     (*turn).explore,
		},
	}
}

func seeingVerbs() []verb {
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
					"examine/search/inspect/check/view/x [around] [this] room/here/area/place/surroundings/around",
					"examine/inspect/check/x <direction>", "what is/lies <direction>",
				},
				Phrases: list(`where am i, where are we, where i am, whereami, where, where is this, what is here,
					what is this place/room, what is in here, what is in [this] room, what is around [me/here],
					what do/can i see [here], is there anything here, room, look/examine/search/x [at] all/everything`),
			},
			help:     "Describe where you are, or what lies one way. It costs no turn.",
			examples: []string{"look", "look north"},
			rule:     (*turn).look,
		},
		{
			Verb: parser.Verb{
				Name: "examine",
				Words: list(`examine, x, look at, look, look in, look inside, look into, look under, look behind, look on,
					look through, look over, inspect, read, search, check, check out, view, study, describe, observe,
					investigate, watch, see, show, show me, peek in, peer at, glance at, identify, consider, take a look at,
					have a look at, about, what is, what are, who is, what is in, what is inside, what is on, look for,
					find, where is, consult`),
				Short: list("ex, exa, rea"),
				Grammar: []string{
					"_ <thing:here|held|ware|monster|fixture|player|self>",
					"<thing:here|held|ware|monster|fixture|player|self>",
					"what does/do <thing:here|held|ware|monster|fixture> do/say",
					"talk/speak/chat to/with <thing:fixture>", "ask/consult <thing:fixture> about <rest>", "where is/are <thing:place>",
					"can/could i beat/defeat <thing:monster>", "how strong/tough/dangerous is <thing:monster>",
					"is/are there <thing:here|ware|monster|fixture|place> [down/in/around] [here/nearby]",
					"what do/can/should i do with <thing:here|held|ware|monster|fixture>",
				},
			},
			help:     "Look closely at a thing, a monster or the scenery.",
			examples: []string{"examine the stick", "x fountain", "x me"},
			rule:     (*turn).examine,
		},
		{
			Verb: parser.Verb{
				Name:  "exits",
				Words: list(`exits, directions, ways, dirs, show exits, show me exits, list exits, check exits, obvious exits`),
				Phrases: list(`where can/could i/we go [from] [here], where i can go,
					which/what way/ways/direction/directions can i go, what/where are exits, what exits are there,
					which way, where to, look [at/for] exits`),
				Grammar: []string{"_ [<rest>]"},
			},
			help:     "List the ways out.",
			examples: []string{"exits", "where can I go"},
			rule:     (*turn).exits,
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
			rule:     (*turn).showMap,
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
			rule:     (*turn).status,
		},
		{
			Verb: parser.Verb{
				Name:    "scores",
				Words:   list(`scores, scoreboard, scoreboards, leaderboard, highscores, high scores, high score, rankings, top`),
				Grammar: []string{"_ [<rest>]"},
				Phrases: list("who is winning, show/check/view/see [me] scores/scoreboard/leaderboard"),
			},
			help:     "Show who has won, who is deepest, and the best runs of the daily maze.",
			examples: []string{"scores"},
			rule:     (*turn).scores,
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
					where is exit/goal/end, where is way out/down, where is/are key/stairs, what should i buy/get`),
			},
			help:     "Say what to do next, and which way it lies.",
			examples: []string{"hint", "what do I do"},
			rule:     (*turn).hint,
		},
	}
}
