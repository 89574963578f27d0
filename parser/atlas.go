package parser

import (
	"maps"
	"math/bits"
	"slices"
	"strings"
)

// AtlasScene is a Scene with more places to go to than Things could list for every command.
type AtlasScene interface {
	Scene
	// Atlas gives those places, and how many of them, from the first, the player may name. They are treated as if Things
	// had listed them just before its first Place with a higher ID than theirs, or else last.
	Atlas() (atlas *Atlas, open int)
}

// Atlas is an index of far-off places, by the words that name them. It is immutable, and safe to share.
type Atlas struct {
	places []*seen
	// byWord lists the places that have a word, as indexes in order.
	byWord map[string][]int
	byName map[string]int
	// byKey lists each place under the rarest word of its name.
	byKey map[string][]int
	// vocabulary holds, sorted, the words that can be shortened or misspelt, and letterSets their letters.
	vocabulary []string
	letterSets []uint32
}

// NewAtlas indexes places by their Name and Words, and keeps nothing else of them but the ID. No two may share a Name.
func NewAtlas(places []Thing) *Atlas {
	a := &Atlas{byWord: map[string][]int{}, byName: map[string]int{}, byKey: map[string][]int{}}
	for i, given := range places {
		place := see(&Thing{ID: given.ID, Name: given.Name, Words: given.Words, Scope: Place})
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
			a.letterSets = append(a.letterSets, letters(word))
		}
	}
	return a
}

func isNumeral(word string) bool { return strings.Trim(word, "0123456789") == "" }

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
	words = append(words, otherNumbers(p.word)...)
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
	have := letters(typed)
	for i, want := range a.letterSets {
		if bits.OnesCount32(have&^want) > mostSlips || bits.OnesCount32(want&^have) > mostSlips {
			continue
		}
		if likenWords(typed, a.vocabulary[i]) == misspelt {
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

// farPlaces is the part of an atlas that is open to one player. The zero value has no places.
type farPlaces struct {
	atlas *Atlas
	open  int
}

func farPlacesOf(scene Scene) farPlaces {
	wide, ok := scene.(AtlasScene)
	if !ok {
		return farPlaces{}
	}
	atlas, open := wide.Atlas()
	if atlas == nil || open < 0 {
		return farPlaces{}
	}
	return farPlaces{atlas, min(open, len(atlas.places))}
}

// first lists the first so many places.
func (f farPlaces) first(most int) []*seen {
	if f.open == 0 {
		return nil
	}
	return f.atlas.places[:min(f.open, most)]
}

// called lists the place of a name, if there is one.
func (f farPlaces) called(name string) []*seen {
	if f.open == 0 {
		return nil
	}
	i, ok := f.atlas.byName[name]
	if !ok {
		return nil
	}
	return f.at([]int{i})
}

// spelledOut lists every place whose whole name is among the probes, and perhaps others.
func (f farPlaces) spelledOut(probes []probe) []*seen {
	if f.open == 0 {
		return nil
	}
	return f.at(f.keyed(probes))
}

func (f farPlaces) keyed(probes []probe) []int {
	indexes := slices.Clone(f.atlas.byKey[""])
	for i := range probes {
		indexes = append(indexes, f.atlas.byKey[probes[i].word]...)
	}
	return indexes
}

// likest lists the first so many of the places that the probes name best, if that is at least so well, together with
// those that are spelled out.
func (f farPlaces) likest(probes []probe, limit likeness, most int) []*seen {
	if f.open == 0 {
		return nil
	}
	var found []int
	for like := exact; like <= limit && len(found) == 0; like++ {
		for _, i := range f.atlas.candidates(probes, like) {
			if i >= f.open || len(found) == most {
				break
			}
			if likenAll(probes, f.atlas.places[i]) <= like {
				found = append(found, i)
			}
		}
	}
	return f.at(append(found, f.keyed(probes)...))
}

// at gives the open places at some indexes, once each and in order.
func (f farPlaces) at(indexes []int) []*seen {
	slices.Sort(indexes)
	var places []*seen
	for _, i := range slices.Compact(indexes) {
		if i < f.open {
			places = append(places, f.atlas.places[i])
		}
	}
	return places
}

// withFar puts places from the atlas where AtlasScene says that they stand among things in sight.
func withFar(near, far []*seen) []*seen {
	if len(far) == 0 {
		return near
	}
	at := slices.IndexFunc(near, func(thing *seen) bool { return thing.Scope == Place && thing.ID > far[0].ID })
	if at < 0 {
		at = len(near)
	}
	return slices.Concat(near[:at], far, near[at:])
}
