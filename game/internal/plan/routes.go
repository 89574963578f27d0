// Package plan searches over the rules: for a route, a way of escape, the next thing worth doing,
// and whether a fight can be won. It changes no real character.
package plan

import (
	"iter"
	"slices"

	"clew/game/internal/rules"
	"clew/world"
	"clew/world/maze"
)

// These cap the squares that one search looks at, so that a huge maze holds nobody up.
const (
	maxSearch = 10_000
	// maxKnownSearch is for a search of the player's own map, every square of which they have had to walk to.
	maxKnownSearch = 100_000
)

// passage says whether a search may take a step.
type passage func(from maze.Square, d maze.Direction) bool

// nearest finds the closest wanted square. It is nil if a bounded search finds none.
func nearest(s *rules.State, from world.Location, pass passage, wanted func(maze.Square) bool) *world.Trail {
	return nearestWithin(s, maxSearch, from, pass, wanted)
}

func nearestWithin(s *rules.State, squares int, from world.Location, pass passage, wanted func(maze.Square) bool) *world.Trail {
	for trail := range search(s, squares, from, pass) {
		if wanted(trail.Square) {
			return trail
		}
	}
	return nil
}

// search yields at most so many squares, nearest first, and counts the effort.
func search(s *rules.State, squares int, from world.Location, pass passage) iter.Seq[*world.Trail] {
	return func(yield func(*world.Trail) bool) {
		searched := 0
		for trail := range from.Level.Search(from.Square, pass) {
			s.Game.Exert(rules.SquareEffort, 1)
			searched++
			if !yield(trail) || searched == squares {
				return
			}
		}
	}
}

func is(square maze.Square) func(maze.Square) bool {
	return func(s maze.Square) bool { return s == square }
}

// NearestUnseen finds the way to the closest square not yet walked, or is nil.
func NearestUnseen(s *rules.State) *world.Trail {
	return nearest(s, s.Here, s.CanPass, func(square maze.Square) bool { return s.Knows(square) != world.Walked })
}

// KnownWay finds the way to a square of this level over ground that the player has mapped, or is nil.
func KnownWay(s *rules.State, to maze.Square) *world.Trail {
	return knownWayFrom(s, s.Here, to)
}

// KnownWays is KnownWay for each of some landmarks, in one search. It leaves out those that have no way.
func KnownWays(s *rules.State, landmarks []Landmark) map[maze.Square]*world.Trail {
	ways := map[maze.Square]*world.Trail{}
	unfound := map[maze.Square]bool{}
	for _, landmark := range landmarks {
		unfound[landmark.At.Square] = true
	}
	for trail := range search(s, maxKnownSearch, s.Here, knownGround(s, s.Here.Level)) {
		if unfound[trail.Square] {
			ways[trail.Square] = trail
			delete(unfound, trail.Square)
		}
		if len(unfound) == 0 {
			break
		}
	}
	return ways
}

func knownWayFrom(s *rules.State, from world.Location, to maze.Square) *world.Trail {
	return nearestWithin(s, maxKnownSearch, from, knownGround(s, from.Level), is(to))
}

// Journey plans a walk over known ground, by way of the town if it ends in another level.
func Journey(s *rules.State, to world.Location) rules.Travel {
	if s.InPuzzle() {
		return journeyFromPuzzle(s, to)
	}
	j := journey{Travel: rules.Travel{To: to}}
	if to.Level.ID == s.Level {
		j.add(KnownWay(s, to.Square))
		return j.Travel
	}
	start := s.Here
	if !s.InTown() {
		entrance := s.Here.Level.Entrance()
		j.add(KnownWay(s, entrance.Square))
		j.step(maze.Up)
		wayHome, _ := entrance.Exit(maze.Up)
		start = s.Landing(wayHome.To)
	}
	w := s.Game.World
	switch {
	case to.Level == w.Town:
		j.crossTown(s, start, to)
	case to.Level.Number == world.DailyNumber:
		gate, side, _ := w.Gate(world.Daily)
		j.crossTown(s, start, gate)
		j.step(side)
	default:
		gate, _, _ := w.Gate(world.Deepest)
		j.crossTown(s, start, gate)
	}
	j.Beyond = wayFromEntrance(s, to)
	return j.Travel
}

// wayFromEntrance is nil unless a location is in a maze, and the player knows a way there from its entrance.
func wayFromEntrance(s *rules.State, to world.Location) []maze.Direction {
	level := to.Level.SeenBy(s.Player)
	if level == s.Game.World.Town || level.Solution != nil || s.Visit(level.ID) == nil {
		return nil
	}
	if trail := knownWayFrom(s, level.Entrance(), to.Square); trail != nil {
		return trail.Route()
	}
	return nil
}

// journeyFromPuzzle goes out, and plans the rest from there.
func journeyFromPuzzle(s *rules.State, to world.Location) rules.Travel {
	outside, _ := rules.Preview(s, rules.Step{Direction: maze.Up})
	travel := Journey(outside, to)
	travel.Route = slices.Insert(travel.Route, 0, maze.Up)
	return travel
}

// journey is a walk being planned. Once a leg of it cannot be found, no more are added.
type journey struct{ rules.Travel }

func (j *journey) add(leg *world.Trail) {
	if leg == nil {
		j.Lost = true
		return
	}
	j.step(leg.Route()...)
}

func (j *journey) step(steps ...maze.Direction) {
	if !j.Lost {
		j.Route = append(j.Route, steps...)
	}
}

func (j *journey) crossTown(s *rules.State, from, to world.Location) {
	j.add(nearest(s, from, knownGround(s, s.Game.World.Town), is(to.Square)))
}

// knownGround allows the steps onto what the player has mapped of a level that they have visited, and no door stops.
func knownGround(s *rules.State, level *world.Level) passage {
	if level == s.Game.World.Town {
		return func(maze.Square, maze.Direction) bool { return true } // it is known from the start, and has no doors
	}
	visit := s.Visit(level.ID)
	return func(from maze.Square, d maze.Direction) bool {
		return visit.Knows(from.Step(d)) != world.Unknown && visit.Yields(level.Door(from, d), s.Carries)
	}
}
