package game

import (
	"unicode/utf8"

	"clew/game/internal/event"
	"clew/game/internal/narrate"
	"clew/game/internal/rules"
	"clew/game/internal/verbs"
	"clew/game/view"
)

// Line plays what a seat typed, on a UTC day written as 2006-01-02. It gives that seat one reply.
func (dm *DungeonMaster) Line(id SeatID, line, day string) { dm.LineWithReceipt(id, line, "", day) }

// LineWithReceipt is Line for a client that names its lines. Should the reply be lost, the Receipt
// of its next welcome tells it whether to send the line again.
func (dm *DungeonMaster) LineWithReceipt(id SeatID, line, receipt, day string) {
	s := dm.seats[id]
	if s == nil {
		return
	}
	s.player.attend()
	s.player.Attend()
	x := dm.begin(s, view.Reply, day)
	if utf8.RuneCountInString(line) > view.MaxLine {
		x.publish(&event.Refused{Reason: event.LineTooLong, Count: view.MaxLine})
	} else {
		x.play(line)
	}
	if receipt != "" {
		s.player.NoteReceipt(receipt, x.spoke || x.didUnsaved || x.reply.View.Request != nil)
	}
	x.lead()
	x.end()
	if x.beganWatching {
		dm.showFirstSight(s.player)
	}
	dm.serveNotices()
}

// exchange is one input from a seat, and the reply that is being written to it.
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

func (dm *DungeonMaster) begin(s *seat, kind view.Kind, day string) exchange {
	dm.game.Touch(s.player.Character)
	dm.day = day
	dm.stir(s.player.Level)
	state := dm.stateOf(s, day)
	reply := dm.narrator.Begin(kind, state)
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

// lineBudget is the effort after which a line begins no more commands: about 30 ms, for which everyone else waits.
const lineBudget rules.Effort = 100_000

// play runs a line's commands until one fails, meets danger, uses up the budget, or needs the connection to do something.
func (x *exchange) play(text string) {
	speaker := verbs.Speaker{Admin: x.seat.Admin, Muted: x.seat.Muted, Hearing: x.seat.player, Memory: &x.seat.memory}
	line := verbs.Read(text, x.state, speaker, x.dm.levels)
	began := x.dm.game.Effort()
	for line.More() && !x.isOver() {
		if x.state.Alarmed() {
			x.publish(event.Refuse(event.RestUndone))
			break
		}
		if x.solved {
			x.publish(event.Refuse(event.RestUnplayed))
			break
		}
		if x.dm.game.Effort()-began > lineBudget {
			x.publish(&event.Refused{Reason: event.LineTooCostly, Count: x.reply.View.Commands, Text: line.Rest()})
			break
		}
		command := line.Next()
		x.reply.View.Commands++
		x.verb = command.Verb
		x.direction = command.Direction
		x.isPublic = command.IsPublic
		if !command.Moves {
			x.state.Settle()
		}
		x.reply.Understood(command.Verb, command.Direction, command.Assumed)
		x.do(command.Action)
		if command.Unread {
			return
		}
	}
	x.offerTip()
}

// do carries an action out, and tells everyone concerned.
func (x *exchange) do(action rules.Action) {
	if x.state.IsUnsaved(action) {
		x.didUnsaved = true
	} else {
		x.didSaved = true
	}
	began := x.state.Here
	events := rules.Do(x.state, action)
	x.publish(events...)
	x.spread(began, events)
	if x.onlooking != nil && x.isPublic {
		x.onlooking.tell(x.state, began, x.verb, x.direction, events)
	}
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
		x.spoke = true
		x.beganWatching = e.Tie == event.Watching
	case event.PuzzleSolved, event.RaceFinished:
		x.solved = true
	case event.Quit, event.MouseCalled, event.SearchCalled, event.Requested:
		x.handsOver = true
	}
}

func (x *exchange) isOver() bool { return x.failed || x.spoke || x.handsOver }

// offerTip holds back after a mistake, whose answer is enough to read, unless there is danger too.
func (x *exchange) offerTip() {
	onlyMistaken := x.failed && !x.state.Alarmed()
	if x.handsOver || onlyMistaken || x.didUnsaved {
		return
	}
	x.isPublic = false
	x.do(rules.OfferTip{JustDropped: x.verb == "drop"})
}
