package rules

import (
	"slices"

	"clew/world"
	"clew/world/story"
)

// tameOf is nil unless the story has made a kind of monster harmless.
func (s *State) tameOf(kind string) *story.Tame {
	chapter := s.Chapter()
	if chapter == nil {
		return nil
	}
	for _, tame := range chapter.Tames {
		if tame.Monster == kind && s.Meets(tame.If...) {
			return tame
		}
	}
	return nil
}

// IsHostile reports whether the foe is not tame.
func (f Foe) IsHostile() bool { return f.Tame == nil }

// IsFollowing reports whether the foe is tame, and comes after the player. Its place is then always known.
func (f Foe) IsFollowing() bool { return f.Tame != nil && f.Tame.Follows }

// IsStuck reports whether a follower could get no nearer in its last turn.
func (f Foe) IsStuck() bool { return f.IsFollowing() && f.Turns > 0 }

// Hostile keeps those of some foes that are not tame.
func Hostile(foes []Foe) []Foe {
	return slices.DeleteFunc(foes, func(f Foe) bool { return !f.IsHostile() })
}

// Foes lists all that live in the level.
func (s *State) Foes() (all []Foe) {
	for home, saved := range s.Visiting.Foes.All() {
		all = append(all, s.foe(home, saved))
	}
	return all
}

// tameTurn is the turn of a tame foe. A walk stops when it first gets stuck, so that it is not left behind unawares.
func (t *turn) tameTurn(f Foe) {
	wasStuck := f.IsStuck()
	f.Foe = world.Foe{Square: f.Square, Health: f.Health}
	if !f.IsFollowing() || f.Distance <= f.Tame.Gap {
		t.save(f)
		return
	}
	if d, ok := t.StalkerStep(f.Square, t.Square); ok {
		t.advance(&f, d)
		return
	}
	f.Turns = 1
	t.save(f)
	t.alarmed = t.alarmed || !wasStuck
	t.cueFoe(story.Stop, f)
}
