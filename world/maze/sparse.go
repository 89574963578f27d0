package maze

const pageSize = 256

// Sparse holds a T for each square of a grid, zero until it is set. Its memory
// follows the squares that are set, so a short walk in a huge maze stays cheap.
type Sparse[T any] struct {
	cols  int
	pages []*[pageSize]T
}

// NewSparse returns an empty table for a grid of that size.
func NewSparse[T any](rows, cols int) *Sparse[T] {
	return &Sparse[T]{cols, make([]*[pageSize]T, rows*cols/pageSize+1)}
}

// Get returns the value for s, which must be inside the grid.
func (t *Sparse[T]) Get(s Square) (value T) {
	i := uint(s.Row*t.cols + s.Col)
	if page := t.pages[i/pageSize]; page != nil {
		return page[i%pageSize]
	}
	return value
}

// At returns the value for s, which must be inside the grid, to be changed.
func (t *Sparse[T]) At(s Square) *T {
	i := uint(s.Row*t.cols + s.Col)
	if t.pages[i/pageSize] == nil {
		t.pages[i/pageSize] = new([pageSize]T)
	}
	return &t.pages[i/pageSize][i%pageSize]
}
