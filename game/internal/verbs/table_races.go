package verbs

import (
	"strings"

	"clew/game/internal/rules"
	"clew/parser"
	"clew/world/logic"
)

func raceVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{Name: "race", Words: list("race, challenge"), Grammar: []string{"_ <text>", "open/new/host/create race <text>"}},
			help: "Open a race on a fresh course, or show how yours stands. Name a `maze` or a rule (" + strings.Join(logic.Names(), ", ") +
				"), a size (small, medium, large, or as 10x14), and perhaps a mouse to set the pace. With `referee` you do not race " +
				"yourself, and `end race` stops one early. `race ghost` is against the daily maze's best run. Nothing is won or lost, " +
				"and `leave race` puts you back where you stood.",
			examples: []string{"race", "race small mouse", "race ice large", "race 10x14 referee", "race ghost"},
			action:   (*Line).race,
		},
		{
			Verb:     parser.Verb{Name: "races", Words: list("races"), Phrases: list("list/show [me] races")},
			help:     "List the races that you can join.",
			examples: []string{"races"},
			action:   (*Line).listRaces,
		},
		{
			Verb:     parser.Verb{Name: "join", Words: list("join"), Grammar: []string{"_ <text>"}},
			help:     "Enter another player's race, from anywhere. Your own game goes on until it starts.",
			examples: []string{"join bob"},
			action:   (*Line).join,
		},
		{
			Verb:     parser.Verb{Name: "start", Words: list("start"), Phrases: list("start/begin [this] race, begin")},
			help:     "Begin the countdown of the race that you opened.",
			examples: []string{"start"},
			action:   always(rules.StartRace{}),
		},
		{
			Verb:     parser.Verb{Name: "rematch", Words: list("rematch"), Phrases: list("race/play again, another race, one more [race]")},
			help:     "Race the same people again, on a fresh course. It begins when all have agreed, or when the opener starts it.",
			examples: []string{"rematch"},
			action:   (*Line).rematch,
		},
		{
			Verb:     parser.Verb{Name: "leave-race", Words: list("leave race, quit race, exit race, abandon race, cancel race, stop racing")},
			reports:  "race",
			help:     "Leave your race, and go back to where you stood.",
			examples: []string{"leave race"},
			action:   always(rules.LeaveRace{}),
		},
		{
			Verb:     parser.Verb{Name: "end-race", Words: list("end race, stop race")},
			reports:  "race",
			help:     "End the race that you opened, and give its result as it stands.",
			examples: []string{"end race"},
			action:   always(rules.EndRace{}),
		},
	}
}
