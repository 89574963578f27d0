package verify

import "slices"

// A pair is two numbers that may name a square, and the tokens that they span.
type pair struct {
	first, second int
	begin, end    int
	// names is the form that the text gives it, as in "row=1, col=2", if any.
	names Form
}

// The ways to write a pair, from the surest. A line is read by the first that finds any.
var pairSpellings = []func(tokens []token, i int) (pair, bool){namedPair, bracketedPair, commaPair, spacedPair}

func findPairs(tokens []token) (pairs []pair) {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == number }) {
		return nil
	}
	for _, pairAt := range pairSpellings {
		for i := 0; i < len(tokens); i++ {
			if p, found := pairAt(tokens, i); found {
				pairs = append(pairs, p)
				i = p.end - 1
			}
		}
		if pairs != nil {
			break
		}
	}
	return pairs
}

// A cursor reads tokens in turn. Once one is not what was wanted, it has failed for good.
type cursor struct {
	tokens []token
	at     int
	failed bool
}

func (c *cursor) peek() token {
	if c.at >= len(c.tokens) {
		return token{}
	}
	return c.tokens[c.at]
}

// skip passes up to so many of some symbols, and counts them.
func (c *cursor) skip(symbols string, most int) (skipped int) {
	for skipped < most && c.peek().isOneOf(symbols) {
		c.at++
		skipped++
	}
	return skipped
}

func (c *cursor) need(symbols string) {
	skipped := c.skip(symbols, 1)
	if skipped == 0 {
		c.failed = true
	}
}

func (c *cursor) take(kind tokenKind) token {
	t := c.peek()
	if t.kind != kind {
		c.failed = true
	}
	c.at++
	return t
}

func (c *cursor) signedNumber() int {
	signs := c.skip("-", 1)
	value := c.take(number).value()
	if signs == 1 {
		return -value
	}
	return value
}

type axis struct {
	form     Form
	isSecond bool
}

var axes = map[string]axis{
	"row": {RowCol, false}, "r": {RowCol, false}, "col": {RowCol, true}, "column": {RowCol, true}, "c": {RowCol, true},
	"x": {XY, false}, "y": {XY, true},
}

// namedPair reads "row=1, col=2" and {"y": 1, "x": 2}.
func namedPair(tokens []token, i int) (pair, bool) {
	c := cursor{tokens: tokens, at: i}
	var named [2]axis
	var values [2]int
	for half := range named {
		var isAxis bool
		named[half], isAxis = axes[c.take(word).lower()]
		if !isAxis {
			return pair{}, false
		}
		c.skip(`"':=`, 2)
		values[half] = c.signedNumber()
		c.skip(`,;"'`, 2)
	}
	if named[0].isSecond {
		values[0], values[1] = values[1], values[0]
	}
	areOneOfEach := named[0].form == named[1].form && named[0].isSecond != named[1].isSecond
	return pair{values[0], values[1], i, c.at, named[0].form}, areOneOfEach && !c.failed
}

// bracketedPair reads "(1, 2)", "[1 2]", "[1][2]" and the head of "(1, 2, 'E')".
func bracketedPair(tokens []token, i int) (pair, bool) {
	c := cursor{tokens: tokens, at: i}
	c.need("([{<")
	first := c.signedNumber()
	c.skip(",;|][", 2)
	second := c.signedNumber()
	commas := c.skip(",", 1)
	if commas == 1 && c.peek().kind != number {
		return pair{first: first, second: second, begin: i, end: c.at}, !c.failed
	}
	c.need(")]}>")
	return pair{first: first, second: second, begin: i, end: c.at}, !c.failed
}

func commaPair(tokens []token, i int) (pair, bool) {
	c := cursor{tokens: tokens, at: i}
	// A dash that touches the number before it leads from one square to the next.
	if c.peek().isOneOf("-") && i > 0 && !c.peek().spaceBefore {
		return pair{}, false
	}
	if c.peek().isOneOf("-") && i+1 < len(tokens) && tokens[i+1].spaceBefore {
		return pair{}, false
	}
	first := c.signedNumber()
	c.skip(`"`, 1)
	c.need(",")
	c.skip(`"`, 1)
	second := c.signedNumber()
	return pair{first: first, second: second, begin: i, end: c.at}, !c.failed
}

// spacedPair reads "1 2" and "1;2", where no third number stands with them.
func spacedPair(tokens []token, i int) (pair, bool) {
	c := cursor{tokens: tokens, at: i}
	first := c.take(number).value()
	c.skip(";", 1)
	second := c.take(number).value()
	standsAlone := c.peek().kind != number && (i == 0 || tokens[i-1].kind != number)
	return pair{first: first, second: second, begin: i, end: c.at}, standsAlone && !c.failed
}
