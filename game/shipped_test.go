package game

import (
	"slices"
	"testing"
	"time"

	"clew/world"
	"clew/world/mouse"
)

func solvedByRightHand(level *world.Level) bool {
	return mouse.RightHand().Run(level.Maze, mouse.Options{}).Solved()
}

func TestRightHandSolvesAllButTheLastLevel(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	for _, level := range w.Levels {
		if solved := solvedByRightHand(level); solved != (level.Number < 8) {
			t.Errorf("%s: solved is %v", level.Name, solved)
		}
	}
	for day := range 366 {
		id := world.DailyID(time.Date(2028, 1, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
		if !solvedByRightHand(w.Level(id)) {
			t.Errorf("%s is not solved", id)
		}
	}
}

func TestEveryDeadEndHoldsSomething(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	for _, level := range append(slices.Clone(w.Levels), w.Level(world.DailyID("2030-01-01"))) {
		for seed := range uint64(20) {
			visit := w.Furnish(&world.Player{Sheet: world.Sheet{Seed: seed}}, level)
			for square := range level.Maze.Reach(level.Maze.Start()) {
				where := level.At(square)
				if where.IsGoal() || where.IsEntrance() {
					continue
				}
				rewarded := where.Clue() != "" || where.Chest() != nil
				for range visit.Piles.At(square) {
					rewarded = true
				}
				if level.Maze.Ways(square) == 1 && !rewarded {
					t.Errorf("seed %d leaves %s empty", seed, where.ID())
				}
			}
		}
	}
}

func TestNoTwoRoomsOfALevelAreAlike(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	for _, level := range append(slices.Clone(w.Levels), w.Town, w.Level(world.DailyID("2030-01-01"))) {
		described := map[string]string{}
		for square := range level.Maze.Reach(level.Maze.Start()) {
			where := level.At(square)
			if twin, seen := described[where.Description()]; seen {
				t.Errorf("%s reads like %s", where.ID(), twin)
			}
			described[where.Description()] = where.ID()
		}
	}
}

func TestEveryRoomOfALevelHasItsOwnName(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	for _, level := range append(slices.Clone(w.Levels), w.Town, w.Level(world.DailyID("2030-01-01"))) {
		var names []string
		for square := range level.Maze.Reach(level.Maze.Start()) {
			where := level.At(square)
			if slices.Contains(names, where.Name()) {
				t.Errorf("%s is a second %s", where.ID(), where.Name())
			}
			if where.Place() == nil && !where.IsGoal() && !Typable(world.PlaceNoun, where.Name(), names) {
				t.Errorf("`go to %s` would not lead to %s", where.Name(), where.ID())
			}
			names = append(names, where.Name())
		}
	}
}

// TestTheLastFightIsAPuzzle has a player stand and trade blows with the Minotaur, with no boosters.
// testdata/minotaur.txt has one who dodges and wins with a dagger.
func TestTheLastFightIsAPuzzle(t *testing.T) {
	t.Parallel()
	s := newScript(t)
	s.setUp("new ada")
	for _, gear := range []string{"stick", "dagger, jerkin", "spear, cuirass", "sword, cuirass"} {
		s.setUp("has " + gear + "; at labyrinth 6,6; calm; foe minotaur 6,6")
		s.line("ada", "equip all")
		for s.state("ada").Level == "labyrinth" {
			reply := replyIn(s.line("ada", "attack"))
			if reply.Error != "" {
				t.Fatalf("brute force won with %s", gear)
			}
		}
	}
}
