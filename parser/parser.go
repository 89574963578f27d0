package parser

import (
	"fmt"
	"maps"
	"slices"

	"clew/world/maze"
)

// The limits on a line. Its length in characters is the caller's to check.
const (
	MaxCommands = 50            // commands in one line
	MaxWords    = 40            // words in one command, apart from its <text>
	MaxCount    = 100           // steps or things in one count
	MaxAmount   = 1_000_000_000 // coins in one amount
)

// Parser holds a compiled command table. It is immutable, and safe to share.
type Parser struct {
	verbs    []Verb
	byHead   map[string][]*pattern // by first word
	headless []*pattern            // those that start with a slot
	heads    []string              // the first words that may be guessed at, in table order
	short    map[string]string     // abbreviation -> word
	ready    map[string]Command    // whole lines, read in advance
	ownLinks map[string]wordSet    // by verb, the words that cannot be inside a name
	// monsterVerb is the first word in the table that takes a monster and nothing else.
	monsterVerb string
}

// New compiles a command table. The table is part of the program, so a malformed row is a panic.
func New(verbs []Verb) *Parser {
	p := &Parser{
		verbs:    slices.Clone(verbs),
		byHead:   map[string][]*pattern{},
		short:    map[string]string{},
		ownLinks: map[string]wordSet{},
	}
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
		var empty emptyScene
		chain := p.Parse(word, &Memory{})
		command, failure := chain.Next(&empty)
		if failure == nil && !empty.consulted {
			ready[word] = command
		}
	}
	return ready
}

func keys[V any](m map[string]V) []string { return slices.Collect(maps.Keys(m)) }

// emptyScene has nothing in it, and notes whether it was needed.
type emptyScene struct{ consulted bool }

func (s *emptyScene) Things(string) []Thing {
	s.consulted = true
	return nil
}

func (s *emptyScene) Facing() maze.Direction {
	s.consulted = true
	return maze.North
}

// Lookup names the verb that a topic such as "wield", "pick up the gem" or "invetory" is about.
func (p *Parser) Lookup(topic string) (verb string, ok bool) {
	words := significantTokens(topic)
	if len(words) == 0 {
		return "", false
	}
	typed := words[0].word
	if _, isDirection := directions[typed]; isDirection || diagonals[typed] {
		move, ok := p.ready[typed]
		return move.Verb, ok
	}
	words[0].word = p.head(words)
	if found, _ := p.longestLead(words); found != nil {
		return found.verb.Name, true
	}
	for _, head := range p.guessedHeads(typed) {
		words[0].word = head
		if found, _ := p.longestLead(words); found != nil && !found.verb.Exact {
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
