package rules

import "clew/game/internal/event"

// Notice is something that befalls a character by another's doing, or by the clock: an Event to be told, or else an Action to be done.
type Notice struct {
	// From is nil where it is nobody's doing.
	From, To *Character
	Event    event.Event
	Action   Action
}

// A sharedAction alters what characters share and a preview does not copy: notes, ties or races. So a preview only checks it.
type sharedAction interface {
	Action
	// checkShared is asked before do, which then never refuses.
	checkShared(s *State) *event.Refused
}

// IsShared reports whether an action is one that Preview can only refuse or allow.
func IsShared(action Action) bool {
	_, is := action.(sharedAction)
	return is
}

// IsUnsaved reports whether an action would alter only what is never saved: a tie, a race, or a stand-in.
func (s *State) IsUnsaved(action Action) bool {
	switch action.(type) {
	case Chalk, RubOut, Configure, Ignore, Unignore:
		return false
	case TakePlace:
		return true
	}
	return s.OnCourse() || IsShared(action)
}

func (g *Game) notify(to, from *Character, e event.Event) {
	g.notices = append(g.notices, Notice{From: from, To: to, Event: e})
}

// TakeNotices gives those that have come up since it was last called, in order. All are for characters who are connected.
func (g *Game) TakeNotices() []Notice {
	for _, news := range g.Races.TakeNews() {
		for _, id := range news.To {
			notice := Notice{From: g.Roster.WithID(news.From), To: g.Roster.WithID(id), Event: news.Event}
			if news.Event == nil {
				notice.Action = TakePlace{}
			}
			if notice.To != nil {
				g.notices = append(g.notices, notice)
			}
		}
	}
	notices := g.notices
	g.notices = nil
	return notices
}

// Connect lets others see a character, who is back in any race that they had dropped out of.
func (g *Game) Connect(c *Character) {
	g.Roster.Add(c)
	if r, racer := g.Races.Of(c.ID); r != nil {
		r.SetAway(racer, false)
	}
}

// Disconnect undoes Connect. The character's ties end, and their place in a race is kept for a while.
func (g *Game) Disconnect(c *Character) {
	g.Untie(c)
	for tie := range c.ties {
		g.dismissAll(c, event.Tie(tie))
	}
	if r, racer := g.Races.Of(c.ID); r != nil {
		r.SetAway(racer, true)
	}
	g.Roster.Remove(c)
	if c.OnCourse() {
		c.unpark()
	}
}
