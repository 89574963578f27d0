package verify

import (
	"regexp"
	"slices"
	"strings"

	"clew/cmd/internal/lab/lazy"
	"clew/cmd/internal/show/text"
	"clew/world/maze"
)

// A claim is a line which says that there is no route.
type claim struct {
	line int
	// isBare is for a mere value, such as the None that Python prints for any function without a result.
	isBare bool
}

const (
	aRoute  = `(?:path|route|solution|way|exit|escape)s?`
	nothing = `(?:-1|none|null|nil|undefined|inf|infinity|n/a|\[ ?\]|\(\))`
	cannot  = `(?:can ?not|can't|could ?not|couldn't|unable to|failed to|did not|didn't)`
)

var (
	inWords = anyOf(
		`\b(?:no|not a|not any|isn'?t a|n't have a|not have a)[ _-](?:\w+ )?`+aRoute+`\b`,
		`\bno`+aRoute+`\b`,
		`\b`+aRoute+` (?:\w+ ){0,2}(?:not|\w+n't|cannot) (?:be )?(?:found|exist|possible)`,
		`\b(?:unsolvable|unsolveable|insoluble|impossible|unreachable|not solvable|not reachable|not possible)(?: maze)?(?:$|[^ \w]| from| to)`,
		`\b(?:goal|exit|end|target) (?:was |is )?(?:not|never) (?:reached|found)\W*$|\bmaze is (?:blocked|sealed)\b`,
		cannot+` (?:be )?(?:solve|reach|escape)`,
		cannot+` find (?:\w+ ){0,2}`+aRoute+`\b`,
	)
	asValue = anyOf(
		`^(?:`+nothing+`|false|no|not found)[.!]?$`,
		`^[\w ]*(?:path|route|solution|answer|result|moves|steps|length|distance|shortest|cost)[\w ]*?(?: is|[:=]) *(?:`+nothing+`|not found)\.?$`,
		`^(?:shortest )?(?:path|route|solution) length(?: is|[:=]) *0\.?$`,
		`^[\w ]*(?:solved|solvable|found|exists|reachable|result|success)\??[:=?] *(?:false|no)\.?$`,
	)
	denied   = lazy.Regexp(`[:=?] *(?:false|no|0)\W*$`)
	fileName = lazy.Regexp(`\S*(?:[/\\]\S{2,}|\.[a-z]{1,4}\b)\S*`)
	// Every claim holds one of these, which are far quicker to look for.
	clues = []string{"no", "n't", "un", "in", "possible", "fa", "-1", "nil", "null", "n/a", "[]", "[ ]", "()", "isnt", "never", "maze is", "length"}
)

func anyOf(patterns ...string) func() *regexp.Regexp { return lazy.Regexp(strings.Join(patterns, "|")) }

// takeClaim finds the last claim, or nil, and gives the other lines.
func takeClaim(lines []line) (last *claim, rest []line) {
	skipped := max(0, len(lines)-recentLines)
	rest = lines[:skipped]
	for _, l := range lines[skipped:] {
		found := claimIn(l)
		if found == nil {
			rest = append(rest, l)
			continue
		}
		if last == nil || last.isBare || !found.isBare {
			last = found
		}
	}
	return last, rest
}

func claimIn(l line) *claim {
	const longest = 400
	if len(l.text) > longest {
		return nil
	}
	said := strings.ToLower(strings.TrimSpace(l.text))
	if !slices.ContainsFunc(clues, func(clue string) bool { return strings.Contains(said, clue) }) {
		return nil
	}
	if asValue().MatchString(said) {
		return &claim{line: l.number, isBare: true}
	}
	// A maze may well be called no-route.txt.
	said = strings.TrimSpace(fileName().ReplaceAllString(said, ""))
	if inWords().MatchString(said) && !denied().MatchString(said) {
		return &claim{line: l.number}
	}
	return nil
}

// outweighs reports whether the claim is the answer, where there is also a route, which got this verdict.
func (c claim) outweighs(route passage, verdict Verdict) bool {
	isLastWord := c.line >= route.last
	switch {
	case isLastWord && !c.isBare:
		return true
	case verdict.Solved:
		return false
	case route.plainness < listed:
		return true // it shows where the solver looked
	}
	return isLastWord && verdict.Legal()
}

func (q *Question) judgeClaim(c *claim) Verdict {
	v := Verdict{Form: NoRoute, Reading: "a claim that there is no route", Line: c.line, IsBare: c.isBare, Trail: []maze.Square{q.Maze.Start()}}
	v.Correct = q.Shortest == nil
	if !v.Correct {
		v.Reason = "it says that there is no route, but there is one of " + text.Count(*q.Shortest, "move")
	}
	return v
}
