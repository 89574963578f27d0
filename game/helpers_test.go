package game

import (
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"clew/data"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/store"
	"clew/world"
	"clew/world/maze"
)

// TestMain spends memory to save time, unless there are benchmarks, whose figures that would flatter.
func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" {
		debug.SetGCPercent(400)
	}
	m.Run()
}

var loadShipped = sync.OnceValues(func() (*world.World, error) { return world.Load(data.Files, "data") })

// shippedWorld is one world that every test shares, so none may alter it.
func shippedWorld(t testing.TB) *world.World {
	t.Helper()
	w, err := loadShipped()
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
	now   int64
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
	g.wait(1)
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
	g.checkNotes()
	for _, order := range outcome.Courses {
		lay, err := order.Make(nil)
		g.check(err)
		lay(g.dm)
		outcome.Views = append(outcome.Views, g.commit()...)
	}
	return outcome.Views
}

// checkNotes holds that each connected player's room has the notes that are saved for it, of those whom nobody has muted.
func (g *savedGame) checkNotes() {
	saved, err := g.saves.Notes()
	g.check(err)
	for _, p := range g.dm.players {
		here := slices.DeleteFunc(slices.Clone(saved), func(note world.Note) bool { return note.Level != p.Level || note.Square != p.Square })
		if inMemory := g.dm.stateOf(p.seats[0], g.day).AllNotesHere(); !slices.Equal(inMemory, here) {
			g.t.Fatalf("%s has the notes %v in memory, and %v saved", p.Here.ID(), inMemory, here)
		}
	}
}

// wait lets some milliseconds pass, and wakes the game whenever it asks to be.
func (g *savedGame) wait(millis int64) (views []Delivery) {
	end := g.now + millis
	for g.now < end {
		due, isDue := g.dm.Due()
		if !isDue {
			due = end
		}
		g.now = min(max(due, g.now+1), end)
		g.dm.Advance(g.now, g.day)
		views = append(views, g.commit()...)
	}
	return views
}

// walkCourse makes some moves of a best route, or as many as finish it, and gives the views of the last.
func (g *savedGame) walkCourse(name string, moves int) (views []Delivery) {
	for s := g.state(name); moves > 0 && s.OnCourse(); moves-- {
		views = g.line(name, bestMove(s))
	}
	return views
}

func bestMove(s *rules.State) string {
	level := s.Here.Level
	if s.InPuzzle() {
		return level.Solution.Route(s.Standing().Position)[0].String()
	}
	for trail := range level.Search(s.Square, func(maze.Square, maze.Direction) bool { return true }) {
		if level.Maze.IsGoal(trail.Square) {
			return trail.Route()[0].String()
		}
	}
	return ""
}

func (g *savedGame) checkSaved(p *player) {
	saved, err := g.saves.Player(p.ID)
	g.check(err)
	g.saved[p.ID] = saved
	if got, want := dumpPlayer(saved), dumpPlayer(p.Saved()); got != want {
		g.t.Fatalf("%s was saved as\n%s\nbut is in memory as\n%s", p.Name, got, want)
	}
}

// discard throws an outcome away, and goes back to what was last saved.
func (g *savedGame) discard(outcome Outcome) {
	notes, err := g.saves.Notes()
	g.check(err)
	g.dm.SetNotes(notes)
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
