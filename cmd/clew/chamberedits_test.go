package main

import (
	"strings"
	"testing"
)

const (
	rinkFile = "levels/rink.txt"
	// inRink leaves a player one move into the chamber, at 0,2.
	inRink = "n,e,s,enter rink,e"
)

func newHamletWithChamber(t *testing.T) hamlet {
	h := newHamlet(t)
	h.write(rinkFile, "rules: ice\n+---+---+---+\n| S         |\n+   +   +   +\n|         G |\n+---+---+---+\n")
	h.add(ditchFile, "[[place]]", "at = '2,2'", "name = 'Culvert'",
		"[[chamber]]", "at = '2,2'", "name = 'Rink'", "puzzles = ['rink.txt']", "items = ['bead']")
	return h
}

func TestEditsUnderAPlayerInAChamber(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		edit       func(hamlet)
		then, want string
	}{
		"none":                  {func(hamlet) {}, "", "chamber/rink/1:0,2 has"},
		"none, and then undo":   {func(hamlet) {}, "undo", "chamber/rink/1:0,0 has"},
		"none, and then a win":  {func(hamlet) {}, "s,take bead", "ditch:2,2 has [bead club]"},
		"to its words":          {func(h hamlet) { h.add(ditchFile, "intro = 'Cold.'") }, "", "chamber/rink/1:0,2 has"},
		"to the puzzle":         {func(h hamlet) { h.replace(rinkFile, "+   +   +   +", "+   +---+   +") }, "", "chamber/rink/1:0,0 has"},
		"to the chamber's name": {func(h hamlet) { h.replace(ditchFile, "'Rink'", "'Pond'") }, "", "town:0,2 has"},
		"to the level's name":   {func(h hamlet) { h.rename(ditchFile, "levels/1-dyke.toml") }, "leave", "dyke:2,2 has"},
		"to where it opens":     {func(h hamlet) { h.replace(ditchFile, "'2,2'", "'1,3'") }, "", "town:0,2 has"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHamletWithChamber(t)
			h.play(inRink)
			c.edit(h)
			said, state := h.play(c.then)
			if !strings.HasPrefix(state, c.want) {
				t.Errorf("got %s, want %s:\n%s", state, c.want, said)
			}
		})
	}
}
