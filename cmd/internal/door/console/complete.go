package console

import (
	"slices"
	"strings"

	"clew/cmd/internal/show/text"
	"clew/world/maze"
)

// vocabulary is what Tab may complete, beside the directions.
type vocabulary struct{ verbs, things, places []string }

// complete returns what Tab adds to the text before the cursor. Where several words fit and
// have nothing more in common, it returns them as choices instead.
func (v vocabulary) complete(typed string) (addition string, choices []string) {
	command := lastCommand(strings.ToLower(typed))
	// A name may be several words, so the longest ending that begins one wins.
	for start := 0; start <= len(command); start++ {
		if start > 0 && command[start-1] != ' ' {
			continue
		}
		before, begun := strings.TrimSpace(command[:start]), command[start:]
		for _, words := range v.candidates(before, begun) {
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
func (v vocabulary) candidates(before, begun string) [][]string {
	var directions, lastWords []string
	for d := maze.North; d <= maze.Down; d++ {
		directions = append(directions, d.String())
	}
	for _, name := range slices.Concat(v.things, v.places) {
		lastWords = append(lastWords, name[strings.LastIndexByte(name, ' ')+1:])
	}
	switch before {
	case "":
		return [][]string{slices.Concat(v.verbs, directions), v.things, v.places}
	case "help":
		return [][]string{v.verbs}
	case "go", "run":
		return [][]string{directions, v.places, v.things}
	case "go to", "go to the", "enter":
		return [][]string{v.places, v.things, lastWords}
	case "look", "l":
		return [][]string{slices.Concat(directions, v.things), lastWords}
	}
	if begun == "" {
		return [][]string{v.things}
	}
	return [][]string{v.things, directions, v.places, lastWords, v.verbs}
}

func beginningWith(begun string, words []string) []string {
	var fits []string
	for _, word := range words {
		word = strings.ToLower(text.Clean(word))
		if strings.HasPrefix(word, begun) {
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
