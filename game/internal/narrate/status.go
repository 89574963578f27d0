package narrate

import (
	"strconv"

	"clew/game/internal/rules"
	"clew/game/view"
)

func (r *Reply) showStatus() {
	s := r.s
	var table view.Table
	row := func(name string, value view.Span) { table.Rows = append(table.Rows, []view.Span{faint(name), value}) }
	row("Name", person(s.Name))
	row("Place", whereabouts(s.Character))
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
	r.puzzleRows(row)
	r.add(table)
}

func whereabouts(c *rules.Character) view.Span {
	if c.InPuzzle() {
		return plain(levelTitle(c.Here.Level))
	}
	return plain(c.Here.Name() + ", " + levelTitle(c.Here.Level))
}

func (r *Reply) gear(name string) view.Span {
	if name == "" {
		return plain("none")
	}
	return thing(name + ", " + r.usefulness(r.s.Item(name)))
}

func (r *Reply) showInventory() {
	var table view.Table
	for _, lot := range rules.Lots(r.s.InPack()) {
		note := r.usefulness(r.s.Item(lot.Name))
		if r.s.InUse(lot.Name) {
			note = "in use: " + note
		}
		table.Rows = append(table.Rows, []view.Span{phrase(r.s.Game.World, lot), faint(note)})
	}
	if table.Rows == nil {
		r.say("You have {}, and carry nothing.", coins(r.s.Coins))
		return
	}
	r.say("You have {}, and carry:", coins(r.s.Coins))
	r.add(table)
}
