package mazefile

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"clew/world/logic"
)

// rulesLine is the line above a picture that makes it a logic maze. The zero value is no such line.
type rulesLine struct {
	number int
	// rule is nil if no rule has the name that the line gives, and unknown then says so.
	rule    *logic.Rule
	unknown error
}

// rulesPattern leaves out the quotes round a name, and a remark after it.
var rulesPattern = regexp.MustCompile(`(?i)^rules?\s*:[\s"'\x60]*([^#;(/]*?)[\s"'\x60.,]*(?:[#;(/].*)?$`)

// findRulesLine searches the lines above a picture. Two that disagree are a fault.
func findRulesLine(heading []line) (rulesLine, error) {
	var first rulesLine
	for _, l := range heading {
		found := l.asRulesLine()
		switch {
		case found.number == 0:
			continue
		case first.number == 0:
			first = found
		case found.rule != first.rule:
			return first, faultAt(l.number, "a second rules line, after line %d: a logic maze has one rule", first.number)
		}
	}
	return first, nil
}

func (l line) asRulesLine() rulesLine {
	match := rulesPattern.FindSubmatch(l.stripped().chars)
	if match == nil {
		return rulesLine{}
	}
	name := strings.Join(strings.Fields(string(bytes.ToValidUTF8(match[1], []byte("?")))), " ")
	rule, err := logic.Lookup(name)
	if err != nil && !looksLikeRuleName(name) {
		return rulesLine{}
	}
	return rulesLine{number: l.number, rule: rule, unknown: err}
}

// looksLikeRuleName tells a mistyped name from the rest of a title, as in "Rules: find the exit".
func looksLikeRuleName(name string) bool {
	const sharedLetters = 4
	words := strings.Fields(strings.ToLower(name))
	if len(words) != 2 {
		return len(words) == 1
	}
	beginsAlike := func(known string) bool {
		known = strings.ReplaceAll(known, "-", "")
		return strings.HasPrefix(words[0]+words[1], known[:min(sharedLetters, len(known))])
	}
	return slices.ContainsFunc(logic.Names(), beginsAlike)
}

// mentionPattern finds a rule that is named in a comment, without the colon, or above the wrong kind of drawing.
var mentionPattern = regexp.MustCompile(
	`(?i)^\W*rules?\W+(` + strings.ReplaceAll(strings.Join(logic.Names(), "|"), "-", "[-_ ]?") + `)\b`)

// warnOfMentions is for a file that is read as a plain maze, though its title seems to ask for a rule.
func (d *draft) warnOfMentions(heading []line) {
	for _, l := range heading {
		if match := mentionPattern.FindSubmatch(l.chars); match != nil {
			const warning = `line %d is taken for a title: a logic maze needs just "rules: %s", above a picture drawn with +---+`
			d.warnings = append(d.warnings, fmt.Sprintf(warning, l.number, match[1]))
		}
	}
}

// above lists the lines of t that are not blank, down to where a later part of it begins.
func (t text) above(later text) (lines []line) {
	if t.first == later.first {
		return nil
	}
	for l := range t.filled() {
		if l.number >= later.first {
			break
		}
		lines = append(lines, l)
	}
	return lines
}
