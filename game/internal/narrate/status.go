package narrate

import (
	"slices"
	"strconv"
	"strings"

	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
)

func (r *Reply) showStatus() {
	s := r.s
	var table view.Table
	row := func(name string, value view.Span) { table.Rows = append(table.Rows, []view.Span{faint(name), value}) }
	row("Name", person(s.Name))
	row("Place", whereabouts(s.Here))
	row("Health", health(s.Condition()))
	row("Coins", plain(strconv.Itoa(s.Coins)+", and "+strconv.Itoa(s.Banked)+" in the bank"))
	row("Weapon", r.gear(s.Weapon))
	row("Armour", r.gear(s.Armour))
	row("Moves", number(s.Moves))
	row("Deepest", plain("level "+strconv.Itoa(s.Deepest)+" of "+strconv.Itoa(len(s.Game.World.Levels))))
	if s.FreeTurns() > 0 {
		row("Free turns", number(s.FreeTurns()))
	}
	if s.Won {
		row("Won in", counted(s.WonIn, "move"))
	}
	if ending := s.Ending(); ending != "" {
		row("Ending", plain(ending))
	}
	if s.BestWin() > 0 && (!s.Won || s.BestWin() < s.WonIn) {
		row("Best win", counted(s.BestWin(), "move"))
	}
	solved, riddles := s.RiddlesSolved()
	countRow(row, "Riddles", solved, riddles)
	won, medals := s.MedalsWon()
	countRow(row, "Medals", won, medals)
	r.puzzleRows(row)
	if finished, won := s.RaceRecord(); finished > 0 {
		row("Races", plain(strconv.Itoa(won)+" won of "+strconv.Itoa(finished)))
	}
	r.add(table)
}

// countRow adds no row for something that the world lacks.
func countRow(row func(name string, value view.Span), name string, done, all int) {
	if all > 0 {
		row(name, plain(strconv.Itoa(done)+" of "+strconv.Itoa(all)))
	}
}

// whereabouts names no room in a ranked level, where that could show the way.
func whereabouts(at world.Location) view.Span {
	if at.Level.Solution != nil || at.Level.Number < 0 {
		return plain(levelTitle(at.Level))
	}
	return plain(at.Name() + ", " + levelTitle(at.Level))
}

func (r *Reply) gear(name string) view.Span {
	if name == "" {
		return plain("none")
	}
	return thing(name + ", " + r.usefulness(r.s.Item(name)))
}

func (r *Reply) showInventory() {
	lots := rules.Lots(r.s.InPack())
	if lots == nil {
		r.say("You have {}, and carry nothing.", coins(r.s.Coins))
		return
	}
	r.say("You have {}, and carry:", coins(r.s.Coins))
	keys := r.keysToGroup(lots)
	var table view.Table
	for _, lot := range lots {
		if slices.Contains(keys, lot) {
			continue
		}
		note := r.usefulness(r.s.Item(lot.Name))
		if r.s.InUse(lot.Name) {
			note = "in use: " + note
		}
		table.Rows = append(table.Rows, []view.Span{phrase(r.s.Game.World, lot), faint(note)})
	}
	if table.Rows != nil {
		r.add(table)
	}
	if keys != nil {
		r.add(keysLine(keys))
	}
	if r.s.CheckMouse() == nil {
		r.say("The mouse rides in your pocket.")
	}
}

// keysToGroup gives the keys of which there is nothing more to say, if there are several.
func (r *Reply) keysToGroup(lots []rules.Lot) (keys []rules.Lot) {
	for _, lot := range lots {
		if item := r.s.Item(lot.Name); item.Kind == world.Key && r.usefulness(item) == "" {
			keys = append(keys, lot)
		}
	}
	if len(keys) < 2 {
		return nil
	}
	return keys
}

func keysLine(keys []rules.Lot) view.Text {
	names := make([]string, len(keys))
	for i, lot := range keys {
		names[i] = strings.TrimSuffix(lot.Name, " key")
		if lot.Count > 1 {
			names[i] += " (" + strconv.Itoa(lot.Count) + ")"
		}
	}
	return listing("Keys: ", each(thing, names), ".")
}
