package text

import (
	"strconv"
	"strings"
)

// Count gives "1 move" or "2 moves", for a noun whose plural adds an s.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Sentence gives a clause a capital and a full stop. The clause begins with an ASCII letter.
func Sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] + "." }
