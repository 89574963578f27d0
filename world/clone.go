package world

import "slices"

// Clone gives a copy that shares nothing mutable, for trying something out.
func (p *Player) Clone() *Player {
	twin := *p
	twin.Pack = p.Pack.clone()
	twin.Sold = p.Sold.clone()
	twin.Tips = p.Tips.clone()
	twin.Ignores = p.Ignores.clone()
	twin.Facts = p.Facts.clone()
	twin.Attempts = p.Attempts.clone()
	twin.Records = p.Records.clone()
	twin.forgotten = slices.Clone(p.forgotten)
	twin.visits = make([]*Visit, len(p.visits))
	for i, visit := range p.visits {
		twin.visits[i] = visit.clone()
	}
	return &twin
}

func (v *Visit) clone() *Visit {
	twin := *v
	twin.Seen = v.Seen.clone()
	twin.Piles = v.Piles.clone()
	twin.Locks = v.Locks.clone()
	twin.Baits = v.Baits.clone()
	twin.Foes = v.Foes.clone()
	return &twin
}

func (t *Table[V]) clone() Table[V] {
	return Table[V]{rows: slices.Clone(t.rows), changed: slices.Clone(t.changed)}
}
