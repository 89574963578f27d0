package svg

import (
	"cmp"
	"encoding/xml"
	"errors"
	"slices"
	"strings"
)

// A budget is the work that may still be done, in units of about the painting of a pixel.
// Without one, a short file could repeat a large shape, or a group of groups, for hours.
type budget struct{ left int64 }

// What each kind of work costs.
const (
	byteCost     = 40
	ruleCost     = 8
	rowCost      = 8
	crossingCost = 40
)

var errTooMuchWork = errors.New("it repeats or paints over its shapes past the limit for a file of its size")

func (d *Document) newBudget(pixels int) *budget {
	return &budget{left: 400_000_000 + 24*int64(pixels) + 4*byteCost*int64(len(d.data))}
}

func (b *budget) spend(work int) { b.left -= int64(work) }

func (b *budget) isSpent() bool { return b.left < 0 }

// A state is what an element passes on to those within it.
type state struct {
	style
	toPixels matrix
	// viewport is the size that a <use> gives to a symbol, or else the page's.
	viewport point
}

// A walker visits each shape that would be seen, in the order of painting.
type walker struct {
	*Document
	*budget
	page    frame
	lineage []names
	shape   outline
	visit   func(*outline, *state)
}

func (w *walker) walk(toPixels matrix) error {
	return w.walkText(w.data, state{defaultStyle(), toPixels, w.page.size}, false)
}

// walkText walks the first element in some text that Parse has checked.
func (w *walker) walkText(text []byte, parent state, isUsed bool) error {
	const setUpBytes = 16
	w.spend(byteCost * (len(text) + setUpBytes))
	tokens := newDecoder(text)
	for {
		token, err := tokens.RawToken()
		if err != nil {
			return brokenXML(err)
		}
		if start, ok := token.(xml.StartElement); ok {
			return w.walkElement(tokens, element(start), parent, isUsed)
		}
	}
}

var groupTags = []string{"g", "svg", "a", "switch"}

func (w *walker) walkElement(tokens *xml.Decoder, e element, parent state, isUsed bool) error {
	if w.isSpent() {
		return errTooMuchWork
	}
	if len(w.lineage) >= maxDepth {
		return errTooDeep
	}
	own := e.names()
	w.lineage = append(w.lineage, own)
	defer func() { w.lineage = w.lineage[:len(w.lineage)-1] }()

	s := w.stateOf(e, parent)
	isShown := !s.isRemoved && !own.isSolution()
	isGroup := slices.Contains(groupTags, own.tag) || own.tag == "symbol" && isUsed
	if isShown && isGroup {
		w.enterViewport(e, &s)
	} else if isShown {
		if err := w.draw(e, &s); err != nil {
			return err
		}
	}
	for hidden := 0; hidden >= 0; {
		token, err := tokens.RawToken()
		if err != nil {
			return brokenXML(err)
		}
		switch token := token.(type) {
		case xml.EndElement:
			hidden--
		case xml.StartElement:
			if !isShown || !isGroup {
				hidden++
			} else if err := w.walkElement(tokens, element(token), s, false); err != nil {
				return err
			}
		}
	}
	return nil
}

// stateOf applies attributes, then the style sheet, then the element's own style, each over the last.
func (w *walker) stateOf(e element, parent state) state {
	s := parent
	s.style = parent.forChild()
	for _, attribute := range e.Attr {
		s.set(attribute.Name.Local, attribute.Value, w.page.size)
	}
	for _, r := range w.rules {
		if w.isSpent() {
			break
		}
		applies := r.matches(w.lineage, w.budget)
		if applies {
			w.spend(byteCost * len(r.declarations))
			s.declare(r.declarations, w.page.size)
		}
	}
	s.declare(e.get("style"), w.page.size)
	s.opacity *= parent.opacity
	s.toPixels = s.toPixels.within(e.get("transform"))
	return s
}

func (w *walker) enterViewport(e element, s *state) {
	if len(w.lineage) == 1 {
		w.drawBackground(s)
		return
	}
	if e.Name.Local != "svg" && e.Name.Local != "symbol" {
		return
	}
	w.place(e, s)
	if box, ok := e.viewBox(); ok {
		s.toPixels = s.toPixels.after(box.fittedTo(s.viewport))
	}
}

// place applies an element's x, y, width and height.
func (w *walker) place(e element, s *state) {
	page := w.page.size
	s.toPixels = s.toPixels.after(translation(point{length(e.get("x"), page.x), length(e.get("y"), page.y)}))
	s.viewport = point{cmp.Or(length(e.get("width"), page.x), s.viewport.x), cmp.Or(length(e.get("height"), page.y), s.viewport.y)}
}

func (w *walker) drawBackground(root *state) {
	s := state{style: defaultStyle(), toPixels: root.toPixels}
	s.fill = cmp.Or(root.background, "none")
	var page outline
	page.rectangle(w.page.corner, w.page.size)
	w.visit(&page, &s)
}

func (w *walker) draw(e element, s *state) error {
	if e.Name.Local == "use" {
		id, isLocal := strings.CutPrefix(e.get("href"), "#")
		text, found := w.byID[id]
		if !isLocal || !found {
			return nil
		}
		w.place(e, s)
		return w.walkText(text, *s, true)
	}
	w.shape.trace(e, w.page.size)
	if len(w.shape.points) > maxPoints {
		return errTooManyPoints
	}
	if !s.isHidden && len(w.shape.points) > 0 {
		w.visit(&w.shape, s)
	}
	if w.isSpent() {
		return errTooMuchWork
	}
	return nil
}
