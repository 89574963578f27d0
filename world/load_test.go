package world_test

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"clew/world"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	encode := func(e encoding.Encoding) func(string) string {
		return func(text string) string {
			encoded, _ := e.NewEncoder().String(text)
			return encoded
		}
	}
	clean := hamlet(t)
	clean.replace("items.toml", "Glass.", "Café glass.")
	want := clean.load(t)
	for name, save := range map[string]func(string) string{
		"CRLF":         strings.NewReplacer("\n", "\r\n").Replace,
		"CR":           strings.NewReplacer("\n", "\r").Replace,
		"BOM":          encode(unicode.UTF8BOM),
		"UTF-16LE":     encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":     encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"Windows-1252": encode(charmap.Windows1252),
		"pasted":       strings.NewReplacer(" = ", "\u00a0=\u00a0").Replace,
		"capitals":     strings.NewReplacer("kind", "Kind", "[[place]]", "[[PLACE]]", "bead", "Bead", "north", "North", "tin key", "Tin  Key").Replace,
		"indented":     strings.NewReplacer("\n", "  \n\n\t").Replace,
	} {
		files := maps.Clone(clean)
		for file, text := range files {
			if strings.HasSuffix(file, ".toml") {
				files[file] = save(text)
			}
		}
		if got, err := world.Load(files.fs(), ""); !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads differently: %v", name, err)
		}
	}
}

func TestLevelsGoByNumberAndKeepTheirIDs(t *testing.T) {
	files := hamlet(t)
	files["levels/10-Old Moat.toml"] = `maze = "1-ditch.txt"`
	files["levels/3.toml"] = `maze = "1-ditch.txt"`
	var ids []string
	for _, level := range files.load(t).Levels {
		ids = append(ids, level.ID)
	}
	if want := []string{"ditch", "vault", "level-3", "old-moat"}; !slices.Equal(ids, want) {
		t.Errorf("got %v, want %v", ids, want)
	}
}

func TestAnUnplacedKeyIsHiddenInTheFarthestDeadEnd(t *testing.T) {
	w := hamlet(t).load(t)
	visit := w.Furnish(&world.Player{}, w.Levels[1])
	if pile := visit.Piles.Get(world.Slot{Square: at(1, 2), Name: "tin key"}); pile.Count != 1 {
		t.Errorf("the key is not there: %v", maps.Collect(visit.Piles.All()))
	}
	if par := w.Levels[1].Par; par.Shortest != 2 || par.Fewest != 8 {
		t.Errorf("par is %+v, want 2 moves under the door and 8 with the key", par)
	}
}

func TestFurnishingFollowsTheSeed(t *testing.T) {
	files := hamlet(t)
	files["levels/3-field.toml"] = "maze = 'field.txt'\ncoins = 9\nloot = ['bead', 'club']\nmonsters = ['toad', 'toad']\n[[monster]]\nat = '1,4'\nkind = 'toad'"
	files["levels/field.txt"] = "#########\n#S.....G#\n##.#.####\n#########\n"
	w := files.load(t)
	furnish := func(seed uint64) *world.Visit {
		return w.Furnish(&world.Player{Sheet: world.Sheet{Seed: seed}}, w.Levels[2])
	}
	varied := false
	for seed := range uint64(20) {
		visit := furnish(seed)
		if foes := maps.Collect(visit.Foes.All()); len(foes) != 3 {
			t.Errorf("seed %d: want 3 toads, got %v", seed, foes)
		}
		for _, deadEnd := range []maze.Square{at(2, 2), at(2, 4)} {
			if len(maps.Collect(visit.Piles.At(deadEnd))) == 0 {
				t.Errorf("seed %d: the dead end at %v is empty", seed, deadEnd)
			}
		}
		if !reflect.DeepEqual(visit, furnish(seed)) {
			t.Errorf("seed %d furnished the level in two ways", seed)
		}
		varied = varied || !reflect.DeepEqual(visit, furnish(0))
	}
	if !varied {
		t.Error("every seed furnished the level alike")
	}
}

// Saved games hold these values. If this test fails, the change would rebuild every
// player's levels or shut them out of their saves: mend the code, and not the test.
func TestValuesThatSavesDependOn(t *testing.T) {
	files := hamlet(t)
	w := files.load(t)
	file, err := mazefile.ReadFS(files.fs(), "levels/1-ditch.txt", mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	bare, err := w.WithMazes([]*mazefile.File{file})
	if err != nil {
		t.Fatal(err)
	}
	daily := w.Level(world.DailyID("2026-01-01"))
	for _, c := range []struct{ got, want string }{
		{w.Levels[0].Maze.Fingerprint(), "28b313d1c2c0ffe4af800b6f"},
		{w.Levels[1].Maze.Fingerprint(), "d46345d195d3983e39262a92"},
		{daily.Maze.Fingerprint(), "deb1d620c87b6983584433a9"},
		{bare.ID, "mazes-b1b60a1fc231b6ab"},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
	got := []int64{w.Town.Layout, w.Levels[0].Layout, w.Levels[1].Layout, daily.Layout}
	want := []int64{-5891834574146089657, -5092297816666775905, 7645735766424029490, 6897044263565777273}
	if !slices.Equal(got, want) {
		t.Errorf("the layouts are %d, want %d", got, want)
	}
	const vaultContents = `3df76600fd4acaba94eb459c 0,0 0
door "door" 0,1 1 "tin key" 0
chest "chest" 1,1 0 "" 0
thing "tin key" 1,2 0 "" 1
items "bead" 1,1 0 "" 1
monster "toad" 0,2 0 "" 0
`
	if contents := w.Furnish(&world.Player{}, w.Levels[1]).Contents; contents != vaultContents {
		t.Errorf("the vault's contents are\n%swant\n%s", contents, vaultContents)
	}
}

func TestLayoutFollowsTheMazeAndWhatWasPlaced(t *testing.T) {
	layout := func(change edit) int64 {
		files := hamlet(t)
		change(files)
		return files.load(t).Levels[1].Layout
	}
	const toad = "[[monster]]\nat = '1,0'\nkind = 'toad'\n"
	for name, c := range map[string]struct {
		a, b edit
		same bool
	}{
		"words":    {all(), swap(vault, "\n", "\nname = 'Crypt'\ncoins = 9\nloot = ['bead']\n"), true},
		"a place":  {all(), add(vault, "[[place]]\nat = '1,0'\nname = 'Nook'"), true},
		"order":    {add(vault, toad), swap(vault, "\n", "\n"+toad), true},
		"a wall":   {all(), swap("levels/2-vault.txt", "+   +---+", "+   +   +"), false},
		"the goal": {all(), swap(vault, "\n", "\ngoal = '1,0'\n"), false},
		"a door":   {all(), swap(vault, `"east"`, `"west"`), false},
		"a chest":  {all(), swap(vault, `"bead"`, `"club"`), false},
		"a foe":    {all(), add(vault, toad), false},
	} {
		if same := layout(c.a) == layout(c.b); same != c.same {
			t.Errorf("%s: the same layout is %v", name, same)
		}
	}
}

func TestMangledWorldsLoadOrGiveFaults(t *testing.T) {
	clean := hamlet(t)
	names := slices.Sorted(maps.Keys(clean))
	var lines []string
	for _, name := range names {
		lines = append(lines, strings.Split(clean[name], "\n")...)
	}
	lines = append(lines, "[daily]", "[defaults]", "rooms = 1", "sights = 1", "loot = 1", "monsters = 1", "start = 1", "goal = 1",
		"locked = 1", "scenery = 1", "clues = 1", "drops = 1", "format = 1", "[[set]]", "rows = 1")
	values := strings.Fields(`0 -1 2 1.5 true "" "0,0" "1,1" "-1,9" [0,1] [] [""] [[1]] {} [{}] {at="0,0"} "toad" "bead" "north" "png" 1979-05-27 9223372036854775807`)
	suite.Check(t, func(t *rapid.T) {
		files := maps.Clone(clean)
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			name := rapid.SampledFrom(names).Draw(t, "file")
			text := strings.Split(files[name], "\n")
			i := rapid.IntRange(0, len(text)-1).Draw(t, "line")
			line := rapid.SampledFrom(lines).Draw(t, "text")
			if rapid.Bool().Draw(t, "in place") {
				line = text[i]
				text = slices.Delete(text, i, i+1)
			}
			if key, _, ok := strings.Cut(line, "="); ok {
				line = key + "= " + rapid.SampledFrom(values).Draw(t, "value")
			}
			files[name] = strings.Join(slices.Insert(text, i, line), "\n")
		}
		if err := loadsOrFaults(files); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzLoad(f *testing.F) {
	clean := hamlet(f)
	names := slices.Sorted(maps.Keys(clean))
	for i, name := range names {
		f.Add(uint8(i), clean[name])
	}
	f.Fuzz(func(t *testing.T, file uint8, text string) {
		files := maps.Clone(clean)
		files[names[int(file)%len(names)]] = text
		if err := loadsOrFaults(files); err != nil {
			t.Fatal(err)
		}
	})
}

// loadsOrFaults requires of a world that loads that each level has a route, and can be furnished and described.
func loadsOrFaults(files folder) error {
	w, err := world.Load(files.fs(), "")
	if faults, ok := errors.AsType[world.Faults](err); ok && len(faults) > 0 {
		return nil
	}
	if err != nil {
		return err
	}
	for _, level := range append(w.Levels, w.Town, w.Level(world.DailyID("2026-01-01"))) {
		for slot := range w.Furnish(&world.Player{}, level).Piles.All() {
			if !level.Maze.Floor(slot.Square) {
				return errors.New(slot.Name + " is in a wall")
			}
		}
		if level.Par.Fewest < 0 || level.Entrance().Name() == "" || level.Entrance().Description() == "" {
			return errors.New(level.ID + " loaded, but cannot be played")
		}
	}
	return nil
}
