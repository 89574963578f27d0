package game

import (
	"strings"

	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// crowd is the most players in a place whose comings and goings are announced, and the most who are told of one move.
const crowd = 8

// company is who is connected, and where. Its lists keep no order but a repeatable one.
type company struct {
	all []*character
	at  map[spot][]*character
}

type spot struct {
	level  string
	square maze.Square
}

func (c *character) spot() spot { return spot{c.Level, c.Square} }

func (co *company) add(c *character) {
	c.inAll, co.all = len(co.all), append(co.all, c)
	co.enterRoom(c)
}

func (co *company) remove(c *character) {
	co.leaveRoom(c)
	co.all[len(co.all)-1].inAll = c.inAll
	co.all = fillGap(co.all, c.inAll)
}

func (co *company) enterRoom(c *character) {
	room := co.at[c.spot()]
	c.inRoom, co.at[c.spot()] = len(room), append(room, c)
}

func (co *company) leaveRoom(c *character) {
	if room := co.at[c.spot()]; len(room) > 1 {
		room[len(room)-1].inRoom = c.inRoom
		co.at[c.spot()] = fillGap(room, c.inRoom)
	} else {
		delete(co.at, c.spot())
	}
}

// fillGap removes an entry by moving the last into its place, which costs the same in any crowd.
func fillGap(list []*character, i int) []*character {
	last := len(list) - 1
	list[i], list[last] = list[last], nil
	return list[:last]
}

// moving keeps the lists true while move changes where a character is.
func (co *company) moving(c *character, move func()) {
	if c.main != nil {
		co.leaveRoom(c)
		defer co.enterRoom(c)
	}
	move()
}

func (c *character) ignores(other *character) bool {
	return bool(c.Ignores.Get(world.Named(strings.ToLower(other.name))))
}

// broadcast tells an event to all of some characters but its author and those who ignore them.
// The author is nil for the server itself.
func (dm *DungeonMaster) broadcast(from *character, to []*character, event string, text view.Text) {
	var shared *view.View
	for _, c := range to {
		if c == from || from != nil && c.ignores(from) {
			continue
		}
		if shared == nil || shared.Settings != c.settings() {
			shared = &view.View{Kind: view.Event, Event: event, Blocks: []view.Block{text}, Settings: c.settings()}
			if from != nil {
				shared.From = from.name
			}
		}
		dm.deliver(c.main, shared)
	}
}

// tellBystanders announces a coming or going to at most limit of those in a room, unless it is crowded.
// It returns how many that was.
func (dm *DungeonMaster) tellBystanders(c *character, room []*character, limit int, event, format string) int {
	var others []*character
	for _, other := range room[:min(len(room), crowd+1)] {
		if other != c {
			others = append(others, other)
		}
	}
	if len(others) == 0 || len(others) >= crowd || c.main == nil {
		return 0
	}
	others = others[:min(len(others), limit)]
	dm.broadcast(c, others, event, view.Format(format, person(c.name)))
	return len(others)
}

// tellMove announces a whole walk, however many steps it took, where it began and where it ended.
func (dm *DungeonMaster) tellMove(c *character, from spot, leaving, arriving string) {
	if from != c.spot() {
		told := dm.tellBystanders(c, dm.company.at[from], crowd, "leave", leaving)
		dm.tellBystanders(c, dm.company.at[c.spot()], crowd-told, "arrive", arriving)
	}
}

// others lists up to limit of the other players in a character's room, and counts them all.
func (dm *DungeonMaster) others(c *character, limit int) (some []*character, count int) {
	room := dm.company.at[c.spot()]
	for _, other := range room[:min(len(room), limit+1)] {
		if other != c && len(some) < limit {
			some = append(some, other)
		}
	}
	if c.main != nil {
		return some, len(room) - 1
	}
	return some, len(room)
}
