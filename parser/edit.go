package parser

import (
	"slices"
	"strings"
)

// edit puts other text in one place in the line.
type edit struct {
	span
	text string
}

// typed is the command as it was typed, without its filler.
func (rd *reading) typed() string { return rd.whole.in(rd.line) }

// corrected is the command as it was typed, with its repairs made.
func (rd *reading) corrected() string { return rd.edited(rd.whole, rd.repairs) }

// assumed is the corrected command with what was supplied.
func (rd *reading) assumed() string {
	if rd.supply != nil {
		return rd.shown(rd.whole, *rd.supply)
	}
	return rd.shown(rd.whole)
}

// withVerb is the assumed command, with its verb in front if none was typed.
func (rd *reading) withVerb() string {
	if rd.Word == "" {
		return rd.Verb + " " + rd.assumed()
	}
	return rd.assumed()
}

// with is the corrected command with other words in one place, fit to offer to the player.
func (rd *reading) with(at span, words string) string {
	return rd.shown(rd.whole, edit{at, words})
}

// shown is a part of the corrected command, with further changes, fit for a message.
func (rd *reading) shown(part span, changes ...edit) string {
	if rd.head.text != "" {
		changes = append(changes, rd.head)
	}
	changes = append(changes, rd.repairs...)
	return quotable(rd.edited(part, changes), longestShownCommand)
}

// around is the command on both sides of a hole. Misspellings stay, so that a risky verb still asks about them.
func (rd *reading) around(hole span) template {
	start := min(rd.whole.start, hole.start)
	end := max(rd.whole.end, hole.end)
	return template{before: rd.line[start:hole.start], after: rd.line[hole.end:end]}
}

// edited is a part of the line, with some edits made. Of two that overlap, the first is made.
func (rd *reading) edited(part span, edits []edit) string {
	if len(edits) == 0 {
		return part.in(rd.line)
	}
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b edit) int { return a.start - b.start })
	var text strings.Builder
	at := part.start
	for _, e := range edits {
		if e.start >= at && e.end <= part.end {
			text.WriteString(rd.line[at:e.start])
			text.WriteString(e.text)
			at = e.end
		}
	}
	text.WriteString(rd.line[at:part.end])
	return text.String()
}
