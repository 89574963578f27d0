package parser_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/game"
	"clew/parser"
)

// checkLines holds a conversation to the parser's promises.
func checkLines(t *testing.T, p *parser.Parser, lines ...string) {
	t.Helper()
	var memory parser.Memory
	for _, line := range lines {
		count := 0
		for chain := p.Parse(line, &memory); chain.More(); count++ {
			command, failure := chain.Next(busyRoom())
			if fault := faultIn(command, failure); fault != "" || count > parser.MaxCommands || failure != nil && chain.More() {
				t.Fatalf("%q: %s: %+v, %+v", lines, fault, command, failure)
			}
		}
	}
}

func faultIn(command parser.Command, failure *parser.Failure) string {
	needsThing := []string{"take", "drop", "buy", "sell", "examine", "use", "equip", "unequip", "open", "unlock", "value"}
	switch {
	case failure != nil && (failure.Code == "" || failure.Message == ""):
		return "a failure that does not say why"
	case failure != nil && (strings.Count(failure.Message, "`")%2 != 0 || strings.ContainsAny(failure.Message, "{}\x1b")):
		return "the player's markup in a message"
	case failure != nil:
	case command.Verb == "":
		return "no verb"
	case command.Assumed != "" && slices.Contains([]string{"drop", "sell", "buy", "give", "quit", "restart"}, command.Verb):
		return "harm by guessing"
	case len(command.Things) == 0 && slices.Contains(needsThing, command.Verb),
		command.Second == nil && (command.Verb == "give" || command.Verb == "tell"),
		command.Verb == "go" && !command.HasDirection && len(command.Things) == 0:
		return "an empty slot"
	case command.Count < 0 || command.Count > parser.MaxAmount:
		return "a count out of range"
	}
	return ""
}

func FuzzConversation(f *testing.F) {
	f.Add("drop key", "the iron one", "again")
	f.Add("give swrod", "to ada.n", "yes")
	f.Add("take `{x}` and 2.key, all.gem but it", "oops lamp", "3n2e. don't")
	f.Add("“what's this”", "tell", "Юля_7 hi; there")
	p := parser.New(game.Grammar())
	f.Fuzz(func(t *testing.T, a, b, c string) { checkLines(t, p, a, b, c) })
}

// TestWordSalad reaches the grammar far more often than random bytes do.
func TestWordSalad(t *testing.T) {
	words := strings.Fields(`take drop sell buy give tell say go get put pick look x l i use kill open unlock deposit help what is
		up off on to with from in and , . then but all it them the one 2 0 3n 2.key all.gem n north left door key brass rubies
		lamp rat bob ada.n me park level coins swrod dorp tkae gonorth dr don't what's i'd yes no again oops please thanks " ? : İ { ` + "`")
	p, random := parser.New(game.Grammar()), rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		lines := make([]string, 4)
		for i := range lines {
			for range 1 + random.IntN(5) {
				lines[i] += words[random.IntN(len(words))] + " "[:min(1, random.IntN(12))]
			}
		}
		checkLines(t, p, lines...)
	}
}

type fixedRoom struct{ *room }

func (r fixedRoom) Things(string) []parser.Thing { return r.things }

func benchmark(b *testing.B, name, line string) {
	p, scene := parser.New(game.Grammar()), fixedRoom{busyRoom()}
	b.Run(name, func(b *testing.B) {
		var memory parser.Memory
		for b.Loop() {
			memory = parser.Memory{}
			for chain := p.Parse(line, &memory); chain.More(); {
				chain.Next(scene)
			}
		}
	})
}

func BenchmarkLine(b *testing.B) {
	for _, line := range []string{"n", "look", "go north", "say hello there", "take lamp", "could you please pick up the red gem", "tkae lmap", "qwerty"} {
		benchmark(b, line, line)
	}
}

// BenchmarkLongLine shows that time grows no faster than the line.
func BenchmarkLongLine(b *testing.B) {
	for name, c := range map[string][2]string{
		"filler": {"", "i want to "}, "speech": {"say ", "and so, "}, "list": {"take ", "lmap, "}, "word": {"", "abcdefghij"},
		"chain": {"", "tkae lmap. "}, "nouns": {"", "giev " + strings.Repeat("rubby ", 38) + ". "},
	} {
		for _, size := range []int{1000, 10_000, 100_000} {
			benchmark(b, fmt.Sprint(name, "/", size), c[0]+strings.Repeat(c[1], size/len(c[1])))
		}
	}
}
