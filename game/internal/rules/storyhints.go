package rules

import (
	"fmt"
	"strconv"
	"strings"

	"clew/game/internal/event"
	"clew/world"
	"clew/world/story"
)

// hintedFact holds the trigger that the last hints led to, and how many they were.
const hintedFact = "hinted"

// HintsGiven counts the hints in a row that have been about one trigger.
func (s *State) HintsGiven(about *story.Trigger) int {
	id, count, _ := strings.Cut(string(s.Facts.Get(world.Named(hintedFact))), ":")
	if id != about.ID {
		return 0
	}
	n, _ := strconv.Atoi(count)
	return n
}

// choreFact holds the last chore that was hinted at, and how the character then stood.
const choreFact = "chore"

// HasDeclined reports whether the last hint was a chore, and the character has done nothing since.
func (s *State) HasDeclined(chore event.Hint) bool {
	return s.Facts.Get(world.Named(choreFact)) == s.choreMark(chore)
}

func (s *State) choreMark(chore event.Hint) world.Fact {
	return world.Fact(fmt.Sprintf("%d/%d/%d/%d/%s/%s", chore.Advice, s.Moves, s.Coins, len(s.InPack()), s.Weapon, s.Armour))
}

// Remind gives a hint that is a chore, and notes it, so that one who asks again gets on to the riddle.
type Remind struct{ Chore event.Hint }

func (a Remind) do(t *turn) *event.Refused {
	t.Facts.Set(world.Named(choreFact), t.choreMark(a.Chore))
	t.emit(a.Chore)
	return nil
}

// Prompt gives one of the hints that come before the command itself.
type Prompt struct {
	About *story.Trigger
	Hint  event.Hint
}

func (a Prompt) do(t *turn) *event.Refused {
	given := t.HintsGiven(a.About) + 1
	t.Facts.Set(world.Named(hintedFact), world.Fact(a.About.ID+":"+strconv.Itoa(given)))
	t.emit(a.Hint)
	return nil
}
