package mazefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// fit is how well a format suits a page.
type fit int

const (
	noFit fit = iota
	// looseFit is for a format that takes almost anything.
	looseFit
	goodFit
	// sureFit is for a page that names its format, or could hardly be anything else.
	sureFit
)

func fitIf(suits bool, f fit) fit {
	if suits {
		return f
	}
	return noFit
}

// A recogniser knows one format of text.
type recogniser struct {
	format Format
	fit    func(*page) fit
	read   func(*page) (*draft, error)
	// findsItself is set where the format's lines look like words, so that it need not have a drawing.
	findsItself bool
}

func recognisers() []recogniser {
	return []recogniser{
		{format: Header, fit: fitOfHeader, read: readHeader},
		{format: Dat, fit: fitOfDat, read: readDat},
		{format: Grid, fit: fitOfGrid, read: readGrid},
		{format: Wide, fit: fitOfWide, read: readWide},
		{format: Walls, fit: fitOfWalls, read: readWalls},
		{format: Underscore, fit: fitOfUnderscore, read: readUnderscore},
		{format: Box, fit: fitOfBox, read: readStrokes},
		{format: Dashes, fit: fitOfDashes, read: readStrokes},
		{format: Num, fit: fitOfNum, read: readNum},
		{format: Hex, fit: fitOfHex, read: readHex, findsItself: true},
		{format: JSON, fit: fitOfArray, read: readArray, findsItself: true},
		{format: MovingAI, fit: fitOfMovingAI, read: readMovingAI, findsItself: true},
		{format: Pyamaze, fit: fitOfPyamaze, read: readPyamaze, findsItself: true},
		{format: Karel, fit: fitOfKarel, read: readKarel, findsItself: true},
	}
}

const wordsNotDrawing = "it holds words, not a drawing"

// recognise chooses the format that was named, or else the one that fits best.
func (p *page) recognise() (recogniser, fit, error) {
	if format := cmp.Or(p.options.Format, p.stated.format); format != "" {
		r, err := p.recogniserOf(format)
		return r, sureFit, err
	}
	var best []recogniser
	bestFit := noFit
	for _, r := range recognisers() {
		lacksDrawing := len(p.head) == 0 && !r.findsItself
		isArrayInArray := p.isQuoted && r.format == JSON
		if lacksDrawing || isArrayInArray {
			continue
		}
		f := r.fit(p)
		if f > bestFit {
			best, bestFit = nil, f
		}
		if f == bestFit {
			best = append(best, r)
		}
	}
	switch {
	case bestFit == noFit && len(p.head) == 0:
		return recogniser{}, noFit, notMaze(1, wordsNotDrawing)
	case bestFit == noFit:
		return recogniser{}, noFit, notMaze(p.drawing.first, "it is in no format that clew knows; if it has a character a square, name the walls with --wall")
	case len(best) > 1:
		return recogniser{}, noFit, tied(p.drawing.first, best)
	}
	return best[0], bestFit, nil
}

func (p *page) recogniserOf(format Format) (recogniser, error) {
	all := recognisers()
	at := slices.IndexFunc(all, func(r recogniser) bool { return r.format == format })
	switch {
	case at < 0:
		return recogniser{}, fmt.Errorf("no format is called %q", format)
	case len(p.head) == 0 && !all[at].findsItself:
		return recogniser{}, notMaze(1, wordsNotDrawing)
	}
	return all[at], nil
}

func tied(line int, best []recogniser) error {
	names := make([]string, len(best))
	for i, r := range best {
		names[i] = string(r.format)
	}
	return faultAt(line, "this could be %s: choose with --input-format", strings.Join(names, ", or a "))
}

// read recognises a page, and reads it in that format.
func (p *page) read() (*draft, error) {
	r, f, err := p.recognise()
	if err != nil {
		return nil, err
	}
	d, err := r.read(p)
	if err != nil {
		if f != sureFit && isFault(err) && p.isMostlyWords() {
			return nil, notMaze(p.drawing.first, wordsNotDrawing)
		}
		return nil, err
	}
	if p.options.Format == "" && p.isOnlyAnExample(d.plan.Rows()) {
		return nil, notMaze(p.drawing.first, fmt.Sprintf("it is mostly words; to read the drawing among them, choose %s with --input-format", r.format))
	}
	d.format = cmp.Or(d.format, r.format)
	d.stated = p.stated
	p.reportTitle(d)
	p.reportWordsBelow(d)
	return d, nil
}

// isFault tells what is wrong with a file from a refusal of memory.
func isFault(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}

// leadingPairs counts the lines of two numbers that open the drawing.
func (p *page) leadingPairs() int {
	at := slices.IndexFunc(p.head, func(l line) bool { return !l.isPair() })
	if at < 0 {
		return len(p.head)
	}
	return at
}

// headAfterSize is the head without a line that gives the size.
func (p *page) headAfterSize() []line {
	if p.leadingPairs() == 1 && len(p.head) > 1 {
		return p.head[1:]
	}
	return p.head
}

// cutSize splits the drawing from a line above it that gives its size, if there is one.
func (p *page) cutSize() (size, text, error) {
	if !opensWithSize(p.drawing) {
		return size{}, p.drawing, nil
	}
	first, rest := p.drawing.next()
	claim, err := readSize(first)
	if next, _ := rest.next(); err == nil && next.blank() {
		err = faultAt(first.number, "the file ends after its header, with no grid")
	}
	return claim, rest, err
}

// anyLineHas reports whether some line has a character that matches.
func anyLineHas(lines []line, match func(byte) bool) bool {
	return slices.ContainsFunc(lines, func(l line) bool { return slices.ContainsFunc(l.chars, match) })
}
