package verify

import (
	"fmt"
	"strings"
)

// A list is some steps or some squares, from one line or from several that belong together.
type list[Item any] struct {
	items []Item
	// label is the words before it, in lower case and without any that are part of a step.
	label string
	// amongWords means that the line is a sentence, which may only happen to hold a direction.
	amongWords bool
	// isClosed means that no other line can add to it.
	isClosed bool

	first, last int
	role        role
}

// A role is what a label or a heading says that a list is.
type role int

const (
	unnamed role = iota
	theRoute
	notTheRoute
)

var (
	routeWords = wordSet("path paths route solution answer directions moves actions result trail")
	asideWords = wordSet(`visited visiting explored exploring expanded expanding frontier checked checking trying tried
		neighbours neighbors wall walls blocked obstacles dead goals exits legend key`)
)

// roleOf goes by the last word that tells, as in "explored 25 squares to find this path".
func roleOf(label string) role {
	found := unnamed
	for w := range strings.FieldsSeq(label) {
		if routeWords[w] {
			found = theRoute
		}
		if asideWords[w] {
			found = notTheRoute
		}
	}
	return found
}

// labelOf keeps the words that tell one kind of line from another.
func labelOf(tokens []token) string {
	var words []string
	for _, t := range tokens {
		if t.kind != word || isDigit(rune(t.text[0])) {
			continue
		}
		w := t.lower()
		_, isWay := wayWords[w]
		isPartOfStep := isWay || fillers[w] || turnWords[w] || len(w) == 1
		if routeWords[w] || !isPartOfStep {
			words = append(words, w)
		}
	}
	return strings.Join(words, " ")
}

// few is the most items that a line can hold by chance, as in "from (0,0) to (4,4)".
const few = 2

// A gatherer joins lines into lists.
type gatherer[Item any] struct {
	lists []*list[Item]
	// heading is the role that the latest heading gave, and open holds the lists under it by their labels.
	heading role
	open    map[string]*list[Item]
	latest  *list[Item]
}

// gather calls scan for each line. A line joins a list that it wraps, or one whose lines have the same label.
func gather[Item any](lines []line, scan func(tokens []token, line int) []list[Item]) ([]*list[Item], error) {
	g := gatherer[Item]{open: map[string]*list[Item]{}}
	var tokens []token
	items := 0
	for _, l := range lines {
		tokens = tokenise(tokens, l.text)
		found := scan(tokens, l.number)
		for _, part := range found {
			g.add(part, l.number)
			items += len(part.items)
		}
		if items > maxSteps {
			return nil, fmt.Errorf("it is past the limit of %d steps", maxSteps)
		}
		if len(g.lists) > maxLists {
			return nil, fmt.Errorf("it is past the limit of %d separate lists", maxLists)
		}
		if len(found) == 0 || tokens[len(tokens)-1].isOneOf(":") {
			g.noteHeading(tokens)
		}
	}
	return g.lists, nil
}

func (g *gatherer[Item]) noteHeading(tokens []token) {
	if len(tokens) == 0 {
		return
	}
	said := roleOf(labelOf(tokens))
	endsInColon := tokens[len(tokens)-1].isOneOf(":")
	if said == unnamed || (said == notTheRoute && !endsInColon) {
		return
	}
	g.heading = said
	g.open = map[string]*list[Item]{}
	g.latest = nil
}

func (g *gatherer[Item]) add(part list[Item], line int) {
	onto := g.listFor(part, line)
	if onto == nil {
		part.first = line
		part.role = roleOf(part.label)
		if part.role == unnamed {
			part.role = g.heading
		}
		onto = &part
		g.lists = append(g.lists, onto)
		g.open[part.label] = onto
	} else {
		onto.items = append(onto.items, part.items...)
		onto.amongWords = onto.amongWords && part.amongWords
		onto.isClosed = part.isClosed
	}
	onto.last = line
	g.latest = onto
}

// listFor is nil where a part begins a list of its own.
func (g *gatherer[Item]) listFor(part list[Item], line int) *list[Item] {
	follows := g.latest != nil && g.latest.last == line-1 && !g.latest.isClosed
	if follows && part.label == "" && !part.amongWords && g.latest.canWrap() {
		return g.latest
	}
	if follows && len(part.items) == 1 && tellsOfArrival(part.label) {
		return g.latest
	}
	alike := g.open[part.label]
	if alike == nil || alike.isClosed || len(part.items) > few || part.amongWords != alike.amongWords {
		return nil
	}
	return alike
}

// canWrap is false for a line such as "Goal: (4,4)", which may stand just above the route.
func (l *list[Item]) canWrap() bool {
	if l.amongWords {
		return false
	}
	return l.label == "" || (roleOf(l.label) == theRoute && !l.onlyNamesEnds())
}

func (l *list[Item]) onlyNamesEnds() bool {
	return len(l.items) <= few && (strings.HasSuffix(l.label, "from") || strings.HasSuffix(l.label, "between"))
}

func tellsOfArrival(label string) bool {
	return strings.Contains(label, "reached") || strings.Contains(label, "arrived")
}

// passage reports false for a list that is only chatter.
func (l *list[Item]) passage(readings func() []reading) (_ passage, ok bool) {
	p := passage{first: l.first, last: l.last, isNamed: l.role == theRoute, length: len(l.items), readings: readings}
	isShort := len(l.items) <= few
	hasOtherLabel := l.label != "" && roleOf(l.label) != theRoute
	switch {
	case isShort && (l.amongWords || hasOtherLabel || l.onlyNamesEnds()):
		return p, false
	case l.role == notTheRoute:
		p.plainness = aside
	case isShort:
		p.plainness = scrap
	case l.amongWords && !p.isNamed:
		p.plainness = buried
	case hasOtherLabel && !p.isNamed && l.last-l.first >= few:
		p.plainness = logged
	default:
		p.plainness = listed
	}
	return p, true
}

// endsList reports whether tokens end with the bracket of a whole list.
func endsList(tokens []token, items int) bool {
	return items > few && tokens[0].isOneOf("[") && tokens[len(tokens)-1].isOneOf("]")
}
