package plan

import (
	"slices"

	"clew/game/internal/rules"
	"clew/world"
)

// These bound what is remembered, so that naming a place costs little in a huge maze, or a world of many.
const (
	recalledRooms   = 1000
	recalledScenery = 100 // rooms
	recalledLevels  = 20
	maxRecalled     = 400 // names
)

// recollection gathers landmarks, the first of each name.
type recollection struct {
	found []Landmark
	named map[string]bool
}

func (r *recollection) add(at world.Location, name string, words []string) {
	if r.named[name] || len(r.found) == maxRecalled {
		return
	}
	if r.named == nil {
		r.named = map[string]bool{}
	}
	r.named[name] = true
	r.found = append(r.found, Landmark{Name: name, Words: words, At: at})
}

// Sights lists what the player has seen in this level that is no landmark: the rooms that the author did not name, and
// the scenery of other rooms than this. Of those that share a name, it gives the nearest.
func Sights(s *rules.State) []Landmark {
	if s.InPuzzle() {
		return nil
	}
	var r recollection
	level := s.Here.Level
	rooms := 0
	for trail := range level.Search(s.Square, knownGround(s, s.Here.Level)) {
		at := level.At(trail.Square)
		if at.Place() == nil && !at.IsEntrance() && !at.IsGoal() {
			r.add(at, at.Name(), nil)
		}
		wasDescribed := trail.Moves > 0 && s.Knows(at.Square) == world.Walked
		if wasDescribed && (rooms < recalledScenery || at.Place() != nil) {
			r.addScenery(at)
			r.addProps(s, at)
		}
		rooms++
		if rooms == recalledRooms {
			break
		}
	}
	s.Game.Exert(rules.NameEffort, rooms)
	return r.found
}

func (r *recollection) addScenery(at world.Location) {
	for _, feature := range at.Features() {
		r.add(at, feature.Name, feature.Words)
	}
}

func (r *recollection) addProps(s *rules.State, at world.Location) {
	if s.Chapter() == nil {
		return
	}
	for _, prop := range s.Chapter().Props {
		if len(prop.At) > 0 && prop.At.Holds(at.Square) && s.Meets(prop.If...) {
			r.add(at, prop.Name, prop.Words)
		}
	}
}

// FarLandmarks lists the places that the player has stood in, and what they left lying, in the deepest of the other levels.
func FarLandmarks(s *rules.State) []Landmark {
	var r recollection
	levels := s.Game.World.Levels[:s.DeepestOpen()]
	recalled := 0
	for _, level := range slices.Backward(levels) {
		visit := s.Visit(level.ID)
		if visit == nil || level.ID == s.Level || level.Solution != nil {
			continue
		}
		for slot, pile := range visit.Piles.All() {
			if isKnownPile(slot, pile) && visit.Knows(slot.Square) == world.Walked {
				r.add(level.At(slot.Square), slot.Name, nil)
			}
		}
		for _, place := range level.Places {
			if visit.Knows(place.Square) == world.Walked {
				r.add(level.At(place.Square), place.Name, place.Words)
			}
		}
		recalled++
		if recalled == recalledLevels {
			break
		}
	}
	return r.found
}
