package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"clew/data"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/store"
	"clew/world"
)

func shippedWorld(t testing.TB) *world.World {
	t.Helper()
	w, err := world.Load(data.Files, "data")
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// savedGame is a DungeonMaster with a real store. After every input it commits, and checks that what was saved is what is in memory.
type savedGame struct {
	t     failer
	world *world.World
	dm    *DungeonMaster
	saves *store.Store
	day   string
	seed  uint64
	seats map[string]SeatID
	names map[SeatID]string
	// saved holds each character as last read back from the store.
	saved map[int64]*world.Player
}

func newSavedGame(t failer, w *world.World) *savedGame {
	saves, err := store.Open("", w.ID)
	g := &savedGame{
		t:     t,
		world: w,
		dm:    New(w, nil),
		saves: saves,
		day:   "2030-01-01",
		seed:  1,
		seats: map[string]SeatID{},
		names: map[SeatID]string{},
		saved: map[int64]*world.Player{},
	}
	g.check(err)
	return g
}

func (g *savedGame) check(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatalf("%v", err)
	}
}

func (g *savedGame) join(guest Guest) []Delivery {
	account, err := g.saves.EnsureAccount(store.Name{Text: guest.Name})
	g.check(err)
	guest.ID = account.ID
	saved, err := g.saves.Player(guest.ID)
	g.check(err)
	id := SeatID(len(g.names) + 1)
	g.seats[guest.Name] = id
	g.names[id] = guest.Name
	g.dm.Join(id, Arrival{Guest: guest, Saved: saved, Seed: g.seed, SeedChosen: g.seed != 1, Day: g.day})
	return g.commit()
}

// seat is nil for someone who is not connected.
func (g *savedGame) seat(name string) *seat { return g.dm.seats[g.seats[name]] }

// state gives a connected player's state, to read or to alter.
func (g *savedGame) state(name string) *rules.State {
	s := g.dm.stateOf(g.seat(name), g.day)
	g.dm.game.Touch(s.Character)
	return s
}

func (g *savedGame) line(name, line string) []Delivery {
	// A line may end the seat, and the character's last state must be checked all the same.
	var speaker *player
	if s := g.seat(name); s != nil {
		speaker = s.player
	}
	g.dm.Line(g.seats[name], line, g.day)
	views := g.commit()
	if speaker != nil && !g.dm.Holds(speaker.ID) {
		g.checkSaved(speaker)
	}
	return views
}

func (g *savedGame) commit() []Delivery {
	outcome := g.dm.Outcome()
	g.check(g.saves.Commit(outcome.Changes))
	for _, id := range outcome.Touched {
		if p := g.dm.players[id]; p != nil {
			g.checkSaved(p)
		}
	}
	shelves, err := g.saves.Shelves()
	g.check(err)
	for _, shop := range g.world.Shops {
		if inMemory := g.dm.game.Shelf(shop); !slices.Equal(inMemory, shelves[shop.Name]) {
			g.t.Fatalf("the %s has %v in memory, and %v saved", shop.Name, inMemory, shelves[shop.Name])
		}
	}
	return outcome.Views
}

func (g *savedGame) checkSaved(p *player) {
	saved, err := g.saves.Player(p.ID)
	g.check(err)
	g.saved[p.ID] = saved
	if got, want := dumpPlayer(saved), dumpPlayer(p.Player); got != want {
		g.t.Fatalf("%s was saved as\n%s\nbut is in memory as\n%s", p.Name, got, want)
	}
}

// discard throws an outcome away, and goes back to what was last saved.
func (g *savedGame) discard(outcome Outcome) {
	for _, id := range outcome.Touched {
		saved, err := g.saves.Player(id)
		g.check(err)
		if g.dm.Holds(id) {
			g.dm.Reload(saved)
		}
	}
}

func dumpPlayer(p *world.Player) string {
	text := fmt.Sprintf("%+v\n", p.Sheet)
	text += dumpTable(&p.Pack) + dumpTable(&p.Sold) + dumpTable(&p.Tips) + dumpTable(&p.Ignores) + dumpTable(&p.Facts)
	text += dumpTable(&p.Attempts) + dumpTable(&p.Records)
	for _, v := range p.Visits() {
		text += fmt.Sprintf("%s %+v\n", v.Level, v.Progress)
		text += dumpTable(&v.Seen) + dumpTable(&v.Piles) + dumpTable(&v.Locks) + dumpTable(&v.Baits) + dumpTable(&v.Foes)
	}
	return text
}

func dumpTable[V comparable](table *world.Table[V]) string {
	var text strings.Builder
	for slot, value := range table.All() {
		fmt.Fprintf(&text, "%v=%v ", slot, value)
	}
	return text.String() + "\n"
}

// place puts a character somewhere, as if they had walked there.
func (g *savedGame) place(name string, where world.Location) {
	rules.Do(g.state(name), rules.Place{At: where})
}

// endow gives a character what it would take an hour to earn.
func (g *savedGame) endow(name string) {
	s := g.state(name)
	s.Coins += 200
	for _, item := range list("sling, spear, jerkin, cocoa, espresso, breadcrumbs, thread, lantern, garnet, amber, topaz, iron key, horn key") {
		s.Carry(item, 1)
	}
}

func replyIn(deliveries []Delivery) *view.View {
	for _, d := range deliveries {
		if d.View.Kind == view.Reply {
			return d.View
		}
	}
	return nil
}

// list splits text at commas.
func list(text string) []string {
	items := strings.Split(text, ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}
