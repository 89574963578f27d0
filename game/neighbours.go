package game

import (
	"slices"

	"clew/game/view"
	"clew/world"
)

const (
	// mostInLevel is how many players make a level too busy for their places to be shown, which costs their number squared.
	mostInLevel = 64
	// neighboursEvent is the kind of the event that gives those places.
	neighboursEvent = "neighbours"
)

// stir notes that the players of a level may no longer be where a map shows them.
func (dm *DungeonMaster) stir(level string) {
	if dm.drawing > 0 {
		dm.stirred[level] = true
	}
}

// IsStirred reports whether ShowNeighbours has anything to look at.
func (dm *DungeonMaster) IsStirred() bool { return len(dm.stirred) > 0 }

// ShowNeighbours tells each seat that Draws where the others in its level now stand, if that has changed.
// It is for calling now and then, since telling everyone of each step would cost too much.
func (dm *DungeonMaster) ShowNeighbours() {
	levels := map[string][]*player{}
	for _, c := range dm.game.Roster.All() {
		if dm.stirred[c.Level] {
			levels[c.Level] = append(levels[c.Level], dm.players[c.ID])
		}
	}
	clear(dm.stirred)
	for _, present := range levels {
		for _, p := range present {
			if p.main.Draws {
				dm.showNeighboursTo(p.main, neighboursOf(p, present))
			}
		}
	}
}

func neighboursOf(p *player, present []*player) (neighbours []view.Neighbour) {
	if len(present) > mostInLevel || p.InPuzzle() || p.OnCourse() {
		return nil
	}
	for _, other := range present {
		if reaches(other, p.Character) && !other.isMuted() && p.Knows(other.Square) != world.Unknown {
			neighbours = append(neighbours, view.Neighbour{Name: other.Name, Square: other.Square})
		}
	}
	return neighbours
}

func (dm *DungeonMaster) showNeighboursTo(s *seat, neighbours []view.Neighbour) {
	if slices.Equal(neighbours, s.neighbours) {
		return
	}
	s.neighbours = neighbours
	dm.deliver(s, &view.View{Kind: view.Event, Event: neighboursEvent, Neighbours: neighbours})
}
