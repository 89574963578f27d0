package verbs

import (
	"clew/game/internal/event"
	"clew/parser"
)

// puzzleVerbs gives what these do outside a logic maze. Inside one, puzzleAction is asked first.
func puzzleVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{Name: "puzzles", Words: list("puzzles, chambers"), Phrases: list("list/show [me] puzzles/chambers, logic maze/mazes/puzzles")},
			help: "List the logic mazes that you know of, such as the daily puzzle and the Deep. Each is seen whole, and is hard because of " +
				"a rule. Par is the fewest moves that solve one, and `undo` is free. `mouse`, or a second `hint`, marks it as assisted.",
			examples: []string{"puzzles"},
			action:   always(report(event.Chambers)),
		},
		{
			Verb: parser.Verb{
				Name:    "medals",
				Words:   list("medals, medal, bests, achievements"),
				Phrases: list("list/show/check/view/see [me] medals/bests/achievements, best runs, personal best/bests"),
			},
			help: "List your best moves and your medals in each level. A run goes from the entrance to the goal in one stay, and can " +
				"beat the mouse, take a perfect route, or pass living monsters with no blow struck. Enter a level again for another " +
				"try. Medals and bests outlast `restart`.",
			examples: []string{"medals"},
			action:   always(report(event.MedalsListed{})),
		},
		{
			Verb: parser.Verb{
				Name:    "undo",
				Words:   list("undo, rewind"),
				Grammar: []string{"_ [<count>]", "_ <rest>"},
				Phrases: list("take it/that back, take back [last] move"),
			},
			help:     "In a logic maze, take back a move, or several. It is free, and `redo` makes one again.",
			examples: []string{"undo", "undo 3"},
			action:   always(refuse(event.OnlyPuzzlesUndo)),
		},
		{
			Verb: parser.Verb{
				Name:    "reset",
				Words:   list("reset"),
				Grammar: []string{"_ [this] [puzzle/maze/board/level/it]"},
				Phrases: list("undo all/everything, restart [this] puzzle/board"),
				Risky:   true,
			},
			help:     "In a logic maze, go back to the start. It is free.",
			examples: []string{"reset"},
			action:   always(refuse(event.OnlyPuzzlesReset)),
		},
		{
			Verb:     parser.Verb{Name: "share", Words: list("share, streak"), Grammar: []string{"_ [<rest>]"}},
			help:     "Give your result in today's puzzle, as a line to paste to friends. It gives nothing away.",
			examples: []string{"share"},
			action:   (*Line).share,
		},
		{
			Verb: parser.Verb{
				Name:    "yesterday",
				Words:   list("yesterday, yesterdays"),
				Grammar: []string{"_ [<rest>]", "show/check/view/see [me] _ [<rest>]", "what was/is _ [<rest>]"},
				Phrases: list(`scores/score/scoreboard/leaderboard/rankings/answer/solution [for/from/of/to] yesterday/yesterdays [puzzle],
					high scores [for/from/of] yesterday, show/check/view/see [me] scores/answer/solution [for/from/of] yesterday`),
			},
			reports:  "scores",
			help:     "Show yesterday's boards, and the answer to its puzzle.",
			examples: []string{"yesterday", "scores yesterday"},
			action:   (*Line).yesterday,
		},
	}
}
