package narrate

import (
	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
	"clew/world/maze"
)

// News is what a player is told unasked: mostly, what somebody else did.
type News struct {
	// Kind is the name that programs are given.
	Kind string
	Text view.Text
}

// The kinds of news, apart from each event.Voice. They are released, and never change.
const (
	kindJoin     = "join"
	kindQuit     = "quit"
	kindLeave    = "leave"
	kindArrive   = "arrive"
	kindGive     = "give"
	kindTakeover = "takeover"
	kindKick     = "kick"
	kindFight    = "fight"
	kindChalk    = "chalk"
	kindParty    = "party"
	// KindFollow is a step after a leader, and KindWatcher is news about watching, as against what is watched.
	KindFollow  = "follow"
	KindWatcher = "watcher"
)

// KindOf gives the kind of the event that a notice for the player with a name holds.
func KindOf(e event.Event, name string) string {
	var tie event.Tie
	switch e := e.(type) {
	case event.Tied:
		tie = e.Tie
	case event.Untied:
		tie = e.Tie
		if tie == event.Watching && e.From == name {
			return view.UnwatchEvent
		}
	default:
		return view.RaceEvent
	}
	if tie == event.Watching {
		return KindWatcher
	}
	return kindParty
}

// Fight is how the blows of one action look to others, who have monsters of their own. It is false if there were none.
func Fight(events []event.Event) (sighting Sighting, isFight bool) {
	for _, e := range events {
		switch e := e.(type) {
		case event.Defeated:
			return Sighting{kindFight, "{} beats their own " + e.Monster.Name + "."}, true
		case event.Struck:
			sighting = Sighting{kindFight, "{} strikes at their own " + e.Monster.Name + "."}
		case event.Hurt:
			if sighting.kind == "" {
				sighting = Sighting{kindFight, "{} is set upon by their own " + e.Monster.Name + "."}
			}
		}
	}
	return sighting, sighting.kind != ""
}

// Speech is what those who hear a player are told.
func Speech(name string, e event.Spoke) News {
	news := News{Kind: string(e.Voice)}
	switch e.Voice {
	case event.Say:
		news.Text = view.Format(`{} says, "{}"`, person(name), plain(e.Words))
	case event.Shout:
		news.Text = view.Format(`{} shouts, "{}"`, person(name), plain(e.Words))
	case event.Tell:
		news.Text = view.Format(`{} tells you, "{}"`, person(name), plain(e.Words))
	case event.Emote:
		news.Text = emote(name, e.Words)
	case event.Announce:
		news.Text = view.Format("{} {}", good("Announcement:"), plain(e.Words))
	}
	return news
}

// Gift is what the player who gets a gift is told.
func Gift(w *world.World, name string, e event.Gave) News {
	return News{kindGive, join(view.Text{person(name)}, listing(" gives you ", gifts(w, e), "."))}
}

// Repetition stands for the first of a player's deeds that is one too many.
func Repetition(name string, deed News) News {
	return News{deed.Kind, view.Format("{} keeps busy. You will be told no more of it until you next type.", person(name))}
}

// Takeover is the last that an old connection is told, when a new one takes its character.
// Only between two terminals is it likely to be two people with one login name.
func Takeover(name string, involvesBrowser bool) News {
	if involvesBrowser {
		return News{kindTakeover, view.Format("{} is now being played somewhere else.", person(name))}
	}
	return News{kindTakeover, view.Format("Someone has just joined as {}, so this connection is closed. "+
		"To join as a second player, use another name: `ssh OTHERNAME@HOST`.", person(name))}
}

// Kick is the last that a player who is put out is told.
func Kick(message string) News { return News{kindKick, view.Text{danger(message)}} }

// Sighting is a coming or a going. It is worded only if someone is there to see it.
type Sighting struct{ kind, format string }

// Of words a sighting of a player.
func (g Sighting) Of(name string) News { return News{g.kind, view.Format(g.format, person(name))} }

// Passage is how a move looks where it begins, and where it ends.
type Passage struct{ Leaving, Arriving Sighting }

func passage(leaving, arriving string) Passage {
	return Passage{Sighting{kindLeave, leaving}, Sighting{kindArrive, arriving}}
}

// The sightings and passages that are always the same.
var (
	Joining      = Sighting{kindJoin, "{} is here."}
	Quitting     = Sighting{kindQuit, "{} has gone."}
	Chalking     = Sighting{kindChalk, "{} chalks something on the wall: `read chalk`."}
	OffToRace    = Sighting{kindLeave, "{} is off to a race."}
	BackFromRace = Sighting{kindArrive, "{} is back from a race."}
	Falling      = passage("{} falls, and is gone.", "{} wakes up here, groaning.")
	Restarting   = passage("{} is gone.", "{} is here.")
)

var (
	departures = [...]string{
		maze.North: "{} goes north.",
		maze.East:  "{} goes east.",
		maze.South: "{} goes south.",
		maze.West:  "{} goes west.",
		maze.Up:    "{} goes up.",
		maze.Down:  "{} goes down.",
	}
	arrivals = [...]string{
		maze.North: "{} arrives from the south.",
		maze.East:  "{} arrives from the west.",
		maze.South: "{} arrives from the north.",
		maze.West:  "{} arrives from the east.",
		maze.Up:    "{} arrives from below.",
		maze.Down:  "{} arrives from above.",
	}
)

// Walking is how a whole walk looks, however many steps it took.
func Walking(e event.Moved) Passage {
	if e.Steps == 0 {
		return passage("{} is whisked away.", "{} appears from nowhere.")
	}
	return passage(departures[e.First], arrivals[e.Last])
}
