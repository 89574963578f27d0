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
	x := dm.begin(s, view.Reply, day)
	if utf8.RuneCountInString(line) > view.MaxLine {
		x.publish(&event.Refused{Reason: event.LineTooLong, Count: view.MaxLine})
	} else {
		x.play(line)
	}
	if receipt != "" {
		s.player.NoteReceipt(receipt, x.spoke || x.reply.View.Request != nil)
	}
	x.end()
}

// exchange is one input from a seat, and the reply that is being written to it.
type exchange struct {
	dm    *DungeonMaster
	seat  *seat
	state *rules.State
	reply *narrate.Reply

	// verb is that of the latest command.
	verb string
	// Each of these ends the line. Speech does so that a line counts as one speech, against the rate of chat.
	failed, spoke bool
	// solved means that a logic maze has just been won, and that any more moves were meant for it.
	solved bool
	// handsOver means that the connection has something to do after this reply.
	handsOver bool
}

func (dm *DungeonMaster) begin(s *seat, kind view.Kind, day string) exchange {
	dm.game.Touch(s.player.Character)
	s.player.attend()
	dm.stir(s.player.Level)
	state := dm.stateOf(s, day)
	reply := dm.narrator.Begin(kind, state)
	reply.Drawn = s.Draws
	return exchange{dm: dm, seat: s, state: state, reply: reply}
}

func (x *exchange) end() {
	x.dm.stir(x.state.Level)
	reply := x.seat.finish(x.reply)
	x.dm.deliver(x.seat, reply)
	if reply.Last {
		x.dm.Leave(x.seat.id)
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
		x.reply.Understood(command.Verb, command.Direction, command.Assumed)
		x.do(command.Action)
		if command.Unread {
			return
		}
	}
	x.offerTip()
}

// do carries an action out, and tells everyone concerned.
func (x *exchange) do(action rules.Action) { x.publish(rules.Do(x.state, action)...) }

// publish hands one action's events to all who read them: the narrator, the parser's memory, and other players.
func (x *exchange) publish(events ...event.Event) {
	x.reply.Narrate(events...)
	verbs.Mention(&x.seat.memory, x.state, events)
	x.dm.spread(x.seat.player, events)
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
	switch e.(type) {
	case *event.Refused, event.Misread:
		x.failed = true
	case event.Spoke:
		x.spoke = true
	case event.PuzzleSolved:
		x.solved = true
	case event.Quit, event.MouseCalled, event.SearchCalled, event.Requested:
		x.handsOver = true
	}
}

func (x *exchange) isOver() bool { return x.failed || x.spoke || x.handsOver }

// offerTip holds back after a mistake, whose answer is enough to read, unless there is danger too.
func (x *exchange) offerTip() {
	onlyMistaken := x.failed && !x.state.Alarmed()
	if x.handsOver || onlyMistaken {
		return
	}
	x.do(rules.OfferTip{JustDropped: x.verb == "drop"})
}
