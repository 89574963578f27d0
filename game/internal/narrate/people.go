package narrate

import (
	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

const listedPlayers = 20

func (r *Reply) narratePeople(e event.Event) bool {
	switch e := e.(type) {
	case event.Spoke:
		r.View.Spoke = true
		r.spoke(e)
	case event.Gave:
		r.add(join(view.Format("You give {}", person(e.To)), listing(" ", gifts(r.s.Game.World, e), ".")))
	case event.Ignored:
		r.say("You will hear nothing from {}. `unignore {}` undoes that.", person(e.Name), plain(e.Name))
	case event.Unignored:
		r.say("You can hear {} again.", person(e.Name))
	default:
		return false
	}
	return true
}

func (r *Reply) spoke(e event.Spoke) {
	switch e.Voice {
	case event.Say:
		r.say(`You say, "{}"`, plain(e.Words))
	case event.Shout:
		r.say(`You shout, "{}"`, plain(e.Words))
	case event.Tell:
		r.say(`You tell {}, "{}"`, person(e.To), plain(e.Words))
	case event.Emote:
		r.add(emote(r.s.Name, e.Words))
	case event.Announce:
		r.say("You make the announcement.")
	}
}

// emote begins with a star, which keeps "gives you 100 coins" from passing for the real thing.
func emote(name, words string) view.Text {
	return view.Format("{} {}", person("* "+name), plain(words))
}

func gifts(w *world.World, e event.Gave) []view.Span {
	if e.Items == nil {
		return []view.Span{coins(e.Coins)}
	}
	return phrases(w, e.Items)
}

func (r *Reply) showWho() {
	everyone := r.s.Game.Roster.All()
	var table view.Table
	for _, c := range everyone[:min(len(everyone), listedPlayers)] {
		name := c.Name
		if c.Admin {
			name += " (admin)" // no name can hold a space or a bracket
		}
		table.Rows = append(table.Rows, []view.Span{person(name), whereabouts(c.Here)})
	}
	r.say("{} connected.", counted(len(everyone), "player"))
	r.add(table)
	if len(everyone) > listedPlayers {
		r.say("And {} more.", number(len(everyone)-listedPlayers))
	}
}

func (r *Reply) showIgnored() {
	if names := r.s.IgnoreList(); names != nil {
		r.add(listing("You are ignoring ", each(person, names), "."))
	} else {
		r.say("You are ignoring nobody. `ignore NAME` silences a player.")
	}
}
