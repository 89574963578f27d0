package parser

import "slices"

// outcome is how well a reading turned out. Outcomes run from worst to best.
type outcome int

const (
	noReading  outcome = iota // there is not even a failure to report
	noVerb                    // a failure to find the verb
	misfit                    // the verb is known, and none of its grammar lines fits
	refused                   // a line fits, and its nouns do not
	overLimit                 // a line fits, and its number is out of range
	ignoring                  // some words were passed over
	repaired                  // some words were misspelt
	incomplete                // every word is right, but something is supplied, asked for or not to be had
	clean
)

func (rd *reading) outcome() outcome {
	switch {
	case rd.verb == nil && rd.failure == nil:
		return noReading
	case rd.verb == nil:
		return noVerb
	case rd.failedWith(CodeGrammar) && rd.literals == 0:
		return misfit
	case rd.failedWith(CodeLimit):
		return overLimit
	case rd.isDeadEnd() && !rd.failedWith(CodeNothing):
		return refused
	case rd.ignored:
		return ignoring
	case len(rd.repairs) > 0:
		return repaired
	case rd.failure != nil || rd.supply != nil:
		return incomplete
	}
	return clean
}

// isSound reports whether every word was understood as it was typed.
func (o outcome) isSound() bool { return o >= incomplete }

// isRefusal reports whether a line fits, and what fills it will not do.
func (o outcome) isRefusal() bool { return o == refused || o == overLimit }

// score is a list of costs, the weightiest first. Of two scores, the first part in which they differ decides.
type score [8]int

// compare is negative if s is the better score, and 0 for a tie.
func (s *score) compare(other *score) int { return slices.Compare(s[:], other[:]) }

// outcomeCosts puts three outcomes in one class, so that the words matched decide among them: "turn on the radio" is
// "turn on" with an unknown noun sooner than "turn" with words passed over.
var outcomeCosts = [...]struct{ class, withinClass int }{
	clean:      {0, 0},
	incomplete: {1, 0},
	repaired:   {2, 0},
	overLimit:  {3, 0},
	ignoring:   {3, 1},
	refused:    {3, 2},
	misfit:     {4, 0},
}

// fitScore compares the ways in which the same words fit the grammar lines of one head.
func (rd *reading) fitScore() score {
	cost := outcomeCosts[rd.outcome()]
	return score{
		cost.class,
		-rd.literals,
		cost.withinClass,
		rd.strays,
		rd.omitted,
		len(rd.repairs),
		oneIf(rd.asksAmount),
		oneIf(rd.Word == "" && len(rd.Things) > 0 && !rd.isPlainlyNamed), // "ladder" is the ladder here, and not the Foot of the Ladder
	}
}

// isFarFetched rules out a fit that no score should save.
func (rd *reading) isFarFetched() bool {
	switch {
	case rd.nameCut:
		return true
	case rd.ignored && (len(rd.repairs) > 0 || rd.failure != nil):
		return true // two guesses at once
	case rd.Word == "":
		return rd.strays > 0 || rd.failedWith(CodeMissing) // with no verb, the words must name something fitting
	}
	return false
}

// cheapest keeps the items that share the best score, in order.
func cheapest[T any](items []T, scoreOf func(T) score) []T {
	var kept []T
	var best score
	for i, item := range items {
		s := scoreOf(item)
		if i == 0 || s.compare(&best) < 0 {
			best = s
			kept = kept[:0]
		}
		if s == best {
			kept = append(kept, item)
		}
	}
	return kept
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
