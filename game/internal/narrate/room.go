package narrate

import (
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
)

const (
	// mostNamed is the most other players that a room names. Of a larger number, it names namedInCrowd.
	mostNamed    = 7
	namedInCrowd = 3
)

func (r *Reply) showRoom(withProse bool) {
	if r.s.InPuzzle() {
		r.showPuzzle()
		return
	}
	here := r.s.Here
	room := view.Room{Paragraphs: make([]view.Text, 0, 6)}
	add := func(text view.Text) {
		if text != nil {
			room.Paragraphs = append(room.Paragraphs, text)
		}
	}
	add(view.Text{title(here.Name())})
	if withProse {
		add(view.Format(here.Description()))
	}
	if clue := here.Clue(); withProse && clue != "" {
		add(view.Format(`Scratched on the wall: "{}"`, plain(clue)))
	}
	add(r.chamberLine())
	add(r.waresLine())
	add(r.chestLine())
	if names := r.s.OnFloor(); names != nil {
		add(r.items("You see ", names, "."))
	}
	if r.s.IsBaited(here.Square) {
		add(view.Format("Your crumbs are scattered here."))
	}
	add(r.peopleLine())
	for _, f := range r.s.FoesNear() {
		add(r.threatLine(f))
	}
	add(r.sealLine())
	add(r.exitsLine())
	if !r.s.Settings.ScreenReader {
		room.Map = r.smallMap()
	}
	r.add(room)
}

func (r *Reply) chestLine() view.Text {
	chest := r.s.Here.Chest()
	if chest == nil {
		return nil
	}
	switch r.s.Visiting.State(chest) {
	case world.Open:
		return view.Format("The {} stands open.", plain(chest.Name))
	case world.Locked:
		return view.Format("There is a locked {} here.", thing(chest.Name))
	}
	return view.Format("There is a closed {} here.", thing(chest.Name))
}

func (r *Reply) peopleLine() view.Text {
	others, count := r.s.Others(mostNamed)
	if count == 0 {
		return nil
	}
	if count > mostNamed {
		others = others[:namedInCrowd]
	}
	names := make([]view.Span, len(others), len(others)+1)
	for i, other := range others {
		names[i] = person(other.Name)
	}
	if count > len(others) {
		names = append(names, counted(count-len(others), "other"))
	}
	return listing("Also here: ", names, ".")
}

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
