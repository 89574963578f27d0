package parser

import (
	"fmt"
	"slices"
	"strings"
)

// failNothing says that no thing is in scope.
func (n *resolver) failNothing(at span) {
	message := "There is nothing here to " + n.Verb + "."
	if n.element.scope == Held {
		message = "You have nothing to " + n.Verb + "."
	}
	n.fail(at, Failure{Code: CodeNothing, Message: message})
}

func (n *resolver) failTooFew(p nounPhrase, found []*nameable) {
	n.fail(p.at, Failure{Code: CodeNotHere, Noun: join(p.words), Message: fmt.Sprintf("I count only %d of those.", len(found))})
}

func (n *resolver) failTooMany(at span) {
	n.failOffering(at, Failure{Code: CodeGrammar, Message: "One at a time."}, n.offering(at, n.chosen[0]))
}

// offering suggests the command with a thing in place of a phrase. It gives the thing's direction only if that is needed.
func (n *resolver) offering(phrase span, thing *nameable) offer {
	hasTwin := slices.ContainsFunc(n.inSight, func(other *nameable) bool {
		return other.Name == thing.Name && other.label() != thing.label()
	})
	if hasTwin {
		return offer{command: n.with(phrase, thing.label())}
	}
	return offer{command: n.with(phrase, thing.Name)}
}

// askWhich asks "Which key, the brass or the iron?".
func (n *resolver) askWhich(p nounPhrase, choices []string) {
	noun := choices[0][strings.LastIndex(choices[0], " ")+1:]
	shared := !slices.ContainsFunc(choices, func(label string) bool { return !strings.HasSuffix(label, " "+noun) })
	options := make([]string, len(choices))
	for i, label := range choices {
		if shared {
			label = strings.TrimSuffix(label, " "+noun)
		}
		options[i] = withArticle(label)
	}
	which := "Which do you mean"
	if shared {
		which = "Which " + quotable(noun, longestShownName)
	}
	message := which + ", " + either(options) + "?"
	n.fail(p.placeForAnswer(), Failure{Code: CodeAmbiguous, Question: true, Choices: choices, Message: message})
}

// placeForAnswer is in front of the words that were not enough, or in place of those that named nothing.
func (p *nounPhrase) placeForAnswer() span {
	if len(p.words) == 0 {
		return p.at
	}
	first := p.words[0]
	if isPronoun(first.word) {
		return first.span
	}
	return span{first.start, first.start}
}

// failNotHere says that the words of a phrase name nothing, and offers a thing that may have been meant.
func (n *resolver) failNotHere(words []token, phrase span) {
	fault := extent(words)
	meant := n.partlyNamed(words)
	if meant != nil {
		fault = n.wordAtFault(words, meant)
	} else if !containsAny(words, prepositions) {
		meant = n.onlyOption()
	}
	var suggestion offer
	if meant != nil {
		suggestion = n.offering(phrase, meant)
	}
	n.failOffering(fault, n.notHere(words), suggestion)
}

func (n *resolver) notHere(words []token) Failure {
	return Failure{Code: CodeNotHere, Noun: join(words), Message: n.notHereMessage(words)}
}

func (n *resolver) notHereMessage(words []token) string {
	typed := quote(extent(words).in(n.line))
	switch scope := n.element.scope; {
	case len(words) == 1 && isDirection(words[0].word) && scope.includes(Fixture):
		return "There is nothing that way to " + n.Verb + "."
	case scope.includes(Place):
		return "You know of no place called " + typed + "."
	case scope == Player:
		return "Nobody called " + typed + " is here."
	case scope == Held:
		return "You have no " + typed + "."
	case scope == Ware:
		return "There is no " + typed + " for sale here."
	}
	return "You see no " + typed + " here."
}

// partlyNamed finds a thing in scope that one of the words names. A later word is likelier to be the noun, but one
// after a preposition is some other thing.
func (n *resolver) partlyNamed(words []token) *nameable {
	words, _ = splitAt(words, func(t token) bool { return prepositions[t.word] })
	for i := min(len(words), longestName) - 1; i >= 0; i-- {
		if found, like := n.named(words[i:i+1], 1); like <= plural && n.suits(found[0]) {
			return found[0]
		}
	}
	return nil
}

// wordAtFault is the first word that does not describe a thing, or else all of them.
func (n *resolver) wordAtFault(words []token, thing *nameable) span {
	for i, t := range words {
		if likenAll(n.probes(words[i:i+1]), thing) == unlike {
			return t.span
		}
	}
	return extent(words)
}

// onlyOption is the one thing in scope, if it is harmless to offer.
func (n *resolver) onlyOption() *nameable {
	options := n.inScope(mostChoices)
	if n.verb.Risky || len(labels(options)) != 1 || options[0].Scope == Held {
		return nil
	}
	return options[0]
}
