package legend

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lacks is true of an end that neither a mark nor anything else gives.
func (l *Legend) lacks(end Role) bool {
	isKnown := l.evidence.HasStart
	if end == Goal {
		isKnown = l.evidence.HasGoal
	}
	return !isKnown && !l.has(end)
}

// findEnds takes lone symbols for the ends that are missing, if there are just as many.
func (l *Legend) findEnds() {
	l.findArrows()
	e := l.evidence
	lacksStart, lacksGoal := l.lacks(Start), l.lacks(Goal)
	lone := l.where(l.mayBeEnd)
	// With no start, a goal's letter may be one of a pair such as B for begin and E for end, or E for entrance and X for exit.
	goals := l.where(l.isLoneGoal)
	makeAPair := len(goals) == len(l.With(Goal)) && len(lone)+len(goals) == 2
	if lacksStart && makeAPair {
		lone = append(lone, goals...)
		lacksGoal = lacksGoal || len(goals) > 0
	}
	if arrows := l.With(Arrow); len(arrows) > 0 {
		// One arrow stands for the start, if that is missing.
		isOneArrow := len(arrows) == 1 && e.Count[arrows[0]] == 1
		lacksGoal = lacksGoal && lacksStart && isOneArrow
		lacksStart = false
	}
	switch {
	case lacksStart && lacksGoal && len(lone) == 2:
		l.orderEnds(lone[0], lone[1])
	case lacksStart && !lacksGoal && len(lone) == 1:
		l.guess(lone[0], Start)
	case !lacksStart && lacksGoal && len(lone) == 1:
		l.guess(lone[0], Goal)
	}
}

// findArrows leaves many arrows unknown, since they are a route that someone drew in.
func (l *Legend) findArrows() {
	e := l.evidence
	total := 0
	arrows := l.where(func(c byte) bool {
		_, isArrow := Points(e.Symbols.Name(c))
		return isArrow && l.Roles[c] == Unknown
	})
	for _, c := range arrows {
		total += e.Count[c]
	}
	missing := 2 - min(len(l.With(Start)), 1) - min(len(l.With(Goal)), 1)
	if total > missing {
		return
	}
	for _, c := range arrows {
		l.Roles[c] = Arrow
	}
}

func (l *Legend) isLoneGoal(c byte) bool {
	return l.Roles[c] == Goal && l.isOpen(c) && l.evidence.Count[c] == 1 && !l.evidence.PacMan
}

// mayBeEnd leaves out punctuation, which is likelier a slip. It takes in a lone X among other walls.
func (l *Legend) mayBeEnd(c byte) bool {
	if l.evidence.Count[c] != 1 || !l.isOpen(c) {
		return false
	}
	if l.Roles[c] == Wall {
		return (c == 'X' || c == 'x') && l.With(Wall)[0] != c
	}
	name := l.evidence.Symbols.Name(c)
	r, size := utf8.DecodeRuneInString(name)
	isSign := size == len(name) && (r >= utf8.RuneSelf || unicode.IsLetter(r) || unicode.IsDigit(r))
	return l.Roles[c] == Unknown && (isSign || l.placeAsEnd(c) != slices.Index(endsInOrder, unlisted))
}

func (l *Legend) placeAsEnd(c byte) int {
	place := slices.Index(endsInOrder, strings.ToUpper(l.evidence.Symbols.Name(c)))
	if place < 0 {
		return slices.Index(endsInOrder, unlisted)
	}
	return place
}

// orderEnds does not choose between two symbols of which custom says nothing.
func (l *Legend) orderEnds(start, goal byte) {
	if l.placeAsEnd(start) == l.placeAsEnd(goal) {
		return
	}
	if l.placeAsEnd(start) > l.placeAsEnd(goal) {
		start, goal = goal, start
	}
	l.guess(start, Start)
	if l.Roles[goal] != Goal {
		l.guess(goal, Goal)
	}
}
