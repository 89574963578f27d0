package mazefile

import (
	"bytes"
	"errors"
	"fmt"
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

// rulesPattern gives a name without its quotes, and any remark after it.
var rulesPattern = lazyRegexp(`(?i)^rules?\s*:[\s"'\x60]*([^#;(/]*?)[\s"'\x60.,]*([#;(/].*)?$`)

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
	match := rulesPattern().FindSubmatch(l.stripped().chars)
	if match == nil {
		return rulesLine{}
	}
	name := strings.Join(strings.Fields(string(bytes.ToValidUTF8(match[1], []byte("?")))), " ")
	rule, err := logic.Lookup(name)
	hasRemark := len(match[2]) > 0
	if err != nil && l.isTitleOfRules(name, hasRemark) {
		return rulesLine{}
	}
	return rulesLine{number: l.number, rule: rule, unknown: err}
}

// isTitleOfRules tells a title, such as "Rules: find the exit", from a line whose name is mistyped or unknown.
func (l line) isTitleOfRules(name string, hasRemark bool) bool {
	const mostWordsInName, longestName = 2, 40
	words := len(strings.Fields(name))
	switch {
	case words == 0, words > mostWordsInName, len(name) > longestName:
		return true
	case l.startsWith("rules:") || beginsLikeRule(name):
		return false
	}
	return words > 1 || hasRemark
}

func beginsLikeRule(name string) bool {
	const sharedLetters = 5
	letters := strings.NewReplacer("-", "", " ", "")
	name = letters.Replace(strings.ToLower(name))
	return slices.ContainsFunc(logic.Names(), func(known string) bool {
		known = letters.Replace(known)
		return strings.HasPrefix(name, known[:min(sharedLetters, len(known))])
	})
}

// mentionPattern finds a rule that is named in a comment, without the colon, or above the wrong kind of drawing.
var mentionPattern = lazyRegexp(
	`(?i)^\W*rules?\W+(` + strings.ReplaceAll(strings.Join(logic.Names(), "|"), "-", "[-_ ]?") + `)\b`)

// mentionsOfRules is for a file that is read as a plain maze, though its title seems to ask for a rule.
func mentionsOfRules(heading []line) (warnings []string) {
	for _, l := range heading {
		if match := mentionPattern().FindSubmatch(l.chars); match != nil {
			const warning = `line %d is taken for a title: a logic maze needs just "rules: %s", above a picture drawn with +---+`
			warnings = append(warnings, fmt.Sprintf(warning, l.number, match[1]))
		}
	}
	return warnings
}

// withMentions adds the likelier cause to the fault that a logic maze's marks give in a plain one.
func withMentions(err error, mentions []string) error {
	if fault, ok := errors.AsType[*Error](err); ok && len(mentions) > 0 {
		fault.Cause += " (" + mentions[0] + ")"
	}
	return err
}
