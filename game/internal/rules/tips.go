package rules

import (
	"math"
	"slices"

	"clew/game/internal/event"
	"clew/world"
)

// tips says when each tip is due. The most pressing come first.
var tips = []struct {
	tip event.Tip
	due func(*State) bool
}{
	{event.ChargeTip, func(s *State) bool { return s.alarmed && slices.ContainsFunc(s.FoesInSight(), Foe.IsCharging) }},
	{event.FightTip, func(s *State) bool { return s.alarmed && len(Hostile(s.FoesHere())) > 0 }},
	{event.DeathTip, func(s *State) bool { return s.died }},
	{event.HurtTip, (*State).BadlyHurt},
	{event.ChestTip, func(s *State) bool { return s.ClosedChest() != nil && !s.IsLocked(s.Here.Chest()) }},
	{event.TakeTip, func(s *State) bool { return s.OnFloor() != nil }},
	{event.DoorTip, (*State).atLockedDoor},
	{event.DownTip, func(s *State) bool { return s.Here.IsGoal() && s.Guardian() == nil }},
	{event.ShopTip, func(s *State) bool { return s.Shop() != nil }},
	{event.StepTip, func(s *State) bool { return s.Here.IsEntrance() }},
	{event.ExploreTip, func(s *State) bool { return !s.InTown() && s.Moves >= 3 }},
	{event.GearTip, func(s *State) bool { return s.Here.IsEntrance() && s.foesWithin(math.MaxInt) != nil }},
}

func (s *State) atLockedDoor() bool {
	return slices.ContainsFunc(s.Here.Level.Doors, func(door *world.Lock) bool {
		_, here := s.SideOf(door)
		return here && s.IsLocked(door)
	})
}

// Tips lists every tip.
func Tips() (all []event.Tip) {
	for _, row := range tips {
		all = append(all, row.tip)
	}
	return all
}

// OfferTip gives the most pressing tip that is due and has not been given, if there is one.
type OfferTip struct {
	// JustDropped holds back the tip on taking things, from one who has just put them down.
	JustDropped bool
}

func (a OfferTip) do(t *turn) *event.Refused {
	if t.InPuzzle() || t.OnCourse() {
		return nil // its board, or its start, says all that is needed
	}
	for _, row := range tips {
		if a.JustDropped && row.tip == event.TakeTip {
			continue
		}
		name := world.Named(string(row.tip))
		if !bool(t.Tips.Get(name)) && row.due(t.State) {
			t.Tips.Set(name, true)
			t.emit(row.tip)
			break
		}
	}
	return nil
}
