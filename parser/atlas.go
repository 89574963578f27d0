package parser

import (
	"maps"
	"slices"
)

// Atlas is an index of far-off places, by the words that name them. It is immutable, and safe to share.
type Atlas struct {
	places []*nameable
	// byWord lists the places that have a word, as indexes in order.
	byWord map[string][]int
	// byName gives the index of each place.
	byName map[string]int
	// byKey lists each place under its key, which is the rarest word of its name.
	byKey map[string][]int
	// vocabulary holds, sorted, the words that can be shortened or misspelt, and letterSets their letters.
	vocabulary []string
	letterSets []letterSet
}

// NewAtlas indexes places by their Name and Words, and keeps nothing else of them but the ID. No two may share a Name.
func NewAtlas(places []Thing) *Atlas {
	a := &Atlas{byWord: map[string][]int{}, byName: map[string]int{}, byKey: map[string][]int{}}
	for i, given := range places {
		place := newNameable(&Thing{ID: given.ID, Name: given.Name, Words: given.Words, Scope: Place})
		a.places = append(a.places, &place)
		a.byName[place.Name] = i
		for _, word := range slices.Compact(slices.Sorted(slices.Values(place.words))) {
			a.byWord[word] = append(a.byWord[word], i)
		}
	}
	for i, place := range a.places {
		key := a.rarest(place.name)
		a.byKey[key] = append(a.byKey[key], i)
	}
	for _, word := range slices.Sorted(maps.Keys(a.byWord)) {
		if !isNumeral(word) {
			a.vocabulary = append(a.vocabulary, word)
			a.letterSets = append(a.letterSets, lettersOf(word))
		}
	}
	return a
}

// rarest is the word that the fewest places have, or "" if there are no words.
func (a *Atlas) rarest(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return slices.MinFunc(words, func(x, y string) int { return len(a.byWord[x]) - len(a.byWord[y]) })
}

// wordsLike lists every word that a probe may be at least so like, and perhaps others.
func (a *Atlas) wordsLike(p *probe, limit likeness) []string {
	words := []string{p.word}
	if p.numeral != "" {
		words = append(words, p.numeral)
	}
	if limit == exact || p.grammatical || p.word == "" || isDigit(p.word[0]) {
		return words
	}
	words = append(words, singularsAndPlurals(p.word)...)
	if limit >= prefixed {
		words = append(words, a.wordsStarting(p.word)...)
	}
	if limit >= misspelt {
		words = append(words, a.wordsNear(p.word)...)
	}
	return words
}

func (a *Atlas) wordsStarting(prefix string) []string {
	from, _ := slices.BinarySearch(a.vocabulary, prefix)
	to, _ := slices.BinarySearch(a.vocabulary, prefix+"\xff")
	return a.vocabulary[from:to]
}

// wordsNear is the one search that visits every word, so it first rules out those with too many other letters.
func (a *Atlas) wordsNear(typed string) []string {
	var near []string
	typedLetters := lettersOf(typed)
	for i, letters := range a.letterSets {
		if typedLetters.within(mostSlips, letters) && likenWords(typed, a.vocabulary[i]) == misspelt {
			near = append(near, a.vocabulary[i])
		}
	}
	return near
}

// candidates lists, in order, every place that the probes may name at least so well: those that suit the rarest probe.
func (a *Atlas) candidates(probes []probe, limit likeness) []int {
	var narrowest [][]int
	fewest := -1
	for i := range probes {
		var lists [][]int
		count := 0
		for _, word := range a.wordsLike(&probes[i], limit) {
			if list := a.byWord[word]; list != nil {
				lists = append(lists, list)
				count += len(list)
			}
		}
		if count == 0 {
			return nil
		}
		if fewest < 0 || count < fewest {
			narrowest = lists
			fewest = count
		}
	}
	return union(narrowest)
}

// union merges sorted lists. The result must not be modified.
func union(lists [][]int) []int {
	lists = slices.CompactFunc(lists, func(a, b []int) bool { return &a[0] == &b[0] })
	if len(lists) == 1 {
		return lists[0]
	}
	all := slices.Concat(lists...)
	slices.Sort(all)
	return slices.Compact(all)
}
