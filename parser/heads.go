package parser

import (
	"slices"
	"strings"
)

// A head is the first word of a grammar line. This file finds the heads that a typed word may stand for.

// head is the first word, spelt out if it is an abbreviation. The "i" of "i am lost" is not one.
func (p *Parser) head(words []token) string {
	word := words[0].word
	full, ok := p.short[word]
	if !ok || slices.ContainsFunc(p.byHead[word], func(pt *pattern) bool { return pt.lead(words) > 0 }) {
		return word
	}
	return full
}

// knows reports whether the first word is a verb, a direction's name or filler as it stands.
func (p *Parser) knows(words []token) bool {
	word := words[0].word
	return p.byHead[word] != nil || openers.opening(words) > 0 || slices.Contains(directionNames(), word)
}

// claims reports whether typed lies between an abbreviation and its word, as "hol" between "ho" and "hold".
func (p *Parser) claims(typed, word string) bool {
	for n := 2; n < len(typed); n++ {
		if p.short[typed[:n]] == word {
			return true
		}
	}
	return false
}

// guessedHeads lists the heads that typed may be the start of, and then those that it may be a slip for.
func (p *Parser) guessedHeads(typed string) []string {
	return append(p.completions(typed), p.corrections(typed)...)
}

// completions lists the heads that begin with prefix, verbs' own names first.
func (p *Parser) completions(prefix string) []string {
	var names, others []string
	for _, head := range p.heads {
		if head == prefix || !strings.HasPrefix(head, prefix) {
			continue
		}
		if p.isName(head) {
			names = append(names, head)
		} else {
			others = append(others, head)
		}
	}
	return append(names, others...)
}

// corrections lists the heads of which typed may be an inflection or a misspelling, nearest first.
func (p *Parser) corrections(typed string) []string {
	return append(p.inflected(typed), verbTolerance.nearest(typed, p.heads)...)
}

// inflected lists the heads of which typed may be a form.
func (p *Parser) inflected(typed string) []string {
	return slices.DeleteFunc(stems(typed), func(stem string) bool { return p.byHead[stem] == nil })
}

// stems lists what "taking", "dropped" or "goes" may be a form of.
func stems(word string) []string {
	for _, ending := range [...]string{"ing", "ed", "es", "s"} {
		stem, ok := strings.CutSuffix(word, ending)
		if !ok || len(stem) < 2 {
			continue
		}
		if ending == "s" {
			return []string{stem}
		}
		forms := []string{stem, stem + "e"}
		if last := len(stem) - 1; stem[last] == stem[last-1] {
			forms = append(forms, stem[:last])
		}
		return forms
	}
	return nil
}

func (p *Parser) isName(word string) bool {
	return slices.ContainsFunc(p.byHead[word], func(pt *pattern) bool { return pt.verb.Name == word && !pt.verb.Lacking })
}

// longestLead finds the pattern whose opening words are the longest match for words, and their number.
func (p *Parser) longestLead(words []token) (found *pattern, length int) {
	for _, pt := range p.byHead[p.head(words)] {
		n := pt.lead(words)
		if n == 0 || n < length {
			continue
		}
		if n > length || pt.ownership() > found.ownership() {
			found = pt
			length = n
		}
	}
	return found, length
}
