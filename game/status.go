package game

import (
	"strconv"

	"clew/game/view"
)

func (t *turn) healthSpan() view.Span {
	text := strconv.Itoa(t.Health) + " of " + strconv.Itoa(t.dm.maxHealth(t.character))
	if t.badlyHurt() {
		return danger(text)
	}
	return plain(text)
}

func (t *turn) status(command) {
	var sheet view.Table
	row := func(name string, value view.Span) { sheet.Rows = append(sheet.Rows, []view.Span{faint(name), value}) }
	gear := func(name string) view.Span {
		if name == "" {
			return plain("none")
		}
		return thing(name + ", " + t.usefulness(t.item(name)))
	}
	row("Name", person(t.name))
	row("Place", plain(t.here.Name()+", "+levelTitle(t.here.Level)))
	row("Health", t.healthSpan())
	row("Coins", plain(strconv.Itoa(t.Coins)+", and "+strconv.Itoa(t.Banked)+" in the bank"))
	row("Weapon", gear(t.Weapon))
	row("Armour", gear(t.Armour))
	row("Moves", number(t.Moves))
	row("Deepest", plain("level "+strconv.Itoa(t.Deepest)+" of "+strconv.Itoa(len(t.dm.world.Levels))))
	if t.freeTurns() > 0 {
		row("Free turns", number(t.freeTurns()))
	}
	if t.Won {
		row("Won in", counted(t.WonIn, "move"))
	}
	t.add(sheet)
}

func (t *turn) scores(command) { t.reply.Request = view.Scores{Day: t.day} }
