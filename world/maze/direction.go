package maze

// Direction is a way to go. Only the four compass points move within a maze.
type Direction uint8

// The compass points run clockwise, which Right, Left and Opposite rely on.
const (
	North Direction = iota
	East
	South
	West
	Up
	Down
)

// Compass returns the four compass points, clockwise from north.
func Compass() [4]Direction { return [4]Direction{North, East, South, West} }

var directionNames = [...]string{"north", "east", "south", "west", "up", "down"}

func (d Direction) String() string { return directionNames[d] }

// ParseDirection is the inverse of String.
func ParseDirection(name string) (Direction, bool) {
	for d, known := range directionNames {
		if name == known {
			return Direction(d), true
		}
	}
	return 0, false
}

// Right is the compass point a quarter turn clockwise.
func (d Direction) Right() Direction { return (d + 1) & 3 }

// Left is the compass point a quarter turn anticlockwise.
func (d Direction) Left() Direction { return (d + 3) & 3 }

// Opposite is the way back.
func (d Direction) Opposite() Direction {
	if d >= Up {
		return d ^ 1 // Up and Down differ in the last bit
	}
	return d ^ 2 // two quarter turns
}
