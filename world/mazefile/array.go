package mazefile

import (
	"bytes"
	"errors"
	"slices"

	"clew/world/mazefile/internal/literal"
	"clew/world/mazefile/internal/symbol"
)

const (
	// beforeArray is a name and =, with any type or size after that, or else at most a call.
	beforeArray = `\A(?:[^\n=]*=[^\n\[{"'\x60]*?(?:\[\d*\]\s*)*|[ \t]*(?:[\w.]+\()?)`
	longString  = `"""|'''|\x60[^\x60]`
	// nestedList holds first a list, a string, a comment or a key.
	nestedList = `[\[{(]\s*(?:[\[{("']|#|/[/*]|\w+\s*:|list\(|new )`
	// printedRows are lists with no brackets round them all.
	printedRows = `\[[^\[\]\n]+\],?\s*\[`
)

var arrayOpening = lazyRegexp(beforeArray + "(" + longString + "|" + nestedList + "|" + printedRows + ")")

func isBracket(c byte) bool { return c == '[' || c == '{' || c == '(' }

// openingAt is where in a text its first line opens an array, or -1.
func openingAt(from text) int {
	const longest = 4096
	first, _ := from.cut()
	if !bytes.ContainsAny(first.opening().chars, "[{(\"'`") || first.isFence() {
		return -1
	}
	match := arrayOpening().FindSubmatchIndex(from.data[:min(len(from.data), longest)])
	if match == nil {
		return -1
	}
	// On a line of its own, a long string is a program's documentation.
	isNamed := bytes.Contains(from.data[:match[2]], []byte("="))
	if !isNamed && !isBracket(from.data[match[2]]) {
		return -1
	}
	at := match[2]
	// The brackets of a call, as in np.array([[1, 0]]), are no part of the array.
	isCall := from.data[at] == '(' && at > 0 && symbol.IsLetter(from.data[at-1])
	if isCall {
		return len(from.data) - len(bytes.TrimLeft(from.data[at+1:], " \t"))
	}
	return at
}

// findArray gives the longest of the arrays that open at or above the top of the drawing.
func (p *page) findArray() (from text, array literal.Value, err error) {
	passed := 0 // the last line of the array before
	p.findOpening(func(candidate text) bool {
		at := openingAt(candidate)
		if at < 0 || candidate.first <= passed {
			return false
		}
		value, fault := literal.Parse(candidate.data[at:], candidate.first)
		passed = value.Line + bytes.Count(bytes.TrimRight(value.Source(), " \t\n"), []byte{'\n'})
		if fault != nil || len(value.Source()) > len(array.Source()) {
			candidate.data = candidate.data[at:]
			from = candidate
			array, err = value, fault
		}
		return fault != nil
	})
	if fault, ok := errors.AsType[*literal.Fault](err); ok {
		err = faultAt(fault.Line, "%s", fault.Cause)
	}
	return from, array, err
}

func fitOfArray(p *page) fit {
	_, found := p.findOpening(func(from text) bool { return openingAt(from) >= 0 })
	if !found || p.isArrayOfBitRows() {
		return noFit
	}
	from, array, err := p.findArray()
	// An array that ends above a drawing is part of its title.
	isTitle := err == nil && len(from.data)-len(array.Source()) >= len(p.body.data) && len(p.head) > 2
	return fitIf(!isTitle, sureFit)
}

// isArrayOfBitRows is true of a row of 0 and 1 on each line, which is a grid like any other.
func (p *page) isArrayOfBitRows() bool {
	if len(p.head) < 2 || !p.head[0].isBracketedBitRow() || !p.head[1].isBracketedBitRow() {
		return false
	}
	isInObject := slices.ContainsFunc(p.above, func(l line) bool { return l.startsWith("{") && slices.Contains(l.chars, ':') })
	hasComments := bytes.IndexByte(p.drawing.data, '#') >= 0 || bytes.IndexByte(p.drawing.data, '/') >= 0
	closesBelow := anyLineHas(p.below, isClosingBracket)
	return !isInObject && !hasComments && !closesBelow
}

// isBracketedBitRow is true of a line that holds one row, and closes it.
func (l line) isBracketedBitRow() bool {
	row := bytes.TrimRight(l.chars, "]}),; ")
	isClosed := bytes.ContainsAny(l.chars[len(row):], "]})")
	return isClosed && l.opening().isDigitRow() && l.countCells() > 1 && !bytes.ContainsAny(row, `]})"`)
}

func isClosingBracket(c byte) bool { return c == ']' || c == '}' }

const noArrayOfMaze = "it has no array that is a maze"

// readArray reads a maze that is written as a program's data.
func readArray(p *page) (*draft, error) {
	from, array, err := p.findArray()
	if err != nil && !p.hasRowsAfter(from) {
		return nil, notMaze(from.first, noArrayOfMaze)
	}
	if err != nil {
		return nil, err
	}
	if len(array.Source()) == 0 {
		return nil, faultAt(p.whole.first, "expected an array, such as [[1, 0, 1], [1, 0, 1]]")
	}
	p.confineToArray(from, array)
	return p.readRows(p.mazeIn(array))
}

var mazeWords = lazyRegexp(`(?i)maze|wall|north|true, ?true`)

// hasRowsAfter tells a maze that was cut short from any other broken program or data.
func (p *page) hasRowsAfter(from text) bool {
	const sampleBytes = 4096
	sample := from.data[:min(len(from.data), sampleBytes)]
	rows := patternOf([]line{{chars: sample[len(sample)/2:]}})
	return rows.common != [256]bool{} || mazeWords().Match(sample)
}

func (p *page) confineToArray(from text, array literal.Value) {
	source := bytes.TrimRight(array.Source(), " \t\n")
	rest := text{data: from.data[len(source):], first: from.first + bytes.Count(source, []byte{'\n'})}
	_, rest = rest.cut() // which closes a call or a statement
	from.data = source
	p.confine(from, rest)
	p.stated.hearBareEnds(p.below)
}

// readRows goes by what the first row and its first cell are.
func (p *page) readRows(rows literal.Value) (*draft, error) {
	row := bareRow(rows.First())
	cell := row.First()
	switch {
	case rows.IsString():
		return p.readStrings(text{data: p.unquote(rows), first: rows.Line})
	case len(row.Source()) == 0:
		return nil, notMaze(max(rows.Line, p.drawing.first), noArrayOfMaze)
	case row.IsObject(), cell.IsList():
		return p.readRoomObjects(rows)
	case p.isRowInString(row):
		return p.readListOfStrings(rows)
	}
	return p.readCells(rows)
}

// bareRow takes a row out of what holds it and nothing else, as in {"row": [1, 0, 1]} or ["#.#"].
func bareRow(row literal.Value) literal.Value {
	inner := row.First()
	isInObject := row.IsObject() && !isRoom(row) && (inner.IsList() || inner.IsString())
	isRowOfText := inner.IsString() && len(inner.Text()) > 1
	if (isInObject || isRowOfText) && row.Len() == 1 {
		return inner
	}
	return row
}
