package verbs

import (
	"clew/parser"
	"clew/world"
	"clew/world/maze"
)

// Typable is the world.Typable of this grammar. It has the parser read the commands
// that a name is needed in, so it stays true as the parser's words change.
func Typable(noun world.Noun, name string, rivals []string) bool {
	trial := nameTrial{name, rivals}
	switch noun {
	case world.GearNoun:
		return trial.reads(parser.Held, "use", "equip") && trial.readsAsGoods()
	case world.GoodsNoun:
		return trial.readsAsGoods()
	case world.MonsterNoun:
		return trial.reads(parser.Monster, "attack")
	case world.PlaceNoun:
		return trial.reads(parser.Place, "go to")
	}
	return trial.reads(parser.Fixture, "examine")
}

// nameTrial is a name to be told from some rivals.
type nameTrial struct {
	name   string
	rivals []string
}

const (
	// decoy keeps a name that is all filler from passing as the only thing in sight.
	decoy = "qqq"
	// triedID marks the thing whose name is on trial.
	triedID = 1
)

// reads reports whether each of some verbs finds the thing, and only it, in a scope.
func (t nameTrial) reads(scope parser.Scope, verbs ...string) bool {
	things := onlyThings{{Name: decoy, Scope: scope}}
	for _, rival := range t.rivals {
		things = append(things, parser.Thing{Name: rival, Scope: scope})
	}
	things = append(things, parser.Thing{ID: triedID, Name: t.name, Scope: scope})
	for _, verb := range verbs {
		chain := table().parser.Parse(verb+" "+t.name, &parser.Memory{})
		c, failure := chain.Next(things)
		if failure != nil || chain.More() {
			return false
		}
		if len(c.Things) != 1 || c.Things[0].ID != triedID {
			return false
		}
	}
	return true
}

func (t nameTrial) readsAsGoods() bool {
	if t.meansAll() {
		return false
	}
	return t.reads(parser.Here, "take") && t.reads(parser.Ware, "buy") && t.reads(parser.Held, "drop", "sell")
}

// meansAll reports whether an item of this name would take over "take all" or its like.
func (t nameTrial) meansAll() bool {
	chain := table().parser.Parse("take "+t.name, &parser.Memory{})
	c, failure := chain.Next(onlyThings{{Name: decoy, Scope: parser.Here}})
	return failure == nil && c.All
}

// onlyThings is a parser.Scene that holds some things and nothing else.
type onlyThings []parser.Thing

func (o onlyThings) Things(string) []parser.Thing { return o }
func (onlyThings) Facing() maze.Direction         { return maze.North }
