package rules

import (
	"slices"
	"strings"

	"clew/world"
	"clew/world/maze"
)

// Roster is who is connected, and where. Its lists keep no order but a repeatable one.
type Roster struct {
	all   []*Character
	byID  map[int64]*Character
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

// listing is a character's place in the roster.
type listing struct {
	listed        bool
	room          room
	inRoom, inAll int
}

func newRoster() *Roster {
	return &Roster{byID: map[int64]*Character{}, rooms: map[room][]*Character{}}
}

// IsAt reports whether the character stands at a location.
func (c *Character) IsAt(where world.Location) bool { return roomOf(c.Here) == roomOf(where) }

// Add lets others see a character.
func (r *Roster) Add(c *Character) {
	c.listing = listing{listed: true, inAll: len(r.all)}
	r.all = append(r.all, c)
	r.byID[c.ID] = c
	r.enterRoom(c)
}

// Remove undoes Add.
func (r *Roster) Remove(c *Character) {
	r.leaveRoom(c)
	last := r.all[len(r.all)-1]
	last.listing.inAll = c.listing.inAll
	r.all = fillGap(r.all, c.listing.inAll)
	c.listing = listing{}
	delete(r.byID, c.ID)
}

// relist follows a character to where they now stand.
func (r *Roster) relist(c *Character) {
	if c.listing.listed {
		r.leaveRoom(c)
		r.enterRoom(c)
	}
}

func (r *Roster) enterRoom(c *Character) {
	here := roomOf(c.Here)
	present := r.rooms[here]
	if present == nil {
		present, r.spare = r.spare, nil
	}
	c.listing.room = here
	c.listing.inRoom = len(present)
	r.rooms[here] = append(present, c)
}

func (r *Roster) leaveRoom(c *Character) {
	present := r.rooms[c.listing.room]
	if len(present) == 1 {
		delete(r.rooms, c.listing.room)
		r.spare = fillGap(present, 0)
		return
	}
	last := present[len(present)-1]
	last.listing.inRoom = c.listing.inRoom
	r.rooms[c.listing.room] = fillGap(present, c.listing.inRoom)
}

// fillGap removes an entry by moving the last into its place, which costs the same in any crowd.
func fillGap(list []*Character, i int) []*Character {
	last := len(list) - 1
	list[i] = list[last]
	list[last] = nil
	return list[:last]
}

// All lists everyone. It must not be modified.
func (r *Roster) All() []*Character { return r.all }

// At lists those at a location. It must not be modified.
func (r *Roster) At(where world.Location) []*Character { return r.rooms[roomOf(where)] }

// WithID is nil unless that account is connected.
func (r *Roster) WithID(id int64) *Character { return r.byID[id] }

// Named is nil unless someone of that name is connected.
func (r *Roster) Named(name string) *Character {
	for _, c := range r.all {
		if strings.EqualFold(c.Name, name) {
			return c
		}
	}
	return nil
}

// Others lists up to limit of the players at a location, apart from c, and counts them all.
// The list must not be modified, and is good only until someone moves or leaves.
func (r *Roster) Others(c *Character, where world.Location, limit int) (some []*Character, count int) {
	if where.Level.Number == world.CourseNumber {
		return nil, 0 // to see another racer would show the way
	}
	present := r.At(where)
	count = len(present)
	if c.listing.listed && c.listing.room == roomOf(where) {
		count--
	}
	first := slices.Clip(present[:min(limit, len(present))])
	if !slices.ContainsFunc(first, func(other *Character) bool { return other.ID == c.ID }) {
		return first, count
	}
	some = make([]*Character, 0, len(first))
	for _, other := range present {
		if len(some) == limit {
			break
		}
		if other.ID != c.ID {
			some = append(some, other)
		}
	}
	return some, count
}

// Others lists up to limit of the other players here, and counts them all.
func (s *State) Others(limit int) (some []*Character, count int) {
	return s.Game.Roster.Others(s.Character, s.Here, limit)
}
