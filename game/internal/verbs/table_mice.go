package verbs

import (
	"clew/game/internal/event"
	"clew/game/view"
	"clew/parser"
)

func miceVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name: "mouse",
				Words: list(`mouse, auto, automouse, auto-mouse, auto-mouse mode, mouse mode, auto mode, solve, autosolve,
					watch the mouse`),
				Grammar: []string{"_", "_ <text>"},
				Phrases: list(`solve [this] maze/level/it, watch mouse solve/run [this] [maze/level/it],
					show/call/run/start/use/release/summon/test [me] mouse, show [me] solution/way, run/test program,
					mouse solve [this] [maze/level/it], let/have/make/get/watch mouse [to] solve/run/do/try [this] [maze/level/it],
					let mouse find/show/lead [me] way/exit/stairs [out/down], let mouse go/loose, follow mouse`),
			},
			help:     "Watch the auto-mouse solve this level by the right-hand rule. It is free. Space pauses, Enter takes a step, + and - set the speed, and q leaves.",
			examples: []string{"mouse", "mouse step", "mouse list", "mouse tremaux", "mouse race stack queue", "mouse mine"},
			action:   (*Line).callMouse,
		},
		{
			Verb: parser.Verb{
				Name:    teachVerb,
				Words:   list("teach"),
				Grammar: []string{"_", "teach/train/program/reprogram/retrain/reteach mouse [<rest>]", "mouse teach"},
			},
			help: "Give your own mouse a Python program, as for Karel or Reeborg. `mouse mine` runs it, `league` ranks it, " +
				"`program` shows it, and `forget program` removes it.",
			examples: []string{"teach mouse"},
			listing:  view.ExampleProgram,
			action:   always(report(event.Requested{Request: view.Teach{}})),
		},
		{
			Verb: parser.Verb{
				Name:    "program",
				Words:   list("program"),
				Phrases: list("show/list/see/view/print/read [me] [mouse] program/code, mouse program/code/source"),
			},
			help:     "Show the program that you taught your mouse.",
			examples: []string{"program", "show my program"},
			action:   always(report(event.Requested{Request: view.Program{}})),
		},
		{
			Verb: parser.Verb{
				Name:    "forget",
				Words:   list("forget program"),
				Phrases: list("forget/unteach mouse [program], mouse forget [its] [program], make mouse forget [its] [program]"),
				Exact:   true,
			},
			help:     "Make your mouse forget its program, and leave the league.",
			examples: []string{"forget program"},
			action:   always(report(event.Requested{Request: view.Program{Forget: true}})),
		},
		{
			Verb: parser.Verb{
				Name:    "league",
				Words:   list("league, mouse league"),
				Grammar: []string{"_ [<rest>]"},
				Phrases: list("show/check/view/see [me] [mouse] league [table]"),
			},
			help: "Rank the taught mice, and those built in, by the hidden mazes that they solve and then by moves. " +
				"`teach mouse` enters yours. An SSH key ranks one name.",
			examples: []string{"league", "league all"},
			action:   (*Line).league,
		},
	}
}
