package game

import (
	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// Typable is the world.Typable of this game's grammar. It has the parser read the commands
// that a name is needed in, so it stays true as the parser's words change.
func Typable(noun world.Noun, name string, rivals []string) bool {
	reads := func(scope parser.Scope, commands ...string) bool {
		things := lineUp{{Name: bystander, Scope: scope}}
		for _, rival := range rivals {
			things = append(things, parser.Thing{Name: rival, Scope: scope})
		}
		things = append(things, parser.Thing{ID: 1, Name: name, Scope: scope})
		for _, words := range commands {
			chain := table().parser.Parse(words+" "+name, &parser.Memory{})
			c, failure := chain.Next(things)
			if failure != nil || chain.More() || len(c.Things) != 1 || c.Things[0].ID != 1 {
				return false
			}
		}
		return true
	}
	switch noun {
	case world.GearNoun:
		return reads(parser.Held, "use", "equip") && Typable(world.GoodsNoun, name, rivals)
	case world.GoodsNoun:
		return reads(parser.Here, "take") && reads(parser.Ware, "buy") && reads(parser.Held, "drop", "sell") && !meansAll(name)
	case world.MonsterNoun:
		return reads(parser.Monster, "attack")
	case world.PlaceNoun:
		return reads(parser.Place, "go to")
	}
	return reads(parser.Fixture, "examine")
}

// meansAll reports whether an item of this name would take over "take all" or its like.
func meansAll(name string) bool {
	chain := table().parser.Parse("take "+name, &parser.Memory{})
	c, failure := chain.Next(lineUp{{Name: bystander, Scope: parser.Here}})
	return failure == nil && c.All
}

// bystander keeps a name that is all filler from passing as the only thing in sight.
const bystander = "qqq"

// lineUp is a scene that holds some things and nothing else.
type lineUp []parser.Thing

func (l lineUp) Things(string) []parser.Thing { return l }
func (lineUp) Facing() maze.Direction         { return maze.North }
