package narrate

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

func (r *Reply) narrateMoving(e event.Event) bool {
	switch e := e.(type) {
	case event.Moved:
		r.sumUpWalk(e)
	case event.CoinsFound:
		r.sumUpCoins(e)
	case event.Rested:
		r.say("You rest a moment, and are {}.", good("fully healed"))
	case event.Waited:
		r.say("You wait.")
	case event.LevelBegun:
		r.beginLevel(e.Level)
	case event.Solved:
		r.solved(e)
	case event.RunScored:
		r.scoreRun(e)
	case event.RunBroken:
		r.say("For a medal, run it from the entrance in one stay, with no `go to`. See `medals`.")
	case event.MedalsListed:
		r.showMedals()
	default:
		return false
	}
	return true
}

func (r *Reply) beginLevel(level *world.Level) {
	if level.Solution != nil {
		return // its board has the title
	}
	r.add(join(view.Text{good(levelTitle(level) + ". ")}, view.Format(level.Intro)))
}

// sumUpWalk counts the steps, ahead of all that happened on the way.
func (r *Reply) sumUpWalk(e event.Moved) {
	var lead string
	switch {
	case e.Short && !e.Died:
		lead = "You stop short after "
	case e.Steps > 1:
		lead = "You walk "
	default:
		return // the room says enough
	}
	summary := faintLine(lead + counted(e.Steps, "step").Text + ".")
	r.View.Blocks = slices.Insert(r.View.Blocks, r.opening, view.Block(summary))
	r.foundAt++ // the story may yet carry the player on to more coins
}

// sumUpCoins tells of all the coins of one walk in one line.
func (r *Reply) sumUpCoins(e event.CoinsFound) {
	if r.found == 0 {
		r.foundAt = len(r.View.Blocks)
		r.add(nil)
	}
	r.found += e.Amount
	r.View.Blocks[r.foundAt] = pickedUp(r.found, e.Total)
}

func pickedUp(amount, total int) view.Text {
	return view.Format("You pick up {}, and have {}.", coins(amount), number(total))
}

func (r *Reply) solved(e event.Solved) {
	par := e.Level.Par
	text := view.Format("{} You took {}.", good("You have solved "+e.Level.Name+"!"), counted(e.Moves, "move"))
	if par.Mouse >= 0 {
		text = join(text, view.Format(" The mouse takes {},", number(par.Mouse)))
	} else {
		text = append(text, plain(" The right-hand mouse never gets here,"))
	}
	text = join(text, view.Format(" and the fewest possible is {}", number(par.Fewest)))
	if par.Fewest > par.Shortest {
		text = join(text, view.Format(" ({} for one who slips under doors)", number(par.Shortest)))
	}
	text = append(text, plain("."))
	if e.Level.Number > 0 && e.Moves < par.Fewest {
		text = append(text, plain(" "), good("But that is without your short cut."))
	}
	r.add(text)
	if e.Ranked {
		r.say("`scores` shows today's board.")
	}
}
