// Package svg draws the shapes of an SVG file with hard edges, at a byte a pixel, so that its maze can be found as
// any picture's is. It draws no text, images, markers or gradients, expands no entity and fetches nothing.
package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// docs/reading.md states these.
const (
	maxElements = 50_000_000
	maxDepth    = 200
	maxRules    = 2000
	maxIDs      = 200_000
	maxPoints   = 8_000_000
)

// ErrNotSVG is for a file whose first element is another, or that has none.
var ErrNotSVG = errors.New("it does not begin with <svg>")

// Is reports whether the beginning of a file, in UTF-8, is that of an SVG.
func Is(head []byte) bool {
	head = trimMark(head)
	if !bytes.HasPrefix(bytes.TrimSpace(head), []byte("<")) {
		return false
	}
	tokens := newDecoder(head)
	for {
		token, err := tokens.RawToken()
		if err != nil {
			return false
		}
		switch token := token.(type) {
		case xml.StartElement:
			return token.Name.Local == "svg"
		case xml.CharData:
			if len(bytes.TrimSpace(token)) > 0 {
				return false
			}
		}
	}
}

func trimMark(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }

func newDecoder(data []byte) *xml.Decoder {
	tokens := xml.NewDecoder(bytes.NewReader(data))
	tokens.Strict = false // which leaves an unknown entity as it stands
	// All that is drawn is in ASCII, whatever the file declares.
	tokens.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	return tokens
}

// Document is a file that has been checked and indexed, and not yet drawn.
type Document struct {
	// Title and Metadata are the text of those elements, directly under the root.
	Title, Metadata string

	data  []byte
	root  element
	rules []rule
	// byID holds the text of each element that has an id, if the file has a <use>.
	byID map[string][]byte
	// strokes is about how many straight pieces there are, and longestShape the most bytes that one shape takes.
	strokes, longestShape int
}

// An opened element is one whose end has not been reached.
type opened struct {
	name, id string
	from     int64
}

// Parse takes UTF-8.
func Parse(data []byte) (*Document, error) {
	d := &Document{data: trimMark(data), byID: map[string][]byte{}}
	if !Is(data) {
		return nil, ErrNotSVG
	}
	hasUse := bytes.Contains(data, []byte("use"))
	tokens := newDecoder(d.data)
	var path []opened
	var sheet, title, metadata strings.Builder
	for elements := 0; elements == 0 || len(path) > 0; {
		from := tokens.InputOffset()
		token, err := tokens.RawToken()
		if err != nil {
			return nil, brokenXML(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := element(token)
			if elements == 0 {
				d.root = e
			}
			elements++
			path = append(path, opened{e.Name.Local, e.get("id"), from})
			d.measure(e)
		case xml.EndElement:
			if len(path) == 0 || path[len(path)-1].name != token.Name.Local {
				return nil, fmt.Errorf("the end tag %.20q closes nothing that is open", token.Name.Local)
			}
			if last := path[len(path)-1]; hasUse && last.id != "" && len(d.byID) < maxIDs {
				d.byID[last.id] = d.data[last.from:tokens.InputOffset()]
			}
			path = path[:len(path)-1]
		case xml.CharData:
			switch {
			case len(path) > 0 && path[len(path)-1].name == "style":
				sheet.Write(token)
			case len(path) == 2 && path[1].name == "title":
				title.Write(token)
			case len(path) == 2 && path[1].name == "metadata":
				metadata.Write(token)
			}
		}
		if len(path) > maxDepth {
			return nil, errTooDeep
		}
		if elements > maxElements {
			return nil, fmt.Errorf("it is past the limit of %d elements", maxElements)
		}
	}
	d.Title, d.Metadata = title.String(), metadata.String()
	var err error
	d.rules, err = parseSheet(sheet.String())
	return d, err
}

var errTooDeep = fmt.Errorf("its elements are nested past the limit of %d deep", maxDepth)

func (d *Document) measure(e element) {
	const bytesPerStroke = 6
	length := len(e.get("d")) + len(e.get("points"))
	d.strokes += 1 + length/bytesPerStroke
	d.longestShape = max(d.longestShape, length)
}

func brokenXML(err error) error {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok && !strings.Contains(syntax.Msg, "EOF") {
		return fmt.Errorf("line %d is not XML: %.60q", syntax.Line, syntax.Msg)
	}
	return errors.New("it is cut short")
}

type element xml.StartElement

// get is empty for an attribute that is not there.
func (e element) get(name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}
