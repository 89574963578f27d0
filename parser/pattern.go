package parser

import "slices"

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

func (s slot) isNoun() bool { return s == thingSlot || s == thingsSlot || s == secondSlot }

// element is one word or slot of a grammar line.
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
	slots    uint32 // a bit for each kind of slot among the elements
}

func newPattern(verb *Verb, word string, elements []element) *pattern {
	pt := &pattern{verb: verb, word: word, elements: elements}
	for _, e := range elements {
		pt.slots |= 1 << e.slot
	}
	return pt
}

func (pt *pattern) has(s slot) bool { return pt.slots&(1<<s) != 0 }

// isPlain reports whether the pattern can be matched without the scene and accounts for every word.
func (pt *pattern) isPlain() bool {
	hasNoun := pt.has(thingSlot) || pt.has(thingsSlot) || pt.has(secondSlot)
	return !hasNoun && !pt.has(textSlot) && !pt.has(restSlot)
}

func (pt *pattern) prefers(scope Scope) bool {
	return slices.ContainsFunc(pt.elements, func(e element) bool { return e.scope.includes(scope) })
}

// slotIs reports whether there is an element at index, of a kind.
func (pt *pattern) slotIs(index int, s slot) bool {
	return index < len(pt.elements) && pt.elements[index].slot == s
}

// nounAt reports whether there is an element at index that takes a noun.
func (pt *pattern) nounAt(index int) bool {
	return 0 <= index && index < len(pt.elements) && pt.elements[index].slot.isNoun()
}

// ownership is how much the pattern's opening words are the verb's own: 2 for its name, 1 for a synonym, and 0 for words
// borrowed for one line.
func (pt *pattern) ownership() int {
	return oneIf(pt.word != "") + oneIf(pt.word == pt.verb.Name)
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
