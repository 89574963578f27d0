package plan

import (
	"slices"

	"clew/game/internal/rules"
	"clew/world"
	"clew/world/maze"
)

// maxGoals caps the goals that are landmarks, since a maze file may mark thousands.
const maxGoals = 200

// Landmark is somewhere that a player can name, and walk to.
type Landmark struct {
	Name  string
	Words []string
	At    world.Location
	// Chamber is set if the landmark is the way in to one.
	Chamber *world.Chamber
}

// TownPlaces lists the places of the town.
func TownPlaces(town *world.Level) []Landmark {
	places := make([]Landmark, 0, len(town.Places)+2)
	for _, place := range town.Places {
		places = appendPlace(places, town, place)
	}
	return places
}

func appendPlace(landmarks []Landmark, level *world.Level, place *world.Place) []Landmark {
	at := level.At(place.Square)
	words := place.Words
	if place.Shop != nil {
		words = append(slices.Clip(words), "store")
	}
	landmarks = append(landmarks, Landmark{Name: place.Name, Words: words, At: at})
	if c := place.Chamber; c != nil {
		landmarks = append(landmarks, Landmark{Name: c.Name, Words: c.Words, At: at, Chamber: c})
	}
	return landmarks
}

// ownChamber is all that can be named of a logic maze, in which only the rule takes a player anywhere.
func ownChamber(level *world.Level) []Landmark {
	c := level.Chamber
	if c == nil || c.At.Level.Number == 0 {
		return nil // the town's are listed with the town
	}
	return []Landmark{{Name: c.Name, Words: c.Words, At: c.At, Chamber: c}}
}

// Landmarks lists what the player has found in this level that is worth walking back to.
func Landmarks(s *rules.State) (found []Landmark) {
	level := s.Here.Level
	if s.InTown() {
		return TownPlaces(level)
	}
	if s.InPuzzle() {
		return ownChamber(level)
	}
	add := func(square maze.Square, name string, words ...string) {
		if s.Knows(square) != world.Unknown {
			found = append(found, Landmark{Name: name, Words: words, At: level.At(square)})
		}
	}
	add(level.Maze.Start(), "entrance", "start", "beginning")
	goals := level.Maze.Ends().Goals
	for _, goal := range goals[:min(len(goals), maxGoals)] {
		add(goal, "stairs", "goal", "exit", "end", "finish")
	}
	for _, place := range level.Places {
		if s.Knows(place.Square) != world.Unknown {
			found = appendPlace(found, level, place)
		}
	}
	for _, door := range level.Doors {
		if _, here := s.SideOf(door); !here {
			add(door.Square, door.Name, "door")
		}
	}
	for _, chest := range level.Chests {
		if chest.Square != s.Square {
			add(chest.Square, chest.Name, "chest")
		}
	}
	for slot, pile := range s.Visiting.Piles.All() {
		if slot.Square != s.Square && isKnownPile(slot, pile) {
			add(slot.Square, slot.Name)
		}
	}
	return found
}

// isKnownPile is false for coins other than the player's own, since they would have picked up any that they saw.
func isKnownPile(slot world.Slot, pile world.Pile) bool {
	return slot.Name != world.Coins || pile.Dropped > 0
}
