package logic

// dice is SplitMix64. It is written out here because a seed must give the same puzzle in every
// release, and math/rand does not promise how it turns its bits into a range.
type dice uint64

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below rolls a number from 0 to n-1.
func (d *dice) below(n int) int { return int(d.next() % uint64(n)) }

// newDice gives a seed a stream for each purpose, so that one seed does not draw the same walls for two rules.
func newDice(seed uint64, purpose string) *dice {
	d := dice(seed)
	for _, letter := range []byte(purpose) {
		d = dice(d.next() + uint64(letter))
	}
	return &d
}
