package mazefile

import "bytes"

// cutComment removes a /* comment */ from the top.
func cutComment(t text) (text, bool) {
	if top, _ := t.cut(); !bytes.HasPrefix(top.stripped().chars, []byte("/*")) {
		return t, false
	}
	_, rest := t.from(func(l line) bool { return !bytes.HasSuffix(l.chars, []byte("*/")) }).cut()
	return rest, !rest.empty()
}

// cutFence removes the lines round a block that was pasted from Markdown.
func cutFence(t text) (text, bool) {
	isFence := func(l line) bool { return bytes.HasPrefix(l.stripped().chars, []byte("```")) }
	top, rest := t.cut()
	if !isFence(top) {
		return t, false
	}
	return rest.trimmed(func(l line) bool { return l.blank() || isFence(l) }), true
}

// cutAssignment removes the "maze =" from an array that was pasted from a program.
func cutAssignment(t text) (text, bool) {
	top, _ := t.cut()
	name, value, _ := bytes.Cut(top.chars, []byte("="))
	nested := bytes.Count(value, []byte("["))+bytes.Count(value, []byte("{")) == 2
	if !nested || !(line{chars: value}).isDigitRow() {
		return t, false
	}
	return text{t.data[len(name)+1:], t.first}, true
}

// cutBanner removes words that stand between two equal rows of one character, and have something below.
func cutBanner(t text) (text, bool) {
	top, rest := t.cut()
	border := top.stripped().chars[:1]
	if bytes.Count(top.chars, border) != len(top.stripped().chars) {
		return t, false
	}
	isPadding := func(l line) bool {
		return bytes.Count(l.chars, border) <= 2 && len(bytes.Trim(l.chars, string(border)+blanks)) == 0
	}
	isWords := func(l line) bool {
		return l.stripped().at(0) == border[0] && l.isProse() && !bytes.HasPrefix(l.chars, top.chars)
	}
	words, _ := rest.from(isPadding).cut()
	bottom, rest := rest.from(func(l line) bool { return isPadding(l) || isWords(l) }).cut()
	return rest, isWords(words) && bytes.Equal(bottom.chars, top.chars) && !rest.from(line.blank).empty()
}
