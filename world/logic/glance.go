package logic

import "clew/world/maze"

// These tell a part of what Board does, at a cost that does not grow with the puzzle.

// Heading is the last move, under a rule that turns on it, and otherwise Wait.
func (at Position) Heading() Move { return at.heading }

// SwitchedSince reports whether the marks stand otherwise than in an earlier position.
func (at Position) SwitchedSince(earlier Position) bool { return at.switches != earlier.switches }

// Chaser names whatever pursues the player, and says where it is. The name is empty if nothing does.
func (p *Puzzle) Chaser(at Position) (name string, where maze.Square) {
	for _, kind := range p.rule.legend {
		if kind.place == asChaser {
			return kind.name, p.square(at.chaser)
		}
	}
	return "", maze.Square{}
}

// MarkNames lists the kinds of mark that the rule has, such as "wheel".
func (r *Rule) MarkNames() (names []string) {
	for _, kind := range r.legend {
		names = append(names, kind.name)
	}
	return names
}
