package parser

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// slot is the kind of an element of a grammar line.
type slot uint8

const (
	literal slot = iota
	thingSlot
	thingsSlot
	secondSlot
	directionSlot
	diagonalSlot
	countSlot
	amountSlot
	allSlot
	textSlot
	restSlot
)

var slotNames = map[string]slot{
	"thing": thingSlot, "things": thingsSlot, "second": secondSlot, "direction": directionSlot, "diagonal": diagonalSlot,
	"count": countSlot, "amount": amountSlot, "all": allSlot, "text": textSlot, "rest": restSlot,
}

var scopeNames = map[string]Scope{
	"here": Here, "held": Held, "ware": Ware, "monster": Monster, "fixture": Fixture, "place": Place, "player": Player,
	"self": Self,
}

func (s slot) isNoun() bool { return s == thingSlot || s == thingsSlot || s == secondSlot }

type element struct {
	slot     slot
	words    []string // a literal's alternatives
	scope    Scope
	optional bool
}

// pattern is a grammar line with one of the verb's words filled in.
type pattern struct {
	verb     *Verb
	word     string // empty if the line has its own opening words
	elements []element
}

func (pt *pattern) has(s slot) bool {
	return slices.ContainsFunc(pt.elements, func(e element) bool { return e.slot == s })
}

func (pt *pattern) wants(scope Scope) bool {
	return slices.ContainsFunc(pt.elements, func(e element) bool { return e.scope&scope != 0 })
}

// plain reports whether the pattern can be matched without the scene and accounts for every word.
func (pt *pattern) plain() bool {
	return !slices.ContainsFunc(pt.elements, func(e element) bool { return e.slot.isNoun() || e.slot >= textSlot })
}

// standing is how much the pattern's opening words are the verb's own: its name, a synonym, or borrowed for one line.
func (pt *pattern) standing() int {
	return boolToInt(pt.word != "") + boolToInt(pt.word == pt.verb.Name)
}

// lead counts the pattern's opening words, or is 0 unless words start with them all. The first is taken to match.
func (pt *pattern) lead(words []token) int {
	n := 1
	for _, e := range pt.elements[1:] {
		switch {
		case e.slot != literal:
			return n
		case n < len(words) && slices.Contains(e.words, words[n].word):
			n++
		case !e.optional:
			return 0
		}
	}
	return n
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
	rest, shared := strings.CutPrefix(line, "_")
	elements, err := compile(rest)
	if err != nil {
		return err
	}
	if !shared {
		return p.index(&pattern{verb: verb, elements: elements})
	}
	for _, word := range verb.Words {
		opening := literals(word)
		if len(opening) == 0 {
			return fmt.Errorf("%q is all filler", word)
		}
		err = errors.Join(err, p.index(&pattern{verb, word, slices.Concat(opening, elements)}))
		if separable(opening, elements) {
			separated := slices.Concat(opening[:1], elements[:1], opening[1:], elements[1:])
			err = errors.Join(err, p.index(&pattern{verb, word, separated}))
		}
	}
	return err
}

// separable reports whether a phrasal verb may stand round its object: "pick it up".
func separable(opening, rest []element) bool {
	return len(opening) == 2 && particles[opening[1].words[0]] && len(rest) > 0 && rest[0].slot.isNoun() &&
		(len(rest) == 1 || rest[1].slot == literal)
}

func (p *Parser) index(pt *pattern) error {
	if len(pt.elements) == 0 || pt.elements[0].optional {
		return errors.New("it must start with a word or a slot that is not optional")
	}
	if pt.elements[0].slot != literal {
		p.headless = append(p.headless, pt)
	}
	for _, head := range pt.elements[0].words {
		guessable := func(pt *pattern) bool { return !pt.verb.Exact }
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
