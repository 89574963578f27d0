package rules

import (
	"testing"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
)

const mouseAndRoute = world.MouseMedal | world.RouteMedal

// walkTo takes a shortest way through such doors as will open, pushing past any foe. It drinks what espresso there is, where foes are in sight.
func (s *State) walkTo(square maze.Square) (events []event.Event) {
	for trail := range s.Here.Level.Search(s.Square, s.CanPass) {
		if trail.Square != square {
			continue
		}
		for _, d := range trail.Route() {
			if len(s.FoesInSight()) > 0 {
				Do(s, Use{Item: "espresso"})
			}
			events = append(events, Do(s, Step{Direction: d})...)
			if s.Died() {
				break
			}
		}
		break
	}
	return events
}

func (s *State) walkToGoal() []event.Event { return s.walkTo(s.Here.Level.Maze.Ends().Goals[0]) }

// comeIn begins a stay at a level's entrance.
func (s *State) comeIn(level string) {
	Do(s, Place{At: s.Game.World.Park()})
	Do(s, Place{At: s.Game.Level(level).Entrance()})
	s.died = false
}

// fetchKey walks to the key of the level's first door, if that is locked.
func (s *State) fetchKey() {
	doors := s.Here.Level.Doors
	for slot := range s.Visiting.Piles.All() {
		if len(doors) > 0 && slot.Name == doors[0].Key {
			s.walkTo(slot.Square)
			Do(s, Take{Items: []string{slot.Name}})
			return
		}
	}
}

// reconnect is the character as a later connection finds them.
func (s *State) reconnect() *State {
	c, _ := s.Game.Admit(s.Clone(), s.Name)
	return &State{Character: c, Game: s.Game, Day: s.Day}
}

func wantResult(t *testing.T, s *State, level string, want world.Result) {
	t.Helper()
	if got := s.Result(level); got != want {
		t.Errorf("the result in %s is %+v, want %+v", level, got, want)
	}
}

// The player has only what the shops sell, and strikes no blow. A guardian must fall first, so his level takes a second run.
func TestEveryShippedMedalCanBeWon(t *testing.T) {
	w := shippedWorld(t)
	for _, level := range w.Levels {
		offered := mouseAndRoute | world.NoBlowMedal
		if level.Number == 1 {
			offered = mouseAndRoute
		}
		if level.Medals() != offered {
			t.Errorf("%s offers %03b, want %03b", level.ID, level.Medals(), offered)
		}
		for seed := range uint64(20) {
			s := newcomerIn(w)
			s.Seed = seed
			s.Carry("cuirass", 1)
			s.Carry("espresso", 5)
			s.Armour = "cuirass"
			s.Deepest = level.Number
			s.Health = s.MaxHealth()
			s.comeIn(level.ID)
			if level.Guardian != "" {
				s.removeFoes(level.Guardian)
				s.comeIn(level.ID)
			}
			s.fetchKey()
			s.walkToGoal()
			if got := s.Result(level.ID); got != (world.Result{Best: level.Par.Fewest, Medals: offered}) {
				t.Errorf("%s with seed %d: %+v, and died is %v", level.ID, seed, got, s.Died())
			}
		}
	}
}

func (s *State) removeFoes(kind string) {
	for home := range s.Visiting.Foes.All() {
		if home.Name == kind {
			s.Visiting.Foes.Set(home, world.Foe{})
		}
	}
}

func TestARunIsOneStayFromTheEntrance(t *testing.T) {
	for name, interrupt := range map[string]func(*State){
		"the thread": func(s *State) {
			Do(s, Use{Item: "thread"})
			Do(s, Use{Item: "thread"})
		},
		"the thread, after coming in again": func(s *State) {
			Do(s, Use{Item: "thread"})
			s.comeIn("cellar")
			Do(s, Step{Direction: maze.Up})
			Do(s, Use{Item: "thread"})
		},
	} {
		s := newcomerIn(shippedWorld(t))
		s.Carry("thread", 1)
		s.comeIn("cellar")
		s.walkTo(at(0, 2))
		interrupt(s)
		s = s.reconnect()
		if events := s.walkToGoal(); !happened[event.Solved](events) || !happened[event.RunBroken](events) {
			t.Errorf("%s: %+v", name, events)
		}
		wantResult(t, s.reconnect(), "cellar", world.Result{})
	}
}

func TestAKeyFetchedInAnEarlierLifeShortensThePerfectRoute(t *testing.T) {
	s := newcomerIn(shippedWorld(t))
	s.comeIn("drains")
	s.Visiting.Foes.Clear()
	s.fetchKey()
	(&turn{State: s}).die()
	s.comeIn("drains")
	Do(s, Step{Direction: maze.East})
	Do(s, Step{Direction: maze.West})
	s.walkToGoal()
	par := s.Here.Level.Par
	wantResult(t, s, "drains", world.Result{Best: par.Fewest, Medals: world.MouseMedal})

	s.comeIn("drains")
	s.walkToGoal()
	wantResult(t, s, "drains", world.Result{Best: par.Shortest, Medals: mouseAndRoute})
}

func TestABlowCostsItsMedalForOneRun(t *testing.T) {
	s := newcomerIn(shippedWorld(t))
	s.Carry("iron key", 1)
	s.comeIn("drains")
	home := s.addFoe("bat", s.Square)
	s.alterFoe(home, func(foe *world.Foe) { foe.Health = 1 })
	Do(s, Attack{Foe: home})
	s = s.reconnect()
	s.walkToGoal()
	best := s.Here.Level.Par.Shortest
	wantResult(t, s, "drains", world.Result{Best: best, Medals: mouseAndRoute})

	s.comeIn("drains")
	s = s.reconnect()
	s.walkToGoal()
	wantResult(t, s, "drains", world.Result{Best: best, Medals: mouseAndRoute | world.NoBlowMedal})
}

func TestAMedalThatCannotBeWonIsNotOffered(t *testing.T) {
	s := inCorridor(t, 0)
	s.walkToGoal()
	if won, all := s.MedalsWon(); won != 1 || all != 1 {
		t.Errorf("%d of %d, where the mouse's route is perfect and there are no monsters", won, all)
	}
}

func TestAPlainStepInARunSavesNoFact(t *testing.T) {
	s := inCorridor(t, 0)
	s.Game.Changes()
	Do(s, Step{Direction: maze.East})
	if changes, _ := s.Game.Changes(); len(changes) != 2 {
		t.Errorf("more than the step and the map: %+v", changes)
	}
}

func TestFormat1VisitsAreCreditedOnce(t *testing.T) {
	s := newcomerIn(shippedWorld(t))
	for level, moves := range map[string]int{"cellar": 9, "drains": 25, "grotto": 30, "labyrinth": 900} {
		s.comeIn(level)
		s.Visiting.Progress = world.Progress{Layout: s.Visiting.Layout, Moves: moves, Finished: true}
	}
	s.comeIn("garden")
	s.Visiting.Contents = ""
	s = s.reconnect()
	wantResult(t, s, "cellar", world.Result{Best: 9, Medals: mouseAndRoute})
	wantResult(t, s, "drains", world.Result{Best: 25, Medals: world.MouseMedal})
	wantResult(t, s, "grotto", world.Result{Best: 30})
	wantResult(t, s, "labyrinth", world.Result{Best: 900, Medals: world.MouseMedal})
	wantResult(t, s, "garden", world.Result{})

	s.SetResult("grotto", world.Result{Best: 20, Medals: world.MouseMedal})
	wantResult(t, s.reconnect(), "grotto", world.Result{Best: 20, Medals: world.MouseMedal})
}

func TestRestartKeepsTheBestWin(t *testing.T) {
	s := newcomerIn(shippedWorld(t))
	for _, game := range []struct{ wonIn, want int }{{0, 0}, {500, 500}, {0, 500}, {600, 500}, {400, 400}} {
		s.Won = game.wonIn > 0
		s.WonIn = game.wonIn
		Do(s, Restart{})
		if s.BestWin() != game.want {
			t.Errorf("after a win in %d the best is %d, want %d", game.wonIn, s.BestWin(), game.want)
		}
	}
}
