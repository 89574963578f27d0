package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clew/world/testdata/suite"
)

// The levels of the hamlet, with the squares that the tests use.
//
//	ditch:  1,1 start - 1,2 bead - 1,3 - 1,4 goal      vault:  0,0 start - 0,1 -door- 0,2 goal, toad
//	                    2,2                                    1,0 - 1,1 chest with a bead - 1,2 tin key
const (
	ditchFile = "levels/1-ditch.toml"
	vaultFile = "levels/2-vault.toml"
)

// Lines that take a new character of the hamlet somewhere.
const (
	clubLeftInDitch = "n,e,take bead,s,drop club"
	toVault         = "n,e,take bead,e,e,down"
	keyLeftAtChest  = toVault + ",s,e,e,take key,w,drop key"
	atToad          = toVault + ",s,e,e,take key,w,w,n,e,e"
	killedInDitch   = "n,e,s,wait,wait,wait"
)

// hamlet is a copy of a small world, with a saved game that outlives edits to it.
type hamlet struct {
	*testing.T
	folder, db string
}

func newHamlet(t *testing.T) hamlet {
	h := hamlet{t, t.TempDir(), filepath.Join(t.TempDir(), "saves.db")}
	h.must(os.CopyFS(h.folder, os.DirFS(filepath.Join(repository, "world", "testdata", "hamlet"))))
	return h
}

func (h hamlet) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h hamlet) path(name string) string { return filepath.Join(h.folder, name) }
func (h hamlet) write(name, text string) { h.must(os.WriteFile(h.path(name), []byte(text), 0o600)) }
func (h hamlet) rename(from, to string)  { h.must(os.Rename(h.path(from), h.path(to))) }
func (h hamlet) remove(name string)      { h.must(os.Remove(h.path(name))) }

func (h hamlet) read(name string) string {
	text, err := os.ReadFile(h.path(name))
	h.must(err)
	return string(text)
}

// add puts lines at the end of a file.
func (h hamlet) add(name string, lines ...string) {
	h.write(name, h.read(name)+"\n"+strings.Join(lines, "\n"))
}

func (h hamlet) replace(name, old, with string) {
	h.Helper()
	text := h.read(name)
	if !strings.Contains(text, old) {
		h.Fatalf("%s does not hold %q", name, old)
	}
	h.write(name, strings.ReplaceAll(text, old, with))
}

// runClewOn runs the real program on some input, and returns all that it printed.
func runClewOn(input string, args ...string) ([]byte, error) {
	cmd := exec.Command("clew", args...)
	cmd.Stdin = strings.NewReader(input)
	cmd.Env = briskEnviron()
	return cmd.CombinedOutput()
}

// play types some lines, parted by commas. It returns all that was said, and how things stand at the end.
func (h hamlet) play(lines string) (said, state string) {
	h.Helper()
	input := strings.Join(strings.FieldsFunc(lines, func(r rune) bool { return r == ',' }), "\n")
	out, err := runClewOn(input, "play", h.folder, "--db", h.db, "--name", "ada", "--json")
	if err != nil {
		h.Fatalf("%v\n%s", err, out)
	}
	for line := range bytes.Lines(out) {
		var reply struct {
			Text, Location, Error      string
			Items, Inventory, Monsters []string
			Coins                      int
		}
		h.must(json.Unmarshal(line, &reply))
		if reply.Error == "unsaved" {
			h.Fatalf("a line could not be saved:\n%s", out)
		}
		said += reply.Text + "\n"
		state = fmt.Sprintf("%s has %v %d sees %v", reply.Location, reply.Inventory, reply.Coins, slices.Concat(reply.Items, reply.Monsters))
	}
	return said, state
}

// saveAsFormat1 replaces the database with one that has only the tables and columns of format 1.
func (h hamlet) saveAsFormat1() {
	schema, err := os.ReadFile("../../store/migrations/0001_first.sql")
	h.must(err)
	current := h.db + ".current"
	h.must(os.Rename(h.db, current))
	db, err := sql.Open("sqlite3", h.db+"?_sync=OFF")
	h.must(err)
	defer db.Close()
	db.SetMaxOpenConns(1) // since a database is attached to one connection
	_, err = db.Exec(string(schema)+"; PRAGMA application_id = 0x636c6577; PRAGMA user_version = 1; ATTACH ? AS later", current)
	h.must(err)

	var copyRows string
	h.must(db.QueryRow(`SELECT group_concat(format('INSERT INTO main."%w" SELECT %s FROM later."%w"', t.name,
		(SELECT group_concat(format('"%w"', c.name)) FROM pragma_table_info(t.name, 'main') c), t.name), '; ')
		FROM main.sqlite_schema t WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*'`).Scan(&copyRows))
	_, err = db.Exec(copyRows)
	h.must(err)
}

// mustBeWinnable plays every level blindly to its end.
func (h hamlet) mustBeWinnable(levels, rooms int) {
	h.Helper()
	search := strings.Repeat("attack,attack,open chest,take all,explore,", rooms)
	descend := strings.Repeat("go to stairs,attack,", 4) + "down,"
	said, state := h.play("go home,go home,go to level 1," + strings.Repeat("go to tin key,"+search+descend, levels))
	if !strings.Contains(said, "You have won!") {
		h.Errorf("the game was not won, and ended at %s:\n%s", state, said[max(0, len(said)-600):])
	}
}

// editCase is a game that is played, saved, and played on after an edit.
type editCase struct {
	setUp  func(hamlet)
	before string
	edit   func(hamlet)
	after  string
	// wantSaid is some of what is said after the edit, and wantState how things then stand.
	wantSaid, wantState string
	// needsRecord marks an edit that cannot be followed so closely in a save of format 1.
	needsRecord bool
}

// run returns what was said after the edit.
func (c editCase) run(t *testing.T, fromFormat1 bool) string {
	h := newHamlet(t)
	if c.setUp != nil {
		c.setUp(h)
	}
	h.play(c.before)
	if fromFormat1 {
		h.saveAsFormat1()
	}
	c.edit(h)

	said, state := h.play(c.after)
	exact := !fromFormat1 || !c.needsRecord
	asWanted := strings.Contains(said, c.wantSaid) && state == c.wantState
	if exact && !asWanted {
		t.Errorf("got %s, want %s and %q, in:\n%s", state, c.wantState, c.wantSaid, said)
	}
	saidAgain, saved := h.play("")
	if saved != state || strings.Contains(saidAgain, "Whatever you left") {
		t.Errorf("it was not saved: %s became %s\n%s", state, saved, saidAgain)
	}
	h.mustBeWinnable(3, 9)
	return said
}

// eachEdit runs every case on a save of today's format, and on one that is upgraded along with the edit.
func eachEdit(t *testing.T, cases map[string]editCase, check func(t *testing.T, said string)) {
	t.Parallel()
	for _, name := range suite.Sample(slices.Sorted(maps.Keys(cases)), 8) {
		for format, fromFormat1 := range map[string]bool{"format 1": true, "current format": false} {
			t.Run(name+"/"+format, func(t *testing.T) {
				t.Parallel()
				said := cases[name].run(t, fromFormat1)
				if check != nil {
					check(t, said)
				}
			})
		}
	}
}

func moveAWall(h hamlet) { h.replace("levels/1-ditch.txt", "##.###", "###.##") }
func addAnOgre(h hamlet) { h.add(ditchFile, "[[monster]]", "at = '2,2'", "kind = 'ogre'") }

// lockTheDeadEnd puts a door before 2,2 of the ditch, and its key on the goal.
func lockTheDeadEnd(h hamlet) {
	h.add("items.toml", "['lead key']", "kind = 'key'", "description = 'Soft.'")
	h.add(ditchFile, "[[door]]", "at = '1,2'", "side = 'south'", "key = 'lead key'", "[[thing]]", "at = '1,4'", "item = 'lead key'")
}

func TestEditsToWhatIsInALevel(t *testing.T) {
	eachEdit(t, map[string]editCase{
		"words and prices": {
			before: clubLeftInDitch,
			edit: func(h hamlet) {
				h.replace(ditchFile, "maze =", "name = 'Dyke'\nmaze =")
				h.replace("items.toml", "value = 5", "value = 6")
			},
			wantState: "ditch:2,2 has [bead] 10 sees [club]",
		},
		"a thing added underfoot": {
			before:   clubLeftInDitch,
			edit:     func(h hamlet) { h.add(ditchFile, "[[thing]]", "at = '2,2'", "item = 'twine'", "coins = 3") },
			wantSaid: "You pick up 3 coins", wantState: "ditch:2,2 has [bead] 13 sees [club twine]", needsRecord: true,
		},
		"a thing added beside one that was taken": {
			before: clubLeftInDitch,
			edit:   func(h hamlet) { h.replace(ditchFile, `"bead"`, `["bead", "twine"]`) },
			after:  "n", wantState: "ditch:1,2 has [bead] 10 sees [twine]",
		},
		"a thing swapped for one that was taken": {
			before: clubLeftInDitch,
			edit:   func(h hamlet) { h.replace(ditchFile, "bead", "twine") },
			after:  "n", wantState: "ditch:1,2 has [bead] 10 sees [twine]",
		},
		"a thing removed from under what was dropped": {
			before:    "n,e,drop club",
			edit:      func(h hamlet) { h.write(ditchFile, "maze = '1-ditch.txt'") },
			wantState: "ditch:1,2 has [] 10 sees [club]",
		},
		"a thing moved": {
			before: "n,e,s",
			edit:   func(h hamlet) { h.replace(ditchFile, "1,2", "2,2") },
			after:  "take all,n", wantState: "ditch:1,2 has [bead club] 10 sees []",
		},
		"a thing moved after it was taken": {
			before:    clubLeftInDitch,
			edit:      func(h hamlet) { h.replace(ditchFile, "1,2", "2,2") },
			wantState: "ditch:2,2 has [bead] 10 sees [club]",
		},
		"loot added": {
			before:    clubLeftInDitch,
			edit:      func(h hamlet) { h.replace(ditchFile, "maze =", "loot = 'twine'\nmaze =") },
			wantState: "ditch:2,2 has [bead] 10 sees [club twine]", needsRecord: true,
		},
		"a thing added to an opened chest": {
			before:    keyLeftAtChest + ",open chest,take all",
			edit:      func(h hamlet) { h.replace(vaultFile, `["bead"]`, `["bead", "twine"]`) },
			wantState: "vault:1,1 has [bead bead club tin key] 10 sees [twine]",
		},
		"a thing added to a shut chest": {
			before: keyLeftAtChest,
			edit:   func(h hamlet) { h.replace(vaultFile, `["bead"]`, `["bead", "twine"]`) },
			after:  "open chest", wantState: "vault:1,1 has [bead club] 10 sees [bead tin key twine]",
		},
		"an opened chest moved": {
			before: keyLeftAtChest + ",open chest",
			edit:   func(h hamlet) { h.replace(vaultFile, "1,1", "1,0") },
			after:  "take all,w,open chest", wantSaid: "open already", wantState: "vault:1,0 has [bead club tin key] 10 sees [bead]", needsRecord: true,
		},
		"an unlocked door renamed": {
			before: atToad + ",attack,attack,w",
			edit:   func(h hamlet) { h.replace(vaultFile, "side =", "name = 'hatch'\nside =") },
			after:  "x hatch,e", wantSaid: "The hatch is open", wantState: "vault:0,2 has [bead club tin key] 10 sees []", needsRecord: true,
		},
		"a door locked ahead of the player": {
			before: "n,e", edit: lockTheDeadEnd,
			after: "s", wantSaid: "needs the lead key", wantState: "ditch:1,2 has [club] 10 sees [bead]",
		},
		"a door locked behind the player": {
			before: clubLeftInDitch, edit: lockTheDeadEnd,
			after: "n", wantState: "ditch:1,2 has [bead] 10 sees []",
		},
		"a door locked before the thread": {
			before: "w,buy twine,e,n,e,s,use twine", edit: lockTheDeadEnd,
			after: "use twine,n", wantState: "ditch:1,2 has [club twine] 8 sees [bead]",
		},
		"a door locked before its own key, which was dropped": {
			before: keyLeftAtChest + ",go home",
			edit: func(h hamlet) {
				h.add(vaultFile, "[[door]]", "at = '1,0'", "side = 'east'", "key = 'tin key'", "[[thing]]", "at = '0,1'", "item = 'tin key'")
			},
			after: "n,s,e", wantState: "vault:1,1 has [bead club] 10 sees [tin key]",
		},
		"a key renamed after it was taken": {
			before: keyLeftAtChest,
			edit: func(h hamlet) {
				h.replace("items.toml", "tin key", "zinc key")
				h.replace(vaultFile, "tin key", "zinc key")
			},
			after: "e,take key", wantState: "vault:1,2 has [bead club zinc key] 10 sees []",
		},
		"a gem that was sold made a key": {
			before: toVault + ",go to pawnshop,sell bead",
			edit: func(h hamlet) {
				h.replace("items.toml", "kind = \"gem\"\nvalue = 5", "kind = 'key'")
				h.write(vaultFile, "maze = '2-vault.txt'\n[[door]]\nat = '0,1'\nside = 'east'\nkey = 'bead'")
			},
			after: "go to level 1,e,take bead", wantState: "ditch:1,2 has [bead club] 15 sees []",
		},
		"a monster added": {
			before: "n,e",
			edit:   func(h hamlet) { h.add(ditchFile, "[[monster]]", "at = '2,2'", "kind = 'toad'") },
			after:  "s", wantState: "ditch:2,2 has [club] 10 sees [toad]",
		},
		"a monster renamed": {
			before: atToad,
			edit: func(h hamlet) {
				h.replace("monsters.toml", "[toad]", "[newt]")
				h.replace(vaultFile, "toad", "newt")
			},
			wantState: "vault:0,2 has [bead club tin key] 10 sees [newt]", needsRecord: true,
		},
		"a beaten monster moved": {
			before: atToad + ",attack,attack",
			edit:   func(h hamlet) { h.replace(vaultFile, "0,2", "0,1") },
			after:  "w", wantState: "vault:0,1 has [bead club tin key] 10 sees []",
		},
		"a monster removed from beside the coins that it cost": {
			setUp: addAnOgre, before: killedInDitch,
			edit:  func(h hamlet) { h.write(ditchFile, "maze = '1-ditch.txt'") },
			after: "n,e,s", wantSaid: "You pick up 10 coins", wantState: "ditch:2,2 has [club] 10 sees []",
		},
		"the goal moved": {
			before: clubLeftInDitch,
			edit:   func(h hamlet) { h.replace("levels/1-ditch.txt", "..G", ".G.") },
			after:  "take club,n,e,down", wantState: "vault:0,0 has [bead club] 10 sees []",
		},
		"the start moved": {
			before:    clubLeftInDitch + ",n,e,w,s",
			edit:      func(h hamlet) { h.replace("levels/1-ditch.txt", "S..", "..S") },
			wantState: "ditch:2,2 has [bead] 10 sees [club]",
		},
		"a thing added to the town": {
			before:    "w,w,drop club",
			edit:      func(h hamlet) { h.add("town.toml", "[[thing]]", "at = '0,0'", "item = 'bead'") },
			wantState: "town:0,0 has [] 10 sees [bead club]",
		},
		"a thing added to a level that is renamed": {
			before: clubLeftInDitch,
			edit: func(h hamlet) {
				h.add(ditchFile, "[[thing]]", "at = '2,2'", "item = 'twine'")
				h.rename(ditchFile, "levels/1-dyke.toml")
			},
			wantState: "dyke:2,2 has [bead] 10 sees [club twine]", needsRecord: true,
		},
	}, func(t *testing.T, said string) {
		if strings.Contains(said, "rebuilt") {
			t.Errorf("the level was rebuilt:\n%s", said)
		}
	})
}

func TestEditsToWallsAndToTheWorld(t *testing.T) {
	eachEdit(t, map[string]editCase{
		"a wall where the player stands": {
			before: clubLeftInDitch, edit: moveAWall,
			wantSaid: "has been rebuilt", wantState: "ditch:1,1 has [bead] 10 sees [club]",
		},
		"a wall where the player has not been": {
			before: "n,e", edit: moveAWall,
			wantSaid: "has been rebuilt", wantState: "ditch:1,1 has [club] 10 sees []", needsRecord: true,
		},
		"a maze that shrinks": {
			before: clubLeftInDitch,
			edit: func(h hamlet) {
				h.write("levels/1-ditch.txt", "+---+---+\n| S   G |\n+---+---+\n")
				h.write(ditchFile, "maze = '1-ditch.txt'")
			},
			wantState: "ditch:0,0 has [bead] 10 sees [club]",
		},
		"the ends moved to where the player cannot walk": {
			setUp: func(h hamlet) {
				h.write("levels/1-ditch.txt", "########\n#S.G#..#\n########\n")
				h.write(ditchFile, "maze = '1-ditch.txt'")
			},
			before:   "n,e",
			edit:     func(h hamlet) { h.replace("levels/1-ditch.txt", "S.G#..", "...#SG") },
			wantSaid: "has been rebuilt", wantState: "ditch:1,5 has [club] 10 sees []",
		},
		"the player's level removed": {
			before: clubLeftInDitch, edit: func(h hamlet) { h.remove(ditchFile) },
			wantSaid: "is gone", wantState: "town:0,2 has [bead] 10 sees [club]",
		},
		"an earlier level removed": {
			before: keyLeftAtChest, edit: func(h hamlet) { h.remove(ditchFile) },
			after: "status", wantSaid: "level 1 of 1", wantState: "vault:1,1 has [bead club] 10 sees [tin key]",
		},
		"a level inserted above": {
			before: keyLeftAtChest, edit: func(h hamlet) { h.write("levels/0-moat.toml", "maze = '1-ditch.txt'") },
			after: "go home,n", wantState: "vault:0,0 has [bead club] 10 sees []",
		},
		"levels renumbered": {
			before: clubLeftInDitch, edit: func(h hamlet) { h.rename(ditchFile, "levels/3-ditch.toml") },
			after: "status", wantSaid: "level 2 of 2", wantState: "ditch:2,2 has [bead] 10 sees [club]",
		},
		"levels that swap their names": {
			before: keyLeftAtChest,
			edit: func(h hamlet) {
				h.rename(ditchFile, "levels/1-vault.toml")
				h.rename(vaultFile, "levels/2-ditch.toml")
			},
			wantState: "ditch:1,1 has [bead club] 10 sees [tin key]",
		},
		"the town rebuilt": {
			before: "w,w,drop club",
			edit: func(h hamlet) {
				h.write("town.txt", "#######\n#.S...#\n#######\n")
				for oldCol, newCol := range []int{4, 1, 2, 3, 5} {
					h.replace("town.toml", fmt.Sprintf("0,%d", oldCol), fmt.Sprintf("1,%d", newCol))
				}
			},
			wantSaid: "Whatever you left there is in the Green", wantState: "town:1,2 has [] 10 sees [club]",
		},
		"an item removed": {
			before: "w,buy twine",
			edit: func(h hamlet) {
				h.replace("items.toml", "[twine]", "[string]")
				h.replace("town.toml", "twine", "string")
			},
			after: "x twine,use twine,drop twine,take twine", wantSaid: "A keepsake", wantState: "town:0,1 has [club twine] 8 sees []",
		},
		"a weapon that becomes a gem": {
			edit:  func(h hamlet) { h.replace("items.toml", "kind = \"weapon\"\npower = 3", `kind = "gem"`) },
			after: "e,sell all", wantState: "town:0,3 has [] 12 sees []",
		},
		"a scattered monster of a kind that is removed": {
			setUp: func(h hamlet) {
				h.write("levels/1-ditch.txt", "#######\n#S...G#\n#######\n")
				h.replace(ditchFile, "maze =", "monsters = ['ogre']\nmaze =")
			},
			before: "n",
			edit: func(h hamlet) {
				h.replace("monsters.toml", "[ogre]", "[troll]")
				h.replace(ditchFile, "monsters = ['ogre']", "")
			},
			after: "e,e,e", wantState: "ditch:1,4 has [club] 10 sees []",
		},
		"a shop renamed": {
			before: "n,e,take bead,go to pawnshop,sell bead", edit: func(h hamlet) { h.replace("town.toml", "Pawnshop", "Broker") },
			after: "list,sell club,buy club", wantSaid: "Nothing is for sale", wantState: "town:0,3 has [club] 13 sees []",
		},
		"a thread tied where there is now a wall": {
			before: "w,buy twine,e,n,e,s,use twine", edit: moveAWall,
			after: "use twine", wantState: "town:0,2 has [club twine] 8 sees []",
		},
		"a thread tied in a level that is renamed": {
			before: "w,buy twine,e,n,e,s,use twine", edit: func(h hamlet) { h.rename(ditchFile, "levels/1-dyke.toml") },
			after: "use twine", wantState: "dyke:2,2 has [club twine] 8 sees []",
		},
		"coins lost in a level that is rebuilt": {
			setUp: addAnOgre, before: killedInDitch,
			edit: func(h hamlet) {
				h.write(ditchFile, "maze = '1-ditch.txt'")
				moveAWall(h)
			},
			after: "n", wantSaid: "You pick up 10 coins", wantState: "ditch:1,1 has [club] 10 sees []",
		},
		"coins lost in a level that is removed": {
			setUp: addAnOgre, before: killedInDitch, edit: func(h hamlet) { h.remove(ditchFile) },
			wantSaid: "You pick up 10 coins", wantState: "town:0,2 has [club] 10 sees []",
		},
		"a key that only newcomers are given": {
			before: "n,e,e,e,down", edit: func(h hamlet) { h.replace("world.toml", `"club"`, `"club", "tin key"`) },
			wantSaid: "You find a tin key", wantState: "vault:0,0 has [club tin key] 10 sees []",
		},
		"a smaller daily maze": {
			before: "go to daily,explore,drop club", edit: func(h hamlet) { h.add("world.toml", "[daily]", "rows = 2") },
			after: "take club,go home", wantSaid: "has been rebuilt", wantState: "town:0,2 has [club] 10 sees []",
		},
	}, nil)
}

// newHamletWithLoops has a vault of 3 x 4 rooms, and a second key.
func newHamletWithLoops(t *testing.T, seed uint64) hamlet {
	h := newHamlet(t)
	_, err := runClewOn("", "gen", "--size", "3x4", "--loops", "50", "--seed", fmt.Sprint(seed), "--format", "walls", "-o", h.path("levels/2-vault.txt"))
	h.must(err)
	h.add("items.toml", "['lead key']", "kind = 'key'", "description = 'Soft.'")
	return h
}

// fillVault throws doors, keys, chests and a guardian at random into the vault, and keeps those that check allows.
func (h hamlet) fillVault(dice *rand.Rand) {
	const (
		door     = "[[door]]\nkey = 'KEY'\nside = 'SIDE'"
		chest    = "[[chest]]\nkey = 'KEY'\nitems = ['OTHER']"
		guardian = "[[monster]]\nkind = 'toad'\nguardian = true"
		thing    = "[[thing]]\nitem = 'KEY'"
	)
	keys, sides := []string{"tin key", "lead key"}, []string{"south", "east"}
	level := "maze = '2-vault.txt'\n"
	for _, pattern := range slices.Repeat([]string{door, door, chest, door, guardian, thing}, 3) {
		key := dice.IntN(2)
		entry := strings.NewReplacer("KEY", keys[key], "OTHER", keys[1-key], "SIDE", sides[dice.IntN(2)]).Replace(pattern)
		entry += fmt.Sprintf("\nat = [%d, %d]\n", dice.IntN(3), dice.IntN(4))
		h.write(vaultFile, level+entry)
		if _, err := runClewOn("", "check", h.folder); err == nil {
			level += entry
		}
	}
	h.write(vaultFile, level)
	if !strings.Contains(level, "[[door]]") {
		h.Errorf("check refused every door:\n%s", level)
	}
}

func TestWhatPassesCheckCanBeWon(t *testing.T) {
	t.Parallel()
	for seed := range suite.Choose[uint64](1, 4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			h := newHamletWithLoops(t, seed)
			h.fillVault(rand.New(rand.NewPCG(seed, 0)))
			h.mustBeWinnable(2, 25)
		})
	}
}
