package parser_test

import (
	"slices"
	"strings"
	"testing"

	"clew/game"
	"clew/parser"
)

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
	for fault, verb := range map[string]parser.Verb{
		`no slot is called "food"`:    {Words: []string{"eat"}, Grammar: []string{"_ <food>"}},
		`no scope is called "larder"`: {Words: []string{"eat"}, Grammar: []string{"_ <thing:larder>"}},
		"it must start with a word":   {Words: []string{"eat"}, Grammar: []string{"[do] eat"}},
		"begins none of its words":    {Words: []string{"eat"}, Short: []string{"z"}},
		`"the" is all filler`:         {Words: []string{"the"}},
	} {
		t.Run(fault, func(t *testing.T) {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, fault) {
					t.Errorf("the panic was %q", message)
				}
			}()
			parser.New([]parser.Verb{verb})
		})
	}
}
