// Package parser turns a typed line into commands. It knows words and grammar, and no rule of the game: the caller
// supplies the verbs as a table and, for each command, the things in sight.
//
//	for chain := p.Parse(line, &memory); chain.More(); {
//		command, failure := chain.Next(scene)
//		// Report the failure, or apply the command; break at a refusal or at danger.
//	}
package parser

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"clew/world/maze"
)

// The limits on a line. Its length in characters is the caller's to check.
const (
	MaxCommands = 50            // commands in one line
	MaxWords    = 40            // words in one command, apart from its <text>
	MaxCount    = 100           // steps or things in one count
	MaxAmount   = 1_000_000_000 // coins in one amount
)

// Verb is one row of the command table. Where two rows read a line equally well, the earlier wins.
//
// A grammar line is a list of these, and any but the first may be made optional with [square brackets]:
//
//	_               any of the verb's Words
//	with/using      one of these words
//	<thing:SCOPES>  one thing, into Command.Things
//	<things:SCOPES> a list, a count or "all", into Command.Things
//	<second:SCOPES> one thing, into Command.Second
//	<direction>     "north", "to the left", "down the stairs"
//	<diagonal>      "ne", "south-west"; nothing is recorded
//	<count>         "3", "three steps", into Command.Count
//	<amount>        "30", "30 coins", into Command.Count; "all my coins" sets Command.All
//	<all>           "all", "my coins"; sets Command.All
//	<text>          the rest of the line as typed, perhaps empty, into Command.Text
//	<rest>          any words, which are ignored if the command has no better reading
//
// SCOPES are the preferred scopes, such as here|held. A line may start with words of its own ("how much is
// <thing:ware>") or with a slot (a bare direction, place or thing). Articles and politeness need no mention.
type Verb struct {
	Name    string   // unique in the table; it can be typed only if it is also among Words
	Words   []string // synonyms, phrasal forms ("pick up" also reads "pick it up") and whole phrases
	Short   []string // abbreviations that this verb claims, each for the first of Words that it begins
	Grammar []string // none means the one line "_"
	Phrases []string // whole commands that take no object, such as "where am i"
	Risky   bool     // a repair asks first, and a missing object is never supplied
	Exact   bool     // never reached by a prefix or a repair, nor completed
	Lacking bool     // the game only says that it has no such thing: last choice for a prefix, and never completed
}

// Parser holds a compiled command table. It is immutable, and safe to share.
type Parser struct {
	verbs    []Verb
	byHead   map[string][]*pattern // by first word
	headless []*pattern            // those that start with a slot
	heads    []string              // the first words that may be guessed at, in table order
	short    map[string]string     // abbreviation -> word
	ready    map[string]Command    // whole lines, read in advance
}

// New compiles a command table. The table is part of the program, so a malformed row is a panic.
func New(verbs []Verb) *Parser {
	p := &Parser{verbs: slices.Clone(verbs), byHead: map[string][]*pattern{}, short: map[string]string{}}
	for i := range p.verbs {
		if err := p.add(&p.verbs[i]); err != nil {
			panic(fmt.Sprintf("parser: verb %s: %v", p.verbs[i].Name, err))
		}
	}
	p.ready = p.readAhead()
	return p
}

// readAhead reads the one-word commands that need no scene, so that the commonest lines cost one look-up.
func (p *Parser) readAhead() map[string]Command {
	ready := map[string]Command{}
	for _, word := range slices.Concat(keys(directions), keys(diagonals), keys(p.short), p.heads) {
		var scene nowhere
		chain := p.Parse(word, &Memory{})
		if command, failure := chain.Next(&scene); failure == nil && !scene.consulted {
			ready[word] = command
		}
	}
	return ready
}

func keys[V any](m map[string]V) []string { return slices.Collect(maps.Keys(m)) }

// nowhere is an empty scene that notes whether it was needed.
type nowhere struct{ consulted bool }

func (n *nowhere) Things(string) []Thing {
	n.consulted = true
	return nil
}

func (n *nowhere) Facing() maze.Direction {
	n.consulted = true
	return maze.North
}

// Lookup names the verb that a topic such as "wield", "pick up the gem" or "invetory" is about.
func (p *Parser) Lookup(topic string) (verb string, ok bool) {
	words := significant(lex(topic))
	if len(words) == 0 {
		return "", false
	}
	typed := words[0].word
	if _, isDirection := directions[typed]; isDirection || diagonals[typed] {
		move, ok := p.ready[typed]
		return move.Verb, ok
	}
	for i, head := range slices.Concat([]string{p.head(words)}, p.completions(typed), p.corrections(typed)) {
		words[0].word = head
		if found, _ := p.longestLead(words); found != nil && (i == 0 || !found.verb.Exact) {
			return found.verb.Name, true
		}
	}
	return "", false
}

// Words lists, in order, what Tab completes: the directions, the verbs' names, and the words that have abbreviations.
func (p *Parser) Words() []string {
	words := slices.Concat(directionNames(), slices.Collect(maps.Values(p.short)))
	for _, verb := range p.verbs {
		if !verb.Exact && !verb.Lacking && slices.Contains(verb.Words, verb.Name) {
			words = append(words, verb.Name)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// head is the first word, spelt out if it is an abbreviation. The "i" of "i am lost" is not one.
func (p *Parser) head(words []token) string {
	word := words[0].word
	full, ok := p.short[word]
	if !ok || slices.ContainsFunc(p.byHead[word], func(pt *pattern) bool { return pt.lead(words) > 0 }) {
		return word
	}
	return full
}

// claims reports whether typed lies between an abbreviation and its word, as "hol" between "ho" and "hold".
func (p *Parser) claims(typed, word string) bool {
	for n := min(2, len(typed)); n < len(typed); n++ {
		if p.short[typed[:n]] == word {
			return true
		}
	}
	return false
}

// completions lists the first words that begin with prefix, verbs' own names first.
func (p *Parser) completions(prefix string) []string {
	var names, others []string
	for _, head := range p.heads {
		switch {
		case head == prefix || !strings.HasPrefix(head, prefix):
		case p.isName(head):
			names = append(names, head)
		default:
			others = append(others, head)
		}
	}
	return append(names, others...)
}

// corrections lists the first words of which typed may be an inflection or a misspelling, nearest first.
func (p *Parser) corrections(typed string) []string {
	inflected := slices.DeleteFunc(stems(typed), func(stem string) bool { return p.byHead[stem] == nil })
	return append(inflected, nearest(typed, p.heads)...)
}

func (p *Parser) isName(word string) bool {
	return slices.ContainsFunc(p.byHead[word], func(pt *pattern) bool { return pt.verb.Name == word && !pt.verb.Lacking })
}

// longestLead finds the pattern whose opening words are the longest match for words, and their number.
func (p *Parser) longestLead(words []token) (found *pattern, length int) {
	for _, pt := range p.byHead[p.head(words)] {
		if n := pt.lead(words); n > length || n == length && n > 0 && pt.standing() > found.standing() {
			found, length = pt, n
		}
	}
	return found, length
}
