package mouse_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/world/maze"
	"clew/world/mouse"
	"clew/world/testdata/suite"
)

// anyMaze scatters walls at any density, which gives open rooms, loops, islands and sealed parts.
func anyMaze(t *rapid.T, minSide, maxSide int) *maze.Maze {
	rows := rapid.IntRange(minSide, maxSide).Draw(t, "rows")
	cols := rapid.IntRange(minSide, maxSide).Draw(t, "cols")
	thin := rapid.Bool().Draw(t, "thin")
	density := rapid.IntRange(0, 50).Draw(t, "density")
	chance := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	plan, _ := maze.NewPlan(rows, cols, thin)
	for i := range rows * cols {
		if thin {
			plan.SetWall(plan.SquareAt(i), maze.East, chance.IntN(100) < density)
			plan.SetWall(plan.SquareAt(i), maze.South, chance.IntN(100) < density)
		} else {
			plan.SetSolid(plan.SquareAt(i), chance.IntN(100) < density)
		}
	}
	clearAnySquare := func() maze.Square {
		s := plan.SquareAt(chance.IntN(rows * cols))
		plan.SetSolid(s, false)
		return s
	}
	ends := maze.Ends{Start: clearAnySquare(), Facing: maze.Direction(chance.IntN(4)), FacingStated: true}
	ends.Entry = plan.Gap(ends.Start, ends.Facing.Opposite())
	goalCounts := []int{0, 1, 1, 1, 3}
	for range goalCounts[chance.IntN(len(goalCounts))] {
		ends.Goals = append(ends.Goals, clearAnySquare())
	}
	m, err := plan.Build(ends)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// replay checks a stream against the maze, knowing nothing of the referee.
type replay struct {
	t            *rapid.T
	maze         *maze.Maze
	at           maze.Square
	facing       maze.Direction
	visited      map[maze.Square]bool
	crossed      map[[2]maze.Square]int
	moves, turns int
	arrived, out bool
}

func (r *replay) observe(a mouse.Action) bool {
	if r.out || r.moves > 1_000_000 {
		r.t.Fatalf("%v after the run should have ended", a)
	}
	switch a.Kind {
	case mouse.Mark:
		r.require(r.maze.Contains(a.Square), a)
		return true
	case mouse.TurnLeft:
		r.facing = r.facing.Left()
		r.turns++
	case mouse.TurnRight:
		r.facing = r.facing.Right()
		r.turns++
	case mouse.Jump:
		from := a.Square.Step(a.Facing.Opposite())
		r.require(r.visited[from] && r.maze.Open(from, a.Facing) && !r.arrived, a)
		r.at = a.Square
		r.facing = a.Facing
		r.moves++
	case mouse.Step:
		r.step(a)
	}
	r.require(a.Square == r.at && a.Facing == r.facing, a)
	r.visit()
	return true
}

func (r *replay) step(a mouse.Action) {
	to := r.at.Step(r.facing)
	switch {
	case !r.maze.Contains(r.at):
		r.require(to == r.maze.Start(), a)
	case !r.maze.Contains(to):
		mayLeave := r.arrived || r.at == r.maze.Start()
		r.require(mayLeave && r.maze.Gap(r.at, r.facing), a)
		r.out = true
	default:
		r.require(r.maze.Open(r.at, r.facing) && !r.arrived, a)
		r.crossed[[2]maze.Square{r.at, to}]++
		r.moves++
	}
	r.at = to
}

func (r *replay) visit() {
	if r.maze.Contains(r.at) {
		r.visited[r.at] = true
		r.arrived = r.maze.IsGoal(r.at)
	}
}

func (r *replay) require(ok bool, a mouse.Action) {
	if !ok {
		r.t.Fatalf("%+v is not possible at %v facing %v", a, r.at, r.facing)
	}
}

func replayed(t *rapid.T, by mouse.Mouse, m *maze.Maze) (mouse.Result, *replay) {
	r := &replay{
		t: t, maze: m, at: mouse.Origin(m), facing: m.Ends().Facing,
		visited: map[maze.Square]bool{}, crossed: map[[2]maze.Square]int{},
	}
	r.visit()
	result := by.Run(m, mouse.Options{Path: true, Observe: r.observe})
	if result.Moves != r.moves || result.Turns != r.turns || result.Solved() != r.arrived {
		t.Fatalf("%s: the result %+v disagrees with its stream: %d moves, %d turns", by.Name, result, r.moves, r.turns)
	}
	return result, r
}

func checkPath(t *rapid.T, m *maze.Maze, path []maze.Square) {
	if path[0] != m.Start() || !m.IsGoal(path[len(path)-1]) {
		t.Fatalf("the path %v does not join the ends", path)
	}
	for i, s := range path[1:] {
		if !joined(m, path[i], s) || slices.Contains(path[:i], s) {
			t.Fatalf("the path %v breaks or loops at %v", path, s)
		}
	}
}

func joined(m *maze.Maze, from, to maze.Square) bool {
	for _, d := range maze.Compass() {
		if from.Step(d) == to {
			return m.Open(from, d)
		}
	}
	return false
}

func checkRun(t *rapid.T, by mouse.Mouse, m *maze.Maze) {
	shortest, solvable := m.Shortest()
	result, stream := replayed(t, by, m)
	complete := !slices.Contains([]string{"right-hand", "left-hand", "karel", "pledge", "random"}, by.Name)
	if complete && result.Solved() != solvable {
		t.Fatalf("solvable is %v, but the result is %+v", solvable, result)
	}
	missedRoute := solvable && !result.Solved()
	if missedRoute != (result.Outcome == mouse.Lost) {
		t.Fatalf("a mouse is lost just when it misses a route: solvable is %v, and the result is %+v", solvable, result)
	}
	if result.Solved() == (result.Reason != "") {
		t.Fatalf("the reason does not fit: %+v", result)
	}
	if result.Solved() {
		checkPath(t, m, result.Path)
	}
	findsShortest := slices.Contains([]string{"queue", "astar", "dead-end-fill"}, by.Name)
	if findsShortest && solvable && len(result.Path)-1 != shortest {
		t.Fatalf("a route of %d moves, where the shortest is %d", len(result.Path)-1, shortest)
	}
	for passage, times := range stream.crossed {
		if by.Name == "tremaux" && times > 1 {
			t.Fatalf("%v was walked %d times in one direction", passage, times)
		}
	}
}

func TestEveryMouseKeepsTheRules(t *testing.T) {
	for _, by := range mouse.All() {
		t.Run(by.Name, func(t *testing.T) {
			suite.Check(t, func(t *rapid.T) {
				m := anyMaze(t, 1, 12)
				if _, solvable := m.Shortest(); by.Name == "random" && !solvable {
					return // a million moves each time would be slow
				}
				checkRun(t, by, m)
			})
		})
	}
}

func TestFloodFillInMazesTooLargeToFloodWhole(t *testing.T) {
	suite.Check(t, func(t *rapid.T) { checkRun(t, named(t, "flood-fill"), anyMaze(t, 65, 70)) })
}

func TestKarelMovesAsTheRightHandMouse(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		m := anyMaze(t, 1, 12)
		karel := named(t, "karel").Run(m, mouse.Options{})
		right := mouse.RightHand().Run(m, mouse.Options{})
		if karel.Moves != right.Moves || karel.Outcome != right.Outcome {
			t.Fatalf("karel %+v, right-hand %+v", karel, right)
		}
	})
}

func TestAStoppedMouseDoesNothingMore(t *testing.T) {
	suite.Check(t, func(t *rapid.T) {
		m := anyMaze(t, 1, 12)
		allowed := rapid.IntRange(1, 200).Draw(t, "allowed")
		for _, by := range mouse.All() {
			actions := 0
			result := by.Run(m, mouse.Options{Observe: func(mouse.Action) bool {
				actions++
				return actions < allowed
			}})
			if actions > allowed {
				t.Fatalf("%s took %d actions of %d", by.Name, actions, allowed)
			}
			if actions == allowed && result.Outcome != mouse.Stopped && !result.Solved() {
				t.Fatalf("%s was stopped, but the result is %+v", by.Name, result)
			}
		}
	})
}

func named(t rapid.TB, name string) mouse.Mouse {
	m, ok := mouse.Lookup(name)
	if !ok {
		t.Fatalf("there is no mouse called %q", name)
	}
	return m
}
