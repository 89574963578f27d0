package mazefile

import "slices"

// isMostlyWords tells a program or a page of notes that has a row of stars in it from a broken maze.
func (p *page) isMostlyWords() bool {
	const sampleLines, shortTitle = 200, 4
	sample := p.drawing.head(sampleLines)
	rows := patternOf(p.head)
	words := len(p.below)
	for _, l := range sample {
		if l.opening().readsAsWords() && !rows.resembles(l) {
			words++
		}
	}
	runsThrough := words > 1 && words*3 > len(sample)+len(p.below)
	if runsThrough && words+len(p.above) >= len(sample) {
		return true
	}
	linesAbove := p.drawing.first - 1
	isDwarfed := linesAbove > shortTitle && linesAbove > 2*len(sample)
	return isDwarfed && p.leadingPairs() == 0
}

// isOnlyAnExample is true of a sound drawing in the midst of a much longer text, such as a README.
func (p *page) isOnlyAnExample(rows int) bool {
	const shortText, tinyDrawing = 12, 2
	if len(p.below) > maxLinesBelow {
		return true
	}
	words := len(p.above) + len(p.below)
	isOutweighed := len(p.below) > 0 && words > 2*rows
	return isOutweighed && (words > shortText || rows <= tinyDrawing)
}

// reportTitle keeps a first row in strange letters, or a header in no known form, from being dropped in silence.
func (p *page) reportTitle(d *draft) {
	if len(p.above) == 0 || len(p.head) == 0 {
		return
	}
	title, top := p.above[len(p.above)-1], p.head[0]
	standsLikeRow := title.number == top.number-1 && len(title.chars) == len(top.chars)
	isOneWord := !slices.Contains(title.stripped().chars, ' ')
	isNumbers := title.countNumbers() > 2
	couldBeRow := standsLikeRow && isOneWord || isNumbers
	if couldBeRow && p.isUnused(title) {
		d.note("took line %d for a title", title.number)
	}
}

// reportWordsBelow does the same for a broken last row, and for a second maze.
func (p *page) reportWordsBelow(d *draft) {
	if len(p.below) == 0 {
		return
	}
	rows := patternOf(p.head)
	if at := slices.IndexFunc(p.below, rows.isRow); at >= 0 {
		d.warn("line %d begins a second drawing, which is passed over", p.below[at].number)
		return
	}
	if at := slices.IndexFunc(p.below, p.isUnused); at >= 0 {
		d.note("took line %d for words below the drawing", p.below[at].number)
	}
}

func (p *page) isUnused(l line) bool { return !l.isRule() && !l.isFence() && !p.stated.heard[l.number] }
