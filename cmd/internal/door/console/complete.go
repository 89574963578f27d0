package console

import (
	"slices"
	"strings"

	"clew/cmd/internal/show/text"
	"clew/world/maze"
)

// complete returns what Tab adds to the text before the cursor. Where several words fit and
// have nothing more in common, it returns them as choices instead.
func complete(typed string, verbs, things, places []string) (addition string, choices []string) {
	command := lastCommand(strings.ToLower(typed))
	// A name may be several words, so the longest ending that begins one wins.
	for start := 0; start <= len(command); start++ {
		if start > 0 && command[start-1] != ' ' {
			continue
		}
		before, begun := strings.TrimSpace(command[:start]), command[start:]
		for _, words := range candidates(before, begun, verbs, things, places) {
			if fits := beginningWith(begun, words); len(fits) > 0 {
				return extend(begun, fits)
			}
		}
	}
	return "", nil
}

// lastCommand drops the earlier commands of a chain.
func lastCommand(line string) string {
	for _, joint := range []string{";", ". ", " then "} {
		if i := strings.LastIndex(line, joint); i >= 0 {
			line = line[i+len(joint):]
		}
	}
	return strings.TrimLeft(line, " ")
}

// candidates returns lists of the words that may follow before, the likeliest list first.
func candidates(before, begun string, verbs, things, places []string) [][]string {
	var directions, lastWords []string
	for d := maze.North; d <= maze.Down; d++ {
		directions = append(directions, d.String())
	}
	for _, thing := range slices.Concat(things, places) {
		lastWords = append(lastWords, thing[strings.LastIndexByte(thing, ' ')+1:])
	}
	switch {
	case before == "":
		return [][]string{slices.Concat(verbs, directions), things, places}
	case before == "help":
		return [][]string{verbs}
	case before == "go" || before == "run":
		return [][]string{directions, places, things}
	case before == "go to" || before == "go to the" || before == "enter":
		return [][]string{places, things, lastWords}
	case before == "look" || before == "l":
		return [][]string{slices.Concat(directions, things), lastWords}
	case begun == "":
		return [][]string{things}
	}
	return [][]string{things, directions, places, lastWords, verbs}
}

func beginningWith(begun string, words []string) []string {
	var fits []string
	for _, word := range words {
		if word = strings.ToLower(text.Clean(word)); strings.HasPrefix(word, begun) {
			fits = append(fits, word)
		}
	}
	slices.Sort(fits)
	return slices.Compact(fits)
}

// extend takes words that are sorted, so that the first and the last differ soonest.
func extend(begun string, fits []string) (addition string, choices []string) {
	first, last := fits[0][len(begun):], fits[len(fits)-1][len(begun):]
	if len(fits) == 1 {
		return first + " ", nil
	}
	for _, r := range first {
		if !strings.HasPrefix(last, addition+string(r)) {
			break
		}
		addition += string(r)
	}
	if addition == "" {
		return "", fits
	}
	return addition, nil
}
