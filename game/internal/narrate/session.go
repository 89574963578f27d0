package narrate

import (
	"strconv"
	"strings"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

func (r *Reply) narrateSession(e event.Event) bool {
	switch e := e.(type) {
	case event.Welcomed:
		r.welcome(e)
	case event.SeedUnused:
		r.say("The seed {} has no effect: it is for new characters, and this one is saved.", plain(strconv.FormatUint(e.Seed, 10)))
	case event.Rebuilt:
		r.rebuilt(e.Level)
	case event.LevelsGone:
		r.say("A level that you had visited is gone. Whatever you left there is in the {}.", exit(r.park().Text))
	case event.CoinsSalvaged:
		r.say("You pick up {}.", coins(e.Amount))
	case event.KeyIssued:
		r.say("You find {} in your pack.", thing(e.Key.Phrase))
	case event.Quit:
		r.say("Goodbye. Everything is saved.")
		r.View.Last = true
	case event.Restarted:
		r.say("You begin again.")
		if e.Withheld > 0 {
			r.say("What you gave away stays given, so your purse is {} short.", coins(e.Withheld))
		}
	case event.Configured:
		r.configured(e)
	case event.MouseCalled:
		r.View.Request = mouseRequest(e, r.s.Seed)
	case event.Requested:
		r.View.Request = e.Request
	case event.Misread:
		r.misread(e)
	default:
		return false
	}
	return true
}

func (r *Reply) welcome(e event.Welcomed) {
	s := r.s
	if !e.New {
		r.say("Welcome back, {}. You have {} and {} health.", person(s.Name), coins(s.Coins), health(s.Condition()))
		r.remindOfStreak()
		return
	}
	r.say("Welcome to {}, {}.", title(s.Game.World.Name), person(s.Name))
	if s.InPuzzle() {
		return // its board says how to begin
	}
	r.say(s.Game.World.Welcome)
	r.say("Type `{}` to begin, `mouse` to watch the auto-mouse solve the maze, or `help`.", plain(wayToBegin(s.Here)))
}

// wayToBegin is the first command to try: through the gate, or on from a maze's entrance.
func wayToBegin(start world.Location) string {
	for _, e := range start.Exits() {
		if e.Leads == world.Deepest || start.IsEntrance() && e.Leads == world.Neighbour {
			return "go " + e.Direction.String()
		}
	}
	return "hint"
}

func (r *Reply) rebuilt(level *world.Level) {
	if level == r.s.Game.World.Town {
		r.say("{} has been rebuilt. Whatever you left there is in the {}.", title(level.Name), exit(r.park().Text))
	} else {
		r.say("{} has been rebuilt. Whatever you left there is at its entrance.", title(level.Name))
	}
}

func mouseRequest(e event.MouseCalled, seed uint64) view.Mouse {
	return view.Mouse{
		Title:  levelTitle(e.Level),
		File:   e.Level.File,
		Format: e.Level.Format,
		Maze:   e.Maze,
		Mice:   e.Mice,
		Paused: e.Paused,
		Seed:   seed,
	}
}

func (r *Reply) misread(e event.Misread) {
	r.View.Error = e.Code
	r.View.Secret = e.Secret
	if e.Question {
		r.ask(e.Message, e.Choices...)
	} else {
		r.say(e.Message)
	}
}

var settings = []struct {
	setting event.Setting
	meaning string
}{
	{event.Colour, "colour, where the terminal has it"},
	{event.ASCII, "plain characters only"},
	{event.Brief, "no description of a room seen before"},
	{event.ScreenReader, "no drawings, tables or animation"},
	{event.Notes, "what other players chalk on the walls"},
	{event.Followers, "others may follow you"},
	{event.Watchers, "others may watch your game"},
}

func (r *Reply) configured(e event.Configured) {
	format := "{} is {}."
	if strings.HasSuffix(string(e.Setting), "s") {
		format = "{} are {}."
	}
	r.say(format, capital(plain(string(e.Setting))), onOrOff(e.On))
}

func (r *Reply) showSettings() {
	var table view.Table
	for _, row := range settings {
		table.Rows = append(table.Rows, []view.Span{title(string(row.setting)), onOrOff(r.s.IsOn(row.setting)), faint(row.meaning)})
	}
	r.add(table)
	r.say("Change one as in `set brief on`.")
}

func onOrOff(on bool) view.Span {
	if on {
		return good("on")
	}
	return plain("off")
}
