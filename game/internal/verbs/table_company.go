package verbs

import (
	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/parser"
)

// companyVerbs are the things to do together, apart from speaking and racing.
func companyVerbs() []verb {
	bothTies := []event.Tie{event.Following, event.Watching}
	return []verb{
		{
			Verb: parser.Verb{
				Name:    "chalk",
				Words:   list("chalk, scribble"),
				Grammar: []string{"_ <text>", "leave/write/chalk note/message <text>", "write on wall <text>"},
				Risky:   true,
			},
			help: "Leave a note on the wall for other players. `read chalk` reads those in the room, `rub out` removes yours, " +
				"and `set notes off` hides them all.",
			examples: []string{"chalk the boar hates hedges"},
			action:   (*Line).chalk,
		},
		{
			Verb: parser.Verb{
				Name:    "read-chalk",
				Phrases: list("read chalk/graffiti, read chalk note/notes"),
			},
			reports:  "examine",
			help:     "Read the notes that players have left in this room.",
			examples: []string{"read chalk"},
			action:   (*Line).readChalk,
		},
		{
			Verb: parser.Verb{
				Name:  "rub-out",
				Words: list("rub out, rub off, wipe off"),
				Grammar: []string{
					"_ [chalk/note/notes/it] [<count>]", "rub/wipe/remove/unchalk chalk/note/notes [<count>] [out/off]", "rub it out",
				},
			},
			reports:  "erase",
			help:     "Remove your note from this room. An admin can remove anyone's, by its number.",
			examples: []string{"rub out", "rub out note 2"},
			action:   (*Line).rubOut,
		},
		{
			Verb: parser.Verb{
				Name:    "follow",
				Words:   list("follow, go with, come with, walk with, party with, team up with"),
				Grammar: []string{"_ <thing:player>"},
				Risky:   true,
			},
			help: "Move with another player. Your doors and monsters stay your own, and you are never led into a fight, a logic maze " +
				"or the daily maze. If you are left behind, `catch up`. `stop following` ends it.",
			examples: []string{"follow bob"},
			action:   attaches(event.Following),
		},
		{
			Verb:     parser.Verb{Name: "catch-up", Words: list("catch up, keep up"), Grammar: []string{"_ [<rest>]", "go/walk [back] to <thing:player>"}},
			reports:  "follow",
			help:     "Go the way that your leader went.",
			examples: []string{"catch up"},
			action:   (*Line).catchUp,
		},
		{
			Verb: parser.Verb{Name: "watch", Words: list("watch, spectate"), Grammar: []string{"_ <thing:player>"}, Risky: true},
			help: "See another player's game as they do, but for their words. They are told. To see their way through a daily " +
				"marks yours as assisted. `stop watching` ends it.",
			examples: []string{"watch bob"},
			action:   attaches(event.Watching),
		},
		{
			Verb: parser.Verb{
				Name:    "stop-following",
				Words:   list("stop following, unfollow, leave party, quit following, quit party"),
				Grammar: []string{"_ [<rest>]"},
			},
			reports:  "stop",
			help:     "Stop following. If you follow nobody, stop those who follow you.",
			examples: []string{"stop following"},
			action:   always(rules.Detach{Ties: []event.Tie{event.Following}}),
		},
		{
			Verb: parser.Verb{
				Name:    "stop-watching",
				Words:   list("stop watching, unwatch, stop spectating, quit watching"),
				Grammar: []string{"_ [<rest>]"},
			},
			reports:  "stop",
			help:     "Stop watching. If you watch nobody, stop those who watch you.",
			examples: []string{"stop watching"},
			action:   always(rules.Detach{Ties: []event.Tie{event.Watching}}),
		},
		{
			Verb:     parser.Verb{Name: "stop", Phrases: list("stop"), Exact: true},
			help:     "Stop following and watching.",
			examples: []string{"stop"},
			action:   always(rules.Detach{Ties: bothTies}),
		},
		{
			Verb: parser.Verb{
				Name:    "dismiss",
				Words:   list("dismiss, disband"),
				Grammar: []string{"_ [<thing:player>]", "stop <thing:player> [from] [following/watching] [me]"},
				Phrases: list("dismiss/disband party/followers/watchers/everyone/all, stop following/watching me, leave me alone, go away"),
			},
			help: "Stop a player following or watching you, or with no name stop them all. `set followers off` and " +
				"`set watchers off` forbid it.",
			examples: []string{"dismiss bob", "dismiss"},
			action:   func(l *Line, c parser.Command) rules.Action { return l.dismiss(c, bothTies) },
		},
		{
			Verb: parser.Verb{
				Name:    "forbid",
				Words:   list("forbid, disallow, allow, permit"),
				Grammar: []string{"_ <text>"},
				Exact:   true,
				Lacking: true,
			},
			reports: "set",
			answer:  "`forbid watching` and `forbid following` do what `set watchers off` and `set followers off` do. `allow` undoes them.",
			action:  (*Line).forbid,
		},
		{
			Verb: parser.Verb{
				Name:    "party",
				Words:   list("party, followers, watchers"),
				Phrases: list("who is watching/following [me]"),
			},
			help:     "List whom you follow or watch, and who follows or watches you.",
			examples: []string{"party"},
			action:   always(report(event.Company)),
		},
		{
			Verb: parser.Verb{
				Name:    "whereis",
				Words:   list("where is, locate, find"),
				Grammar: []string{"_ <thing:player>"},
			},
			reports:  "who",
			help:     "Say where another player is.",
			examples: []string{"where is bob"},
			action:   (*Line).whereIs,
		},
		{
			Verb: parser.Verb{Name: "replay", Words: list("replay, replays"), Grammar: []string{"_ <text>"}},
			help: "Play someone's run of the daily maze or puzzle, with the mouse's controls, once you have finished your own. " +
				"Runs are kept for a week. By itself, it lists today's. `race ghost` races the best.",
			examples: []string{"replay bob", "replay bob puzzle", "replay bob yesterday", "replay"},
			action:   (*Line).replay,
		},
	}
}
