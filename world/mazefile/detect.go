package mazefile

import (
	"bytes"
	"slices"
)

// detectSignature gives no format for text that must be read to be known.
func detectSignature(data []byte) (Format, error) {
	switch {
	case bytes.HasPrefix(data, []byte(pngSignature)):
		return PNG, nil
	case bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff\r\n \t"), []byte(numLegend)):
		return Num, nil
	case looksLikeMaz(data):
		return Maz, nil
	case bytes.HasPrefix(data, []byte("GIF8")), bytes.HasPrefix(data, []byte("\xff\xd8\xff")):
		return "", notMaze(0, "of pictures, only PNG is read")
	}
	return "", nil
}

// detectText names the format that the first lines of a body announce.
func detectText(body text) (Format, error) {
	head := body.head(8)
	first := head[0].stripped()
	switch {
	case opensMovingAI(first):
		return MovingAI, nil
	case first.isPair():
		return detectAfterPair(body, head)
	case looksLikeNum(head):
		return Num, nil
	case looksLikeWalls(head):
		return Walls, nil
	case len(head) > 1 && first.at(0) == '|' && looksLikeWalls(head[1:]):
		return Walls, nil // without its top wall
	case len(head) > 3 && !first.isDigitRow() && head[1].isPair() && head[2].isPair():
		return Header, nil // with a mistake in its size
	case first.at(0) == '_' || first.at(0) == '.' && bytes.ContainsRune(first.chars, '_'):
		return Underscore, nil
	case len(head) == 1 && !bytes.ContainsAny(first.chars, "SAP"):
		// One row is a maze only if it marks a start.
	case first.isDigitRow() || first.loneBits() > 2 && len(head) > 1 && head[1].isDigitRow() || looksDrawn(head):
		return Grid, nil
	}
	return "", notMaze(first.number, "it is in none of the formats "+list(Formats()))
}

// detectAfterPair tells apart the formats that begin with two numbers.
func detectAfterPair(body text, head []line) (Format, error) {
	pairs := slices.IndexFunc(head, func(l line) bool { return !l.isPair() })
	switch {
	case pairs == 1:
		return Grid, nil
	case pairs == 2 || pairs == 3:
		return Header, nil
	case isBitPair(head[0]) && !slices.ContainsFunc(head, func(l line) bool { return !isBitPair(l) }):
		return Grid, nil
	case pairs < 0 && len(head) <= 3:
		return "", faultAt(head[len(head)-1].number, "the file ends after its header, with no grid and no walls")
	case fitsTwoColumns(body):
		return "", faultAt(head[0].number, "this could be dat, or a grid of 0 and 1 in two columns: choose with --input-format")
	}
	return Dat, nil
}

func isBitPair(l line) bool { return l.isPair() && l.isDigitRow() && len(l.digitRow(nil)) == 2 }

func fitsTwoColumns(body text) bool {
	var size [2]int
	first, rest := body.next()
	if first.numbers(size[:]); size[1] != 2 {
		return false
	}
	rows := 0
	for l := range rest.filled() {
		if rows++; !isBitPair(l) {
			return false
		}
	}
	return rows == size[0]
}

// looksDrawn is true of rows made of a few characters, even unknown ones, so that
// a drawing in no known format is an error and is not passed over.
func looksDrawn(head []line) bool {
	var seen [256]bool
	kinds, chars, digits, known := 0, 0, 0, true
	for _, l := range head {
		for _, c := range l.chars {
			if c == ' ' || c == '\t' || c == ',' || c == ';' {
				continue
			}
			chars++
			known = known && (isWall(c) || c == '.' || markOf(c) != noMark)
			if isDigit(c) && c > '1' {
				digits++
			}
			if !seen[c] && markOf(c) == noMark {
				seen[c], kinds = true, kinds+1
			}
		}
	}
	return known || len(head) > 2 && kinds <= 8 && chars > 2*kinds && digits*5 < chars
}
