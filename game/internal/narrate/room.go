package narrate

import (
	"strings"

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
	room := view.Room{Paragraphs: make([]view.Text, 0, 4)}
	add := func(text view.Text) {
		if text != nil {
			room.Paragraphs = append(room.Paragraphs, text)
		}
	}
	add(view.Text{title(here.Name())})
	if withProse {
		add(view.Format(r.prose()))
	}
	if clue := here.Clue(); withProse && clue != "" {
		add(view.Format(`Scratched on the wall: "{}"`, plain(clue)))
	}
	add(r.chalkLine(withProse))
	room.Paragraphs = append(room.Paragraphs, r.storyLines()...)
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
	if !r.inWords() && !r.Drawn {
		room.Map = r.roomMap()
	}
	r.add(room)
}

// prose is the description, and then the signs.
func (r *Reply) prose() string {
	return strings.Join(append([]string{r.s.Description()}, r.s.Signs()...), " ")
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
	names := make([]view.Span, 0, mostNamed)
	for _, other := range others {
		names = append(names, person(other.Name))
	}
	if count > len(others) {
		names = append(names, counted(count-len(others), "other"))
	}
	return listing("Also here: ", names, ".")
}
