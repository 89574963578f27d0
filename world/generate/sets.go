package generate

// sets is a union-find forest: each member names its parent, and a root names itself.
type sets []int32

func newSets(n int) sets {
	s := make(sets, n)
	s.separate()
	return s
}

func (s sets) separate() {
	for i := range s {
		s[i] = int32(i)
	}
}

func (s sets) root(i int) int {
	for int(s[i]) != i {
		s[i] = s[s[i]] // halves the way for the next search
		i = int(s[i])
	}
	return i
}

// unite makes one set of those that hold a and b.
func (s sets) unite(a, b int) (wereApart bool) {
	a, b = s.root(a), s.root(b)
	s[max(a, b)] = int32(min(a, b))
	return a != b
}
