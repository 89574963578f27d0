package parser

import (
	"slices"
	"strings"
)

func isPronoun(word string) bool { return singularPronouns[word] || pluralPronouns[word] }

// recall finds what "it" or "them" stands for.
func (n *resolver) recall(pronoun token) (found []*nameable, several bool) {
	several = pluralPronouns[pronoun.word]
	if someone := n.onlyOneAlive(); someone != nil && (pronoun.word == "him" || pronoun.word == "her") {
		return []*nameable{someone}, false
	}
	// What the player may lose is never picked by a mere mention.
	if shown := n.findAgain(n.memory.shown); len(shown) > 0 && n.suits(shown[0]) && !n.verb.Risky {
		return shown, several
	}
	found = n.findAgain(n.memory.them)
	if len(found) > 0 && n.suits(found[0]) {
		return found, several
	}
	// With nothing fitting in mind, "kill it" means the monster that has just appeared.
	if thing := n.obvious(); thing != nil && (len(found) == 0 || thing.isIn(Monster)) {
		n.supply = &edit{pronoun.span, thing.label()}
		return []*nameable{{Thing: thing}}, false
	}
	switch {
	case len(found) > 0:
		n.strays++
	case len(n.memory.them) > 0:
		label := n.memory.them[0].label
		message := "You can't see " + withArticle(label) + " now."
		n.fail(pronoun.span, Failure{Code: CodeNotHere, Message: message, Noun: strings.ToLower(label)})
	default:
		message := "What do you mean by " + quote(pronoun.word) + "?"
		n.fail(pronoun.span, Failure{Code: CodeMissing, Message: message, Question: true, Choices: labels(n.inScope(mostChoices))})
	}
	return found, several
}

// onlyOneAlive is nil unless a single monster or person is in sight, and no other player.
func (n *resolver) onlyOneAlive() *nameable {
	alive := keep(n.inSight, func(thing *nameable) bool { return thing.isIn(Monster|Player) || thing.Person })
	if len(alive) != 1 || alive[0].isIn(Player) {
		return nil
	}
	return alive[0]
}

// findAgain lists those of some remembered things that can still be named.
func (n *resolver) findAgain(refs []reference) []*nameable {
	var found []*nameable
	for _, ref := range refs {
		things := withFar(n.inSight, farPlacesOf(n.scene).called(ref.label))
		alike := keep(things, func(thing *nameable) bool { return thing.label() == ref.label && !slices.Contains(found, thing) })
		alike = cheapest(alike, func(thing *nameable) score {
			return score{oneIf(!n.suits(thing)), oneIf(thing.ID != ref.id)}
		})
		if len(alike) > 0 {
			found = append(found, alike[0])
		}
	}
	return found
}
