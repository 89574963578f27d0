package world

import (
	"cmp"
	"iter"
	"slices"

	"clew/world/maze"
)

// Slot is the key of a row in a Table. Each table uses one or both of its parts.
type Slot struct {
	Square maze.Square
	Name   string
}

// Named is the slot for a name alone.
func Named(name string) Slot { return Slot{Name: name} }

func (s Slot) compare(t Slot) int {
	if s.Square != t.Square {
		return cmp.Or(s.Square.Row-t.Square.Row, s.Square.Col-t.Square.Col)
	}
	return cmp.Compare(s.Name, t.Name)
}

// Table is a sorted set of saved rows that remembers which have changed, so that
// no rule can forget to save. A zero value stands for no row.
type Table[V comparable] struct {
	rows    []row[V]
	changed []Slot
}

type row[V comparable] struct {
	slot  Slot
	value V
}

// find is written out because a move makes many searches, and the library's search calls a function for each row that it tries.
func (t *Table[V]) find(slot Slot) (int, bool) {
	low, high := 0, len(t.rows)
	for low < high {
		middle := (low + high) / 2
		switch order := slot.compare(t.rows[middle].slot); {
		case order < 0:
			high = middle
		case order > 0:
			low = middle + 1
		default:
			return middle, true
		}
	}
	return low, false
}

// Get returns a row's value.
func (t *Table[V]) Get(slot Slot) (value V) {
	if i, found := t.find(slot); found {
		value = t.rows[i].value
	}
	return value
}

// Set adds, alters or removes a row.
func (t *Table[V]) Set(slot Slot, value V) {
	var none V
	i, found := t.find(slot)
	old := none
	if found {
		old = t.rows[i].value
	}
	if value == old {
		return
	}
	switch {
	case !found:
		t.rows = slices.Insert(t.rows, i, row[V]{slot, value})
	case value == none:
		t.rows = slices.Delete(t.rows, i, i+1)
	default:
		t.rows[i].value = value
	}
	if !slices.Contains(t.changed, slot) {
		t.changed = append(t.changed, slot)
	}
}

// All yields the rows in order. The caller may alter or remove the row that it was given.
func (t *Table[V]) All() iter.Seq2[Slot, V] {
	return func(yield func(Slot, V) bool) { t.each(0, nil, yield) }
}

// At is All for the rows of one square.
func (t *Table[V]) At(square maze.Square) iter.Seq2[Slot, V] {
	return func(yield func(Slot, V) bool) {
		first, _ := t.find(Slot{Square: square})
		t.each(first, &square, yield)
	}
}

// each yields the rows from an index on, and stops at the end of one square's if it is given one.
func (t *Table[V]) each(i int, only *maze.Square, yield func(Slot, V) bool) {
	for i < len(t.rows) {
		r := t.rows[i]
		if only != nil && r.slot.Square != *only {
			return
		}
		if !yield(r.slot, r.value) {
			return
		}
		// If the caller removed the row, the next one has taken its place.
		if i < len(t.rows) && t.rows[i].slot == r.slot {
			i++
		}
	}
}

// Clear removes every row.
func (t *Table[V]) Clear() {
	var none V
	for slot := range t.All() {
		t.Set(slot, none)
	}
}

// copy fills an empty table, with every row still to be saved.
func (t *Table[V]) copy(from *Table[V]) {
	t.rows = slices.Clone(from.rows)
	for _, r := range t.rows {
		t.changed = append(t.changed, r.slot)
	}
}

// drain appends the rows that are yet to be saved, and takes them for saved.
func (t *Table[V]) drain(changes []Change, player int64, level string) []Change {
	if t.changed == nil {
		return changes
	}
	for _, slot := range t.changed {
		changes = append(changes, RowChanged[V]{player, level, slot, t.Get(slot)})
	}
	// A table that has just been loaded or furnished will seldom grow, so it gives its spare room back.
	if len(t.changed) == len(t.rows) && cap(t.rows) > len(t.rows) {
		t.rows = slices.Clip(slices.Clone(t.rows))
	}
	t.changed = nil
	return changes
}
