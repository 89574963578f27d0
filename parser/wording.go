package parser

import (
	"strings"
	"unicode"
)

// The most characters of a player's words that a message repeats.
const (
	longestShownName    = 40
	longestShownCommand = 200
)

// quotable makes a player's words safe inside a message, and cuts them to a length.
func quotable(text string, limit int) string {
	text = strings.Map(blankMarkup, text)
	text = strings.Join(strings.Fields(text), " ")
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit]) + "..."
	}
	return text
}

// blankMarkup turns a character that a message or a terminal would act on into a space.
func blankMarkup(r rune) rune {
	if r == '`' || r == '{' || r == '}' || unicode.IsControl(r) {
		return ' '
	}
	return r
}

func quote(text string) string { return `"` + quotable(text, longestShownName) + `"` }

// withArticle gives "the lamp", but "level 2" and "The Gate", fit for a message.
func withArticle(name string) string {
	name = quotable(name, longestShownName)
	if name == "" || isDigit(name[len(name)-1]) || strings.HasPrefix(strings.ToLower(name), "the ") {
		return name
	}
	return "the " + name
}

// either gives "a, b or c".
func either(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " or " + items[last]
	}
	return strings.Join(items, "")
}

func capitalised(text string) string {
	runes := []rune(text)
	runes[0] = unicode.ToUpper(runes[0])
	return string(runes)
}
