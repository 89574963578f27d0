package terminal

// Size is a window's size in characters.
type Size struct{ Width, Height int }

// A client may report any size at all, so sizes are held within these.
const (
	MinWidth  = 20
	MaxWidth  = 500
	MinHeight = 5
	MaxHeight = 200
)

// Clamped holds a size within the limits. It takes 0, which "ssh -tt" reports from a pipe,
// to mean the usual 80 by 24.
func (s Size) Clamped() Size {
	if s.Width <= 0 {
		s.Width = 80
	}
	if s.Height <= 0 {
		s.Height = 24
	}
	s.Width = min(max(s.Width, MinWidth), MaxWidth)
	s.Height = min(max(s.Height, MinHeight), MaxHeight)
	return s
}
