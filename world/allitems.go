package world

import (
	"iter"
	"maps"
)

// AllItems yields every kind of item, in no order.
func (w *World) AllItems() iter.Seq[*Item] { return maps.Values(w.items) }
