package parser_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clew/game"
	"clew/parser"
	"clew/world/maze"
)

// TestTranscripts plays the files in testdata, in the busy room. A row is "LINE => WHAT IT CAME TO", and one that is
// indented carries on from the row above; any other starts with a blank memory.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no transcripts", err)
	}
	p := parser.New(game.Grammar())
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var memory parser.Memory
		for i, row := range strings.Split(string(data), "\n") {
			if row == "" || row[0] == '#' {
				continue
			}
			if row[0] != ' ' {
				memory = parser.Memory{}
			}
			line, want, _ := strings.Cut(strings.TrimSpace(row), " => ")
			if got := play(p, &memory, busyRoom(), line); got != want {
				t.Errorf("%s:%d: %s\n got: %s\nwant: %s", file, i+1, line, got, want)
			}
		}
	}
}

func first(line string, scene parser.Scene) (parser.Command, *parser.Failure) {
	chain := parser.New(game.Grammar()).Parse(line, &parser.Memory{})
	return chain.Next(scene)
}

func TestEveryWordReachesItsVerb(t *testing.T) {
	p := parser.New(game.Grammar())
	for _, verb := range game.Grammar() {
		for _, phrase := range verb.Phrases {
			line := firstChoices(phrase)
			if got := play(p, &parser.Memory{}, &room{}, line); got != verb.Name {
				t.Errorf("%q gave %q, want %s", line, got, verb.Name)
			}
		}
		for _, word := range slices.Concat(verb.Words, verb.Short) {
			if _, ok := p.Lookup(word); !ok {
				t.Errorf("Lookup(%q) found nothing", word)
			}
		}
	}
}

// firstChoices turns "show/view [me] map" into "show me map".
func firstChoices(phrase string) string {
	words := strings.Fields(phrase)
	for i, word := range words {
		words[i], _, _ = strings.Cut(strings.Trim(word, "[]"), "/")
	}
	return strings.Join(words, " ")
}

func TestWordIsTheSynonymInFull(t *testing.T) {
	for line, want := range map[string]string{
		"dri espresso": "drink", "pick the lamp up": "pick up", "wea cap": "wear", "wiled sword": "wield", "n": "", "lamp": "",
	} {
		if command, failure := first(line, busyRoom()); failure != nil || command.Word != want {
			t.Errorf("%q: Word = %q, %v; want %q", line, command.Word, failure, want)
		}
	}
}

func TestFailureCarriesWhatWasUnderstood(t *testing.T) {
	_, failure := first("shoot north with Catapult", busyRoom())
	if failure == nil || failure.Verb != "attack" || !failure.HasDirection || failure.Direction != maze.North ||
		failure.Noun != "catapult" || failure.Question {
		t.Errorf("got %+v", failure)
	}
	_, failure = first("drop key", busyRoom())
	if failure == nil || !failure.Question || !slices.Equal(failure.Choices, []string{"brass key", "iron key"}) {
		t.Errorf("got %+v", failure)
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
	p, memory := parser.New(game.Grammar()), &parser.Memory{}
	for _, c := range [][2]string{{"x it", "examine chest"}, {"drink it", "use espresso"}, {"drop it", "drop espresso"}, {"x opal. x it", "examine opal | examine opal"}} {
		play(p, memory, busyRoom(), "x espresso")
		memory.Mention(thing(parser.Fixture, "chest"))
		if got := play(p, memory, busyRoom(), c[0]); got != c[1] {
			t.Errorf("%q gave %q, want %q", c[0], got, c[1])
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
		if got := play(p, &parser.Memory{}, scene, line); scene.asked > 0 {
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
	if command, _ := first("say"+words+words, &room{}); command.Text != strings.TrimSpace(words+words) {
		t.Errorf("long speech became %q", command.Text)
	}
}

func TestLookup(t *testing.T) {
	p := parser.New(game.Grammar())
	for topic, want := range map[string]string{
		"wield": "equip", "pick up the gem": "take", "take off": "unequip", "take": "take", "invetory": "inventory", "i": "inventory",
		"north": "go", "x": "examine", "look": "look", "withd": "withdraw", "kick": "kick", "use": "use", "leave": "leave", "run": "run",
		"dropping things": "drop", "pasword": "", "qwerty": "", "": "",
	} {
		if got, ok := p.Lookup(topic); got != want || ok != (want != "") {
			t.Errorf("Lookup(%q) = %q, %v; want %q", topic, got, ok, want)
		}
	}
}

func TestWordsToComplete(t *testing.T) {
	words := parser.New(game.Grammar()).Words()
	for word, want := range map[string]bool{"north": true, "inventory": true, "wield": true, "ban": false, "xyzzy": false, "inv": false} {
		if _, got := slices.BinarySearch(words, word); got != want {
			t.Errorf("%q is completed: %v, want %v", word, got, want)
		}
	}
}

func TestMalformedRowsPanic(t *testing.T) {
	for _, verb := range []parser.Verb{
		{Words: []string{"eat"}, Grammar: []string{"_ <food>"}},
		{Words: []string{"eat"}, Grammar: []string{"_ <thing:larder>"}},
		{Words: []string{"eat"}, Grammar: []string{"[do] eat"}},
		{Words: []string{"eat"}, Short: []string{"z"}},
		{Words: []string{"the"}},
	} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%+v was accepted", verb)
				}
			}()
			parser.New([]parser.Verb{verb})
		}()
	}
}
