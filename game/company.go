package game

import (
	"clew/game/internal/event"
	"clew/game/internal/narrate"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
	"clew/world"
)

// SetNotes puts back the saved notes, which are oldest first.
func (dm *DungeonMaster) SetNotes(notes []world.Note) { dm.game.SetNotes(notes) }

// serveNotices ends each input. It tells or moves whoever the rules have a notice for, and that may bring up more.
func (dm *DungeonMaster) serveNotices() {
	for notices := dm.game.TakeNotices(); len(notices) > 0; notices = dm.game.TakeNotices() {
		for _, notice := range notices {
			dm.serve(notice)
		}
	}
	dm.orderCourses()
}

func (dm *DungeonMaster) serve(notice rules.Notice) {
	s := dm.mainSeat(notice.To.ID)
	if s == nil {
		return
	}
	if notice.Action != nil {
		dm.doUnasked(s, view.RaceEvent, notice.Action)
		return
	}
	kind := narrate.KindOf(notice.Event, notice.To.Name)
	// A tie is always told, and the rules limit those. Anything else that a player does could be done to pester.
	if notice.From != nil && kind == view.RaceEvent {
		reaction := s.player.witness(dm.players[notice.From.ID])
		if reaction != deedSeen {
			return
		}
	}
	news := dm.narrator.Begin(view.Event, dm.stateOf(s, dm.day))
	news.Narrate(notice.Event)
	v := news.FinishNews(kind)
	if notice.From != nil {
		v.From = notice.From.Name
	}
	dm.views = append(dm.views, Delivery{To: s.id, View: v, Stands: true})
}

// doUnasked has a character do something that their player did not type, and gives them all that a reply would, as an event.
func (dm *DungeonMaster) doUnasked(s *seat, kind string, action rules.Action) []event.Event {
	x := dm.begin(s, view.Event, dm.day)
	x.reply.View.Event = kind
	x.reply.View.Moved = true
	x.verb = kind
	x.isPublic = true
	from := x.state.Here
	events := x.do(action)
	if len(events) == 0 {
		return nil
	}
	if !x.state.IsAt(from) {
		s.memory = parser.Memory{} // a question, or "it", was about the place that has been left
	}
	if leader := s.player.TiedTo(event.Following); leader != nil && kind == narrate.KindFollow {
		x.reply.View.From = leader.Name
	}
	x.end()
	return events
}

// lead has each follower walk the way that this line has gone.
func (x *exchange) lead() {
	var led event.Led
	for _, follower := range x.state.TiedFrom(event.Following) {
		keepUp := x.state.KeepUpFor(follower)
		if keepUp == nil {
			continue
		}
		for _, e := range x.dm.doUnasked(x.dm.mainSeat(follower.ID), narrate.KindFollow, keepUp) {
			if behind, isBehind := e.(event.LeftBehind); isBehind {
				led.Stayed = append(led.Stayed, event.Straggler{Name: follower.Name, LeftBehind: behind})
			}
		}
		if follower.IsAt(x.state.Here) {
			led.Came = append(led.Came, follower.Name)
		}
	}
	x.state.KeepLegs()
	if led.Came != nil || led.Stayed != nil {
		x.reply.Narrate(led)
	}
}

// partyOf is the leader of a character's party, which may be the character alone.
func partyOf(c *rules.Character) *rules.Character {
	if leader := c.TiedTo(event.Following); leader != nil {
		return leader
	}
	return c
}
