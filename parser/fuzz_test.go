package parser_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"clew/game"
	"clew/parser"
	"clew/world/testdata/suite"
)

// checkLines holds a conversation to the parser's promises.
func checkLines(t *testing.T, p *parser.Parser, lines ...string) {
	t.Helper()
	var memory parser.Memory
	for _, line := range lines {
		count := 0
		for chain := p.Parse(line, &memory); chain.More(); count++ {
			if count > parser.MaxCommands {
				t.Fatalf("%q: too many commands", lines)
			}
			command, failure := chain.Next(busyRoom())
			if failure == nil {
				if fault := faultInCommand(command); fault != "" {
					t.Fatalf("%q: %s: %+v", lines, fault, command)
				}
				continue
			}
			if fault := faultInFailure(failure); fault != "" {
				t.Fatalf("%q: %s: %+v", lines, fault, failure)
			}
			if chain.More() {
				t.Fatalf("%q: the line goes on after %+v", lines, failure)
			}
		}
	}
}

func faultInFailure(failure *parser.Failure) string {
	switch {
	case failure.Code == "" || failure.Message == "":
		return "a failure that does not say why"
	case strings.Count(failure.Message, "`")%2 != 0 || strings.ContainsAny(failure.Message, "{}\x1b"):
		return "the player's markup in a message"
	}
	return ""
}

func faultInCommand(command parser.Command) string {
	needsThing := []string{"take", "drop", "buy", "sell", "examine", "use", "equip", "unequip", "open", "unlock", "value"}
	switch {
	case command.Verb == "":
		return "no verb"
	case command.Assumed != "" && slices.Contains([]string{"drop", "sell", "buy", "give", "quit", "restart"}, command.Verb):
		return "a risky command that was guessed at"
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

// TestRandomWords reaches the grammar far more often than random bytes do.
func TestRandomWords(t *testing.T) {
	words := strings.Fields(`take drop sell buy give tell say go get put pick look x l i use kill open unlock deposit help what is
		up off on to with from in and , . then but all it them the one 2 0 3n 2.key all.gem n north left door key brass rubies
		lamp rat bob ada.n me park level coins swrod dorp tkae gonorth dr don't what's i'd yes no again oops please thanks " ? : İ { ` + "`")
	p := parser.New(game.Grammar())
	random := rand.New(rand.NewPCG(1, 2))
	for range suite.Choose(250, 1000) {
		lines := make([]string, 4)
		for i := range lines {
			for range 1 + random.IntN(5) {
				lines[i] += words[random.IntN(len(words))]
				// Now and then two words run together.
				if random.IntN(12) > 0 {
					lines[i] += " "
				}
			}
		}
		checkLines(t, p, lines...)
	}
}
