package narrate

import (
	"slices"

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
	for _, line := range r.distantFollowers() {
		r.add(line)
	}
}

// distantFollowers tells of those that are too far off to be among the foes near.
func (r *Reply) distantFollowers() (lines []view.Text) {
	if r.s.Chapter() == nil {
		return nil
	}
	near := r.s.FoesNear()
	for _, f := range r.s.Foes() {
		if f.IsFollowing() && !slices.Contains(near, f) {
			lines = append(lines, r.tameLine(f))
		}
	}
	return lines
}

func (r *Reply) tameLine(f rules.Foe) view.Text {
	text := view.Format("{} is here", capital(person(f.Monster.Phrase)))
	if f.Distance > 0 {
		text = view.Format("{} is {} to the {}", capital(person(f.Monster.Phrase)), counted(f.Distance, "room"), bearing(r.s.Square, f.Square))
	}
	if f.IsStuck() {
		return join(text, view.Format(", {}.", danger("stuck behind a wall")))
	}
	return join(text, view.Format(", "+f.Tame.Manner+"."))
}

// threatLine is nil for a foe that is neither seen nor heard.
func (r *Reply) threatLine(f rules.Foe) view.Text {
	if f.IsFollowing() {
		return r.tameLine(f)
	}
	if r.s.Sees(f) {
		return r.sighting(f)
	}
	if f.IsHeard() && f.IsHostile() {
		return view.Format("{}, {} to the {}.", danger(f.Monster.Sound), counted(f.Distance, "room"), bearing(r.s.Square, f.Square))
	}
	return nil
}

func (r *Reply) sighting(f rules.Foe) view.Text {
	if !f.IsHostile() {
		return r.tameLine(f)
	}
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
	if guardian == nil || r.isTame(guardian) || !r.s.Here.IsGoal() || r.s.FoesInSight() != nil {
		return nil
	}
	return view.Format("The way down is sealed while the {} lives. `wait`, and you will be found.", danger(guardian.Name))
}

func (r *Reply) isTame(m *world.Monster) bool {
	return slices.ContainsFunc(r.s.Foes(), func(f rules.Foe) bool { return f.Monster == m && !f.IsHostile() })
}

func (r *Reply) sealed(guardian *world.Monster) {
	if r.isTame(guardian) {
		r.say("That way is only for one who has killed the {}. There must be another.", person(guardian.Name))
		return
	}
	r.say("The way down will not open while the {} lives.", danger(guardian.Name))
}
