package narrate

import (
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
)

// showThreats leaves out the foes in the room, whose blows have just been told.
func (r *Reply) showThreats() {
	for _, f := range r.s.FoesNear() {
		if line := r.threatLine(f); line != nil && f.Distance > 0 {
			r.add(line)
		}
	}
}

// threatLine is nil for a foe that is neither seen nor heard.
func (r *Reply) threatLine(f rules.Foe) view.Text {
	if r.s.Sees(f) {
		return r.sighting(f)
	}
	if f.IsHeard() {
		return view.Format("{}, {} to the {}.", danger(f.Monster.Sound), counted(f.Distance, "room"), bearing(r.s.Square, f.Square))
	}
	return nil
}

func (r *Reply) sighting(f rules.Foe) view.Text {
	name := capital(danger(f.Monster.Phrase))
	text := view.Format("{} is here", name)
	if f.Distance > 0 {
		text = view.Format("{} is {} to the {}", name, counted(f.Distance, "room"), way(f.Side))
	} else if r.s.JustLeft(f) {
		text = append(text, plain(", at your heels"))
	}
	switch f.Mood {
	case world.Alert:
		return append(text, plain("."))
	case world.Charging:
		return append(text, plain(", "), danger("about to charge!"))
	}
	return append(text, plain(", "+string(f.Mood)+"."))
}

// sealLine tells one who is alone at the goal why the way down is shut.
func (r *Reply) sealLine() view.Text {
	guardian := r.s.Guardian()
	if guardian == nil || !r.s.Here.IsGoal() || r.s.FoesInSight() != nil {
		return nil
	}
	return view.Format("The way down is sealed while the {} lives. `wait`, and you will be found.", danger(guardian.Name))
}
