package parser

import (
	"math/bits"
	"slices"
	"strings"
)

// The costs of slips of the finger. The likely ones cost less, so that "wher" is nearer "where" than "when".
const (
	likelySlip = 2
	otherSlip  = 3
	tooFar     = 100
	// mostSlips is the most that one word may hold.
	mostSlips = 2
	// longestRepaired bounds the work for one word.
	longestRepaired = 24
)

// nearest lists the words of which typed may be a misspelling, nearest first.
func nearest(typed string, words []string) []string {
	var near []string
	for _, word := range words {
		if word != typed && slip(typed, word) < tooFar {
			near = append(near, word)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return slip(typed, a) - slip(typed, b) })
	return near
}

// stems lists what "taking", "dropped" or "goes" may be a form of.
func stems(word string) []string {
	for _, ending := range [...]string{"ing", "ed", "es"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) >= 2 {
			forms := []string{stem, stem + "e"}
			if last := len(stem) - 1; stem[last] == stem[last-1] {
				forms = append(forms, stem[:last])
			}
			return forms
		}
	}
	return nil
}

// slip is the cost of taking typed for word, or tooFar. A short word gets less room, since most of its neighbours are
// other real words: "cat" is not "eat", nor "block" "clock".
func slip(typed, word string) int {
	if min(len(typed), len(word)) < 2 || max(len(typed), len(word)) > longestRepaired ||
		max(len(typed)-len(word), len(word)-len(typed)) > 2 {
		return tooFar
	}
	allowed := likelySlip
	switch {
	case len(typed) >= 7, len(typed) == 6 && len(word) >= 6 && typed[0] == word[0]:
		allowed = likelySlip + otherSlip
	case len(typed) >= 4 && typed[0] == word[0], len(typed) >= 6:
		allowed = otherSlip
	case len(typed) == 2 && typed[0] != word[0] && typed != word[1:]+word[:1]:
		return tooFar
	}
	// Each slip brings in at most one letter and loses at most one, which rules out most words cheaply.
	have, want, slips := letters(typed), letters(word), allowed/likelySlip
	if bits.OnesCount32(have&^want) > slips || bits.OnesCount32(want&^have) > slips || strings.ContainsAny(typed, "0123456789") {
		return tooFar
	}
	if cost := distance(typed, word); cost <= allowed {
		return cost
	}
	return tooFar
}

func letters(word string) (mask uint32) {
	for i := range len(word) {
		mask |= 1 << (word[i] % 32)
	}
	return mask
}

// distance is the weighted cost of the letters dropped, added, changed and swapped between word and typed.
func distance(typed, word string) int {
	var older, old, row [longestRepaired + 1]int
	for j := range len(word) + 1 {
		row[j] = j * otherSlip
	}
	for i := range len(typed) {
		older, old = old, row
		added := otherSlip
		if i > 0 && neighbours(typed[i-1], typed[i]) || i+1 < len(typed) && neighbours(typed[i], typed[i+1]) {
			added = likelySlip
		}
		row[0] = old[0] + added
		for j := range len(word) {
			row[j+1] = min(old[j]+change(typed[i], word[j]), old[j+1]+added, row[j]+likelySlip)
			if i > 0 && j > 0 && typed[i] == word[j-1] && typed[i-1] == word[j] {
				row[j+1] = min(row[j+1], older[j-1]+likelySlip-1)
			}
		}
	}
	return row[len(word)]
}

func change(a, b byte) int {
	switch {
	case a == b:
		return 0
	case neighbours(a, b):
		return likelySlip
	}
	return otherSlip
}

// keysBeside holds, for each letter, those that touch it on a QWERTY keyboard.
var keysBeside = [26]string{
	"qwsz", "vghn", "xdfv", "serfcx", "wrsd", "drtgvc", "ftyhbv", "gyujnb", "uojk", "huikmn", "jiolm", "kop", "njk",
	"bhjm", "ipkl", "ol", "wa", "etdf", "awedxz", "ryfg", "yihj", "cfgb", "qeas", "zsdc", "tugh", "asx",
}

func neighbours(a, b byte) bool {
	return a == b || 'a' <= a && a <= 'z' && strings.IndexByte(keysBeside[a-'a'], b) >= 0
}
