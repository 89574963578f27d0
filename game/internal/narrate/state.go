package narrate

import (
	"slices"

	"clew/game/internal/event"
	"clew/game/view"
	"clew/world"
)

// completedPlayers is how many of the players in a room Tab can name.
const completedPlayers = 8

// Finish adds the facts that programs read and the words that Tab completes, and gives the view.
func (r *Reply) Finish() *view.View {
	r.View.State = r.state()
	r.finishPuzzle()
	r.View.Settings = view.Settings(r.s.Settings)
	if !r.Drawn {
		r.View.Words = r.completions(&r.View.State)
	}
	r.View.Places = r.placeNames()
	r.noteCompany()
	return r.View
}

// FinishNews is Finish for a view that leaves the character as they were.
func (r *Reply) FinishNews(kind string) *view.View {
	r.View.Event = kind
	r.View.Settings = view.Settings(r.s.Settings)
	r.noteCompany()
	return r.View
}

func (r *Reply) noteCompany() {
	if watched := r.s.TiedTo(event.Watching); watched != nil {
		r.View.Watching = watched.Name
	}
	if race := r.s.Race(); race != nil {
		r.View.Race = race.Standing()
	}
}

func (r *Reply) state() view.State {
	s := r.s
	state := view.State{
		Player:    s.Name,
		Location:  s.Here.ID(),
		Level:     s.Here.Level.Number,
		Square:    s.Square,
		Items:     s.OnFloor(),
		Inventory: s.InPack(),
		Coins:     s.Coins,
		Health:    s.Health,
		Moves:     s.Moves,
		Won:       s.Won,
		Ending:    s.Ending(),
		Depth:     s.Depth(),
	}
	exits := s.Here.Exits()
	state.Exits = make([]string, len(exits))
	for i, e := range exits {
		state.Exits[i] = e.Direction.String()
	}
	for _, f := range s.FoesHere() {
		state.Monsters = append(state.Monsters, f.Monster.Name)
	}
	if shop := s.Shop(); shop != nil {
		state.Wares = []view.Ware{}
		for _, name := range slices.Concat(shop.Staples, s.Game.Shelf(shop)) {
			state.Wares = append(state.Wares, view.Ware{Name: name, Price: s.Item(name).Price})
		}
	}
	return state
}

func (r *Reply) completions(state *view.State) []string {
	var features []world.Feature
	if r.s.Here.Place() != nil {
		features = r.s.Features()
	}
	others, _ := r.s.Others(completedPlayers)
	words := make([]string, 0, len(state.Inventory)+len(state.Items)+len(features)+len(others))
	words = append(words, state.Inventory...)
	words = append(words, state.Items...)
	words = append(words, state.Monsters...)
	for _, ware := range state.Wares {
		words = append(words, ware.Name)
	}
	for _, lock := range r.s.LocksHere() {
		words = append(words, lock.Name)
	}
	for _, feature := range features {
		words = append(words, feature.Name)
	}
	for _, other := range others {
		words = append(words, other.Name)
	}
	return words
}

// placeNames lists the town's places and the known ones of this level.
func (r *Reply) placeNames() []string {
	if r.s.OnCourse() {
		return nil
	}
	names := slices.Clip(r.narrator.townPlaces)
	if r.s.InTown() {
		return names
	}
	for _, place := range r.s.Here.Level.Places {
		if r.s.Knows(place.Square) != world.Unknown {
			names = append(names, place.Name)
		}
	}
	return names
}
