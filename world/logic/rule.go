// Package logic is mazes that are seen whole, and are hard because of a rule.
//
// A rule is a pure move function, in a file of its own with its marks and its words. Everything
// else is written once, over all of them: Solve, Generate, and the Board that front ends draw.
package logic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Rule is one way of moving. It must not be modified.
type Rule struct {
	// Name is as a file gives it.
	Name string
	// How explains the rule to a player, and Tip is a way to think about it.
	How, Tip string
	// Verb is what a player does in one move, as in "You slide east."
	Verb string
	// Switched is said when a move changes the board. It is empty where none can.
	Switched string
	// Waits means that Wait is a move.
	Waits bool

	// legend lists the marks that a puzzle may have.
	legend []markKind
	// move appends each position that a move passes through, and last the one where it ends.
	move func(p *Puzzle, from Position, m Move, frames []Position) ([]Position, Refusal)
	// appear says how a mark looks in a position.
	appear func(mark Mark, at Position) Piece
	// recipe is all that the generator knows of the rule, beyond its legend.
	recipe recipe
}

// rules is filled in by each rule's file, and kept in order of name.
var rules []*Rule

func define(rule *Rule) {
	rules = append(rules, rule)
	slices.SortFunc(rules, func(a, b *Rule) int { return cmp.Compare(a.Name, b.Name) })
}

// Names lists the rules.
func Names() []string {
	names := make([]string, len(rules))
	for i, rule := range rules {
		names[i] = rule.Name
	}
	return names
}

// Lookup finds a rule by its name, in any case, and with or without its hyphens.
func Lookup(name string) (*Rule, error) {
	for _, rule := range rules {
		if squeeze(rule.Name) == squeeze(name) {
			return rule, nil
		}
	}
	return nil, fmt.Errorf("no rule is called %q: there are %s", name, strings.Join(Names(), ", "))
}

var separators = strings.NewReplacer("-", "", "_", "", " ", "")

func squeeze(name string) string { return separators.Replace(strings.ToLower(name)) }
