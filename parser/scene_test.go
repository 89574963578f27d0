package parser_test

import (
	"fmt"
	"strings"

	"clew/parser"
	"clew/world/maze"
)

// room is a scene that counts how often it is consulted.
type room struct {
	things []parser.Thing
	asked  int
}

func (r *room) Facing() maze.Direction { return maze.East }

func (r *room) Things(verb string) []parser.Thing {
	r.asked++
	things := append([]parser.Thing(nil), r.things...)
	for i, thing := range things {
		things[i].ID = i
		things[i].Obvious = verb == "unlock" && thing.Name == "brass key"
	}
	return things
}

func thing(scope parser.Scope, name string, words ...string) parser.Thing {
	return parser.Thing{Scope: scope, Name: name, Words: words}
}

func busyRoom() *room {
	return &room{things: []parser.Thing{
		thing(parser.Here, "garnet", "red", "gem"), thing(parser.Here, "lamp", "lantern"), thing(parser.Here, "spear", "weapon"),
		thing(parser.Here, "coins", "gold"),
		thing(parser.Held, "sword", "weapon"), thing(parser.Held, "brass key"), thing(parser.Held, "iron key"),
		thing(parser.Held, "ruby", "gem"), thing(parser.Held, "ruby", "gem"), thing(parser.Held, "opal", "gem"),
		thing(parser.Held, "leather cap", "armour"), thing(parser.Held, "espresso", "coffee"),
		{Scope: parser.Ware, Name: "cocoa", Number: 1}, {Scope: parser.Ware, Name: "ball of thread", Number: 2},
		thing(parser.Monster, "giant rat", "monster"), thing(parser.Fixture, "chest"),
		{Scope: parser.Fixture, Name: "door", Direction: maze.North, HasDirection: true},
		{Scope: parser.Fixture, Name: "door", Direction: maze.West, HasDirection: true},
		thing(parser.Place, "Park", "home"), thing(parser.Place, "Coffee shop"), thing(parser.Place, "Jewelry shop"),
		thing(parser.Place, "Bank"), thing(parser.Place, "level 1"), thing(parser.Place, "level 2"),
		thing(parser.Player, "bob"), thing(parser.Player, "ada"), thing(parser.Player, "ada.n"), thing(parser.Player, "Юля_7"),
	}}
}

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

func describe(c parser.Command) string {
	text := c.Verb
	add := func(when bool, part string) {
		if when {
			text += " " + part
		}
	}
	var names []string
	for _, thing := range c.Things {
		names = append(names, name(thing))
	}
	add(c.HasDirection, c.Direction.String())
	add(c.Count > 0, fmt.Sprint(c.Count))
	add(c.All, "all")
	add(names != nil, strings.Join(names, "+"))
	if c.Second != nil {
		text += " > " + name(*c.Second)
	}
	add(c.Text != "", "<"+c.Text+">")
	add(c.Assumed != "", "("+c.Assumed+")")
	add(c.Confirmed, "confirmed")
	return text
}

func name(thing parser.Thing) string {
	if thing.HasDirection {
		return thing.Direction.String() + " " + thing.Name
	}
	return thing.Name
}
