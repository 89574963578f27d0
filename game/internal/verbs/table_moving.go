package verbs

import (
	"clew/game/internal/rules"
	"clew/parser"
)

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
			action:   (*Line).goSomewhere,
		},
		{
			Verb: parser.Verb{
				Name: "enter",
				Words: list(`enter, go in, go inside, get in, get into, get on, climb in, climb into, come in, step in, step inside,
					walk in, in, inside`),
				Short:   list("en, ent"),
				Grammar: []string{"_ [<thing:place|fixture>]", "cross/board/mount <thing:place|fixture>", "play <thing:place>"},
			},
			reports:  "go",
			help:     "Go into a place, or through a gate or door.",
			examples: []string{"enter the coffee shop", "go in"},
			action:   (*Line).enter,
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
			action:   (*Line).leave,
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
			action:   always(rules.Back{}),
		},
		{
			Verb: parser.Verb{
				Name:    "run",
				Words:   list("run, sprint, dash, jog, rush, hurry"),
				Grammar: []string{"_ <direction>"},
			},
			help:     "Follow a corridor round its bends, to the next junction or thing of interest.",
			examples: []string{"run north"},
			action:   (*Line).run,
		},
		{
			Verb: parser.Verb{
				Name:    "explore",
				Words:   list("explore, roam, autoexplore, wander around, walk around"),
				Grammar: []string{"_ [<rest>]"},
			},
			help:     "Walk to the nearest room that you have not seen, and on to the next junction or thing of interest.",
			examples: []string{"explore"},
			action:   (*Line).explore,
		},
	}
}
