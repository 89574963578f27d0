package game

import (
	"strconv"

	"clew/game/view"
	"clew/world"
)

// Guest is someone at the door, whose identity has been checked.
type Guest struct {
	// ID is the account's, and Name its spelling.
	ID    int64
	Name  string
	Admin bool
	Muted bool
	// OneLine is a visit for one line: it takes nothing over, hears no events and is not announced.
	OneLine bool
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
	c, isNew := dm.characters[a.ID], false
	var notes []view.Block
	switch {
	case c != nil:
	case a.Saved != nil:
		c = &character{Player: a.Saved, name: a.Name}
		notes = dm.reconcile(c)
	default:
		c, isNew = &character{Player: &world.Player{ID: a.ID}, name: a.Name}, true
		dm.create(c, a.Seed)
	}
	s := &seat{Guest: a.Guest, id: id, character: c}
	dm.seats[id], dm.characters[a.ID] = s, c
	c.seats++
	if !s.OneLine && !s.Aside {
		dm.takeOver(c, s)
	}

	t := dm.begin(s, view.Welcome, a.Day)
	t.welcome(isNew)
	if a.SeedChosen && c.Seed != a.Seed {
		t.say("The seed {} has no effect: it is for new characters, and this one is saved.", plain(strconv.FormatUint(a.Seed, 10)))
	}
	t.reply.Blocks = append(t.reply.Blocks, notes...)
	t.describe(true)
	t.end()
}

func (dm *DungeonMaster) takeOver(c *character, s *seat) {
	old := c.main
	if c.main = s; old != nil {
		dm.dismiss(old, "takeover", view.Format("Someone has just joined as {}, so this connection is closed. "+
			"To join as a second player, use another name: `ssh OTHERNAME@HOST`.", person(c.name)))
		return
	}
	dm.company.add(c)
	dm.tellBystanders(c, dm.company.at[c.spot()], crowd, "join", "{} is here.")
}

func (t *turn) welcome(isNew bool) {
	if !isNew {
		t.say("Welcome back, {}. You have {} and {} health.", person(t.name), coins(t.Coins), t.healthSpan())
		return
	}
	t.say("Welcome to {}, {}.", title(t.dm.world.Name), person(t.name))
	t.say(t.dm.world.Welcome)
	t.say("Type `{}` to begin, `mouse` to watch the auto-mouse solve the maze, or `help`.", plain(t.wayToBegin()))
}

func (t *turn) wayToBegin() string {
	for _, exit := range t.here.Exits() {
		if exit.Leads == world.Deepest || t.here.IsEntrance() && exit.Leads == world.Neighbour {
			return "go " + exit.Direction.String()
		}
	}
	return "hint"
}

// Leave gives a seat up. A character with no seat left is forgotten, being saved.
func (dm *DungeonMaster) Leave(id SeatID) {
	s := dm.seats[id]
	if s == nil {
		return
	}
	c := s.character
	delete(dm.seats, id)
	if c.main == s {
		dm.tellBystanders(c, dm.company.at[c.spot()], crowd, "quit", "{} has gone.")
		dm.company.remove(c)
		c.main = nil
	}
	if c.seats--; c.seats == 0 {
		delete(dm.characters, c.ID)
	}
}

func (dm *DungeonMaster) dismiss(s *seat, event string, why view.Text) {
	dm.deliver(s, &view.View{Kind: view.Event, Event: event, Last: true, Blocks: []view.Block{why}, Settings: s.character.settings()})
	dm.Leave(s.id)
}

// Kick ends a player's connection with a Last view that holds the message.
func (dm *DungeonMaster) Kick(id int64, message string) {
	if c := dm.characters[id]; c != nil && c.main != nil {
		dm.dismiss(c.main, "kick", view.Text{danger(message)})
	}
}

// Mute stops or allows a connected player's speech.
func (dm *DungeonMaster) Mute(id int64, muted bool) {
	if c := dm.characters[id]; c != nil && c.main != nil {
		c.main.Muted = muted
	}
}

// announce tells everyone connected, in the server's voice.
func (dm *DungeonMaster) announce(text string) {
	dm.broadcast(nil, dm.company.all, "announce", view.Format("{} {}", good("Announcement:"), plain(text)))
}

// Notice is an event in the server's voice.
func Notice(event, text string) *view.View {
	return &view.View{Kind: view.Event, Event: event, Blocks: []view.Block{view.Text{plain(text)}}}
}

func (t *turn) quit(command) {
	t.say("Goodbye. Everything is saved.")
	t.reply.Last = true
}

func (t *turn) restart(c command) {
	if !c.Confirmed {
		t.seat.memory.Confirm()
		t.ask("confirm", "Start again? You will lose your place, your maps, and all that you own.", "yes", "no")
		return
	}
	from, seed := t.spot(), uint64(t.roll(1<<31-1))
	t.dm.company.moving(t.character, func() { t.dm.create(t.character, seed) })
	t.dm.tellMove(t.character, from, "{} is gone.", "{} is here.")
	t.say("You begin again.")
	t.describe(true)
}
