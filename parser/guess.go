package parser

import (
	"math"
	"slices"
)

// guess is one way to take the first word of a command.
type guess struct {
	// read gives the best reading that rests on the guess, or the zero reading.
	read  func(*search) reading
	costs costs
}

// costs holds what a guess costs with each outcome. An outcome that is left out is not worth the guess.
type costs [clean + 1]int

// guesses is the table by which a reading is chosen: the lowest cost wins. The rows are in the order of their lowest
// costs, so that the search can stop at the first row that cannot win.
var guesses = [...]guess{
	// "take lamp", "x lamp"
	{(*search).asTyped, costs{clean: 1, incomplete: 1, repaired: 3, ignoring: 3, overLimit: 3, refused: 3, misfit: 5}},
	// "north", "lamp"
	{(*search).verbless, costs{clean: 2, incomplete: 2, repaired: 10, overLimit: 6}},
	// "q potion" is "quaff", though "q" is short for "quit"
	{(*search).otherAbbreviation, costs{clean: 4, incomplete: 4, repaired: 4, ignoring: 4, overLimit: 4, refused: 4}},
	// "north lamp" starts with no slip, so it is not guessed at
	{(*search).knownWord, costs{noVerb: 7}},
	// "exa lamp"
	{(*search).completed, costs{clean: 8, incomplete: 8, repaired: 8, ignoring: 8, overLimit: 8, refused: 8, misfit: 12, noVerb: 8}},
	// "lam"
	{(*search).verblessShortened, costs{clean: 9, incomplete: 9}},
	// "tske lamp", "nroth"
	{(*search).corrected, costs{repaired: 11, overLimit: 11, refused: 11}},
	// "gonorth"
	{(*search).parted, costs{repaired: 13}},
	// "qwerty"
	{(*search).unknownWord, costs{noVerb: 14}},
}

func (c *costs) lowest() int {
	lowest := math.MaxInt
	for _, cost := range c {
		if cost != 0 {
			lowest = min(lowest, cost)
		}
	}
	return lowest
}

// search is the words of one command, while the guesses are tried on them.
type search struct {
	*reader
	line  string
	words []token
	// isMeant says that the first word is English, and so no slip for another word, nor the start of one.
	isMeant bool
	// withoutVerb is kept, since several guesses need it.
	withoutVerb *reading
}

// cheapestReading chooses among all the readings of some words.
func (r *reader) cheapestReading(line string, words []token) reading {
	s := search{reader: r, line: line, words: words}
	// One or two letters are far more often an abbreviation or a slip.
	s.isMeant = len(s.first().word) > shortWord && isEnglish(s.first().word)
	var best reading
	bestCost := math.MaxInt
	for i := range guesses {
		g := &guesses[i]
		if g.costs.lowest() >= bestCost {
			break
		}
		rd := g.read(&s)
		if cost := g.costs[rd.outcome()]; cost != 0 && cost < bestCost {
			best = rd
			bestCost = cost
		}
	}
	return best
}

// shortWord is the length up to which a word is too short to be sure of, whether as itself or as the start of a name.
const shortWord = 2

func (s *search) first() token { return s.words[0] }

// asTyped takes the first word for a verb, or for the abbreviation of one.
func (s *search) asTyped() reading {
	return s.fitHead(s.line, s.words, s.parser.head(s.words))
}

func (s *search) fitWithoutVerb() *reading {
	if s.withoutVerb == nil {
		s.withoutVerb = new(s.fitHeadless(s.line, s.words))
	}
	return s.withoutVerb
}

// verbless takes the words for a direction, a place or a thing, unless that needs one of the dearer guesses.
func (s *search) verbless() reading {
	rd := s.fitWithoutVerb()
	if rd.onlyShortens() || rd.repairsWord(s.first()) {
		return reading{}
	}
	return *rd
}

// verblessShortened takes the words for the start of the name of a place or a thing.
func (s *search) verblessShortened() reading {
	rd := s.fitWithoutVerb()
	if !rd.onlyShortens() || len(s.first().word) <= shortWord {
		return reading{}
	}
	if s.isMeant && slices.ContainsFunc(rd.Things, func(thing Thing) bool { return thing.isIn(Place) }) {
		return reading{}
	}
	return *rd
}

// otherAbbreviation takes an abbreviation for the start of any verb that is harmless to try.
func (s *search) otherAbbreviation() reading {
	if s.parser.head(s.words) == s.first().word {
		return reading{}
	}
	rd := s.completed()
	if rd.verb == nil || rd.verb.Risky || rd.verb.Lacking {
		return reading{}
	}
	return rd
}

// knownWord takes a word that the parser knows to be meant as typed, though it leads to no command.
func (s *search) knownWord() reading {
	if len(s.first().word) <= shortWord || !s.parser.knows(s.words) {
		return reading{}
	}
	return s.unknownWord()
}

// completed takes the first word for the start of a verb. It fails if several verbs are equally good.
func (s *search) completed() reading {
	options := cheapest(s.completions(), s.completionScore)
	// A risky verb neither wins nor loses on slight grounds.
	if !slices.ContainsFunc(options, func(rd *reading) bool { return rd.verb.Risky }) {
		options = cheapest(options, completionTieBreak)
	}
	switch len(options) {
	case 0:
		return reading{}
	case 1:
		return *options[0]
	}
	return s.ambiguousVerb(options)
}

// completions gives a reading for each verb that the first word may be the start of.
func (s *search) completions() []*reading {
	var options []*reading
	for _, head := range s.parser.completions(s.first().word) {
		if s.isMeant && !s.parser.claims(s.first().word, head) {
			continue
		}
		rd := s.fitGuessedHead(s.line, s.words, head)
		listed := slices.ContainsFunc(options, func(other *reading) bool { return other.verb == rd.verb })
		if rd.verb != nil && !listed {
			options = append(options, new(rd))
		}
	}
	return options
}

func (s *search) completionScore(rd *reading) score {
	return score{
		oneIf(rd.verb.Lacking),
		oneIf(rd.outcome() == misfit || rd.outcome() == ignoring),
		oneIf(!s.parser.claims(s.first().word, rd.head.text)),
	}
}

func completionTieBreak(rd *reading) score {
	return score{
		oneIf(!rd.isConvincing() || rd.strays > 0),
		oneIf(rd.Word != rd.verb.Name),
	}
}

// correction is a reading in which the first word is misspelt.
type correction struct {
	reading
	slipCost int
}

// corrected takes the first word for a slip. The nearest spelling wins, unless another displaces it.
func (s *search) corrected() reading {
	options := s.corrections()
	if len(options) == 0 {
		return reading{}
	}
	best := &options[0]
	for i := 1; i < len(options); i++ {
		if options[i].displaces(best) {
			best = &options[i]
		}
	}
	return best.reading
}

// corrections gives a reading for each word that the first may be a slip for: a direction or thing, and then the verbs,
// nearest first.
func (s *search) corrections() []correction {
	typed := s.first()
	var options []correction
	if rd := s.fitWithoutVerb(); rd.repairsWord(typed) && !s.isMeant {
		options = append(options, correction{*rd, verbTolerance.slipCost(typed.word, rd.repairs[0].text)})
	}
	for _, head := range s.correctedHeads() {
		rd := s.fitGuessedHead(s.line, s.words, head)
		if rd.outcome() <= misfit || rd.ignored {
			continue
		}
		if rd.omitted > 0 && isSlightLikeness(typed.word, head) {
			continue // a lone "rat" is no ground for "Eat what?"
		}
		rd.repairs = append(rd.repairs, edit{typed.span, head})
		options = append(options, correction{rd, verbTolerance.slipCost(typed.word, head)})
	}
	return options
}

// correctedHeads lists the heads that the first word may be a slip for. An English word can only be a form of one, as in
// "taking the lamp", and by itself it is as likely a noun: "leaves".
func (s *search) correctedHeads() []string {
	switch {
	case !s.isMeant:
		return s.parser.corrections(s.first().word)
	case len(s.words) > 1:
		return s.parser.inflected(s.first().word)
	}
	return nil
}

// displaces reports whether c is better than a correction that was listed before it.
func (c *correction) displaces(earlier *correction) bool {
	switch {
	case c.verb.Lacking:
		return false
	case earlier.verb.Lacking && c.slipCost == earlier.slipCost:
		return true
	}
	return earlier.isDeadEnd() && c.failure == nil && !c.hasText
}

// parted takes the first word for a verb run together with the next word.
func (s *search) parted() reading {
	typed := s.first()
	// A word whose length changed in lexing has no place in the line to part it at.
	if len(typed.word) != typed.end-typed.start || len(typed.word) > longestRepaired || s.isMeant {
		return reading{}
	}
	for at := 1; at < len(typed.word)-1; at++ {
		left := token{typed.word[:at], span{typed.start, typed.start + at}}
		right := token{typed.word[at:], span{left.end, typed.end}}
		words := slices.Concat([]token{left, right}, s.words[1:])
		rd := s.fitGuessedHead(s.line, words, s.parser.head(words))
		if rd.isConvincing() && !rd.shortened {
			rd.repairs = append(rd.repairs, edit{span{left.end, left.end}, " "})
			return rd
		}
	}
	return reading{}
}
