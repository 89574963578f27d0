package verbs

import (
	"strings"

	"clew/game/internal/rules"
	"clew/parser"
)

func movingVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "go",
				Words: list(`go, walk, move, head, travel, proceed, step, continue, goto, climb, crawl, wander, stroll, march,
					venture, follow, visit, approach, going, keep going, carry on, make my way, sneak, hike, come, take a walk, tiptoe,
					creep, skip, edge, amble, saunter, trudge, plod, shuffle, stride, trot, limp, stumble, scurry, scramble, clamber`),
				Grammar: []string{
					"_ <direction> [<count>]", "_ <count> <direction>", "<direction> [<count>]", "<count> <direction>",
					"_ [back/over/on] to/toward/towards <thing:place>",
					"_ [back/over/on] [to/toward/towards/into/in/inside/for/through] <thing:place|fixture>",
					"_ [back] up/down to/into <thing:place|fixture>", "<thing:place>", "_ <direction> <thing:fixture>",
					"jump/leap/dive/slide <direction> <thing:fixture>", "_ <direction> <rest>",
					"_ <direction> to/into <rest>", "turn/veer/bear/face <direction>",
					"jump/leap/hop/dive/swim/wade/fly/slide/ride/sail/row/drive/dance/twirl/slip/squeeze <direction>",
					"_ up/down/along steps/street/road/lane/path/passage/corridor to/toward/towards/into <thing:place>",
					"run/dash/push/slip/squeeze/sneak/go past <second:monster> <direction>",
					"lead/guide/escort/bring/take/walk <second:monster> [back] to <thing:place>", "lead/guide <second:monster> <direction>",
					"take/use <direction> exit/door/path/passage/corridor/road/stairs/way/turn",
					"take/use stairs/staircase/ladder/steps <direction>", "take <count> <direction>", "take step <direction>",
					"return/get/run/hurry [back] to <thing:place>", "take/bring/lead me [back] [to] <thing:place>",
					"find <thing:place>", "go see/visit <thing:place>", "return <thing:place>", "exit/leave <direction>", "enter <direction>",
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
					walk in, in, inside, go back in, go back inside, climb aboard, get aboard, go aboard, step aboard, hop in, jump in`),
				Short: list("en, ent"),
				Grammar: []string{
					"_ [<thing:place|fixture>]", "cross/board/mount <thing:place|fixture>", "play <thing:place>",
					"jump/leap/hop/dive/swim/wade/squeeze in/into/through <thing:place|fixture>",
				},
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
					step outside, walk out, head out, disembark, dismount, go back out, go back outside, back outside, head outside,
					head back outside, walk back out, walk back outside, walk outside, get back outside`),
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
				Phrases: list(`retrace [my] steps, go/head/walk/run back way i came, go back where i came from,
					go [back] to previous/last room, previous/last room`),
			},
			help:     "Undo your last step. Repeat it to retrace your trail. `go back to where I was` undoes a whole walk.",
			examples: []string{"back"},
			action:   always(rules.Back{}),
		},
		{
			Verb: parser.Verb{
				Name:    "run",
				Words:   list("run, sprint, dash, jog, rush, hurry"),
				Grammar: []string{"_ <direction>"},
				Repeats: true,
			},
			help:     "Follow a corridor round its bends, to the next junction or thing of interest. See also `keep going` and `follow the right wall`.",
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
		{
			Verb: parser.Verb{
				Name: "keep-going",
				Words: list(`keep going, continue, carry on, go on, keep on, keep on going, keep walking, keep moving, resume, move on,
					walk on, press on, continue walking, carry on walking, go further, go farther`),
				Grammar: []string{
					"_ [on/onward/onwards/along/journey] [this/that/same] [way]",
					"go/walk/head/continue/carry/keep [on/going/walking] down/up/along [this] street/road/passage/corridor",
					"follow [this] street/road/passage/corridor/tunnel/path",
				},
			},
			reports:  "go",
			help:     "Take up a `go to` that was cut short, or else run on the way that you last walked.",
			examples: []string{"keep going"},
			action:   (*Line).keepGoing,
		},
		{
			Verb: parser.Verb{
				Name: "go-back",
				Grammar: []string{
					"go/walk/head/get/run [back] [to] where i was/started/left/died/fell [before/earlier/off]",
					"return/back [to] where i was/started/left/died/fell [before/earlier/off]",
					"take/bring me [back] [to] where i was/started/left/died/fell [before/earlier/off]",
				},
			},
			reports:  "go",
			help:     "Undo your last whole walk. From the town, go back to where you left the maze.",
			examples: []string{"go back to where I was"},
			action:   (*Line).goBack,
		},
		{
			Verb:     parser.Verb{Name: "follow-wall", Words: wallWords()},
			reports:  "run",
			help:     "Keep one hand on the wall, as far as the next thing of interest.",
			examples: []string{"follow the right wall", "follow the left wall"},
			action:   (*Line).followWall,
		},
	}
}

// wallWords spells each way out in full, since only a verb's own words tell the action which hand was named.
func wallWords() []string {
	words := list("follow wall, follow walls, hug wall")
	forms := list(`follow # wall, follow # hand wall, follow wall on #, follow # hand rule, use # hand rule, hug # wall, keep #,
		keep to #, keep to # wall, keep # hand on wall, stick to # wall, walk along # wall, go along # wall`)
	for _, form := range forms {
		words = append(words, strings.Replace(form, "#", "right", 1), strings.Replace(form, "#", "left", 1))
	}
	return words
}
