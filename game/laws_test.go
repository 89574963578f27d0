package game

import (
	"maps"
	"slices"
	"testing"

	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
)

// TestRandomPlayKeepsTheLaws holds that nothing comes from nowhere, and that a refusal changes nothing.
// The savedGame also checks each time that SQLite equals memory.
func TestRandomPlayKeepsTheLaws(t *testing.T) {
	t.Parallel()
	playAtRandom(t, (*savedGame).playLawfully)
}

// ledger counts every item, and the coins, wherever they are.
type ledger map[string]int

func (l ledger) add(names []string, coins int) {
	l[world.Coins] += coins
	for _, name := range names {
		l[name]++
	}
}

func (l ledger) union(other ledger) ledger {
	both := maps.Clone(l)
	maps.Copy(both, other)
	return both
}

func (l ledger) merge(other ledger, sign int) {
	for name, count := range other {
		l[name] += sign * count
	}
}

// spoils counts what the monsters of a visit would leave. One that the story brought back to life leaves nothing.
func spoils(w *world.World, p *world.Player, visit *world.Visit, counts func(kind string) bool) ledger {
	all := ledger{}
	for home := range visit.Foes.All() {
		isRevived := p.Facts.Get(world.Named("revived/"+visit.Level+"/"+home.Name)) != ""
		if counts(home.Name) && !isRevived {
			monster := w.Monster(home.Name)
			all.add(monster.Drops, monster.Coins)
		}
	}
	return all
}

// addVisit counts what lies about, and what chests and monsters have yet to give up.
func (l ledger) addVisit(game *rules.Game, p *world.Player, visit *world.Visit, sign int) {
	own := spoils(game.World, p, visit, func(string) bool { return true })
	for slot, pile := range visit.Piles.All() {
		own[slot.Name] += pile.Count
	}
	for _, chest := range game.Level(visit.Level).Chests {
		if visit.State(chest) != world.Open {
			own.add(chest.Items, chest.Coins)
		}
	}
	l.merge(own, sign)
}

// audit is the world as one command finds or leaves it.
type audit struct {
	holdings, shelved ledger
	// players are copies, as saved.
	players map[int64]*world.Player
}

func (g *savedGame) audit() audit {
	a := audit{ledger{}, ledger{}, maps.Clone(g.saved)}
	for _, p := range g.saved {
		a.holdings[world.Coins] += p.Coins + p.Banked
		for slot, count := range p.Pack.All() {
			a.holdings[slot.Name] += int(count)
		}
		for _, visit := range p.Visits() {
			a.holdings.addVisit(&g.dm.game, p, visit, 1)
		}
	}
	for _, shop := range g.world.Shops {
		a.shelved.add(g.dm.game.Shelf(shop), 0)
	}
	return a
}

// expected applies the only sources and sinks that there are, apart from restarting, to the holdings before a command.
// Told is what the story gave the player, less what it took.
func (g *savedGame) expected(before, after audit, id int64, verb string, told ledger) ledger {
	want := maps.Clone(before.holdings)
	was, is := before.players[id], after.players[id]
	g.expectLevels(want, was, is)
	g.expectCache(want, was, is)
	g.expectChambers(want, was, is)
	want.merge(told, 1)
	for name := range before.holdings.union(after.holdings) {
		item := g.world.Item(name)
		gained := gainedOutsideStory(name, was, is, told)
		switch {
		case verb == "buy" && gained > 0:
			want[name] += gained
			want[world.Coins] -= gained * item.Price
		case verb == "sell" && gained < 0:
			want[name] += gained
			want[world.Coins] -= gained * item.Value
		case verb == "use" && gained == -1 && item.Kind == world.Booster:
			want[name]--
		}
	}
	for _, set := range g.world.Sets {
		if completed(is, set) && !completed(was, set) {
			want[world.Coins] += set.Bonus
		}
	}
	return want
}

func gainedOutsideStory(item string, was, is *world.Player, told ledger) int {
	if item == world.Coins {
		return 0
	}
	return is.Has(item) - was.Has(item) - told[item]
}

// expectLevels allows for a level being furnished, and for an old daily maze going, but not what was dropped there.
func (g *savedGame) expectLevels(want ledger, was, is *world.Player) {
	game := &g.dm.game
	for _, visit := range is.Visits() {
		if was.Visit(visit.Level) == nil {
			want.addVisit(game, was, g.furnished(is, visit.Level), 1)
		}
	}
	for _, visit := range was.Visits() {
		if is.Visit(visit.Level) == nil {
			want.addVisit(game, was, visit, -1)
			for slot, pile := range visit.Piles.All() {
				want[slot.Name] += pile.Dropped
			}
		}
	}
}

// furnished is a level as a player would first find it.
func (g *savedGame) furnished(p *world.Player, level string) *world.Visit {
	return g.world.Furnish(&world.Player{Sheet: p.Sheet}, g.dm.game.Level(level))
}

// expectChambers allows for the reward of a chamber, when its last puzzle is first solved.
func (g *savedGame) expectChambers(want ledger, was, is *world.Player) {
	for _, chamber := range g.world.Chambers {
		isSolved := func(p *world.Player) bool {
			return (&rules.Character{Player: p}).SolvedIn(chamber) == len(chamber.Puzzles)
		}
		if isSolved(is) && !isSolved(was) {
			want.add(chamber.Items, chamber.Coins)
		}
	}
}

// expectCache allows for the coins under a sign, if they were there for the player before and now are not.
func (g *savedGame) expectCache(want ledger, was, is *world.Player) {
	where := g.dm.game.Level(was.Level).At(was.Square)
	isFull := func(p *world.Player) bool {
		standing := *p
		standing.Whereabouts = was.Whereabouts
		return (&rules.Character{Player: &standing, Here: where}).AtFullCache()
	}
	cache, _ := where.Cache()
	if isFull(was) && !isFull(is) {
		want[world.Coins] += cache.Coins
	}
}

func completed(p *world.Player, set world.Set) bool {
	return !slices.ContainsFunc(set.Items, func(name string) bool { return !bool(p.Sold.Get(world.Named(name))) })
}

func (g *savedGame) playLawfully(name, line string) { g.replyLawfully(name, line) }

func (g *savedGame) replyLawfully(name, line string) *view.View {
	s := g.state(name)
	before := g.audit()
	reply := replyIn(g.line(name, line))
	after := g.audit()
	if reply.Verb == "restart" && reply.Error == "" {
		return reply
	}
	was, is := before.players[s.ID], after.players[s.ID]
	fired := g.triggersFired(was, is, reply)
	told := g.exchanged(fired, was, is)
	want := g.expected(before, after, s.ID, reply.Verb, told)
	want.merge(g.banished(fired, was, is), -1)
	for name := range want.union(after.holdings) {
		if want[name] != after.holdings[name] {
			g.t.Fatalf("there should be %d %s in the world, and there are %d", want[name], name, after.holdings[name])
		}
		g.checkShelf(name, after.shelved[name]-before.shelved[name], gainedOutsideStory(name, was, is, told), reply.Verb)
	}
	// A walk can be refused part of the way, or be ended by a fall before its first step.
	walked := is.Moves != was.Moves || is.Level != was.Level
	here := world.Named(is.Level)
	played := is.Attempts.Get(here).Route != was.Attempts.Get(here).Route
	if reply.Error != "" && !walked && !played {
		g.checkUnchanged(before, after, reply.Error)
	}
	g.checkSound(s)
	g.checkRoster()
	return reply
}

func (g *savedGame) checkUnchanged(before, after audit, refusal string) {
	for id, was := range before.players {
		if is := after.players[id]; was != is && dumpPlayer(was) != dumpPlayer(is) {
			g.t.Fatalf("a refusal (%s) changed\n%s\nto\n%s", refusal, dumpPlayer(was), dumpPlayer(is))
		}
	}
}

func (g *savedGame) checkShelf(name string, shelved, gained int, verb string) {
	isStaple := slices.ContainsFunc(g.world.Shops, func(shop *world.Shop) bool { return slices.Contains(shop.Staples, name) })
	lawful := shelved == 0
	if verb == "sell" {
		lawful = lawful || shelved <= -gained // fewer, where a full shelf discards
	} else if verb == "buy" && !isStaple {
		lawful = shelved == -gained
	}
	if !lawful {
		g.t.Fatalf("%s put %d %s on the shelves and %d in the pack", verb, shelved, name, gained)
	}
}

func (g *savedGame) checkSound(s *rules.State) {
	for _, gear := range []string{s.Weapon, s.Armour} {
		if gear != "" && s.Has(gear) == 0 {
			g.t.Fatalf("the %s is in use and not carried", gear)
		}
	}
	for _, visit := range s.Visits() {
		if world.SeriesOf(visit.Level) != "" && visit.Level != s.Level {
			g.t.Fatalf("the visit to %s was kept after leaving", visit.Level)
		}
	}
	if s.Health > s.MaxHealth() || !s.Here.Level.Maze.Floor(s.Square) {
		g.t.Fatalf("health %d at %s", s.Health, s.Here.ID())
	}
}

// checkRoster holds that each connected player is listed where they stand, and nobody else is listed there.
func (g *savedGame) checkRoster() {
	roster := g.dm.game.Roster
	for _, c := range roster.All() {
		present := roster.At(c.Here)
		isElsewhere := func(other *rules.Character) bool { return !other.IsAt(c.Here) }
		if !slices.Contains(present, c) || slices.ContainsFunc(present, isElsewhere) {
			g.t.Fatalf("the list of who is at %s, with %s, is wrong", c.Here.ID(), c.Name)
		}
	}
}
