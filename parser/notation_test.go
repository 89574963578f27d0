package parser_test

import (
	"fmt"
	"strings"

	"clew/parser"
)

// play gives what each command of a line came to, in a short notation.
func play(p *parser.Parser, memory *parser.Memory, scene parser.Scene, line string) string {
	var results []string
	for chain := p.Parse(line, memory); chain.More(); {
		command, failure := chain.Next(scene)
		if failure != nil {
			results = append(results, strings.TrimSpace(failure.Verb+" !"+failure.Code)+" "+failure.Message)
			continue
		}
		if command.Verb == "restart" && !command.Confirmed {
			memory.Confirm()
		}
		results = append(results, describe(command))
	}
	return strings.Join(results, " | ")
}

// describe writes a command as "VERB DIRECTION COUNT all THING+THING > SECOND <TEXT> (ASSUMED) confirmed".
func describe(c parser.Command) string {
	text := c.Verb
	add := func(when bool, part string) {
		if when {
			text += " " + part
		}
	}
	var names []string
	for _, thing := range c.Things {
		names = append(names, label(thing))
	}
	add(c.HasDirection, c.Direction.String())
	add(c.Count > 0, fmt.Sprint(c.Count))
	add(c.All, "all")
	add(names != nil, strings.Join(names, "+"))
	if c.Second != nil {
		text += " > " + label(*c.Second)
	}
	add(c.Text != "", "<"+c.Text+">")
	add(c.Assumed != "", "("+c.Assumed+")")
	add(c.Confirmed, "confirmed")
	return text
}

func label(thing parser.Thing) string {
	if thing.HasDirection {
		return thing.Direction.String() + " " + thing.Name
	}
	return thing.Name
}

// firstCommand reads the start of a line, with a blank memory.
func firstCommand(p *parser.Parser, scene parser.Scene, line string) (parser.Command, *parser.Failure) {
	chain := p.Parse(line, &parser.Memory{})
	return chain.Next(scene)
}
