package plan

import (
	"slices"

	"clew/game/internal/rules"
	"clew/world/logic"
	"clew/world/maze"
	"clew/world/story"
)

// mostPairs caps the positions of a player and a follower that one search looks at.
const mostPairs = 20_000

// pair is where the player and a follower stand.
type pair struct{ player, follower maze.Square }

// steer finds the fewest moves that have a follower set a trigger off, and no other on the way. It is nil if there are none.
func steer(s *rules.State, f rules.Foe, wanted *story.Trigger) []logic.Move {
	type arrival struct {
		from pair
		by   logic.Move
	}
	start := pair{s.Square, f.Square}
	reached := map[pair]arrival{start: {}}
	for queue := []pair{start}; len(queue) > 0 && len(reached) < mostPairs; queue = queue[1:] {
		now := queue[0]
		s.Game.Exert(rules.PairEffort, 1)
		for _, m := range [...]logic.Move{logic.North, logic.East, logic.South, logic.West, logic.Wait} {
			next, cues, isAllowed := afterMove(s, f, now, m)
			if !isAllowed {
				continue
			}
			fired := firstFired(s, f, next.follower, cues)
			if fired == wanted {
				moves := []logic.Move{m}
				for at := now; at != start; at = reached[at].from {
					moves = append(moves, reached[at].by)
				}
				slices.Reverse(moves)
				return moves
			}
			_, seen := reached[next]
			if !seen && (fired == nil || fired.OnlyNotes()) {
				reached[next] = arrival{now, m}
				queue = append(queue, next)
			}
		}
	}
	return nil
}

// afterMove is where a move of the player's leaves both, with what the follower has then done.
func afterMove(s *rules.State, f rules.Foe, now pair, m logic.Move) (next pair, cues []story.Cue, isAllowed bool) {
	if m != logic.Wait {
		d := maze.Direction(m)
		if !s.Here.Level.Maze.Open(now.player, d) || s.IsLocked(s.Here.Level.Door(now.player, d)) {
			return now, nil, false
		}
		now.player = now.player.Step(d)
		if now.player == now.follower {
			return now, met, true
		}
	}
	if rules.Apart(now.player, now.follower) <= f.Tame.Gap {
		return now, nil, true
	}
	d, canStep := s.StalkerStep(now.follower, now.player)
	if !canStep {
		return now, stopped, true
	}
	now.follower = now.follower.Step(d)
	if now.follower == now.player {
		return now, caughtUp, true
	}
	return now, stepped, true
}

var (
	met      = []story.Cue{story.Meet}
	stopped  = []story.Cue{story.Stop}
	stepped  = []story.Cue{story.Reach}
	caughtUp = []story.Cue{story.Reach, story.Meet}
)

func firstFired(s *rules.State, f rules.Foe, at maze.Square, cues []story.Cue) *story.Trigger {
	for _, cue := range cues {
		if t := s.Awaiting(story.Happening{Cue: cue, At: at, Who: f.Home.Name}); t != nil {
			return t
		}
	}
	return nil
}
