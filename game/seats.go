package game

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/internal/narrate"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/parser"
	"clew/world"
)

// SeatID names one connection. The caller chooses it.
type SeatID uint64

// seat is a connection to a character.
type seat struct {
	Guest
	id     SeatID
	player *player
	memory parser.Memory
	// greeted names the person whose topics are on offer, and neighbours is what the seat's map shows.
	greeted    string
	neighbours []view.Neighbour
}

// player is a character with at least one seat.
type player struct {
	*rules.Character
	seats []*seat
	// main is the seat that hears news. It is nil while the only seats are for one line.
	main *seat
	// unrelayed is what their watchers are yet to be shown, or nil.
	unrelayed *sight
	hearing
}

func (p *player) isMuted() bool {
	return slices.ContainsFunc(p.seats, func(s *seat) bool { return s.Muted })
}

// Guest is someone who asks for a seat, and whose identity has been checked.
type Guest struct {
	// ID is the account's, and Name its spelling. It is negative for an admin with no account, of whom nothing is saved.
	ID    int64
	Name  string
	Admin bool
	Muted bool
	// OneLine asks for a seat for one line: it takes nothing over, hears no events and is not announced.
	OneLine bool
	// Draws asks for what a drawn screen needs: Surroundings with each reply, and news of Neighbours.
	Draws bool
	// Aside means the same as OneLine.
	//
	// Deprecated: use OneLine.
	Aside bool
}

// Arrival is a guest with all that is needed to seat them.
type Arrival struct {
	Guest
	// Saved is nil for a new character, and is not needed for one that the DungeonMaster Holds.
	Saved *world.Player
	// Seed is for a new character. SeedChosen means that someone asked for it, and would want to know if it went unused.
	Seed       uint64
	SeedChosen bool
	Day        string
}

// Join seats a guest and gives them a welcome. An earlier seat of the same character gets a Last view.
func (dm *DungeonMaster) Join(id SeatID, a Arrival) {
	isNew := !dm.Holds(a.ID) && a.Saved == nil
	p, edits := dm.playerFor(a)
	s := &seat{Guest: a.Guest, id: id, player: p}
	dm.seats[id] = s
	dm.players[a.ID] = p
	p.seats = append(p.seats, s)
	p.shouts = &dm.shouts
	if s.Draws {
		dm.drawing++
	}
	if !s.OneLine && !s.Aside {
		dm.makeMain(s)
	}

	x := dm.begin(s, view.Welcome, a.Day)
	x.publish(event.Welcomed{New: isNew})
	if a.SeedChosen && p.Seed != a.Seed {
		x.publish(event.SeedUnused{Seed: a.Seed})
	}
	x.publish(edits...)
	x.reply.View.Receipt = p.Saved().Receipt
	wasOnCourse := p.OnCourse()
	x.do(rules.TakePlace{})
	if p.OnCourse() == wasOnCourse {
		x.publish(event.Room)
	}
	x.end()
	dm.serveNotices()
}

// playerFor finds, loads or makes a guest's character. The events say what edits to the world have done to it.
func (dm *DungeonMaster) playerFor(a Arrival) (*player, []event.Event) {
	if p := dm.players[a.ID]; p != nil {
		return p, nil
	}
	if a.Saved == nil {
		return &player{Character: dm.game.NewCharacter(a.ID, a.Name, a.Seed)}, nil
	}
	c, edits := dm.game.Admit(a.Saved, a.Name)
	return &player{Character: c}, edits
}

func (dm *DungeonMaster) makeMain(s *seat) {
	p := s.player
	old := p.main
	p.main = s
	p.Admin = s.Admin
	if old != nil {
		dm.dismiss(old, narrate.Takeover(p.Name, old.Draws || s.Draws))
		return
	}
	dm.game.Connect(p.Character)
	dm.showBystanders(p, p.Here, narrate.Joining)
}

// Leave gives a seat up. A character with no seat left is forgotten, being saved.
func (dm *DungeonMaster) Leave(id SeatID) {
	s := dm.seats[id]
	if s == nil {
		return
	}
	delete(dm.seats, id)
	p := s.player
	dm.stir(p.Level)
	if s.Draws {
		dm.drawing--
	}
	if p.main == s {
		dm.showBystanders(p, p.Here, narrate.Quitting)
		dm.game.Disconnect(p.Character)
		p.main = nil
	}
	p.seats = slices.DeleteFunc(p.seats, func(other *seat) bool { return other == s })
	if len(p.seats) == 0 {
		delete(dm.players, p.ID)
	}
	dm.serveNotices()
}

// leaveForGood is Leave for one who will not be back in a moment, and so needs no place kept in a race.
func (dm *DungeonMaster) leaveForGood(s *seat) {
	if s.player.main == s {
		dm.game.Withdraw(s.player.Character)
	}
	dm.Leave(s.id)
}

// dismiss ends a seat with a Last view that says why.
func (dm *DungeonMaster) dismiss(s *seat, why narrate.News) {
	last := newsView(why, s.player.Settings)
	last.Last = true
	dm.deliver(s, last)
	dm.leaveForGood(s)
}

// mainSeat is nil unless the account is connected for more than one line.
func (dm *DungeonMaster) mainSeat(id int64) *seat {
	if p := dm.players[id]; p != nil {
		return p.main
	}
	return nil
}
