package verbs

import "clew/parser"

func storyVerbs() []verb {
	return []verb{
		{
			Verb: parser.Verb{
				Name:    "talk",
				Words:   list("talk, talk to, talk with, speak to, speak with, chat with, chat to, greet, thank"),
				Grammar: []string{"_ [<thing:fixture|monster|player>]", "_ <thing:fixture|monster> about <text>", "_ <rest>"},
			},
			help:     "Greet someone, and learn what is worth asking them.",
			examples: []string{"talk to the owner"},
			action:   (*Line).talk,
		},
		{
			// It is marked as lacking so that "hello" in quotes is speech, and is nobody's idea of a slip for "help".
			Verb: parser.Verb{
				Name:    "hello",
				Words:   list("hello, hi, hey, hi there, hello there, good morning, good day, thanks, thank you"),
				Grammar: []string{"_ [<thing:fixture|monster|player>]", "_ <rest>"},
				Lacking: true,
			},
			reports: "talk",
			answer:  "It greets whoever lives here, as `talk` does, and any players who are with you.",
			action:  (*Line).talk,
		},
		{
			Verb:     parser.Verb{Name: "ask", Words: list("ask, question, enquire, inquire"), Grammar: []string{"_ <text>"}},
			help:     "Ask someone about anything at all. `tell` them about it, and they answer too.",
			examples: []string{"ask the owner about cocoa"},
			action:   (*Line).ask,
		},
		{
			Verb: parser.Verb{
				Name:  "show",
				Words: list("show, present"),
				Grammar: []string{
					"_ <thing:held> to <second:fixture|monster|player>", "_ <second:fixture|monster|player> <thing:held>",
				},
			},
			help:     "Let someone see a thing that you carry. You keep it.",
			examples: []string{"show stick to owner"},
			action:   (*Line).show,
		},
		{
			Verb:     parser.Verb{Name: "answer", Words: list("answer, write, write in, fill in, spell, call, name"), Grammar: []string{"_ <text>"}},
			help:     "Give the word that a riddle wants. The word alone will do.",
			examples: []string{"answer yarn"},
			action:   (*Line).answer,
		},
		{
			Verb: parser.Verb{
				Name:    "send",
				Words:   list("send, dispatch"),
				Grammar: []string{"_ mouse/it/him/her [<direction>]", "_ [<rest>]"},
			},
			help: "Once the mouse is your friend, send it off by the right-hand rule for a few moves. It slips under doors, " +
				"maps its path, and fetches or gnaws one small thing.",
			examples: []string{"send mouse north"},
			action:   (*Line).send,
		},
		{
			Verb: parser.Verb{
				Name:    "journal",
				Words:   list("journal, diary, notes, notebook, riddles, story"),
				Short:   list("j"),
				Grammar: []string{"_ [<rest>]", "read/open/check/show/view/see/examine/x [me] journal/diary/notebook [<rest>]"},
				Phrases: list("look [at/in] journal/diary/notebook, clues, what do i know, what have i learned/learnt"),
			},
			help:     "Show the open questions, and the clues that you have read.",
			examples: []string{"journal", "journal clues", "journal story"},
			action:   (*Line).journal,
		},
	}
}
