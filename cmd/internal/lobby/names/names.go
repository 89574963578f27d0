// Package names decides which names players may have, and when two are the same or too alike.
// It looks only at spelling, so every door can use it. The store knows which names are taken.
package names

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"clew/store"
)

const (
	// MaxLength is in characters, and is as long as a Unix login name can be.
	MaxLength = 32
	// maxMarks is enough for any script, and too few to scribble over the lines nearby.
	maxMarks    = 3
	punctuation = "._-'@+"
	// reserved are names whose speech could pass for the game's own.
	reserved = "you clew server system announcement dungeonmaster minotaur"
	// offices are words that claim authority.
	offices = "admin admins administrator moderator moderators mod teacher sysop"
)

// Parse checks a name. Its error says why the name cannot be used, and is safe to show.
func Parse(text string) (store.Name, error) {
	if !utf8.ValidString(text) {
		return store.Name{}, errors.New("a name must be UTF-8 text")
	}
	text = norm.NFC.String(text)
	if err := checkSpelling(text); err != nil {
		return store.Name{}, err
	}
	folded := norm.NFC.String(cases.Fold().String(text))
	// Case changes what a letter resembles: "Ian" passes for "lan", and also for "ian".
	looks := slices.Compact([]string{skeleton(text), skeleton(folded)})
	for word := range strings.FieldsSeq(reserved) {
		if resembles(looks, word) {
			return store.Name{}, fmt.Errorf("the game keeps the name %q for itself", word)
		}
	}
	return store.Name{Text: text, Folded: folded, Looks: looks}, nil
}

// ClaimsOffice reports whether a name, or a part of it between dots and the like, could pass for an admin's
// or a teacher's. Such a name is well formed, and it is for the lobby to say who may have it.
func ClaimsOffice(name store.Name) bool {
	isPunctuation := func(r rune) bool { return strings.ContainsRune(punctuation, r) }
	for part := range strings.FieldsFuncSeq(name.Text, isPunctuation) {
		part = strings.TrimRightFunc(part, unicode.IsDigit)
		// In a word of ours, a figure one stands for an i sooner than for an l.
		looks := []string{skeleton(part), skeleton(strings.ReplaceAll(strings.ToLower(part), "1", "i"))}
		for office := range strings.FieldsSeq(offices) {
			if resembles(looks, office) {
				return true
			}
		}
	}
	return false
}

// resembles reports whether a name with these looks could pass for a word.
func resembles(looks []string, word string) bool {
	return slices.ContainsFunc(looks, func(look string) bool {
		return strings.Trim(look, punctuation) == skeleton(word)
	})
}

// skeleton is Unicode's form for confusable text (UTS #39), without case.
func skeleton(text string) string {
	return confusables.Skeleton(strings.ToLower(confusables.Skeleton(text)))
}

func checkSpelling(text string) error {
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case text == "":
		return errors.New("a name cannot be empty")
	case utf8.RuneCountInString(text) > MaxLength:
		return fmt.Errorf("a name has at most %d characters", MaxLength)
	case strings.ContainsFunc(text, unicode.IsSpace):
		return errors.New("a name is one word, with no spaces")
	case !unicode.IsLetter(first) && !unicode.IsDigit(first) && first != '_':
		return errors.New("a name starts with a letter, a digit or _")
	case mixesAlphabets(text):
		return errors.New("a name cannot mix Latin, Greek and Cyrillic letters, which look alike")
	}
	marks := 0
	for _, r := range text {
		if !allowed(r) {
			return fmt.Errorf("a name holds only letters, digits and %s, and not %+q", punctuation, r)
		}
		if !unicode.IsMark(r) {
			marks = 0
			continue
		}
		marks++
		if marks > maxMarks {
			return fmt.Errorf("a letter in a name carries at most %d accents", maxMarks)
		}
	}
	return nil
}

func allowed(r rune) bool {
	if strings.ContainsRune(punctuation, r) {
		return true
	}
	// Some letters and marks are invisible or mere styling. PRECIS (RFC 8264) knows which.
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && precis.UsernameCasePreserved.Allowed().Contains(r)
}

func mixesAlphabets(text string) bool {
	used := 0
	for _, script := range []*unicode.RangeTable{unicode.Latin, unicode.Greek, unicode.Cyrillic} {
		if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(script, r) }) {
			used++
		}
	}
	return used > 1
}
