// Package game runs the game for everyone connected. Its DungeonMaster takes one input at a time, and
// gives the changes to save and the views to show. It has no I/O, locks or clock, so the same seed and
// lines always give the same game.
//
// A line goes through the packages in internal: verbs reads each command as an action, rules carries
// that out and gives events, and narrate words them.
package game

import (
	"clew/game/internal/event"
	"clew/game/internal/narrate"
	"clew/game/internal/rules"
	"clew/game/internal/verbs"
	"clew/game/view"
	"clew/world"
)

// DungeonMaster runs one world for everyone connected. It is not safe for concurrent use.
type DungeonMaster struct {
	game     rules.Game
	levels   *verbs.LevelIndex
	narrator *narrate.Narrator
	canShow  func(account int64, request view.Request) bool

	typed scratch

	seats   map[SeatID]*seat
	players map[int64]*player
	shouts  speeches
	// spoken counts every speech, which puts them in order.
	spoken int
	// drawing counts the seats that Draw, and stirred holds the IDs of the levels whose neighbours they may need.
	drawing int
	stirred map[string]bool
	// day is the UTC day, as the latest input gave it.
	day string
	// unrelayed holds the players whose watchers are to be shown something at relayDue.
	unrelayed []*player
	relayDue  int64
	// These gather what has been delivered and ordered since the last call of Outcome.
	views   []Delivery
	courses []CourseOrder
}

// Outcome is what some inputs came to. Its Views must not be shown until its Changes are saved.
type Outcome struct {
	Changes []world.Change
	Views   []Delivery
	// Touched lists the characters to Reload if the changes cannot be saved.
	Touched []int64
	// Courses are to be made, whether or not the changes are saved.
	Courses []CourseOrder
}

// Delivery is a view for one seat. Several seats may share a view.
type Delivery struct {
	To   SeatID
	View *view.View
	// Stands means that the view tells only of what is never saved, such as a race, and so is true even if the changes are lost.
	Stands bool
}

// New starts a game with the saved shelves.
func New(w *world.World, shelves map[string][]string) *DungeonMaster {
	return &DungeonMaster{
		game:     *rules.NewGame(w, shelves),
		levels:   verbs.IndexLevels(w),
		narrator: narrate.New(w),
		seats:    map[SeatID]*seat{},
		players:  map[int64]*player{},
		stirred:  map[string]bool{},
		canShow:  func(int64, view.Request) bool { return true },
	}
}

// Outcome returns what the inputs since the last call came to.
func (dm *DungeonMaster) Outcome() Outcome {
	changes, touched := dm.game.Changes()
	outcome := Outcome{Changes: changes, Views: dm.views, Touched: touched, Courses: dm.courses}
	dm.views = nil
	dm.courses = nil
	return outcome
}

func (dm *DungeonMaster) deliver(to *seat, v *view.View) {
	dm.views = append(dm.views, Delivery{To: to.id, View: v})
}

// stateOf gives the game as a seat's character stands in it, on a day.
func (dm *DungeonMaster) stateOf(s *seat, day string) *rules.State {
	return &rules.State{Character: s.player.Character, Game: &dm.game, Day: day}
}

// Holds reports whether a character is in memory, so that a Join needs nothing loaded.
func (dm *DungeonMaster) Holds(id int64) bool { return dm.players[id] != nil }

// Reload puts back the saved state of a character that it Holds.
func (dm *DungeonMaster) Reload(saved *world.Player) {
	p := dm.players[saved.ID]
	dm.game.Reload(p.Character, saved)
	p.unrelayed = nil // it did not happen
}

// Renew is Reload for a character that has never been saved.
func (dm *DungeonMaster) Renew(id int64) {
	p := dm.players[id]
	dm.Reload(dm.game.NewCharacter(id, p.Name, p.Seed).Player)
}

// TakeUnsaved gives what Reload or Renew has left to be saved of a seat's character, which would otherwise
// pass for the work of its next line. Call it between an Outcome and that line, and save the two together.
func (dm *DungeonMaster) TakeUnsaved(id SeatID) []world.Change {
	s := dm.seats[id]
	if s == nil {
		return nil
	}
	dm.game.Touch(s.player.Character)
	changes, _ := dm.game.Changes()
	return changes
}

// Restock puts back the saved shelves.
func (dm *DungeonMaster) Restock(shelves map[string][]string) { dm.game.Restock(shelves) }

// Unsaved is the reply to a line whose outcome was thrown away.
func (dm *DungeonMaster) Unsaved(id SeatID) *view.View {
	s := dm.seats[id]
	if s == nil {
		// The line was the seat's last, so there is no state to show.
		reply := dm.narrator.Begin(view.Reply, nil)
		reply.Narrate(event.Refuse(event.Unsaved))
		reply.View.Last = true
		return reply.View
	}
	reply := dm.narrator.Begin(view.Reply, dm.stateOf(s, ""))
	reply.Narrate(event.Refuse(event.Unsaved))
	return s.finish(reply)
}
