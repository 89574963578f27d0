package parser

import (
	"fmt"
	"slices"
	"strings"
)

// nothing says that no thing is in scope.
func (n *naming) nothing(at span) {
	message := "There is nothing here to " + n.Verb + "."
	if n.element.scope == Held {
		message = "You have nothing to " + n.Verb + "."
	}
	n.fail(at, Failure{Code: CodeNothing, Message: message})
}

func (n *naming) tooFew(p nounPhrase, found []*seen) {
	n.fail(p.at, Failure{Code: CodeNotHere, Noun: join(p.words), Message: fmt.Sprintf("I count only %d of those.", len(found))})
}

// which asks "Which key, the brass or the iron?". The answer goes in front of the words that were not enough.
func (n *naming) which(p nounPhrase, choices []string) {
	noun := choices[0][strings.LastIndex(choices[0], " ")+1:]
	shared := !slices.ContainsFunc(choices, func(label string) bool { return !strings.HasSuffix(label, " "+noun) })
	options := make([]string, len(choices))
	for i, label := range choices {
		if shared {
			label = strings.TrimSuffix(label, " "+noun)
		}
		options[i] = withArticle(quotable(label, 40))
	}
	if !shared {
		noun = "do you mean"
	}
	hole := p.at
	if len(p.words) > 0 {
		hole = span{p.words[0].start, p.words[0].start}
		if singulars[p.words[0].word] || plurals[p.words[0].word] {
			hole = p.words[0].span
		}
	}
	n.fail(hole, Failure{Code: CodeAmbiguous, Question: true, Choices: choices, Message: "Which " + quotable(noun, 40) + ", " + either(options) + "?"})
}

// withArticle gives "the lamp", but "level 2" and "The Gate".
func withArticle(name string) string {
	if name == "" || isDigit(name[len(name)-1]) || strings.HasPrefix(strings.ToLower(name), "the ") {
		return name
	}
	return "the " + name
}

// longestName is the most words that a name is expected to have. It bounds searches, and longer names still match.
const longestName = 4

// notHere names the word at fault, and offers the thing that the other words suit.
func (n *naming) notHere(words []token, phrase span) {
	fault, near := extent(words), (*seen)(nil)
	for _, t := range slices.Backward(words[:min(len(words), longestName)]) {
		if found, like := n.matches([]token{t}, 1); like <= plural && found[0].Scope&n.element.scope != 0 {
			near = found[0]
			break
		}
	}
	if i := slices.IndexFunc(words, func(t token) bool { return near != nil && likenAll(n.probes([]token{t}), near) == unlike }); i >= 0 {
		fault = words[i].span
	}
	typed := quote(n.line[words[0].start:words[len(words)-1].end])
	message := "You see no " + typed + " here."
	switch scope := n.element.scope; {
	case len(words) == 1 && isDirection(words[0].word) && scope&Fixture != 0:
		message = "There is nothing that way to " + n.Verb + "."
	case scope&Place != 0:
		message = "You know of no place called " + typed + "."
	case scope == Player:
		message = "Nobody called " + typed + " is here."
	case scope == Held:
		message = "You have no " + typed + "."
	case scope == Ware:
		message = "There is no " + typed + " for sale here."
	}
	if options := n.inScope(); near == nil && len(labels(options)) == 1 && !n.verb.Risky && options[0].Scope != Held {
		near = options[0]
	}
	if near != nil {
		message += " Try `" + n.with(phrase, near.label()) + "`."
	}
	n.fail(fault, Failure{Code: CodeNotHere, Noun: join(words), Message: message})
}
