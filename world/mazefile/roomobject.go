package mazefile

import (
	"slices"
	"strconv"
	"strings"

	"clew/world/maze"
	"clew/world/mazefile/internal/legend"
	"clew/world/mazefile/internal/literal"
)

// sideNamed knows the sides by their usual names and letters.
func sideNamed(name string) (maze.Direction, bool) {
	switch strings.ToLower(name) {
	case "north", "n", "top", "t", "up", "u":
		return maze.North, true
	case "east", "e", "right":
		return maze.East, true
	case "south", "s", "bottom", "b", "down", "d":
		return maze.South, true
	case "west", "w", "left", "l":
		return maze.West, true
	}
	return 0, false
}

// A roomObject is what one object in an array says of its room.
type roomObject struct {
	listedRoom
	// said has a bit for each side that is named, whether true or false.
	said    byte
	meaning bitMeaning
	// order is set where it gives its own place.
	order axisOrder
	end   legend.Role
}

// keyFillers are the parts of a key such as hasWallNorth or is_start that do not name the side or the end.
var keyFillers = strings.NewReplacer("walls", "", "wall", "", "open", "", "has", "", "is_", "", "_", "", "-", "", " ", "")

func meaningOf(key string) bitMeaning {
	for _, word := range []string{"open", "passage", "link", "exits", "door", "connect", "path", "move"} {
		if strings.Contains(key, word) {
			return openBits
		}
	}
	if strings.Contains(key, "wall") || strings.Contains(key, "border") {
		return wallBits
	}
	return unnamedBits
}

func parseRoomObject(v literal.Value) (room roomObject) {
	room.line = v.Line
	if !v.IsObject() {
		room.takeSides(v)
		return room
	}
	for key, member := range v.Items() {
		room.takeMember(strings.ToLower(key), member)
	}
	return room
}

// isRoom tells the only room of a maze from an object that holds a whole one.
func isRoom(v literal.Value) bool {
	const longest = 1000
	return len(v.Source()) < longest && parseRoomObject(v).said != 0
}

func (r *roomObject) takeMember(key string, member literal.Value) {
	number, err := strconv.Atoi(cellName(string(member.Text())))
	name := keyFillers.Replace(key)
	side, isSide := sideNamed(name)
	end := legend.OfName(strings.TrimPrefix(name, "is"))
	switch {
	case err == nil && slices.Contains([]string{"row", "r", "y"}, key):
		r.Row = number
		r.order = rowFirst
	case err == nil && slices.Contains([]string{"col", "column", "c", "x"}, key):
		r.Col = number
	case isSide:
		r.meaning = max(r.meaning, meaningOf(key), meaningOf(strings.ToLower(string(member.Text()))))
		r.setSide(side, isTrue(member))
	case (end == legend.Start || end == legend.Goal) && isTrue(member):
		r.end = end
	case meaningOf(key) != unnamedBits && !isTruthWord(string(member.Text())):
		r.meaning = meaningOf(key)
		r.takeSides(member)
	}
	if key == "y" {
		r.order = columnFirst
	}
}

func isTrue(v literal.Value) bool {
	word := strings.ToLower(cellName(string(v.Text())))
	return word == "true" || word == "1" || word == "yes"
}

func (r *roomObject) setSide(side maze.Direction, isSet bool) {
	r.said |= 1 << side
	if isSet {
		r.bits |= 1 << side
	}
}

const allSides = 0x0f

// takeSides takes {"north": true}, [true, false, true, true], ["N", "W"], "NW" or 9.
func (r *roomObject) takeSides(v literal.Value) {
	if v.IsObject() {
		for key, member := range v.Items() {
			r.takeMember(strings.ToLower(key), member)
		}
		return
	}
	if !v.IsList() {
		r.takeSidesInWord(v)
		return
	}
	next := maze.North
	for _, item := range v.Items() {
		word := string(item.Text())
		side, isSide := sideNamed(word)
		isFlag := isTruthWord(word) || word == "0" || word == "1"
		switch {
		case isSide:
			r.setSide(side, true)
		case isFlag && next <= maze.West:
			r.setSide(next, isTrue(item))
			next++
		default:
			r.said = 0
			return
		}
	}
	if next == maze.North {
		r.said = allSides // those that are not named are false
	} else if next <= maze.West {
		r.said = 0
	}
}

func (r *roomObject) takeSidesInWord(v literal.Value) {
	if !v.IsString() {
		bits, ok := roomBitsOf(string(v.Text()))
		if ok {
			r.bits, r.said = bits, allSides
		}
		return
	}
	for _, letter := range strings.NewReplacer(",", "", " ", "").Replace(string(v.Text())) {
		side, ok := sideNamed(string(letter))
		if !ok {
			return
		}
		r.setSide(side, true)
	}
	r.said = allSides
}
