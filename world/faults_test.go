package world_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"clew/world"
)

type edit func(folder)

func add(name, text string) edit       { return func(f folder) { f[name] += text } }
func swap(name, old, with string) edit { return func(f folder) { f.replace(name, old, with) } }
func remove(name string) edit          { return func(f folder) { delete(f, name) } }

func all(edits ...edit) edit {
	return func(f folder) {
		for _, e := range edits {
			e(f)
		}
	}
}

// remarks checks an edited hamlet, and returns its faults or else its notes.
func remarks(t *testing.T, change edit) string {
	files := hamlet(t)
	change(files)
	_, notes, err := world.Check(files.fs(), "", func(world.Noun, string, []string) bool { return true })
	if err != nil {
		return filepath.ToSlash(err.Error())
	}
	return filepath.ToSlash(strings.Join(notes, "\n"))
}

// Each mistake must give one line, at its own place, and nothing besides.
func TestEachMistakeIsReportedOnce(t *testing.T) {
	const walledOff = "+---+---+---+\n| S     | G |\n+   +---+---+\n|           |\n+---+---+---+\n"
	for _, c := range []struct {
		change edit
		want   string
	}{
		{remove("world.toml"), `world.toml: the file is missing`},
		{remove("items.toml"), `items.toml: the file is missing`},
		{remove("town.toml"), `town.toml: the file is missing`},
		{remove("town.txt"), `town.toml:1: there is no file town.txt`},
		{remove("monsters.toml"), `levels/2-vault.toml:10: unknown monster "toad": it is not in monsters.toml`},
		{all(remove(ditch), remove(vault)), `levels: a world needs from 1 to 10,000 levels`},
		{swap("items.toml", `"Glass."`, `"Glass.`), `items.toml:10: strings cannot contain newlines`},
		{swap("monsters.toml", `[ogre]`, `[toad]`), `monsters.toml:6: Key 'toad' has already been defined`},
		{all(remove("items.toml"), add("items.toml", "")), `items.toml:1: there are no items`},
		{add("world.toml", "a = "+strings.Repeat("{a = ", 20_000)), `world.toml:8: this is nested past the limit`},
		{add("world.toml", strings.Repeat("'a'.", 20_000)+"a = 1"), `world.toml:8: this is nested past the limit`},
		{add("items.toml", "words = ["+strings.Repeat("'x',", 101)+"]"), `items.toml:21: "words" is past the limit of 100 names`},
		{add("world.toml", strings.Repeat("#", 1<<20)), `world.toml: the file is past the limit`},

		{swap("world.toml", `id = "hamlet"`, ``), `world.toml:1: "id" is missing`},
		{swap("world.toml", `"hamlet"`, `"../x"`), `world.toml:1: "../x" cannot be an id`},
		{swap("world.toml", `"hamlet"`, `7`), `world.toml:1: "id" must be text in quotes`},
		{swap("world.toml", `health = 10`, `health = 0`), `world.toml:6: "health" must be from 1 to 1000000, not 0`},
		{swap("world.toml", `coins = 10`, `coins = 1.5`), `world.toml:5: "coins" must be a whole number`},
		{swap("world.toml", `"club"`, `"clbu"`), `world.toml:7: unknown item "clbu": did you mean "club"?`},
		{swap("world.toml", `"Hamlet"`, `"\u001b[2J"`), `world.toml:2: "name" holds a control character`},
		{add("world.toml", "[weather]\nrain = true"), `world.toml:8: unknown key "weather": the keys here are daily, defaults,`},
		{add("world.toml", "[[set]]\nname = 'pair'\nitems = ['bead', 'club']\nbonus = 8"), `world.toml:11: this mints money: buying the set and selling it back costs 7`},
		{add("world.toml", "[[set]]\nname = 'pair'\nitems = ['bead', 'harp']\nbonus = 8"), `world.toml:10: unknown item "harp"`},
		{add("world.toml", "[[set]]\nname = 'none'\nitems = []\nbonus = 8"), `world.toml:10: a set needs at least one item`},

		{swap("items.toml", `price = 4`, "price = 4\nvalue = 5"), `items.toml:5: this mints money: the club is bought for 4 and sold for 5`},
		{swap("items.toml", `price = 2`, `prise = 2`), `items.toml:15: unknown key "prise": did you mean "price"?`},
		{swap("items.toml", `price = 2`, `price = "2"`), `items.toml:15: "price" must be a whole number`},
		{swap("items.toml", `price = 2`, ``), `town.toml:11: the twine has no price in items.toml`},
		{swap("items.toml", `kind = "key"`, `kind = "kye"`), `items.toml:19: "kind" cannot be "kye": choose from gem,`},
		{swap("items.toml", `kind = "weapon"`, `knid = "weapon"`), `items.toml:2: unknown key "knid": did you mean "kind"?`},
		{swap("items.toml", `effect = "recall"`, ``), `items.toml:12: "effect" is missing`},
		{add("items.toml", "[Bead]\nkind = 'gem'\ndescription = 'x'"), `items.toml:21: "bead" is set twice`},
		{add("items.toml", "['x;y']\nkind = 'gem'\ndescription = 'x'"), `items.toml:21: "x;y" cannot be a name`},
		{add("items.toml", "[coins]\nkind = 'gem'\ndescription = 'x'"), `items.toml:21: "coins" is the game's own word`},
		{swap("items.toml", "[club]", "harp = 1\n[club]"), `items.toml:1: "harp" must be a table`},
		{add("monsters.toml", `behavior = "hunt"`), `monsters.toml:10: unknown key "behavior": did you mean "behaviour"?`},
		{add("monsters.toml", `drops = "tin key"`), `monsters.toml:10: the tin key is a key: put it in a [[thing]]`},

		{swap("town.toml", "[[place]]\nat = \"0,0\"\nname = \"Well\"", ""), `town.toml:3: a town needs at least 5 places and 2 shops, and more places than shops: this has 4 and 2`},
		{swap("town.toml", `sells = ["twine"]`, ""), `town.toml:3: a town needs at least 5 places and 2 shops, and more places than shops: this has 5 and 1`},
		{swap("town.toml", `sells =`, `sell =`), `town.toml:11: unknown key "sell": did you mean "sells"?`},
		{swap("town.toml", `["twine"]`, `[]`), `town.toml:11: a shop must sell or buy something`},
		{swap("town.toml", `["twine"]`, `["twine", "twine"]`), `town.toml:11: the twine is listed twice`},
		{swap("town.toml", `["twine"]`, `["tin key"]`), `town.toml:11: the tin key is a key`},
		{swap("town.toml", `"gem"`, `"gems"`), `town.toml:16: a shop cannot buy "gems"`},
		{swap("town.toml", `gate = "north"`, ``), `town.toml:3: no place has a gate`},
		{swap("town.toml", `gate = "north"`, `gaet = "north"`), `town.toml:6: unknown key "gaet"`},
		{swap("town.toml", `gate = "north"`, `gate = "east"`), `town.toml:6: there is already a way east from 0,2`},
		{swap("town.toml", `"0,2"`, `"5,2"`), `town.toml:4: the place at 5,2 is outside the maze, which ends at 0,4`},
		{swap("town.toml", `"0,0"`, `"0,1"`), `town.toml:19: there is already the place "Store" at 0,1`},
		{swap("town.toml", `"Well"`, `"store"`), `town.toml:20: there is already the place "Store" at 0,1`},
		{swap("town.txt", "|         S ", "|   |     S "), `town.toml:19: the place at 0,0 cannot be reached`},
		{swap("town.txt", "+---+---+---+---+---+\n|         S         |\n", "+---+---+---+---+---+\n|                   |\n+   +---+---+---+---+\n| S                 |\n"), `town.toml:1: players start at 1,0, which needs a [[place]]`},

		{swap(ditch, `maze = "1-ditch.txt"`, ``), `levels/1-ditch.toml:1: "maze" is missing`},
		{swap(ditch, `"1-ditch.txt"`, `1`), `levels/1-ditch.toml:1: "maze" must be text in quotes`},
		{swap(ditch, `1-ditch.txt`, `../../x.txt`), `levels/1-ditch.toml:1: "maze" must name a file inside the world's folder`},
		{swap("levels/1-ditch.txt", "##.###", "##S###"), `levels/1-ditch.txt:3: `},
		{swap("levels/1-ditch.txt", "S..G", "S.#G"), `levels/1-ditch.toml:1: the goal at 1,4 cannot be reached from the start at 1,1`},
		{swap("levels/1-ditch.txt", "G", "."), `levels/1-ditch.toml:1: the maze has no goal`},
		{swap(ditch, "\n", "\nstart = [0, 0]\n"), `levels/1-ditch.toml:2: the start 0,0 is in a wall`},
		{swap(ditch, "\n", "\ngoal = '9,9'\n"), `levels/1-ditch.toml:2: the goal 9,9 is outside`},
		{swap(ditch, "\n", "\nid = 'town'\n"), `levels/1-ditch.toml:2: the id "town" is taken`},
		{add("levels/3-ditch.toml", `maze = "1-ditch.txt"`), `levels/3-ditch.toml:1: the id "ditch" is taken`},
		{swap(ditch, `"1,2"`, `"0,2"`), `levels/1-ditch.toml:4: the bead at 0,2 is in a wall`},
		{swap(ditch, `"1,2"`, `12`), `levels/1-ditch.toml:4: "at" must be a square`},
		{swap(ditch, `"1,2"`, `"1;2"`), `levels/1-ditch.toml:4: "1;2" is not a square`},
		{swap(ditch, `[[thing]]`, `[thing]`), `levels/1-ditch.toml:3: "thing" must be written as [[thing]]`},
		{swap(ditch, `item =`, `items =`), `levels/1-ditch.toml:5: unknown key "items": did you mean "item"?`},
		{swap(ditch, `item = "bead"`, ``), `levels/1-ditch.toml:3: a [[thing]] needs "item" or "coins"`},
		{add(ditch, "[[thing]]\nat = '1,2'\nitem = 'bead'"), `levels/1-ditch.toml:8: there is already a bead at 1,2`},
		{add(ditch, "[[thing]]\nat = '1,3'\nitem = ['tin key', 'tin key']"), `levels/1-ditch.toml:8: the tin key is in this level already`},
		{add(ditch, strings.Repeat("[[thing]]\nat = '1,3'\ncoins = 1\n", 100)), `levels/1-ditch.toml:3: there are 101 of [[thing]], which is past the limit of 100`},
		{swap(ditch, "\n", "\n# not \"\"\" a string\nintro = \"\"\"\n[[thing]]\ncoins = 1\"\"\"\ncoins = -1\n"), `levels/1-ditch.toml:6: "coins" must be from 0`},
		{swap(ditch, "\n", "\nplace = [\n  {at = '1,1', name = 'Stile'},\n  {at = '0,0', name = 'Rock'},\n]\n"), `levels/1-ditch.toml:4: the place at 0,0 is in a wall`},

		{swap(vault, `maze =`, "colour = \"red; url(x)\"\nmaze ="), `levels/2-vault.toml:1: a colour is # and six hexadecimal digits`},
		{swap(vault, `"east"`, `"south"`), `levels/2-vault.toml:5: the door is in a wall: there is no way south from 0,1`},
		{swap(vault, `"east"`, `"left"`), `levels/2-vault.toml:5: "side" cannot be "left"`},
		{swap(vault, `"tin key"`, `"club"`), `levels/2-vault.toml:6: "key" must name one item whose kind is "key"`},
		{add(vault, "[[door]]\nat = '0,2'\nside = 'west'\nkey = 'tin key'"), `levels/2-vault.toml:17: there is already a door there`},
		{add(vault, "[[chest]]\nat = '1,1'"), `levels/2-vault.toml:17: there is already a chest at 1,1`},
		{add(vault, "[[thing]]\nat = '0,2'\nitem = 'tin key'"), `levels/2-vault.toml:6: the tin key cannot be reached before the door at 0,1`},
		{add(vault, "[[monster]]\nat = '0,2'\nkind = 'toad'"), `levels/2-vault.toml:17: there is already a toad at 0,2`},
		{add(vault, "[[monster]]\nat = '1,2'\nkind = 'ogre'\nguardian = true"), `levels/2-vault.toml:19: the level has a guardian already`},
		{swap(vault, `"toad"`, `"ogre"`), `levels/2-vault.toml:10: with the best weapon and armour to be had by this level, a player loses a straight fight with the ogre, so the way down can never open`},
		{all(remove(vault), add(vault, "maze = 'x.txt'"), add("levels/x.txt", walledOff)), `levels/2-vault.toml:1: the goal at 0,2 cannot be reached`},

		{add("levels/3-moat.txt", "S.G"), `levels/3-moat.txt: note: no level uses this file`},
		{swap(ditch, "\n", "\nmonsters = ['toad']\n"), `levels/1-ditch.toml:2: note: the maze has room for only 0 of the 1 in "monsters"`},
		{swap("levels/1-ditch.txt", "#S..G#", "......"), `levels/1-ditch.toml:1: note: assumed start 1,0`},
		{add(vault, "[[monster]]\nat = '1,2'\nkind = 'ogre'"), `levels/2-vault.toml:18: note: with the best weapon`},
		{all(swap(vault, `"toad"`, `"ogre"`), swap("items.toml", "recall", "haste")), `levels/2-vault.toml:10: note: with the best weapon`},
	} {
		if got := remarks(t, c.change); !strings.HasPrefix(got, c.want) || strings.Contains(got, "\n") {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestAllMistakesAreReportedTogether(t *testing.T) {
	got := remarks(t, all(
		swap(vault, `"toad"`, `"newt"`), swap(ditch, `"1,2"`, `"0,0"`), swap("monsters.toml", "damage = 1", "damage = true"),
		swap("town.toml", `gate = "north"`, ``), swap("world.toml", "health", "helth"), swap("items.toml", "value = 5", "value = 5\nprice = 1"),
		add("levels/3-moat.toml", "maze ="),
	))
	var places []string
	for line := range strings.Lines(got) {
		place, _, _ := strings.Cut(line, ": ")
		places = append(places, place)
	}
	const want = "[items.toml:9 levels/1-ditch.toml:4 levels/2-vault.toml:10 levels/3-moat.toml:1 monsters.toml:3 town.toml:3 world.toml:6]"
	if fmt.Sprint(places) != want {
		t.Errorf("got\n%s\nwant %s", got, want)
	}
}

func TestWhatIsAllowedGetsNoRemark(t *testing.T) {
	for name, change := range map[string]edit{
		"as it is":            all(),
		"a level of one line": add("levels/3-moat.toml", `maze = "1-ditch.txt"`),
		"marks in prose": swap(ditch, "\n", strings.ReplaceAll(` # @
name = "\"@"
intro = """
""@""""
clues = ['\', '@']
`, "@", strings.Repeat("[.", 20))+"goal = '1,3'\n"),
		"a Windows path":           add("levels/3-moat.toml", `maze = '..\levels\1-ditch.txt'`),
		"no monsters":              all(remove("monsters.toml"), remove(vault), remove("levels/2-vault.txt")),
		"a key from a level above": add(ditch, "[[thing]]\nat = '2,2'\nitem = 'tin key'"),
		"a key in a chest":         swap(vault, `["bead"]`, `["tin key"]`),
		"two of a thing":           swap(ditch, `"bead"`, `["bead", "bead"]`),
		"a guardian and its bane":  all(swap(vault, `"toad"`, `"ogre"`), swap("items.toml", "power = 3", "power = 49")),
	} {
		if got := remarks(t, change); got != "" {
			t.Errorf("%s: %s", name, got)
		}
	}
}
