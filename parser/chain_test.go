package parser_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"clew/game"
	"clew/parser"
	"clew/world/maze"
)

func TestWordIsTheSynonymInFull(t *testing.T) {
	p := parser.New(game.Grammar())
	for line, want := range map[string]string{
		"dri espresso": "drink", "pick the lamp up": "pick up", "wea cap": "wear", "wiled sword": "wield", "n": "", "lamp": "",
	} {
		if command, failure := firstCommand(p, busyRoom(), line); failure != nil || command.Word != want {
			t.Errorf("%q: Word = %q, %v; want %q", line, command.Word, failure, want)
		}
	}
}

func TestFailureCarriesWhatWasUnderstood(t *testing.T) {
	p := parser.New(game.Grammar())
	for line, want := range map[string]parser.Failure{
		"shoot north with Catapult": {
			Code: parser.CodeNotHere, Verb: "attack", Direction: maze.North, HasDirection: true, Noun: "catapult",
		},
		"drop key": {Code: parser.CodeAmbiguous, Verb: "drop", Question: true, Choices: []string{"brass key", "iron key"}},
	} {
		_, failure := firstCommand(p, busyRoom(), line)
		if failure == nil {
			t.Fatalf("%q did not fail", line)
		}
		failure.Message = "" // the transcripts check it
		if !reflect.DeepEqual(*failure, want) {
			t.Errorf("%q gave %+v, want %+v", line, *failure, want)
		}
	}
}

func TestEachCommandIsReadInItsOwnScene(t *testing.T) {
	var memory parser.Memory
	chain := parser.New(game.Grammar()).Parse("n, take the pearl and sell it", &memory)
	var got []string
	for _, scene := range []*room{
		{}, {things: []parser.Thing{thing(parser.Here, "pearl")}},
		{things: []parser.Thing{thing(parser.Held, "opal"), thing(parser.Held, "pearl")}},
	} {
		command, _ := chain.Next(scene)
		got = append(got, describe(command))
	}
	if want := []string{"go north", "take pearl", "sell pearl"}; !slices.Equal(got, want) || chain.More() {
		t.Errorf("got %q, want %q and no more", got, want)
	}
}

func TestItFollowsWhatWasMentioned(t *testing.T) {
	p := parser.New(game.Grammar())
	for line, want := range map[string]string{
		"x it":         "examine chest",
		"drink it":     "use espresso",
		"drop it":      "drop espresso",
		"x opal. x it": "examine opal | examine opal",
	} {
		var memory parser.Memory
		play(p, &memory, busyRoom(), "x espresso")
		memory.Mention(thing(parser.Fixture, "chest"))
		if got := play(p, &memory, busyRoom(), line); got != want {
			t.Errorf("%q gave %q, want %q", line, got, want)
		}
	}
}

func TestSparseScenes(t *testing.T) {
	p := parser.New(game.Grammar())
	for _, c := range []struct {
		things     []parser.Thing
		line, want string
	}{
		{nil, "attack", "attack !nothing There is nothing here to attack."},
		{nil, "drop all", "drop !nothing You have nothing to drop."},
		{nil, "  ", "!empty Type a command, such as `look`. `help` lists them."},
		{[]parser.Thing{thing(parser.Here, "lamp")}, "take", "take lamp (take lamp)"},
		{[]parser.Thing{thing(parser.Here, "lamp")}, "pick it up", "take lamp (pick lamp up)"},
		{[]parser.Thing{thing(parser.Held, "cocoa")}, "drink", "use !missing Drink what?"},
		{[]parser.Thing{thing(parser.Held, "cocoa")}, "sell", "sell !missing Sell what?"},
		{[]parser.Thing{thing(parser.Held, "keystone"), thing(parser.Here, "key")}, "drop key", "drop key"},
		{[]parser.Thing{thing(parser.Here, "map"), thing(parser.Here, "pen")}, "take pen and map", "take pen+map"},
		{[]parser.Thing{thing(parser.Here, "pen")}, "take pen and map", "take pen | map"},
		{[]parser.Thing{thing(parser.Here, "pen"), thing(parser.Here, "fire opal")}, "take pen and fire opal", "take pen+fire opal"},
		{[]parser.Thing{thing(parser.Here, "lamp", "light")}, "take lamp, light lamp", "take lamp | use lamp"},
		{[]parser.Thing{thing(parser.Here, "key"), thing(parser.Fixture, "gate", "lock")}, "take key, lock gate", "take key | lock gate"},
		{[]parser.Thing{thing(parser.Here, "pen"), thing(parser.Fixture, "mouse")}, "take pen, mouse", "take pen | mouse"},
		{[]parser.Thing{thing(parser.Here, "first aid kit")}, "get first aid kit", "take first aid kit"},
		{[]parser.Thing{thing(parser.Here, "Tiger's-eye")}, "get tiger’s eye", "take Tiger's-eye"},
		{[]parser.Thing{thing(parser.Here, "épée")}, "TAKE ÉPÉE", "take épée"},
		{[]parser.Thing{thing(parser.Held, "ruby"), thing(parser.Player, "all")}, "give ruby to all", "give ruby > all"},
	} {
		if got := play(p, &parser.Memory{}, &room{things: c.things}, c.line); got != c.want {
			t.Errorf("%q gave %q, want %q", c.line, got, c.want)
		}
	}
}

func TestCommandsWithoutNounsAskForNoThings(t *testing.T) {
	p := parser.New(game.Grammar())
	for _, line := range []string{"n", "N", "go north", "3n", "n, e. s", "left", "look", "l n", "i", "map", "say hello, world"} {
		scene := busyRoom()
		got := play(p, &parser.Memory{}, scene, line)
		if scene.asked > 0 {
			t.Errorf("%q (%s) asked for things %d times", line, got, scene.asked)
		}
	}
}

func TestLimits(t *testing.T) {
	p := parser.New(game.Grammar())
	got := strings.Split(play(p, &parser.Memory{}, &room{}, strings.Repeat("n.", parser.MaxCommands+5)), " | ")
	if len(got) != parser.MaxCommands+1 || !strings.HasPrefix(got[parser.MaxCommands], "!limit") {
		t.Errorf("a long chain gave %d results, ending in %q", len(got), got[len(got)-1])
	}
	words := strings.Repeat(" lamp", parser.MaxWords)
	if got := play(p, &parser.Memory{}, busyRoom(), "take"+words); !strings.HasPrefix(got, "!limit") {
		t.Errorf("a long command gave %q", got)
	}
	if command, _ := firstCommand(p, &room{}, "say"+words+words); command.Text != strings.TrimSpace(words+words) {
		t.Errorf("long speech became %q", command.Text)
	}
}
