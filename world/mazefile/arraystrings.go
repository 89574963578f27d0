package mazefile

import (
	"bytes"
	"encoding/json"

	"clew/world/mazefile/internal/legend"
	"clew/world/mazefile/internal/literal"
)

// isRowInString tells "#.#" from one square's "#" or "wall".
func (p *page) isRowInString(v literal.Value) bool {
	if !v.IsString() {
		return false
	}
	chars := p.unquote(v)
	return len(chars) > 1 && legend.OfName(p.spell(chars)) == legend.Unknown
}

// unquote gives a string's characters, as symbols.
func (p *page) unquote(v literal.Value) []byte {
	chars := v.Text()
	if bytes.IndexByte(chars, '\\') < 0 {
		return chars
	}
	var decoded string
	if err := json.Unmarshal([]byte(`"`+p.symbols.Spell(chars)+`"`), &decoded); err != nil {
		return bytes.ReplaceAll(chars, []byte("\\\n"), nil) // as after Python's """
	}
	return p.symbols.Narrow([]byte(decoded))
}

func (p *page) readListOfStrings(rows literal.Value) (*draft, error) {
	if err := p.admitCopy(len(rows.Source())); err != nil {
		return nil, err
	}
	drawing := text{first: rows.First().Line}
	for _, row := range rows.Items() {
		row = bareRow(row)
		if !row.IsString() {
			return nil, faultAt(row.Line, "expected a row in quotes, like the first")
		}
		drawing.data = append(drawing.data, bytes.TrimSuffix(p.unquote(row), []byte{'\n'})...)
		drawing.data = append(drawing.data, '\n')
	}
	return p.readStrings(drawing)
}

// readStrings reads the drawing that was in quotes, in whatever format it has.
func (p *page) readStrings(drawing text) (*draft, error) {
	drawing.admit = p.options.Admit
	drawing = drawing.trimmedTop(line.blank)
	inner := *p
	inner.options.Format = ""
	inner.isQuoted = true
	inner.whole = drawing
	inner.body = drawing
	inner.drawing = drawing
	inner.head = drawing.head(headLines)
	inner.below = nil
	r, _, err := inner.recognise()
	if err != nil || inner.isMostlyWords() {
		return nil, notMaze(drawing.first, noArrayOfMaze)
	}
	return r.read(&inner)
}
