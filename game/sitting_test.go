package game

import (
	"fmt"
	"reflect"
	"strings"

	"clew/game/view"
	"clew/store"
	"clew/world"
	"clew/world/maze"
)

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// sitting is a DungeonMaster with a real store. After every input it commits, and checks that what was saved is what is in memory.
type sitting struct {
	t     failer
	dm    *DungeonMaster
	saves *store.Store
	day   string
	seed  uint64
	seats map[string]SeatID
	names map[SeatID]string
	// saved holds each character as last read back from the store.
	saved map[int64]*world.Player
}

func newSitting(t failer, w *world.World) *sitting {
	saves, err := store.Open("", w.ID)
	s := &sitting{t: t, dm: New(w, nil), saves: saves, day: "2030-01-01", seed: 1, seats: map[string]SeatID{}, names: map[SeatID]string{}}
	s.saved = map[int64]*world.Player{}
	s.check(err)
	return s
}

func (s *sitting) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%v", err)
	}
}

func (s *sitting) join(guest Guest) []Delivery {
	account, err := s.saves.EnsureAccount(store.Name{Text: guest.Name})
	s.check(err)
	guest.ID = account.ID
	saved, err := s.saves.Player(guest.ID)
	s.check(err)
	id := SeatID(len(s.names) + 1)
	s.seats[guest.Name], s.names[id] = id, guest.Name
	s.dm.Join(id, Arrival{Guest: guest, Saved: saved, Seed: s.seed, SeedChosen: s.seed != 1, Day: s.day})
	return s.commit()
}

// character is nil for someone who is not connected.
func (s *sitting) character(name string) *character {
	if seat := s.dm.seats[s.seats[name]]; seat != nil {
		return seat.character
	}
	return nil
}

func (s *sitting) line(name, line string) []Delivery {
	s.dm.Line(s.seats[name], line, s.day)
	return s.commit()
}

func (s *sitting) commit() []Delivery {
	touched := append([]*character(nil), s.dm.touched...)
	outcome := s.dm.Outcome()
	s.check(s.saves.Commit(outcome.Changes))
	for _, c := range touched {
		s.checkSaved(c)
	}
	shelves, err := s.saves.Shelves()
	s.check(err)
	for shop, items := range s.dm.shelves {
		if len(items)+len(shelves[shop]) > 0 && !reflect.DeepEqual(items, shelves[shop]) {
			s.t.Fatalf("the %s has %v in memory, and %v saved", shop, items, shelves[shop])
		}
	}
	return outcome.Views
}

func (s *sitting) checkSaved(c *character) {
	saved, err := s.saves.Player(c.ID)
	s.check(err)
	s.saved[c.ID] = saved
	if got, want := dumpPlayer(saved), dumpPlayer(c.Player); got != want {
		s.t.Fatalf("%s was saved as\n%s\nbut is in memory as\n%s", c.name, got, want)
	}
}

func dumpPlayer(p *world.Player) string {
	text := fmt.Sprintf("%+v\n", p.Sheet) + dumpTable(&p.Pack) + dumpTable(&p.Sold) + dumpTable(&p.Tips) + dumpTable(&p.Ignores)
	for _, v := range p.Visits() {
		text += fmt.Sprintf("%s %+v\n", v.Level, v.Progress) +
			dumpTable(&v.Seen) + dumpTable(&v.Piles) + dumpTable(&v.Locks) + dumpTable(&v.Baits) + dumpTable(&v.Foes)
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

// place puts a character on a square of a level, as if they had walked there.
func (s *sitting) place(name string, level *world.Level, square maze.Square) {
	t := s.dm.begin(s.dm.seats[s.seats[name]], view.Reply, s.day)
	w := &walk{turn: t}
	if t.Level != level.ID && level.Number != 0 {
		w.stepInto(level)
	} else if t.Level != level.ID {
		w.jump(level.Entrance(), 0)
	}
	w.arrive(level.At(square))
	t.trail = nil
}

func replyIn(deliveries []Delivery) *view.View {
	for _, d := range deliveries {
		if d.View.Kind == view.Reply {
			return d.View
		}
	}
	return nil
}
