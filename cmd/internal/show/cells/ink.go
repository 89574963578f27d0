package cells

// Colour is one of the sixteen basic colours, which follow the user's own theme.
type Colour uint8

// The colours. Add Bright to any but Default for its lighter twin.
const (
	Default Colour = iota
	Black
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White

	Bright Colour = 8
)

// Ink is how a cell looks. The zero value is plain.
type Ink struct {
	Fore, Back  Colour
	Bold, Faint bool
	underline   bool
}
