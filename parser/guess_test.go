package parser_test

import (
	"testing"

	"clew/parser"
)

// TestCheapestReadingWins has a small table of its own, in which each line can be read in more than one way.
func TestCheapestReadingWins(t *testing.T) {
	verb := func(name string, grammar ...string) parser.Verb {
		return parser.Verb{Name: name, Words: []string{name}, Grammar: grammar}
	}
	p := parser.New([]parser.Verb{
		verb("go", "_ <direction>", "<direction> [<count>]"),
		verb("examine", "_ <thing:here>", "<thing:here>"),
		{Name: "quit", Words: []string{"quit"}, Short: []string{"q"}, Risky: true},
		{Name: "sell", Words: []string{"sell"}, Grammar: []string{"_ <thing:held>"}, Risky: true},
		{Name: "swim", Words: []string{"swim"}, Lacking: true},
		verb("quaff", "_ <thing:held>"), verb("ring", "_ <thing:here>"), verb("rind", "_ <thing:held>"),
		verb("selling", "_ <thing:held>"), verb("northing", "_ [<rest>]"), verb("lamprey"), verb("lantana"), verb("bela"),
		verb("swig"), verb("sweep"), verb("sweeten", "_ <thing:held>"), verb("rinsed"), verb("rink", "_ <direction>"),
	})
	scene := listedScene{
		thing(parser.Here, "ring"), thing(parser.Here, "lamp"), thing(parser.Here, "lantern"), thing(parser.Here, "candle"),
		thing(parser.Here, "bell"), thing(parser.Here, "oar"), thing(parser.Here, "quit note"), thing(parser.Held, "potion"),
	}
	for _, c := range []struct{ why, line, want string }{
		{"a verb before a thing", "ring", "ring !missing Ring what?"},
		{"a thing before a verb that does not fit", "quit note", "examine quit note"},
		{"a thing before the start of a verb", "lamp", "examine lamp"},
		{"a refusal before another spelling", "ring cheese", "ring !not-here You see no \"cheese\" here."},
		{"an abbreviation's own verb first", "q", "quit"},
		{"another verb where an abbreviation's does not fit", "q potion", "quaff potion"},
		{"a number out of range before any guess", "nort 500", "go !limit \"500\" is out of range: give a number from 1 to 100."},
		{"a known word is not guessed at", "north lamp", "!unknown-word I don't understand \"north lamp\". Try `examine lamp`."},
		{"the start of a verb before the start of a thing", "lant", "lantana"},
		{"the start of a thing before a slip", "cand", "examine candle"},
		{"two letters are not the start of a thing", "oa", "!unknown-word I don't know the word \"oa\". `help` lists the commands."},
		{"a verb that the game has before one that it lacks", "swi", "swig"},
		{"the completion that fits", "swee potion", "sweeten potion"},
		{"a risky completion asks to be spelt out", "sel potion", "!ambiguous \"sel\" could be `sell` or `selling`."},
		{"a misspelt thing before a misspelt verb", "belk", "examine bell (bell)"},
		{"the nearest spelling", "rinf lamp", "ring lamp (ring lamp)"},
		{"a further spelling that works before a near one that does not", "rinh north", "rink north (rink north)"},
		{"a completion that does not fit before no verb", "lampr north", "lamprey !grammar I don't understand \"north\" there. `help lamprey` shows how it is used."},
		{"a verb that the game has before one as near that it lacks", "swih", "swig (swig)"},
		{"a slip before a completion that does not fit", "rins potion", "rind potion (rind potion)"},
		{"two words run together", "ringbell", "ring bell (ring bell)"},
		{"no guess at all", "qwerty bell", "!unknown-word I don't know the word \"qwerty\". Try `examine bell`."},
	} {
		if got := play(p, &parser.Memory{}, scene, c.line); got != c.want {
			t.Errorf("%s: %q gave %q, want %q", c.why, c.line, got, c.want)
		}
	}
}
