package rules

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"clew/data"
	"clew/game/internal/event"
	"clew/world"
	"clew/world/maze"
	"clew/world/mazefile"
)

const testDay = "2030-01-01"

var loadShipped = sync.OnceValues(func() (*world.World, error) { return world.Load(data.Files, "data") })

// shippedWorld is one world that every test shares, so none may alter it.
func shippedWorld(t *testing.T) *world.World {
	t.Helper()
	w, err := loadShipped()
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func newcomerIn(w *world.World) *State {
	game := NewGame(w, nil)
	return &State{Character: game.NewCharacter(1, "ada", 1), Game: game, Day: testDay}
}

// inShipped is a newcomer on a square of one of the shipped levels, with its monsters gone.
func inShipped(t *testing.T, level string, square maze.Square) *State {
	t.Helper()
	s := newcomerIn(shippedWorld(t))
	Do(s, Place{At: s.Game.Level(level).At(square)})
	s.Visiting.Foes.Clear()
	return s
}

// inMaze is a newcomer at the start of a maze with nothing in it.
func inMaze(t *testing.T, drawing string) *State {
	t.Helper()
	file, err := mazefile.ReadFS(fstest.MapFS{"maze.txt": {Data: []byte(drawing)}}, "maze.txt", mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	w, err := shippedWorld(t).WithMazes([]*mazefile.File{file})
	if err != nil {
		t.Fatal(err)
	}
	s := newcomerIn(w)
	s.Visiting.Piles.Clear()
	return s
}

// inCorridor is inMaze for 16 rooms in a row, with the player in the given one.
func inCorridor(t *testing.T, col int) *State {
	t.Helper()
	wall := strings.Repeat("+---", 16) + "+\n"
	s := inMaze(t, wall+"| S "+strings.Repeat("    ", 14)+"  G |\n"+wall)
	Do(s, Place{At: s.Here.Level.At(at(0, col))})
	return s
}

func at(row, col int) maze.Square { return maze.Square{Row: row, Col: col} }

// addFoe puts a monster at its home, in full health.
func (s *State) addFoe(kind string, square maze.Square) world.Slot {
	home := world.Slot{Square: square, Name: kind}
	s.Visiting.Foes.Set(home, world.Foe{Square: square, Health: s.Game.World.Monster(kind).Health})
	return home
}

func (s *State) alterFoe(home world.Slot, alter func(*world.Foe)) {
	foe := s.Visiting.Foes.Get(home)
	alter(&foe)
	s.Visiting.Foes.Set(home, foe)
}

// happened reports whether there is an event of one type.
func happened[E event.Event](events []event.Event) bool {
	return slices.ContainsFunc(events, func(e event.Event) bool {
		_, ok := e.(E)
		return ok
	})
}

// refusal is empty unless one of some events is a refusal.
func refusal(events []event.Event) event.Reason {
	for _, e := range events {
		if refused, ok := e.(*event.Refused); ok {
			return refused.Reason
		}
	}
	return ""
}
