package mazefile

import (
	"bytes"
	"iter"
)

// text is a run of normalised lines. It holds no table of them, as there may be millions.
type text struct {
	data  []byte
	first int // the number of the first line
}

// line is a line without its trailing blanks, which editors add and remove.
type line struct {
	chars  []byte
	number int
	// saved is the length with those blanks.
	saved int
}

func (l line) blank() bool { return len(l.chars) == 0 }

// at gives the character in a column, or a space past the end.
func (l line) at(col int) byte {
	if col < len(l.chars) {
		return l.chars[col]
	}
	return ' '
}

func (l line) unindented(indent int) line {
	l.chars = l.chars[min(indent, len(l.chars)):]
	return l
}

func (l line) indentation() []byte {
	return l.chars[:len(l.chars)-len(bytes.TrimLeft(l.chars, blanks))]
}

func (l line) stripped() line { return l.unindented(len(l.indentation())) }

const blanks = " \t"

func (t text) empty() bool { return len(t.data) == 0 }

// cut splits off the first line.
func (t text) cut() (line, text) {
	chars, rest, _ := bytes.Cut(t.data, []byte{'\n'})
	return line{bytes.TrimRight(chars, blanks), t.first, len(chars)}, text{rest, t.first + 1}
}

// next splits off the first line that is not blank. At the end it gives a blank one.
func (t text) next() (line, text) {
	l, rest := t.cut()
	for l.blank() && !rest.empty() {
		l, rest = rest.cut()
	}
	return l, rest
}

// lines yields every line, with its index.
func (t text) lines() iter.Seq2[int, line] {
	return func(yield func(int, line) bool) {
		for l, rest := (line{}), t; !rest.empty(); {
			if l, rest = rest.cut(); !yield(l.number-t.first, l) {
				return
			}
		}
	}
}

// filled yields the lines that are not blank.
func (t text) filled() iter.Seq[line] {
	return func(yield func(line) bool) {
		for l, rest := t.next(); !l.blank() && yield(l); {
			l, rest = rest.next()
		}
	}
}

// head returns up to n lines that are not blank.
func (t text) head(n int) []line {
	var head []line
	for l := range t.filled() {
		if head = append(head, l); len(head) == n {
			break
		}
	}
	return head
}

// from drops the lines at the top for which drop is true.
func (t text) from(drop func(line) bool) text {
	for !t.empty() {
		l, rest := t.cut()
		if !drop(l) {
			break
		}
		t = rest
	}
	return t
}

// trimmed drops them at the bottom too.
func (t text) trimmed(drop func(line) bool) text {
	for t = t.from(drop); !t.empty(); {
		start := bytes.LastIndexByte(t.data[:len(t.data)-1], '\n') + 1
		if l, _ := (text{data: t.data[start:]}).cut(); !drop(l) {
			break
		}
		t.data = t.data[:start]
	}
	return t
}

// extent is the room that a drawing takes.
type extent struct {
	rows int
	// indent is what all its lines share, and width includes it.
	indent, width int
	widest, last  int // line numbers
}

func (t text) measure() extent {
	var e extent
	var shared []byte
	for _, l := range t.lines() {
		e.rows, e.last = e.rows+1, l.number
		if l.blank() {
			continue
		}
		if e.width == 0 {
			shared = l.indentation()
		}
		shared = commonPrefix(shared, l.chars)
		if len(l.chars) > e.width {
			e.width, e.widest = len(l.chars), l.number
		}
	}
	e.indent = len(shared)
	return e
}

func commonPrefix(a, b []byte) []byte {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return a[:n]
}

// numbers reads a line of exactly len(into) whole numbers, which a comment may follow.
func (l line) numbers(into []int) bool {
	count := 0
	for i := 0; i < len(l.chars); {
		c := l.chars[i]
		switch {
		case isSeparator(c):
			i++
			continue
		case count == len(into):
			return c == '#' || c == '/'
		}
		value, size := leadingNumber(l.chars[i:])
		if size == 0 {
			return false
		}
		into[count] = value
		count, i = count+1, i+size
	}
	return count == len(into)
}

// leadingNumber gives a size of 0 where chars begins with no number that an int can hold.
func leadingNumber(chars []byte) (value, size int) {
	sign := 1
	if chars[0] == '-' {
		sign, size = -1, 1
	}
	digits := 0
	for ; size < len(chars) && isDigit(chars[size]); size++ {
		value, digits = value*10+int(chars[size]-'0'), digits+1
	}
	if digits == 0 || digits > 18 {
		return 0, 0
	}
	return sign * value, size
}

func (l line) isPair() bool { return l.numbers(make([]int, 2)) }

// isSeparator is true of what stands between numbers, in a spreadsheet's export or a pasted array.
func isSeparator(c byte) bool {
	switch c {
	case ' ', '\t', ',', ';', '"', '[', ']', '{', '}', '(', ')':
		return true
	}
	return false
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == letterChar }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
