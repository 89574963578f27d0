package world_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/world"
	"clew/world/maze"
	"clew/world/testdata/suite"
)

const (
	fieldRows = 3
	fieldCols = 4
	// fieldMaze has two loops, and dead ends at 2,0, 2,1 and 2,3.
	fieldMaze = `+---+---+---+---+
| S           G |
+   +---+   +   +
|               |
+   +---+   +---+
|   |           |
+---+---+---+---+
`
)

// loadField loads the hamlet with three keys, and with one level: the field, holding what some TOML says.
func loadField(files folder, entries ...string) (*world.World, error) {
	files = maps.Clone(files)
	delete(files, vault)
	delete(files, ditch)
	files["items.toml"] += "['lead key']\nkind = 'key'\ndescription = 'Soft.'\n['zinc key']\nkind = 'key'\ndescription = 'Dull.'\n"
	files["levels/field.txt"] = fieldMaze
	files["levels/field.toml"] = "maze = 'field.txt'\n" + strings.Join(entries, "\n")
	w, notes, err := world.Check(files.fs(), "", func(world.Noun, string, []string) bool { return true })
	for _, note := range notes {
		// How much is scattered in a crowded level depends on what was there first.
		if strings.Contains(note, "has room for only") {
			return nil, errors.New(note)
		}
	}
	return w, err
}

func field(t *testing.T, entries ...string) *world.World {
	t.Helper()
	w, err := loadField(hamlet(t), entries...)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// enterField gives a character who stands at its entrance.
func enterField(w *world.World) (*world.Player, *world.Visit) {
	p := &world.Player{}
	w.Furnish(p, w.Town)
	p.Level = "field"
	return p, w.Furnish(p, w.Levels[0])
}

func doorEntry(square, side, key string) string {
	return fmt.Sprintf("[[door]]\nat = '%s'\nside = '%s'\nkey = '%s'\nname = '%[2]s door'", square, side, key)
}

// census counts the items and monsters in a visit by name. Coins are left out, since their amounts are random.
func census(visit *world.Visit) map[string]int {
	counts := map[string]int{}
	for slot, pile := range visit.Piles.All() {
		if slot.Name != world.Coins {
			counts[slot.Name] += pile.Count
		}
	}
	for home := range visit.Foes.All() {
		counts[home.Name]++
	}
	return counts
}

func TestAnUneditedWorldChangesNoRow(t *testing.T) {
	w := field(t, "coins = 9", "loot = ['bead']", "monsters = ['toad']", doorEntry("0,0", "east", "tin key"))
	p, visit := enterField(w)
	p.Changes(nil)
	if result := w.Refit(p, w.Level); result.Edited || p.Changes(nil) != nil {
		t.Errorf("a visit of today's format was changed: %+v", result)
	}

	want := []world.Change{world.VisitChanged{Level: "field", Progress: visit.Progress}}
	visit.Contents = ""
	p.Changes(nil)
	result := w.Refit(p, w.Level)
	if got := p.Changes(nil); result.Edited || !slices.Equal(got, want) {
		t.Errorf("a visit of format 1 gave %+v and %+v, want only its contents filled in", result, got)
	}
}

func TestWhatWasScatteredStaysWhereItLay(t *testing.T) {
	const scattered = "coins = 9\nloot = ['bead']\nmonsters = ['toad']"
	p, visit := enterField(field(t, scattered))
	for home, foe := range visit.Foes.All() {
		foe.Health = 1
		foe.Square = at(0, 1)
		visit.Foes.Set(home, foe)
	}
	wantPiles, wantFoes := maps.Collect(visit.Piles.All()), maps.Collect(visit.Foes.All())
	wantPiles[world.Slot{Square: at(2, 0), Name: "twine"}] = world.Pile{Count: 1}

	// A thing in a dead end changes how a newcomer's copy is shuffled.
	w := field(t, scattered, "[[thing]]\nat = '2,0'\nitem = 'twine'")
	w.Refit(p, w.Level)
	if got := maps.Collect(visit.Piles.All()); !maps.Equal(got, wantPiles) {
		t.Errorf("the piles are %v, want %v", got, wantPiles)
	}
	if got := maps.Collect(visit.Foes.All()); !maps.Equal(got, wantFoes) {
		t.Errorf("the foes are %v, want %v", got, wantFoes)
	}
}

func TestScatteredCoinsFollowTheirSize(t *testing.T) {
	const placedCoins = "[[thing]]\nat = '0,1'\ncoins = 7"
	p, visit := enterField(field(t, placedCoins))
	visit.Lay(at(2, 0), world.Coins, world.Pile{Count: 5, Dropped: 5})
	scatteredAfter := func(size string) (total int) {
		w := field(t, size, placedCoins)
		w.Refit(p, w.Level)
		for _, pile := range visit.Piles.All() {
			total += pile.Count
		}
		return total - 7 - 5
	}
	first := scatteredAfter("coins = 10")
	doubled := scatteredAfter("coins = 20")
	none := scatteredAfter("coins = 0")
	if first == 0 || doubled != 2*first || none != 0 {
		t.Errorf("the scattered coins came to %d, then %d, then %d", first, doubled, none)
	}
}

func TestADoorDescribedFromItsOtherSideStaysOpen(t *testing.T) {
	old := field(t, doorEntry("1,2", "south", "tin key"))
	p, visit := enterField(old)
	visit.Locks.Set(old.Levels[0].Doors[0].Slot, world.Open)

	w := field(t, doorEntry("2,2", "north", "lead key"))
	w.Refit(p, w.Level)
	if state := visit.State(w.Levels[0].Doors[0]); state != world.Open {
		t.Errorf("the door is %s", state)
	}
}

func TestTheNewDoorIsOpenedAndNotAnOldShortCut(t *testing.T) {
	shortCut := doorEntry("0,0", "east", "tin key")
	p, visit := enterField(field(t, shortCut))
	p.Square = at(0, 1)

	w := field(t, shortCut, doorEntry("1,1", "east", "tin key"), doorEntry("1,2", "south", "tin key"))
	w.Refit(p, w.Level)
	var states []world.LockState
	for _, door := range w.Levels[0].Doors {
		states = append(states, visit.State(door))
	}
	if want := []world.LockState{world.Locked, world.Open, world.Locked}; !slices.Equal(states, want) {
		t.Errorf("the doors are %v, want %v", states, want)
	}
}

func TestADoorThatThePlayerLockedOpensOnlyIfTheirKeyNoLongerFits(t *testing.T) {
	for key, want := range map[string]world.LockState{"tin key": world.Locked, "lead key": world.Open} {
		old := field(t, doorEntry("1,2", "south", "tin key"))
		p, visit := enterField(old)
		p.Square = at(2, 2)
		p.Carry("tin key", 1)
		visit.Locks.Set(old.Levels[0].Doors[0].Slot, world.Locked)

		w := field(t, "loot = ['bead']", doorEntry("1,2", "south", key))
		w.Refit(p, w.Level)
		if got := visit.State(w.Levels[0].Doors[0]); got != want {
			t.Errorf("with the %s, the door is %s, want %s", key, got, want)
		}
	}
}

func drawFieldEntry(t *rapid.T) string {
	pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
	square := at(rapid.IntRange(0, fieldRows-1).Draw(t, "row"), rapid.IntRange(0, fieldCols-1).Draw(t, "col"))
	key := pick("key", "tin key", "lead key", "zinc key")
	item := pick("item", "bead", "twine", "tin key", "lead key")
	door := doorEntry(square.String(), pick("side", "north", "east", "south", "west"), key)
	return pick("entry",
		door,
		door,
		door+"\nlocked = false",
		fmt.Sprintf("[[thing]]\nat = '%v'\nitem = '%s'", square, item),
		fmt.Sprintf("[[chest]]\nat = '%v'\nkey = '%s'\nitems = ['%s']", square, key, item),
		fmt.Sprintf("[[monster]]\nat = '%v'\nkind = 'toad'", square),
	)
}

// drawField keeps some of the old entries, and adds those of some new ones that leave the world sound.
func drawField(t *rapid.T, files folder, old []string) (w *world.World, entries []string) {
	lists := rapid.SampledFrom([]string{"", "loot = ['bead']", "loot = ['bead', 'twine']\nmonsters = ['toad']"}).Draw(t, "lists")
	w, err := loadField(files, lists)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range slices.Concat(old, rapid.SliceOfN(rapid.Custom(drawFieldEntry), 3, 6).Draw(t, "new")) {
		if rapid.IntRange(0, 4).Draw(t, "skip") == 4 {
			continue
		}
		if larger, err := loadField(files, slices.Concat([]string{lists}, entries, []string{entry})...); err == nil {
			w = larger
			entries = append(entries, entry)
		}
	}
	return w, entries
}

func TestAnUntouchedVisitComesToHoldWhatANewOneDoes(t *testing.T) {
	files := hamlet(t)
	suite.Check(t, func(t *rapid.T) {
		old, entries := drawField(t, files, nil)
		p, visit := enterField(old)
		w, _ := drawField(t, files, entries)
		w.Refit(p, w.Level)

		_, fresh := enterField(w)
		if got, want := census(visit), census(fresh); !maps.Equal(got, want) {
			t.Fatalf("the visit holds %v, want %v", got, want)
		}
	})
}

func TestAScatteredMonsterHasNoRoomWhereOneOfItsKindIsPlaced(t *testing.T) {
	const things = "[[thing]]\nat = '2,2'\nitem = 'twine'\n[[thing]]\nat = '1,2'\nitem = 'bead'"
	const placedToad = "[[monster]]\nat = '1,3'\nkind = 'toad'"
	field(t, "monsters = ['toad']", things)
	_, err := loadField(hamlet(t), "monsters = ['toad']", things, placedToad)
	if err == nil || !strings.Contains(err.Error(), `room for only 0 of the 1 in "monsters"`) {
		t.Errorf("got %v", err)
	}
}

// explorer plays the field by the rules of doors, chests and keys alone.
type explorer struct {
	*world.Player
	level *world.Level
}

func (e explorer) visit() *world.Visit { return e.Visit(e.level.ID) }

func (e explorer) canOpen(lock *world.Lock) bool {
	return e.visit().Yields(lock, func(item string) bool { return e.Has(item) > 0 })
}

func (e explorer) canPass(from maze.Square, d maze.Direction) bool {
	return e.canOpen(e.level.Door(from, d))
}

func (e explorer) inReach() (trails []*world.Trail) {
	return slices.Collect(e.level.Search(e.Square, e.canPass))
}

// fetch walks a trail, opening the doors on it, and takes all that it can at the end.
func (e explorer) fetch(trail *world.Trail) {
	visit := e.visit()
	for _, d := range trail.Route() {
		if door := e.level.Door(e.Square, d); door != nil && visit.State(door) == world.Locked {
			visit.Locks.Set(door.Slot, world.Open)
		}
		visit.Learn(e.Square, world.Walked)
		e.Square = e.Square.Step(d)
	}
	visit.Learn(e.Square, world.Walked)
	chest := e.level.At(e.Square).Chest()
	if chest != nil && visit.State(chest) != world.Open && e.canOpen(chest) {
		visit.Locks.Set(chest.Slot, world.Open)
		for _, item := range chest.Items {
			e.Carry(item, 1)
		}
	}
	for slot, pile := range visit.Piles.At(e.Square) {
		e.Carry(slot.Name, pile.Count)
		visit.Piles.Set(slot, world.Pile{})
	}
}

func (e explorer) dropAll() {
	for slot, count := range e.Pack.All() {
		e.visit().Lay(e.Square, slot.Name, world.Pile{Count: int(count), Dropped: int(count)})
	}
	e.Pack.Clear()
}

// fetchAll goes everywhere that it can, once for each key and once more.
func (e explorer) fetchAll() {
	for range 4 {
		for _, goal := range e.inReach() {
			trails := e.inReach()
			e.fetch(trails[slices.IndexFunc(trails, func(trail *world.Trail) bool { return trail.Square == goal.Square })])
		}
	}
}

func TestNoSeriesOfEditsShutsAPlayerOffFromAnySquare(t *testing.T) {
	files := hamlet(t)
	suite.Check(t, func(t *rapid.T) {
		w, entries := drawField(t, files, nil)
		p, _ := enterField(w)
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			e := explorer{p, w.Levels[0]}
			for range rapid.IntRange(1, 12).Draw(t, "walks") {
				trails := e.inReach()
				e.fetch(trails[len(trails)-1-rapid.IntRange(0, len(trails)-1).Draw(t, "nearness")])
				if rapid.IntRange(0, 3).Draw(t, "drop") == 3 {
					e.dropAll()
				}
			}
			if rapid.Bool().Draw(t, "format 1") {
				e.visit().Contents = ""
			}
			if rapid.Bool().Draw(t, "back at the entrance") {
				p.Square = e.level.Maze.Start()
			}
			w, entries = drawField(t, files, entries)
			if result := w.Refit(p, w.Level); result.Rebuilt != nil {
				t.Fatal("the level was rebuilt")
			}
		}

		e := explorer{p, w.Levels[0]}
		e.fetchAll()
		if reached := len(e.inReach()); reached != fieldRows*fieldCols {
			t.Fatalf("only %d squares can be reached from %v, with %v", reached, p.Square, entries)
		}
	})
}
