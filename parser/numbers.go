package parser

import (
	"strconv"
	"strings"
)

const digits = "0123456789"

var cardinals = map[string]int{
	"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
	"ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
	"hundred": 100, "once": 1, "twice": 2, "thrice": 3, "couple": 2, "dozen": 12,
}

var ordinals = map[string]int{
	"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8, "ninth": 9,
	"tenth": 10, "former": 1, "latter": 2,
}

// cardinal reads "3", "three", "3x", "-3" or "1,000". A number too large to hold reads as just past MaxAmount.
func cardinal(word string) (int, bool) {
	if n, ok := cardinals[word]; ok {
		return n, true
	}
	number, negative := strings.CutPrefix(strings.Trim(word, "x"), "-")
	if !digitAt(number, 0) || strings.Trim(number, digits+",") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(strings.ReplaceAll(number, ",", ""))
	if err != nil || n > MaxAmount {
		n = MaxAmount + 1
	}
	if negative {
		n = -n
	}
	return n, true
}

// ordinal reads "second" or "2nd".
func ordinal(word string) (int, bool) {
	if n, ok := ordinals[word]; ok {
		return n, true
	}
	for _, suffix := range [...]string{"st", "nd", "rd", "th"} {
		if number, ok := strings.CutSuffix(word, suffix); ok && digitAt(number, 0) {
			return cardinal(number)
		}
	}
	return 0, false
}

func isCardinal(word string) bool {
	_, ok := cardinal(word)
	return ok
}

// isNumeral reports whether a word holds nothing but digits.
func isNumeral(word string) bool { return strings.Trim(word, digits) == "" }
