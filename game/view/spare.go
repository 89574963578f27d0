package view

import "sync"

// A View is large, and every move needs one.
var spares = sync.Pool{New: func() any { return new(View) }}

// New gives an empty view, which may be one that was recycled.
func New(kind Kind) *View {
	v := spares.Get().(*View)
	v.Kind = kind
	return v
}

// Recycle is for a Reply that its one reader has finished with, and is never required. What its fields held stays valid.
func (v *View) Recycle() {
	*v = View{}
	spares.Put(v)
}
