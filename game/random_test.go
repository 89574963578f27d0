package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/game/internal/rules"
	"clew/game/internal/verbs"
	"clew/parser"
	"clew/world"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

// In these, T is a thing in sight, D a direction, P a player and N a number.
var commandShapes = list(`D, D, D, D, D, D, N D, run D, explore, explore, back, leave, enter, go to T, go to T, go to daily, go home,
	go to level N, take T, take all, drop T, drop all, use T, use T, use T on T, equip T, equip all, unequip T, open, open T, lock T,
	unlock T, unlock T with T, attack, attack, attack T, attack T with T, attack D, flee, wait, buy T, buy N, buy N T, sell T, sell all,
	value T, deposit N, withdraw N, deposit all, give T to P, give P N coins, give all to P, tell P hello, say hello, ignore P,
	unignore P, x T, x it, take it, look D, map, hint, list, mouse, set brief, again, restart, yes, no, N, T, quit,
	search, enter deep, go to puzzle, undo, undo N, redo, reset, share, restart game, talk to T, ask T about T, show T to T, give T to T,
	push T, put T in T, put T D, enter T, send mouse D, answer clew, say asterion, knock, listen, journal`)

// companyShapes has all but following, whose steps only TestRandomCompanyHarmsNobody accounts for.
var companyShapes = list(`chalk psst, read chalk, rub out, watch P, stop watching, dismiss, dismiss P, party, where is P, wave, hello,
	reply psst, set watchers off, set followers off, set notes off, replay P, race, race 3, race 3 mouse, race ice easy, race referee,
	join P, join P, start, start, leave race, end race, rematch, races`)

var testPlayers = []string{"ada", "bob", "cy"}

// read begins a line with a memory of its own, so that the seat's is left as it is.
func (dm *DungeonMaster) read(s *rules.State, line string) *verbs.Line {
	read := new(verbs.Line)
	read.Begin(line, s, verbs.Speaker{Memory: &parser.Memory{}, Hearing: &hearing{shouts: &dm.shouts}, CanShow: dm.canShow}, dm.levels)
	return read
}

func (g *savedGame) read(name, line string) *verbs.Line { return g.dm.read(g.state(name), line) }

func (g *savedGame) drawLine(t *rapid.T, name string, shapes []string) string {
	shape := rapid.SampledFrom(shapes).Draw(t, "shape")
	return fillShape(shape, g.read(name, "").Things(""), func(n int) int { return rapid.IntRange(0, 999).Draw(t, "choice") % n })
}

// fillShape makes a line of a shape. Choose gives a number below the one that it is given.
func fillShape(shape string, sight []parser.Thing, choose func(int) int) string {
	words := strings.Fields(shape)
	for i, word := range words {
		switch word {
		case "T":
			words[i] = sight[choose(len(sight))].Name
		case "D":
			words[i] = maze.Direction(choose(int(maze.Down) + 1)).String()
		case "P":
			words[i] = testPlayers[choose(len(testPlayers))]
		case "N":
			words[i] = strconv.Itoa(choose(10))
		}
	}
	return strings.Join(words, " ")
}

// busyPlaces lists where there is something to do: shops, doors, chests, stairs, landmarks and hidden coins.
func busyPlaces(w *world.World) (all []world.Location) {
	for _, level := range append([]*world.Level{w.Town, w.Town, w.Town}, w.Levels...) {
		for _, place := range level.Places {
			all = append(all, level.At(place.Square))
		}
		all = append(all, cachesOf(level)...)
		for _, lock := range slices.Concat(level.Doors, level.Chests) {
			all = append(all, level.At(lock.Square))
		}
	}
	return all
}

// playAtRandom has several players come and go, and hands play each line that one of them types.
func playAtRandom(t *testing.T, play func(g *savedGame, name, line string)) {
	w := shippedWorld(t)
	suite.Check(t, func(t *rapid.T) {
		g := newSavedGame(t, w)
		defer g.saves.Close()
		g.seed = rapid.Uint64().Draw(t, "seed")
		start := rapid.SampledFrom(busyPlaces(w)).Draw(t, "start")
		for range 40 {
			name := rapid.SampledFrom(testPlayers).Draw(t, "name")
			chance := rapid.IntRange(0, 29).Draw(t, "chance")
			switch {
			case g.seat(name) == nil:
				g.join(Guest{Name: name})
				if !g.state(name).OnCourse() { // as one is who has dropped out of a race
					g.endow(name)
					g.place(name, start)
				}
			case chance == 29:
				g.dm.Leave(g.seats[name])
			case chance == 28:
				g.join(Guest{Name: name, OneLine: rapid.Bool().Draw(t, "one line")})
			case chance == 27:
				g.day = fmt.Sprintf("2030-01-%02d", rapid.IntRange(1, 9).Draw(t, "day"))
			case chance >= 25:
				g.wait(4000)
			default:
				line := g.drawLine(t, name, slices.Concat(commandShapes, companyShapes))
				t.Logf("%s> %s", name, line)
				play(g, name, line)
			}
			g.commit()
		}
	})
}
