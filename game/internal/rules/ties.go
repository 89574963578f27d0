package rules

import (
	"slices"

	"clew/game/internal/event"
)

// tie is one character's part in following, or in watching. None of it is saved.
type tie struct {
	// to is whom this character attends to, and from is those who attend to this one.
	to   *Character
	from []*Character
}

// tieTerms has the setting that allows each tie, and how many may have it to one character.
var tieTerms = [...]struct {
	setting event.Setting
	most    int
}{
	event.Following: {event.Followers, 8},
	event.Watching:  {event.Watchers, 500},
}

const (
	// mostApproaches is how often one player may begin a tie to another, who is told each time, until the other next types.
	mostApproaches = 4
	// ToldTies is how many ties to a character are told one by one.
	ToldTies = 8
)

// TiedTo is whom the character follows or watches, or nil.
func (c *Character) TiedTo(kind event.Tie) *Character { return c.ties[kind].to }

// TiedFrom lists those who follow or watch the character. It must not be modified.
func (c *Character) TiedFrom(kind event.Tie) []*Character { return c.ties[kind].from }

// ForgetApproaches is for a player who has typed, and so could have dismissed or ignored whoever made them.
func (c *Character) ForgetApproaches() { clear(c.approaches) }

func (c *Character) allows(kind event.Tie, other *Character) bool {
	return c.IsOn(tieTerms[kind].setting) && !c.IsIgnoring(other.Name)
}

// Attach begins following or watching another player, in place of any other.
type Attach struct {
	Tie event.Tie
	To  *Character
}

// target keeps a party to one leader: to follow a follower is to follow theirs.
func (a Attach) target() *Character {
	if leader := a.To.TiedTo(event.Following); leader != nil && a.Tie == event.Following {
		return leader
	}
	return a.To
}

func (a Attach) checkShared(s *State) *event.Refused {
	to := a.target()
	refused := &event.Refused{Text: to.Name, Tie: a.Tie}
	switch {
	case !s.listing.listed:
		refused.Reason = event.MustStay
	case a.Tie == event.Following && len(s.TiedFrom(event.Following)) > 0:
		refused.Reason = event.Leading
	case s.TiedTo(a.Tie) == to:
		refused.Reason = event.AlreadyTied
	case s.IsIgnoring(to.Name):
		refused.Reason = event.Ignoring
	case !to.allows(a.Tie, s.Character):
		refused.Reason = event.TieForbidden
	case len(to.TiedFrom(a.Tie)) >= tieTerms[a.Tie].most:
		refused.Reason = event.TiesFull
		refused.Count = tieTerms[a.Tie].most
	case to.approaches[s.ID] >= mostApproaches:
		refused.Reason = event.Pestering
	default:
		return nil
	}
	return refused
}

func (a Attach) do(t *turn) *event.Refused {
	to := a.target()
	if t.TiedTo(a.Tie) != nil {
		t.emit(t.Game.untie(t.Character, a.Tie, event.Stopped))
	}
	t.ties[a.Tie].to = to
	to.ties[a.Tie].from = append(to.ties[a.Tie].from, t.Character)
	if to.approaches == nil {
		to.approaches = map[int64]int{}
	}
	to.approaches[t.ID]++
	tied := event.Tied{Tie: a.Tie, From: t.Name, To: to.Name, Count: len(to.TiedFrom(a.Tie))}
	t.emit(tied)
	if tied.Count <= ToldTies {
		t.Game.notify(to, t.Character, tied)
	}
	return nil
}

// untie ends a character's tie, and tells whichever of the two did not end it.
func (g *Game) untie(c *Character, kind event.Tie, why event.Parting) event.Untied {
	to := c.TiedTo(kind)
	c.ties[kind].to = nil
	to.ties[kind].from = slices.DeleteFunc(to.ties[kind].from, func(other *Character) bool { return other == c })
	untied := event.Untied{Tie: kind, From: c.Name, To: to.Name, Why: why}
	if why == event.Dismissed {
		g.notify(c, to, untied)
	} else if len(to.TiedFrom(kind)) < ToldTies {
		g.notify(to, c, untied)
	}
	return untied
}

// Untie ends a character's following and watching, and tells both sides.
func (g *Game) Untie(c *Character) {
	for kind := range c.ties {
		g.untieUnasked(c, event.Tie(kind))
	}
}

func (g *Game) untieUnasked(c *Character, kind event.Tie) {
	if c.TiedTo(kind) != nil {
		g.notify(c, nil, g.untie(c, kind, event.Stopped))
	}
}

func (g *Game) dismissAll(c *Character, kind event.Tie) {
	for _, other := range slices.Clone(c.TiedFrom(kind)) {
		g.untie(other, kind, event.Dismissed)
	}
}

// reviewTies ends those that a setting or an ignored name now rules out.
func (t *turn) reviewTies() {
	if t.Game.preview {
		return
	}
	for i := range t.ties {
		kind := event.Tie(i)
		if to := t.TiedTo(kind); to != nil && t.IsIgnoring(to.Name) {
			t.Game.untieUnasked(t.Character, kind)
		}
		for _, other := range slices.Clone(t.TiedFrom(kind)) {
			if !t.allows(kind, other) {
				t.Game.untie(other, kind, event.Dismissed)
			}
		}
	}
}

// Detach ends some kinds of tie. If the character has none to another player, it ends those that others have to them.
type Detach struct{ Ties []event.Tie }

func (a Detach) own(s *State) []event.Tie {
	return slices.DeleteFunc(slices.Clone(a.Ties), func(kind event.Tie) bool { return s.TiedTo(kind) == nil })
}

func (a Detach) checkShared(s *State) *event.Refused {
	if len(a.own(s)) > 0 {
		return nil
	}
	return Dismiss{Ties: a.Ties}.checkShared(s)
}

func (a Detach) do(t *turn) *event.Refused {
	own := a.own(t.State)
	if len(own) == 0 {
		return Dismiss{Ties: a.Ties}.do(t)
	}
	for _, kind := range own {
		t.emit(t.Game.untie(t.Character, kind, event.Stopped))
	}
	return nil
}

// Dismiss ends some kinds of tie that others have to the character: those of one player, or with no Who everyone's.
type Dismiss struct {
	Ties []event.Tie
	Who  *Character
}

func (a Dismiss) dismissed(s *State, kind event.Tie) []*Character {
	return slices.DeleteFunc(slices.Clone(s.TiedFrom(kind)), func(other *Character) bool { return a.Who != nil && other != a.Who })
}

func (a Dismiss) checkShared(s *State) *event.Refused {
	for _, kind := range a.Ties {
		if len(a.dismissed(s, kind)) > 0 {
			return nil
		}
	}
	return event.Refuse(event.NotTied)
}

func (a Dismiss) do(t *turn) *event.Refused {
	for _, kind := range a.Ties {
		sent := event.SentAway{Tie: kind}
		for _, other := range a.dismissed(t.State, kind) {
			t.Game.untie(other, kind, event.Dismissed)
			sent.Names = append(sent.Names, other.Name)
		}
		if sent.Names != nil {
			t.emit(sent)
		}
	}
	return nil
}
