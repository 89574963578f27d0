package game

import (
	"clew/game/internal/event"
	"clew/game/internal/narrate"
	"clew/game/internal/rules"
	"clew/game/internal/verbs"
	"clew/game/view"
)

// exchange is one thing that a seat's character does, typed or unasked, and the view that is being written of it.
type exchange struct {
	dm    *DungeonMaster
	seat  *seat
	state *rules.State
	reply *narrate.Reply
	// onlooking is nil unless the player is watched.
	onlooking *onlooking

	// These are of the latest command. A public one is shown to watchers.
	verb, direction string
	isPublic        bool
	// didUnsaved and didSaved tell whether any action was of the kind that is never saved, and whether any was of another.
	didUnsaved, didSaved bool
	beganWatching        bool
	// Each of these ends the line. Speech does so that a line counts as one speech, against the rate of chat.
	failed, spoke bool
	// solved means that a logic maze or a race has just been won, and that any more moves were meant for it.
	solved bool
	// handsOver means that the connection has something to do after this reply.
	handsOver bool
}

// scratch is what an exchange needs only while it lasts. Every typed line uses the same one, to spare the collector.
type scratch struct {
	state rules.State
	reply narrate.Reply
	line  verbs.Line
}

func (dm *DungeonMaster) begin(s *seat, kind view.Kind, day string) exchange {
	work := &dm.typed
	if kind != view.Reply {
		work = new(scratch) // it may come in the middle of a line
	}
	dm.game.Touch(s.player.Character)
	dm.day = day
	dm.stir(s.player.Level)
	state := &work.state
	*state = *dm.stateOf(s, day)
	reply := dm.narrator.BeginIn(&work.reply, kind, state)
	reply.Drawn = s.Draws
	onlooking := dm.onlook(s.player, state, s.player.TiedFrom(event.Watching))
	return exchange{dm: dm, seat: s, state: state, reply: reply, onlooking: onlooking}
}

func (x *exchange) end() {
	x.dm.stir(x.state.Level)
	reply := x.seat.finish(x.reply)
	stands := x.didUnsaved && !x.didSaved && reply.Kind != view.Welcome
	x.dm.views = append(x.dm.views, Delivery{To: x.seat.id, View: reply, Stands: stands})
	if x.onlooking != nil {
		if sight := x.onlooking.finish(); sight != nil {
			x.dm.holdForRelay(sight)
		}
	}
	if reply.Last {
		x.dm.leaveForGood(x.seat)
	}
}

// finish gives a reply's view, with all that this seat has asked for.
func (s *seat) finish(reply *narrate.Reply) *view.View {
	if s.Draws {
		reply.View.Surroundings = reply.Surroundings(s.greeted)
	}
	return reply.Finish()
}

// do carries an action out, and tells everyone concerned.
func (x *exchange) do(action rules.Action) []event.Event {
	if x.state.IsUnsaved(action) {
		x.didUnsaved = true
	} else {
		x.didSaved = true
	}
	began := x.state.Here
	x.noteWay()
	events := rules.Do(x.state, action)
	x.publish(events...)
	x.spread(began, events)
	if x.onlooking != nil && x.isPublic {
		x.onlooking.tell(x.state, x.verb, x.direction, events)
	}
	return events
}

// publish hands one action's events to the player's own readers of them: the narrator, and the parser's memory.
func (x *exchange) publish(events ...event.Event) {
	x.reply.Narrate(events...)
	verbs.Mention(&x.seat.memory, x.state, events)
	for _, e := range events {
		x.noteEnding(e)
		x.seat.noteConversation(e)
	}
}

func (s *seat) noteConversation(e event.Event) {
	switch e := e.(type) {
	case event.Greeted:
		s.greeted = e.Name
	case event.Moved:
		s.greeted = ""
	}
}

func (x *exchange) noteEnding(e event.Event) {
	switch e := e.(type) {
	case *event.Refused, event.Misread:
		x.failed = true
	case event.Spoke, event.Chalked, event.RaceOpened:
		x.spoke = true
	case event.Tied:
		x.beganWatching = x.beganWatching || e.Tie == event.Watching
	case event.PuzzleSolved, event.RaceFinished:
		x.solved = true
	case event.Quit, event.MouseCalled, event.SearchCalled, event.Requested:
		x.handsOver = true
	}
}
