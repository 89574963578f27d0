package rules

import (
	"strconv"

	"clew/game/internal/event"
	"clew/world"
)

// A run goes from a level's entrance to its goal in one stay. These facts hold the one under way, so that
// reconnecting neither ends it nor wipes out a blow. Its moves are the stay's, so a step saves nothing more.
var (
	// runTarget is the moves of a perfect route. It is set for as long as the run lasts.
	runTarget = world.Named("run/target")
	// runNoBlow is set while the medal for striking no blow can still be won.
	runNoBlow = world.Named("run/no-blow")
)

// startRun ends any run, and begins one if the stay is beginning at the entrance of a level that has medals.
func (c *Character) startRun() {
	c.endRun()
	level := c.Here.Level
	if !c.Here.IsEntrance() || level.Medals() == 0 {
		return
	}
	c.Facts.Set(runTarget, world.Fact(strconv.Itoa(c.FewestNow(level))))
	if c.HasFoesIn(level) {
		c.Facts.Set(runNoBlow, "yes")
	}
}

func (c *Character) endRun() {
	c.Facts.Set(runTarget, "")
	c.Facts.Set(runNoBlow, "")
}

// RunTarget gives the moves of a perfect route in the run under way, if there is one.
func (c *Character) RunTarget() (moves int, isRunning bool) {
	moves, err := strconv.Atoi(string(c.Facts.Get(runTarget)))
	return moves, err == nil
}

// FewestNow is the moves of a perfect route for a run that began now. It is shorter once no key needs fetching.
func (c *Character) FewestNow(level *world.Level) int {
	visit := c.Visit(level.ID)
	if visit == nil {
		return level.Par.Fewest
	}
	for _, door := range level.Doors {
		if !visit.Yields(door, c.Carries) {
			return level.Par.Fewest
		}
	}
	return level.Par.Shortest
}

// HasFoesIn reports whether any monster still lives in the character's copy of a level that they have entered.
func (c *Character) HasFoesIn(level *world.Level) bool {
	for range c.Visit(level.ID).Foes.All() {
		return true
	}
	return false
}

// noteBlow is called for each blow that the character strikes.
func (t *turn) noteBlow() { t.Facts.Set(runNoBlow, "") }

// finishRun scores the run under way, which has reached the goal, and reports whether there was one.
func (t *turn) finishRun() bool {
	level := t.Here.Level
	moves := t.Moves - t.EnteredAt
	target, isRunning := t.RunTarget()
	noBlow := t.Facts.Get(runNoBlow) != ""
	t.endRun()
	if !isRunning || moves == 0 {
		return false
	}
	earned := moveMedals(level, moves, target)
	if noBlow {
		earned |= level.Medals() & world.NoBlowMedal
	}
	before := t.Result(level.ID)
	after := world.Result{Best: moves, Medals: before.Medals | earned}
	if before.Best > 0 {
		after.Best = min(moves, before.Best)
	}
	if after != before {
		t.SetResult(level.ID, after)
		t.emit(event.RunScored{Moves: moves, Before: before, Won: earned &^ before.Medals})
	}
	return true
}

// moveMedals gives the medals that a count of moves earns, where target is that of a perfect route.
func moveMedals(level *world.Level, moves, target int) (earned world.Medals) {
	if level.Par.BeatsMouse(moves) {
		earned |= world.MouseMedal
	}
	if moves <= target {
		earned |= world.RouteMedal
	}
	return earned & level.Medals()
}

// MedalsWon counts those that the character holds, and all that the world offers.
func (s *State) MedalsWon() (won, all int) {
	for _, level := range s.Game.World.Levels {
		all += level.Medals().Count()
	}
	for id, result := range s.Results() {
		if level := s.Game.Level(id); level != nil {
			won += (result.Medals & level.Medals()).Count()
		}
	}
	return won, all
}
