package world

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clew/world/internal/tomlfile"
)

const maxName = 40

// Noun is what a name stands for, which decides the commands that it is typed in.
type Noun uint8

// The nouns. Goods are only carried and traded, and gear is also used. A fixture is a door, a chest or scenery.
const (
	GoodsNoun Noun = iota
	GearNoun
	MonsterNoun
	PlaceNoun
	FixtureNoun
)

// Typable reports whether a player who types a name is understood to mean it, and none of its rivals.
type Typable func(noun Noun, name string, rivals []string) bool

// checkName refuses a name that a player could not type back. A fixture's is only noted, since no game depends on it.
func (l *loader) checkName(t *tomlfile.Table, key string, noun Noun, name string, rivals []string) {
	if !wellFormed(name) {
		t.Fault(key, "%q cannot be a name: use up to %d letters, digits, spaces, hyphens and apostrophes", name, maxName)
		return
	}
	if l.typable(noun, name, rivals) {
		return
	}
	report := t.Fault
	if noun == FixtureNoun {
		report = t.Note
	}
	if !l.typable(noun, name, nil) {
		report(key, "%q needs another name: in a command, it would be read as something else", name)
		return
	}
	i := slices.IndexFunc(rivals, func(rival string) bool { return !l.typable(noun, name, []string{rival}) })
	report(key, "%q needs another name: in a command, it could not be told from %q", name, rivals[max(i, 0)])
}

// checkPlaceName lets a place be called anything, since it can always be walked to.
func (l *loader) checkPlaceName(t *tomlfile.Table, place *Place) {
	leadsThere := func(name string) bool { return l.typable(PlaceNoun, name, nil) }
	if place.Name == "" || utf8.RuneCountInString(place.Name) > maxName {
		t.Fault("name", "a place's name must have from 1 to %d characters", maxName)
	} else if !leadsThere(place.Name) && !slices.ContainsFunc(place.Words, leadsThere) {
		t.Note("name", `"go to %s" would be read as something else: rename the place, or give it words = ["..."]`, strings.ToLower(place.Name))
	}
}

func (item *Item) noun() Noun {
	if item.Kind == Gem || item.Kind == Treasure {
		return GoodsNoun
	}
	return GearNoun
}

// sharingAWord lists the only names that one could be confused with.
func sharingAWord(name string, others []string) []string {
	words := func(s string) []string { return strings.Split(slug(strings.ReplaceAll(s, "'", "")), "-") }
	own := words(name)
	return slices.DeleteFunc(slices.Clone(others), func(other string) bool {
		return !slices.ContainsFunc(words(other), func(word string) bool { return slices.Contains(own, word) })
	})
}

func wellFormed(name string) bool {
	forbidden := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(" -'’", r)
	}
	if utf8.RuneCountInString(name) > maxName || strings.ContainsFunc(name, forbidden) {
		return false
	}
	return strings.ContainsFunc(name, unicode.IsLetter)
}

func withArticle(name string) string {
	if strings.IndexAny(name, "aeiouAEIOU") == 0 {
		return "an " + name
	}
	return "a " + name
}

// slug makes an ID of a file's name.
func slug(name string) string {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(strings.ToLower(name), isSeparator)
	return strings.Join(words, "-")
}
