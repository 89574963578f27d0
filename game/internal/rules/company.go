package rules

import (
	"strings"

	"clew/world"
	"clew/world/maze"
)

// Company is who is connected, and where. Its lists keep no order but a repeatable one.
type Company struct {
	all   []*Character
	rooms map[room][]*Character
	// spare is the empty list of the room last left, which spares a lone walker a new one at each step.
	spare []*Character
}

// room stands for a location, since a day's maze may be in memory twice.
type room struct {
	level  string
	square maze.Square
}

func roomOf(where world.Location) room { return room{where.Level.ID, where.Square} }

// listing is a character's place in the company's lists.
type listing struct {
	listed        bool
	room          room
	inRoom, inAll int
}

func newCompany() *Company { return &Company{rooms: map[room][]*Character{}} }

// IsAt reports whether the character stands at a location.
func (c *Character) IsAt(where world.Location) bool { return roomOf(c.Here) == roomOf(where) }

// Add lets others see a character.
func (co *Company) Add(c *Character) {
	c.listing = listing{listed: true, inAll: len(co.all)}
	co.all = append(co.all, c)
	co.enterRoom(c)
}

// Remove undoes Add.
func (co *Company) Remove(c *Character) {
	co.leaveRoom(c)
	last := co.all[len(co.all)-1]
	last.listing.inAll = c.listing.inAll
	co.all = fillGap(co.all, c.listing.inAll)
	c.listing = listing{}
}

// relist follows a character to where they now stand.
func (co *Company) relist(c *Character) {
	if c.listing.listed {
		co.leaveRoom(c)
		co.enterRoom(c)
	}
}

func (co *Company) enterRoom(c *Character) {
	here := roomOf(c.Here)
	present := co.rooms[here]
	if present == nil {
		present, co.spare = co.spare, nil
	}
	c.listing.room = here
	c.listing.inRoom = len(present)
	co.rooms[here] = append(present, c)
}

func (co *Company) leaveRoom(c *Character) {
	present := co.rooms[c.listing.room]
	if len(present) == 1 {
		delete(co.rooms, c.listing.room)
		co.spare = fillGap(present, 0)
		return
	}
	last := present[len(present)-1]
	last.listing.inRoom = c.listing.inRoom
	co.rooms[c.listing.room] = fillGap(present, c.listing.inRoom)
}

// fillGap removes an entry by moving the last into its place, which costs the same in any crowd.
func fillGap(list []*Character, i int) []*Character {
	last := len(list) - 1
	list[i] = list[last]
	list[last] = nil
	return list[:last]
}

// All lists everyone. It must not be modified.
func (co *Company) All() []*Character { return co.all }

// At lists those at a location. It must not be modified.
func (co *Company) At(where world.Location) []*Character { return co.rooms[roomOf(where)] }

// Named is nil unless someone of that name is connected.
func (co *Company) Named(name string) *Character {
	for _, c := range co.all {
		if strings.EqualFold(c.Name, name) {
			return c
		}
	}
	return nil
}

// Others lists up to limit of the players at a location, apart from c, and counts them all.
func (co *Company) Others(c *Character, where world.Location, limit int) (some []*Character, count int) {
	present := co.At(where)
	for _, other := range present {
		if len(some) == limit {
			break
		}
		if other.ID != c.ID {
			some = append(some, other)
		}
	}
	count = len(present)
	if c.listing.listed && c.listing.room == roomOf(where) {
		count--
	}
	return some, count
}

// Others lists up to limit of the other players here, and counts them all.
func (s *State) Others(limit int) (some []*Character, count int) {
	return s.Game.Company.Others(s.Character, s.Here, limit)
}
