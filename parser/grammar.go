package parser

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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
	Repeats bool     // "keep ...ing" and "until ..." set Command.Persist
}

var scopeNames = map[string]Scope{
	"here": Here, "held": Held, "ware": Ware, "monster": Monster, "fixture": Fixture, "place": Place, "player": Player,
	"self": Self,
}

func (p *Parser) add(verb *Verb) error {
	lines := verb.Grammar
	if len(lines) == 0 {
		lines = []string{"_"}
	}
	for _, line := range slices.Concat(lines, verb.Phrases) {
		if err := p.addLine(verb, line); err != nil {
			return fmt.Errorf("%q: %w", line, err)
		}
	}
	for _, short := range verb.Short {
		i := slices.IndexFunc(verb.Words, func(word string) bool { return strings.HasPrefix(word, short) })
		if i < 0 || p.short[short] != "" {
			return fmt.Errorf("%q is claimed twice, or begins none of its words", short)
		}
		p.short[short] = verb.Words[i]
	}
	return nil
}

func (p *Parser) addLine(verb *Verb, line string) error {
	rest, usesWords := strings.CutPrefix(line, "_")
	elements, err := compile(rest)
	if err != nil {
		return err
	}
	if !usesWords {
		return p.index(newPattern(verb, "", elements))
	}
	for _, word := range verb.Words {
		opening := literals(word)
		if len(opening) == 0 {
			return fmt.Errorf("%q is all filler", word)
		}
		err = errors.Join(err, p.index(newPattern(verb, word, slices.Concat(opening, elements))))
		if separable(opening, elements) {
			separated := slices.Concat(opening[:1], elements[:1], opening[1:], elements[1:])
			err = errors.Join(err, p.index(newPattern(verb, word, separated)))
		}
	}
	return err
}

// separable reports whether a phrasal verb may stand round its object: "pick it up".
func separable(opening, rest []element) bool {
	isPhrasal := len(opening) == 2 && particles[opening[1].words[0]]
	if !isPhrasal || len(rest) == 0 || !rest[0].slot.isNoun() {
		return false
	}
	return len(rest) == 1 || rest[1].slot == literal
}

// index files a pattern under each word that it may start with.
func (p *Parser) index(pt *pattern) error {
	if len(pt.elements) == 0 || pt.elements[0].optional {
		return errors.New("it must start with a word or a slot that is not optional")
	}
	p.noteLinks(pt)
	if p.monsterVerb == "" && len(pt.elements) == 2 && pt.elements[1].scope == Monster {
		p.monsterVerb = pt.word
	}
	if pt.elements[0].slot != literal {
		p.headless = append(p.headless, pt)
	}
	guessable := func(pt *pattern) bool { return !pt.verb.Exact }
	for _, head := range pt.elements[0].words {
		if guessable(pt) && !slices.ContainsFunc(p.byHead[head], guessable) {
			p.heads = append(p.heads, head)
		}
		p.byHead[head] = append(p.byHead[head], pt)
	}
	return nil
}

func compile(line string) ([]element, error) {
	var elements []element
	for field := range strings.FieldsSeq(line) {
		inner := strings.Trim(field, "[]")
		optional := inner != field
		switch {
		case strings.HasPrefix(inner, "<"):
			e, err := compileSlot(strings.Trim(inner, "<>"))
			if err != nil {
				return nil, err
			}
			e.optional = optional
			elements = append(elements, e)
		case optional || strings.Contains(inner, "/"):
			elements = append(elements, element{words: strings.Split(inner, "/"), optional: optional})
		default:
			elements = append(elements, literals(inner)...)
		}
	}
	return elements, nil
}

func compileSlot(text string) (element, error) {
	name, scopes, _ := strings.Cut(text, ":")
	e := element{slot: slotNames[name]}
	if e.slot == literal {
		return e, fmt.Errorf("no slot is called %q", name)
	}
	if !e.slot.isNoun() {
		return e, nil
	}
	for scope := range strings.SplitSeq(scopes, "|") {
		if scopeNames[scope] == 0 {
			return e, fmt.Errorf("no scope is called %q", scope)
		}
		e.scope |= scopeNames[scope]
	}
	return e, nil
}

// literals reads a phrase of the table as it would read the player's, so that "what's" and "what is" are one.
func literals(phrase string) []element {
	var elements []element
	for _, t := range significant(lex(phrase)) {
		elements = append(elements, element{words: []string{t.word}})
	}
	return elements
}
