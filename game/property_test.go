package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/data"
	"clew/world"
	"clew/world/maze"
)

func shippedWorld(t *testing.T) *world.World {
	t.Helper()
	w, err := world.Load(data.Files, "data")
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// ledger counts every item, and the coins, wherever they are.
type ledger map[string]int

func (l ledger) add(names []string, coins int) {
	l[world.Coins] += coins
	for _, name := range names {
		l[name]++
	}
}

// addVisit counts what lies about, and what chests and monsters have yet to give up.
func (l ledger) addVisit(dm *DungeonMaster, visit *world.Visit, sign int) {
	own := ledger{}
	for slot, pile := range visit.Piles.All() {
		own[slot.Name] += pile.Count
	}
	for _, chest := range dm.level(visit.Level).Chests {
		if visit.State(chest) != world.Open {
			own.add(chest.Items, chest.Coins)
		}
	}
	for home := range visit.Foes.All() {
		own.add(dm.world.Monster(home.Name).Drops, dm.world.Monster(home.Name).Coins)
	}
	for name, count := range own {
		l[name] += sign * count
	}
}

// audit is the world as one command finds or leaves it.
type audit struct {
	holdings, shelved ledger
	// players are copies, as saved.
	players map[int64]*world.Player
}

func (s *sitting) audit() audit {
	a := audit{ledger{}, ledger{}, maps.Clone(s.saved)}
	for _, p := range s.saved {
		a.holdings[world.Coins] += p.Coins + p.Banked
		for slot, count := range p.Pack.All() {
			a.holdings[slot.Name] += int(count)
		}
		for _, visit := range p.Visits() {
			a.holdings.addVisit(s.dm, visit, 1)
		}
	}
	for _, items := range s.dm.shelves {
		a.shelved.add(items, 0)
	}
	return a
}

// expected applies the only sources and sinks that there are, apart from restarting, to the holdings before a command.
func (s *sitting) expected(before, after audit, id int64, verb string) ledger {
	want, was, is, w := maps.Clone(before.holdings), before.players[id], after.players[id], s.dm.world
	for _, visit := range is.Visits() {
		if was.Visit(visit.Level) == nil { // a level is furnished
			want.addVisit(s.dm, w.Furnish(&world.Player{Sheet: is.Sheet}, s.dm.level(visit.Level)), 1)
		}
	}
	for _, visit := range was.Visits() {
		if is.Visit(visit.Level) == nil { // an old daily maze goes, but not what was dropped there
			want.addVisit(s.dm, visit, -1)
			for slot, pile := range visit.Piles.All() {
				want[slot.Name] += pile.Dropped
			}
		}
	}
	for name := range before.holdings.union(after.holdings) {
		switch item, gained := w.Item(name), is.Has(name)-was.Has(name); {
		case verb == "buy" && gained > 0:
			want[name], want[world.Coins] = want[name]+gained, want[world.Coins]-gained*item.Price
		case verb == "sell" && gained < 0:
			want[name], want[world.Coins] = want[name]+gained, want[world.Coins]-gained*item.Value
		case verb == "use" && gained == -1 && item.Kind == world.Booster:
			want[name]--
		}
	}
	for _, set := range w.Sets {
		if completed(is, set) && !completed(was, set) {
			want[world.Coins] += set.Bonus
		}
	}
	return want
}

func (l ledger) union(other ledger) ledger {
	both := maps.Clone(l)
	maps.Copy(both, other)
	return both
}

func completed(p *world.Player, set world.Set) bool {
	return !slices.ContainsFunc(set.Items, func(name string) bool { return !bool(p.Sold.Get(world.Named(name))) })
}

// playChecked plays one command, and holds it to the laws.
func (s *sitting) playChecked(name, line string) {
	c, before := s.character(name), s.audit()
	reply := replyIn(s.line(name, line))
	after := s.audit()
	was, is := before.players[c.ID], after.players[c.ID]
	if reply.Verb == "restart" && reply.Error == "" {
		return
	}
	want := s.expected(before, after, c.ID, reply.Verb)
	for name := range want.union(after.holdings) {
		if want[name] != after.holdings[name] {
			s.t.Fatalf("there should be %d %s in the world, and there are %d", want[name], name, after.holdings[name])
		}
		s.checkShelf(name, after.shelved[name]-before.shelved[name], is.Has(name)-was.Has(name), reply.Verb)
	}
	// A walk can be refused part of the way, or be ended by a fall before its first step.
	if walked := is.Moves != was.Moves || is.Level != was.Level; reply.Error != "" && !walked {
		for id, p := range before.players {
			if p != after.players[id] && dumpPlayer(p) != dumpPlayer(after.players[id]) {
				s.t.Fatalf("a refusal (%s) changed\n%s\nto\n%s", reply.Error, dumpPlayer(p), dumpPlayer(after.players[id]))
			}
		}
	}
	s.checkSound(c)
}

func (s *sitting) checkShelf(name string, shelved, gained int, verb string) {
	staple := slices.ContainsFunc(s.dm.world.Shops, func(shop *world.Shop) bool { return slices.Contains(shop.Staples, name) })
	switch {
	case verb == "sell" && shelved <= -gained: // less, where a full shelf discards
	case verb == "buy" && !staple && shelved == -gained:
	case (verb != "buy" || staple) && shelved == 0:
	default:
		s.t.Fatalf("%s put %d %s on the shelves and %d in the pack", verb, shelved, name, gained)
	}
}

func (s *sitting) checkSound(c *character) {
	for _, gear := range []string{c.Weapon, c.Armour} {
		if gear != "" && c.Has(gear) == 0 {
			s.t.Fatalf("the %s is in use and not carried", gear)
		}
	}
	if c.Health > s.dm.maxHealth(c) || !c.here.Level.Maze.Floor(c.Square) {
		s.t.Fatalf("health %d at %s", c.Health, c.here.ID())
	}
	seated := 0
	for where, room := range s.dm.company.at {
		for i, other := range room {
			if seated++; other.spot() != where || other.inRoom != i {
				s.t.Fatalf("%s is at %v, and listed at %v", other.name, other.spot(), where)
			}
		}
	}
	if seated != len(s.dm.company.all) {
		s.t.Fatalf("%d players are in rooms, and %d connected", seated, len(s.dm.company.all))
	}
}

// In these, T is a thing in sight, D a direction, P a player and N a number.
var commandShapes = list(`D, D, D, D, D, D, N D, run D, explore, explore, back, leave, enter, go to T, go to T, go to daily, go home,
	take T, take all, drop T, drop all, use T, use T, use T on T, equip T, equip all, unequip T, open, open T, lock T, unlock T,
	unlock T with T, attack, attack, attack T, attack T with T, attack D, flee, wait, buy T, buy N, buy N T, sell T, sell all, value T,
	deposit N, withdraw N, deposit all, give T to P, give P N coins, give all to P, tell P hello, say hello, ignore P, unignore P,
	x T, x it, take it, look D, map, hint, list, mouse, set brief, again, restart, yes, no, N, T, quit`)

var testPlayers = []string{"ada", "bob", "cy"}

func (s *sitting) drawLine(t *rapid.T, name string) string {
	sight := scene{&turn{character: s.character(name), dm: s.dm}}.Things("")
	words := strings.Fields(rapid.SampledFrom(commandShapes).Draw(t, "shape"))
	for i, word := range words {
		switch word {
		case "T":
			words[i] = sight[rapid.IntRange(0, 999).Draw(t, "thing")%len(sight)].Name
		case "D":
			words[i] = maze.Direction(rapid.IntRange(0, int(maze.Down)).Draw(t, "direction")).String()
		case "P":
			words[i] = rapid.SampledFrom(testPlayers).Draw(t, "player")
		case "N":
			words[i] = fmt.Sprint(rapid.IntRange(0, 9).Draw(t, "number"))
		}
	}
	return strings.Join(words, " ")
}

// endow gives a character what it would take an hour to earn.
func (s *sitting) endow(name string) {
	c := s.character(name)
	s.dm.touch(c)
	c.Coins += 200
	for _, item := range list("sling, spear, jerkin, cocoa, espresso, breadcrumbs, thread, lantern, garnet, amber, topaz, iron key, horn key") {
		c.Carry(item, 1)
	}
}

// sights lists where there is something to do: shops, doors, chests, stairs and landmarks.
func sights(w *world.World) (all []world.Location) {
	for _, level := range append([]*world.Level{w.Town, w.Town, w.Town}, w.Levels...) {
		for _, place := range level.Places {
			all = append(all, level.At(place.Square))
		}
		for _, lock := range slices.Concat(level.Doors, level.Chests) {
			all = append(all, level.At(lock.Square))
		}
	}
	return all
}

// TestRandomPlay throws random commands from several players. The sitting checks each time that SQLite equals memory.
func TestRandomPlay(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	rapid.Check(t, func(t *rapid.T) {
		s := newSitting(t, w)
		defer s.saves.Close()
		s.seed = rapid.Uint64().Draw(t, "seed")
		where := rapid.SampledFrom(sights(w)).Draw(t, "start")
		for range 40 {
			name := rapid.SampledFrom(testPlayers).Draw(t, "name")
			switch event := rapid.IntRange(0, 29).Draw(t, "event"); {
			case s.character(name) == nil:
				s.join(Guest{Name: name})
				s.endow(name)
				s.place(name, where.Level, where.Square)
			case event == 29:
				s.dm.Leave(s.seats[name])
			case event == 28:
				s.join(Guest{Name: name, OneLine: rapid.Bool().Draw(t, "aside")})
			case event == 27:
				s.day = fmt.Sprintf("2030-01-%02d", rapid.IntRange(1, 9).Draw(t, "day"))
			default:
				line := s.drawLine(t, name)
				t.Logf("%s> %s", name, line)
				s.playChecked(name, line)
			}
			s.commit()
		}
	})
}
