package world

import (
	"encoding/binary"

	"clew/world/maze"
)

// Stow packs away the piles of every level but the present one and one other, once they are saved. They are
// most of a character's memory, and are seldom looked at again. Visit and Visits unpack them, so a Visit that
// was got before this must be got again.
func (p *Player) Stow(keep string) {
	for _, visit := range p.visits {
		if visit.Level != p.Level && visit.Level != keep {
			visit.stow()
		}
	}
}

func (v *Visit) stow() {
	if v.Piles.rows == nil || v.Piles.changed != nil {
		return
	}
	var packed []byte
	for slot, pile := range v.Piles.All() {
		for _, number := range []int{slot.Square.Row, slot.Square.Col, pile.Count, pile.Dropped, len(slot.Name)} {
			packed = binary.AppendVarint(packed, int64(number))
		}
		packed = append(packed, slot.Name...)
	}
	v.stowed = string(packed)
	v.Piles.rows = nil
}

func (v *Visit) unstow() *Visit {
	if v.stowed == "" {
		return v
	}
	packed := []byte(v.stowed)
	next := func() int {
		number, size := binary.Varint(packed)
		packed = packed[size:]
		return int(number)
	}
	for len(packed) > 0 {
		square := maze.Square{Row: next(), Col: next()}
		pile := Pile{Count: next(), Dropped: next()}
		length := next()
		v.Piles.rows = append(v.Piles.rows, row[Pile]{Slot{square, string(packed[:length])}, pile})
		packed = packed[length:]
	}
	v.stowed = ""
	return v
}
