package parser

import (
	"math/bits"
	"slices"
	"strings"
)

// The costs of slips of the finger. The likely ones cost less, so that "wher" is nearer "where" than "when".
const (
	swapCost    = 1 // two letters in the wrong order
	dropCost    = 2 // a letter left out
	nearKeyCost = 2 // a key hit instead of, or as well as, one that it touches
	farKeyCost  = 3 // any other wrong or extra letter
	tooFar      = 100
)

const (
	// mostSlips is the most letters that any tolerance lets a word gain or lose.
	mostSlips = 2
	// longestRepaired bounds the work for one word.
	longestRepaired = 24
)

// tolerance says how much a misspelling may cost. The first allowance that applies to a pair of words is theirs. A short
// word gets less room, since most of its neighbours are other real words: "cat" is not "eat", nor "block" "clock".
type tolerance []allowance

// allowance applies to words of at least some lengths, and perhaps only if they start alike.
type allowance struct {
	typedLength, wordLength int
	sameInitial             bool
	cost                    int
}

var (
	// nameTolerance is for the names of things and directions.
	nameTolerance = tolerance{
		{typedLength: 7, cost: 5},
		{typedLength: 6, wordLength: 6, sameInitial: true, cost: 5},
		{typedLength: 6, cost: 3},
		{typedLength: 4, sameInitial: true, cost: 3},
		{typedLength: 3, cost: 2},
	}
	// verbTolerance is for the first word, which may be as short as "og" or "gp".
	verbTolerance = slices.Concat(nameTolerance, tolerance{
		{typedLength: 2, sameInitial: true, cost: 2},
		{typedLength: 2, cost: 1},
	})
	// literalTolerance is for the later words of a grammar line, where the typed word may well be a noun instead.
	literalTolerance = tolerance{
		{typedLength: 3, wordLength: 3, sameInitial: true, cost: 2},
		{typedLength: 2, cost: 1},
	}
	// singularTolerance is for a name from which an "s" has been taken already.
	singularTolerance = tolerance{
		{typedLength: 4, cost: 2},
	}
)

// allowed is the most that taking typed for word may cost, or 0 if it cannot be a slip.
func (t tolerance) allowed(typed, word string) int {
	shorter := min(len(typed), len(word))
	longer := max(len(typed), len(word))
	if shorter < 2 || longer > longestRepaired || longer-shorter > mostSlips {
		return 0
	}
	for _, a := range t {
		if a.sameInitial && typed[0] != word[0] {
			continue
		}
		if len(typed) >= a.typedLength && len(word) >= a.wordLength {
			return a.cost
		}
	}
	return 0
}

// slipCost is the cost of taking typed for word, or tooFar.
func (t tolerance) slipCost(typed, word string) int {
	allowed := t.allowed(typed, word)
	if allowed == 0 {
		return tooFar
	}
	// No slip that changes the letters costs less than dropCost, which rules out most words cheaply.
	if !lettersOf(typed).within(allowed/dropCost, lettersOf(word)) || strings.ContainsAny(typed, digits) {
		return tooFar
	}
	if cost := distance(typed, word); cost <= allowed {
		return cost
	}
	return tooFar
}

func (t tolerance) accepts(typed, word string) bool { return t.slipCost(typed, word) < tooFar }

// nearest lists the words of which typed may be a misspelling, nearest first.
func (t tolerance) nearest(typed string, words []string) []string {
	var near []string
	for _, word := range words {
		if word != typed && t.accepts(typed, word) {
			near = append(near, word)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return t.slipCost(typed, a) - t.slipCost(typed, b) })
	return near
}

// isSlightLikeness reports whether typed is so short that, without its first letter, little of word is left in it.
func isSlightLikeness(typed, word string) bool {
	return len(typed) <= 3 && !strings.Contains(word, typed[:1])
}

// letterSet has a bit for each letter of a word.
type letterSet uint32

func lettersOf(word string) letterSet {
	var letters letterSet
	for i := range len(word) {
		letters |= 1 << (word[i] % 32)
	}
	return letters
}

// within reports whether so many slips could turn one set into the other. Each brings in at most one letter, and loses
// at most one.
func (s letterSet) within(slips int, other letterSet) bool {
	return bits.OnesCount32(uint32(s&^other)) <= slips && bits.OnesCount32(uint32(other&^s)) <= slips
}

// distance is the least cost of the letters dropped, added, changed and swapped between word and typed. Each row holds
// the costs for one more letter of typed, against every prefix of word.
func distance(typed, word string) int {
	var twoBack, previous, row [longestRepaired + 1]int
	for j := range len(word) + 1 {
		row[j] = j * farKeyCost // a first letter is seldom dropped
	}
	for i := range len(typed) {
		twoBack = previous
		previous = row
		added := addCost(typed, i)
		row[0] = previous[0] + added
		for j := range len(word) {
			row[j+1] = min(previous[j]+changeCost(typed[i], word[j]), previous[j+1]+added, row[j]+dropCost)
			if i > 0 && j > 0 && typed[i] == word[j-1] && typed[i-1] == word[j] {
				row[j+1] = min(row[j+1], twoBack[j-1]+swapCost)
			}
		}
	}
	return row[len(word)]
}

// addCost is the cost of typed[i] being an extra letter.
func addCost(typed string, i int) int {
	nearPrevious := i > 0 && areNearKeys(typed[i-1], typed[i])
	nearNext := i+1 < len(typed) && areNearKeys(typed[i], typed[i+1])
	if nearPrevious || nearNext {
		return nearKeyCost
	}
	return farKeyCost
}

func changeCost(a, b byte) int {
	switch {
	case a == b:
		return 0
	case areNearKeys(a, b):
		return nearKeyCost
	}
	return farKeyCost
}

// keysBeside holds, for each letter, those that touch it on a QWERTY keyboard.
var keysBeside = [26]string{
	"qwsz", "vghn", "xdfv", "serfcx", "wrsd", "drtgvc", "ftyhbv", "gyujnb", "uojk", "huikmn", "jiolm", "kop", "njk",
	"bhjm", "ipkl", "ol", "wa", "etdf", "awedxz", "ryfg", "yihj", "cfgb", "qeas", "zsdc", "tugh", "asx",
}

func areNearKeys(a, b byte) bool {
	if a == b {
		return true
	}
	return 'a' <= a && a <= 'z' && strings.IndexByte(keysBeside[a-'a'], b) >= 0
}
