package parser_test

import (
	"slices"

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
	things := slices.Clone(r.things)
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

// listedScene gives the same things for every verb.
type listedScene []parser.Thing

func (s listedScene) Things(string) []parser.Thing { return s }
func (s listedScene) Facing() maze.Direction       { return maze.East }
