package game

import (
	"unicode/utf8"

	"clew/game/internal/event"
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

// lineBudget is the effort after which a line begins no more commands: about 30 ms, for which everyone else waits.
const lineBudget rules.Effort = 100_000

// play runs a line's commands until one fails, meets danger, uses up the budget, or needs the connection to do something.
func (x *exchange) play(text string) {
	speaker := verbs.Speaker{Admin: x.seat.Admin, Muted: x.seat.Muted, Hearing: x.seat.player, Memory: &x.seat.memory, CanShow: x.dm.canShow}
	line := &x.dm.typed.line
	line.Begin(text, x.state, speaker, x.dm.levels)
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
