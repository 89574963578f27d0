package world

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/world/internal/tomlfile"
	"clew/world/internal/typo"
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
	maxKinds     = 1000 // of item, and of monster
)

// IsFolder reports whether some files are a world, or would be but for the loss of their MainFile.
func IsFolder(files fs.FS) bool {
	has := func(name string) bool {
		_, err := fs.Stat(files, name)
		return err == nil
	}
	if has(MainFile) {
		return true
	}
	return has(townFile) && has(levelsFolder)
}

// Faults is everything that is wrong with a world folder, each as "file:line: cause".
type Faults []string

func (f Faults) Error() string { return strings.Join(f, "\n") }

type loader struct {
	tomlfile.Reader
	world   *World
	typable Typable
	// Where a file of definitions cannot be parsed, names from it are not called unknown.
	itemsRead, monstersRead bool
	// unsound marks the items that have faults, from which nothing more is concluded.
	unsound map[string]bool
	// held is every item that the author placed in what has been read so far, for the keys among them.
	held []string
	// armoury is the best that a player can fight with by then.
	armoury armoury
	referee Referee
	// mazes marks the files that were read as mazes.
	mazes map[string]bool
	// storyDraft is what has been read of the story.
	storyDraft storyDraft
}

// Load reads and checks a world. Its error is Faults, which name files as if they were in folder.
func Load(files fs.FS, folder string) (*World, error) {
	w, _, err := Check(files, folder, func(Noun, string, []string) bool { return true })
	return w, err
}

// Check is Load for a world that someone is writing. It also tries each name with typable,
// and returns notes on what is allowed but may not be meant. It reckons fights from their figures alone.
func Check(files fs.FS, folder string, typable Typable) (w *World, notes []string, err error) {
	return CheckWith(files, folder, typable, reckon)
}

// CheckWith is Check with a referee for the fights. game.Check calls it with the game's own parser and rules.
func CheckWith(files fs.FS, folder string, typable Typable, referee Referee) (w *World, notes []string, err error) {
	w = &World{items: map[string]*Item{}, monsters: map[string]*Monster{}, levels: map[string]*Level{}}
	w.template.theme = plainTheme()
	w.generated = newGenerated()
	l := &loader{world: w, typable: typable, referee: referee, unsound: map[string]bool{}, mazes: map[string]bool{}}
	l.FS = files
	l.Label = func(name string) string { return filepath.Join(folder, filepath.FromSlash(name)) }

	l.readItems()
	l.readMonsters()
	l.readMain()
	l.readTown()
	l.CloseTables() // the levels' fights are tried in the town, which must lack nothing
	l.readLevels()
	l.checkStory()
	if faults := l.Faults(); faults != nil {
		return nil, nil, Faults(faults)
	}
	return w, l.Notes(), nil
}

// definitions opens a file with a table for each kind of something.
func (l *loader) definitions(file string) (*tomlfile.Table, bool) {
	t, ok := l.Open(file)
	if ok && len(t.Keys()) > maxKinds {
		t.Fault("", "there are %d tables, which is past the limit of %d", len(t.Keys()), maxKinds)
		t.Allow(t.Keys()...)
		return nil, false
	}
	return t, ok
}

func (l *loader) readItems() {
	t, ok := l.definitions(itemsFile)
	if !ok {
		return
	}
	names := t.Keys()
	if len(names) == 0 {
		t.Fault("", "there are no items, and a town needs some to trade")
		return
	}
	l.itemsRead = true
	for i, name := range names {
		table := t.Table(name)
		item := readItem(name, table)
		l.world.items[name] = item
		l.checkName(table, "", item.noun(), name, sharingAWord(name, names[:i]))
		sound := table.Close()
		l.unsound[name] = !sound
	}
}

func (l *loader) readMonsters() {
	if _, err := fs.Stat(l.FS, monstersFile); errors.Is(err, fs.ErrNotExist) {
		l.monstersRead = true // a peaceful world needs no such file
		return
	}
	t, ok := l.definitions(monstersFile)
	if !ok {
		return
	}
	l.monstersRead = true
	for _, id := range t.Keys() {
		l.world.monsters[id] = l.readMonster(id, t.Table(id))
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
	l.readWorldStory(t)
	w.daily = l.readDaily(t.Table("daily"))
	mazes := t.Table("mazes")
	w.bare.welcome = cmp.Or(mazes.Text("welcome"), w.Welcome)
	w.bare.ending = cmp.Or(mazes.Text("ending"), w.Ending)
	for _, set := range t.Tables("set") {
		w.Sets = append(w.Sets, l.readSet(set))
	}
}

// readID reads a name that may go into a file's name and a location's ID.
func readID(t *tomlfile.Table, fallback string) string {
	id := strings.ToLower(t.Text("id"))
	valid := id != "" && id == slug(id) && utf8.RuneCountInString(id) <= maxName
	if t.Has("id") && !valid {
		t.Fault("id", "%q cannot be an id: use up to %d letters, digits and hyphens", id, maxName)
	}
	return cmp.Or(id, fallback)
}

// readLevels takes the files in the order of the numbers that their names begin with.
func (l *loader) readLevels() {
	files := mazefile.List(l.FS, levelsFolder)
	names := slices.DeleteFunc(slices.Clone(files), func(name string) bool { return !isTOML(name) })
	if len(names) == 0 || len(names) > maxLevels {
		l.Fault(l.Label(levelsFolder), 0, "a world needs from 1 to 10,000 levels, each a .toml file in this folder")
		return
	}
	for _, name := range names {
		if t, ok := l.Open(name); ok {
			l.readLevel(name, t)
		}
	}
	for _, name := range files {
		if !isTOML(name) && !l.mazes[name] {
			l.Note(l.Label(name), 0, `no level uses this file: a level is a .toml file that holds maze = "FILE"`)
		}
	}
}

func isTOML(name string) bool { return strings.EqualFold(path.Ext(name), ".toml") }

// items reads a list of item names, leaving out those that are faults.
func (l *loader) items(t *tomlfile.Table, key string) []string {
	names, unknown := splitByDefinition(t.Names(key), l.world.items)
	if l.itemsRead && len(unknown) > 0 {
		reportUnknown(t, key, unknown, slices.Sorted(maps.Keys(l.world.items)), "item", itemsFile)
	}
	return names
}

// itemsButKeys is items for the lists where a key could be lost, or never found.
func (l *loader) itemsButKeys(t *tomlfile.Table, key string) []string {
	names := l.items(t, key)
	for _, name := range names {
		if l.world.isKey(name) {
			t.Fault(key, "the %s is a key: put it in a [[thing]] or a [[chest]], or leave it out to have it hidden for you", name)
		}
	}
	return slices.DeleteFunc(names, l.world.isKey)
}

// monsters reads a list of kinds of monster, leaving out those that are faults.
func (l *loader) monsters(t *tomlfile.Table, key string) []string {
	names, unknown := splitByDefinition(t.Names(key), l.world.monsters)
	if l.monstersRead && len(unknown) > 0 {
		reportUnknown(t, key, unknown, slices.Sorted(maps.Keys(l.world.monsters)), "monster", monstersFile)
	}
	return names
}

func splitByDefinition[T any](names []string, definitions map[string]*T) (defined, unknown []string) {
	for _, name := range names {
		if definitions[name] != nil {
			defined = append(defined, name)
		} else {
			unknown = append(unknown, name)
		}
	}
	return defined, unknown
}

func reportUnknown(t *tomlfile.Table, key string, unknown, defined []string, what, file string) {
	for _, name := range unknown {
		if meant := typo.Nearest(name, defined); meant != "" {
			t.Fault(key, "unknown %s %q: did you mean %q?", what, name, meant)
		} else {
			t.Fault(key, "unknown %s %q: it is not in %s", what, name, file)
		}
	}
}
