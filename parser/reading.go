package parser

import (
	"slices"
	"strings"
)

// reading is one way to understand a command, which may be a failure.
type reading struct {
	Command
	failure *Failure
	verb    *Verb
	line    string
	whole   span     // the command, without its filler
	fault   span     // the word at fault, or the place for an answer
	head    repair   // the first word, spelt out
	repairs []repair // misspelt words
	supply  *repair  // an object that was left out

	literals    int  // words matched by the grammar line's own
	strays      int  // things outside the preferred scopes
	loose       bool // a thing was named by a prefix
	ignored     bool // <rest> took some words
	miscut      bool // one name was cut in two
	gaps        int  // slots that were left out
	wantsAmount bool // it asks "how much?", where "what?" would cover that too
	raw         bool // <text> took the rest of the line
}

type repair struct {
	span
	word string
}

// quality orders readings from worst to best.
type quality int

const (
	unread   quality = iota
	misfit           // the verb is known, and none of its grammar lines fits
	refused          // a line fits, and its nouns do not
	ignoring         // some words were passed over
	repaired
	asking
	clean
)

func (rd *reading) quality() quality {
	switch {
	case rd.verb == nil:
		return unread
	case rd.failure != nil && rd.failure.Code == CodeGrammar && rd.literals == 0:
		return misfit
	case rd.failure != nil && !rd.failure.Question && rd.failure.Code != CodeNothing:
		return refused
	case rd.ignored:
		return ignoring
	case len(rd.repairs) > 0:
		return repaired
	case rd.failure != nil || rd.supply != nil:
		return asking
	}
	return clean
}

// isStretch reports whether a reading rests on two guesses at once, a bad cut, or a bare word that names nothing.
func (rd *reading) isStretch() bool {
	return rd.miscut || rd.ignored && (len(rd.repairs) > 0 || rd.failure != nil) ||
		rd.Word == "" && (rd.strays > 0 || rd.failure != nil && rd.failure.Code == CodeMissing)
}

// beats reports whether rd is the better reading; a tie goes to the one found first.
func (rd *reading) beats(other *reading) bool {
	mine, theirs := rd.merits(), other.merits()
	return slices.Compare(mine[:], theirs[:]) > 0
}

func (rd *reading) merits() [7]int {
	// Passing over words ranks with an unknown noun, so that "turn on the radio" is "turn on" sooner than "turn".
	rank, tie := rd.quality(), 0
	switch {
	case rank == ignoring:
		rank, tie = refused, 1
	case rank == refused && rd.failure.Code == CodeLimit:
		tie = 2
	}
	return [...]int{int(rank), rd.literals, tie, -rd.strays, -rd.gaps, -len(rd.repairs), -boolToInt(rd.wantsAmount)}
}

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func failed(code, message string) reading {
	return reading{failure: &Failure{Code: code, Message: message}}
}

// fail records the first thing to go wrong.
func (rd *reading) fail(at span, failure Failure) {
	if rd.failure == nil {
		rd.failure, rd.fault = &failure, at
	}
}

// corrected is the command as typed, with its repairs made.
func (rd *reading) corrected() string { return rd.edited(rd.whole, rd.repairs) }

// assumed is the corrected command with what was supplied.
func (rd *reading) assumed() string {
	if rd.supply != nil {
		return rd.shown(rd.whole, *rd.supply)
	}
	return rd.shown(rd.whole)
}

// with is the corrected command with other words in one place, fit to offer to the player.
func (rd *reading) with(at span, words string) string {
	return rd.shown(rd.whole, repair{at, words})
}

// shown is a part of the corrected command, with further changes, fit for a message.
func (rd *reading) shown(part span, changes ...repair) string {
	if rd.head.word != "" {
		changes = append(changes, rd.head)
	}
	return quotable(rd.edited(part, append(changes, rd.repairs...)), 200)
}

// around is the command on both sides of a hole. Misspellings stay, so that a risky verb still asks about them.
func (rd *reading) around(hole span) gap {
	start, end := min(rd.whole.start, hole.start), max(rd.whole.end, hole.end)
	return gap{rd.line[start:hole.start], rd.line[hole.end:end]}
}

func (rd *reading) edited(part span, repairs []repair) string {
	if len(repairs) == 0 {
		return rd.line[part.start:part.end]
	}
	var text strings.Builder
	at := part.start
	for _, fix := range slices.SortedStableFunc(slices.Values(repairs), func(a, b repair) int { return a.start - b.start }) {
		if fix.start >= at && fix.end <= part.end {
			text.WriteString(rd.line[at:fix.start] + fix.word)
			at = fix.end
		}
	}
	return text.String() + rd.line[at:part.end]
}

// quotable makes a player's words safe inside a message, and cuts them to a length.
func quotable(text string, limit int) string {
	text = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if strings.ContainsRune("`{}", r) || r < ' ' || 0x7f <= r && r < 0xa0 {
			return ' '
		}
		return r
	}, text)), " ")
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit]) + "..."
	}
	return text
}

func quote(text string) string { return `"` + quotable(text, 40) + `"` }

// either gives "a, b or c".
func either(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " or " + items[last]
	}
	return strings.Join(items, "")
}
