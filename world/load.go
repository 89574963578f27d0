package world

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"clew/world/internal/tomlfile"
	"clew/world/mazefile"
)

// MainFile is the file that makes a folder a world.
const MainFile = "world.toml"

const (
	townFile     = "town.toml"
	itemsFile    = "items.toml"
	monstersFile = "monsters.toml"
	levelsFolder = "levels"
	maxLevels    = 10_000
)

// Faults is everything that is wrong with a world folder, each as "file:line: cause".
type Faults []string

func (f Faults) Error() string { return strings.Join(f, "\n") }

type loader struct {
	tomlfile.Reader
	world *World
	// Where a file of definitions cannot be parsed, names from it are not called unknown.
	itemsRead, monstersRead bool
	// held is every item that can be had in the levels read so far, for the keys among them.
	held []string
}

// Load reads and checks a world. Its error is Faults, which name files as if they were in folder.
func Load(files fs.FS, folder string) (*World, error) {
	l := &loader{world: &World{items: map[string]*Item{}, monsters: map[string]*Monster{}, levels: map[string]*Level{}}}
	l.FS = files
	l.Label = func(name string) string { return filepath.Join(folder, filepath.FromSlash(name)) }
	l.world.template.theme = plainTheme

	l.readItems()
	l.readMonsters()
	l.readMain()
	l.readTown()
	l.readLevels()
	if faults := l.Faults(); faults != nil {
		return nil, Faults(faults)
	}
	return l.world, nil
}

func (l *loader) readItems() {
	var t *tomlfile.Table
	if t, l.itemsRead = l.Open(itemsFile); l.itemsRead {
		for _, name := range t.Keys() {
			l.world.items[name] = readItem(name, t.Table(name))
		}
	}
}

func (l *loader) readMonsters() {
	if _, err := fs.Stat(l.FS, monstersFile); errors.Is(err, fs.ErrNotExist) {
		l.monstersRead = true // a peaceful world needs no such file
		return
	}
	var t *tomlfile.Table
	if t, l.monstersRead = l.Open(monstersFile); l.monstersRead {
		for _, id := range t.Keys() {
			l.world.monsters[id] = l.readMonster(id, t.Table(id))
		}
	}
}

func (l *loader) readMain() {
	t, ok := l.Open(MainFile)
	if !ok {
		return
	}
	w := l.world
	t.Require("id")
	w.ID = readID(t, "")
	w.Name = cmp.Or(t.Text("name"), w.ID)
	w.Welcome = cmp.Or(t.Text("welcome"), "Welcome.")
	w.Ending = cmp.Or(t.Text("ending"), "You have come through the last maze.")

	player := t.Table("player")
	w.Newcomer = Newcomer{
		Coins:          player.Number("coins", 0, 0, maxNumber),
		Health:         player.Number("health", 20, 1, maxNumber),
		HealthPerLevel: player.Number("health_per_level", 0, 0, maxNumber),
		Items:          l.items(player, "items"),
	}
	l.held = slices.Clone(w.Newcomer.Items)
	l.readFurnishing(&w.template, t.Table("defaults"))
	w.daily = l.readDaily(t.Table("daily"))
	mazes := t.Table("mazes")
	w.bare.welcome, w.bare.ending = cmp.Or(mazes.Text("welcome"), w.Welcome), cmp.Or(mazes.Text("ending"), w.Ending)
	for _, set := range t.Tables("set") {
		w.Sets = append(w.Sets, l.readSet(set))
	}
}

// readID reads a name that may go into a file's name and a location's ID.
func readID(t *tomlfile.Table, fallback string) string {
	id := strings.ToLower(t.Text("id"))
	if t.Has("id") && (id == "" || id != slug(id) || len(id) > maxName) {
		t.Fault("id", "%q cannot be an id: use up to %d letters, digits and hyphens", id, maxName)
	}
	return cmp.Or(id, fallback)
}

func (l *loader) readLevels() {
	names := l.levelFiles()
	if len(names) == 0 || len(names) > maxLevels {
		l.Fault(l.Label(levelsFolder), 0, "a world needs from 1 to 10,000 levels, each a .toml file in this folder")
		return
	}
	for _, name := range names {
		if t, ok := l.Open(name); ok {
			l.readLevel(name, t)
		}
	}
}

// levelFiles lists the levels' files in the order of the numbers that their names begin with.
func (l *loader) levelFiles() []string {
	return slices.DeleteFunc(mazefile.List(l.FS, levelsFolder), func(name string) bool {
		return !strings.EqualFold(path.Ext(name), ".toml")
	})
}

// items reads a list of item names, leaving out those that are faults.
func (l *loader) items(t *tomlfile.Table, key string) []string {
	return known(t, key, l.world.items, l.itemsRead, "item", itemsFile)
}

// looseItems is items for the lists where a key could be lost, or never found.
func (l *loader) looseItems(t *tomlfile.Table, key string) []string {
	return slices.DeleteFunc(l.items(t, key), func(name string) bool {
		isKey := l.world.Item(name).Kind == Key
		if isKey {
			t.Fault(key, "the %s is a key: put it in a [[thing]] or a [[chest]], or leave it out to have it hidden for you", name)
		}
		return isKey
	})
}

func (l *loader) monsters(t *tomlfile.Table, key string) []string {
	return known(t, key, l.world.monsters, l.monstersRead, "monster", monstersFile)
}

func known[T any](t *tomlfile.Table, key string, defined map[string]*T, report bool, what, file string) []string {
	names := t.Names(key)
	if len(names) > maxListed {
		t.Fault(key, "%q is past the limit of %d names", key, maxListed)
		return nil
	}
	return slices.DeleteFunc(names, func(name string) bool {
		if defined[name] == nil && report {
			t.Fault(key, "unknown %s %q: it is not in %s", what, name, file)
		}
		return defined[name] == nil
	})
}
