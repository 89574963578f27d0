package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// workshop is a copy of a small world, with a saved game that outlives edits to it.
type workshop struct {
	*testing.T
	folder, db string
}

func newWorkshop(t *testing.T) workshop {
	w := workshop{t, t.TempDir(), filepath.Join(t.TempDir(), "saves.db")}
	w.must(os.CopyFS(w.folder, os.DirFS(filepath.Join(repository, "world", "testdata", "hamlet"))))
	return w
}

func (w workshop) must(err error) {
	if w.Helper(); err != nil {
		w.Fatal(err)
	}
}

func (w workshop) path(name string) string { return filepath.Join(w.folder, name) }
func (w workshop) write(name, text string) { w.must(os.WriteFile(w.path(name), []byte(text), 0o600)) }
func (w workshop) rename(from, to string)  { w.must(os.Rename(w.path(from), w.path(to))) }
func (w workshop) remove(name string)      { w.must(os.Remove(w.path(name))) }

func (w workshop) replace(name, old, with string) {
	w.Helper()
	text, err := os.ReadFile(w.path(name))
	if w.must(err); !bytes.Contains(text, []byte(old)) {
		w.Fatalf("%s does not hold %q", name, old)
	}
	w.write(name, strings.ReplaceAll(string(text), old, with))
}

func (w workshop) clew(input string, args ...string) ([]byte, error) {
	cmd := exec.Command("clew", args...)
	cmd.Stdin, cmd.Env = strings.NewReader(input), append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	return cmd.CombinedOutput()
}

// play types some lines, parted by commas. It returns all that was said, and how things stand at the end.
func (w workshop) play(lines string) (said, state string) {
	w.Helper()
	input := strings.Join(strings.FieldsFunc(lines, func(r rune) bool { return r == ',' }), "\n")
	out, err := w.clew(input, "play", w.folder, "--db", w.db, "--name", "ada", "--json")
	if err != nil {
		w.Fatalf("%v\n%s", err, out)
	}
	for line := range bytes.Lines(out) {
		var reply struct {
			Text, Location, Error      string
			Items, Inventory, Monsters []string
			Coins                      int
		}
		if w.must(json.Unmarshal(line, &reply)); reply.Error == "unsaved" {
			w.Fatalf("a line could not be saved:\n%s", out)
		}
		said += reply.Text + "\n"
		state = fmt.Sprintf("%s has %v %d sees %v", reply.Location, reply.Inventory, reply.Coins, append(reply.Items, reply.Monsters...))
	}
	return said, state
}

// wins plays every level blindly to its end.
func (w workshop) wins(levels, rooms int) {
	w.Helper()
	level := "go to tin key," + strings.Repeat("attack,attack,open chest,take all,explore,", rooms) + strings.Repeat("go to stairs,attack,", 4) + "down,"
	if said, state := w.play("go home,go home,go to level 1," + strings.Repeat(level, levels)); !strings.Contains(said, "You have won!") {
		w.Errorf("the game was not won, and ended at %s:\n%s", state, said[max(0, len(said)-600):])
	}
}

func TestEditsUnderSavedGames(t *testing.T) {
	const (
		inDitch = "n,e,take bead,s,drop club"
		inVault = "n,e,take bead,e,e,down,s,e,e,take key,w,drop key"
		dies    = "n,e,s,wait,wait,wait"
		ditch   = "levels/1-ditch.toml"
		vault   = "levels/2-vault.toml"
	)
	wallUp := func(w workshop) { w.replace("levels/1-ditch.txt", "##.###", "###.##") }
	ogre := func(w workshop) { w.replace(ditch, "[[thing]]", "[[monster]]\nat = '2,2'\nkind = 'ogre'\n[[thing]]") }
	for name, c := range map[string]struct {
		setUp, edit             func(workshop)
		before, after, said, is string
	}{
		"words and prices": {
			before: inDitch, edit: func(w workshop) {
				w.replace(ditch, "maze =", "name = 'Dyke'\nmaze =")
				w.replace("items.toml", "value = 5", "value = 6")
			},
			is: "ditch:2,2 has [bead] 10 sees [club]",
		},
		"a wall where the player stands": {
			before: inDitch, edit: wallUp, said: "has been rebuilt", is: "ditch:1,1 has [bead] 10 sees [club]",
		},
		"a maze that shrinks": {
			before: inDitch, edit: func(w workshop) {
				w.write("levels/1-ditch.txt", "+---+---+\n| S   G |\n+---+---+\n")
				w.write(ditch, "maze = '1-ditch.txt'")
			},
			is: "ditch:0,0 has [bead] 10 sees [club]",
		},
		"the player's level removed": {
			before: inDitch, edit: func(w workshop) { w.remove(ditch) },
			said: "is gone", is: "town:0,2 has [bead] 10 sees [club]",
		},
		"an earlier level removed": {
			before: inVault, edit: func(w workshop) { w.remove(ditch) },
			after: "status", said: "level 1 of 1", is: "vault:1,1 has [bead club] 10 sees [tin key]",
		},
		"a level inserted above": {
			before: inVault, edit: func(w workshop) { w.write("levels/0-moat.toml", "maze = '1-ditch.txt'") },
			after: "go home,n", is: "vault:0,0 has [bead club] 10 sees []",
		},
		"levels renumbered": {
			before: inDitch, edit: func(w workshop) { w.rename(ditch, "levels/3-ditch.toml") },
			after: "status", said: "level 2 of 2", is: "ditch:2,2 has [bead] 10 sees [club]",
		},
		"levels that swap their names": {
			before: inVault, edit: func(w workshop) {
				w.rename(ditch, "levels/1-vault.toml")
				w.rename(vault, "levels/2-ditch.toml")
			},
			is: "ditch:1,1 has [bead club] 10 sees [tin key]",
		},
		"the town rebuilt": {
			before: "w,w,drop club", edit: func(w workshop) {
				w.write("town.txt", "#######\n#.S...#\n#######\n")
				for col := range 5 {
					w.replace("town.toml", fmt.Sprintf("0,%d", col), fmt.Sprintf("1,%d", []int{4, 1, 2, 3, 5}[col]))
				}
			},
			said: "Whatever you left there is in the Green", is: "town:1,2 has [] 10 sees [club]",
		},
		"an item removed": {
			before: "w,buy twine", edit: func(w workshop) {
				w.replace("items.toml", "[twine]", "[string]")
				w.replace("town.toml", "twine", "string")
			},
			after: "x twine,use twine,drop twine,take twine", said: "A keepsake", is: "town:0,1 has [club twine] 8 sees []",
		},
		"a weapon that becomes a gem": {
			edit:  func(w workshop) { w.replace("items.toml", "kind = \"weapon\"\npower = 3", `kind = "gem"`) },
			after: "e,sell all", is: "town:0,3 has [] 12 sees []",
		},
		"a monster removed": {
			before: inVault + ",take key,w,n,e,e", edit: func(w workshop) {
				w.replace("monsters.toml", "[toad]", "[newt]")
				w.replace(vault, "toad", "newt")
			},
			is: "vault:0,0 has [bead club tin key] 10 sees []",
		},
		"a scattered monster removed": {
			setUp:  func(w workshop) { w.replace(vault, "maze =", "monsters = ['ogre']\nmaze =") },
			before: "n,e,e,e,down", edit: func(w workshop) {
				w.replace("monsters.toml", "[ogre]", "[troll]")
				w.replace(vault, "ogre", "troll")
			},
			is: "vault:0,0 has [club] 10 sees []",
		},
		"a shop renamed": {
			before: "n,e,take bead,go to pawnshop,sell bead", edit: func(w workshop) { w.replace("town.toml", "Pawnshop", "Broker") },
			after: "list,sell club,buy club", said: "Nothing is for sale", is: "town:0,3 has [club] 13 sees []",
		},
		"a thread tied where there is now a wall": {
			before: "w,buy twine,e,n,e,s,use twine", edit: wallUp, after: "use twine", is: "town:0,2 has [club twine] 8 sees []",
		},
		"a thread tied in a level that is renamed": {
			before: "w,buy twine,e,n,e,s,use twine", edit: func(w workshop) { w.rename(ditch, "levels/1-dyke.toml") },
			after: "use twine", is: "dyke:2,2 has [club twine] 8 sees []",
		},
		"coins lost in a level that is rebuilt": {
			setUp: ogre, before: dies, edit: func(w workshop) { w.write(ditch, "maze = '1-ditch.txt'") },
			after: "n", said: "You pick up 10 coins", is: "ditch:1,1 has [club] 10 sees []",
		},
		"coins lost in a level that is removed": {
			setUp: ogre, before: dies, edit: func(w workshop) { w.remove(ditch) },
			said: "You pick up 10 coins", is: "town:0,2 has [club] 10 sees []",
		},
		"a key that only newcomers are given": {
			before: "n,e,e,e,down", edit: func(w workshop) { w.replace("world.toml", `"club"`, `"club", "tin key"`) },
			is: "vault:0,0 has [club tin key] 10 sees []",
		},
		"a smaller daily maze": {
			before: "go to daily,explore,drop club", edit: func(w workshop) { w.replace("world.toml", "[player]", "[daily]\nrows = 2\n[player]") },
			after: "take club,go home", said: "has been rebuilt", is: "town:0,2 has [club] 10 sees []",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorkshop(t)
			if c.setUp != nil {
				c.setUp(w)
			}
			w.play(c.before)
			c.edit(w)
			said, state := w.play(c.after)
			if !strings.Contains(said, c.said) || state != c.is {
				t.Errorf("got %s, want %s and %q, in:\n%s", state, c.is, c.said, said)
			}
			if again, saved := w.play(""); saved != state || strings.Contains(again, "Whatever") {
				t.Errorf("it was not saved: %s became %s\n%s", state, saved, again)
			}
			w.wins(3, 9)
		})
	}
}

// Doors, keys, chests and a guardian are thrown at random into a maze.
func TestWhatPassesCheckCanBeWon(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w, dice := newWorkshop(t), rand.New(rand.NewPCG(seed, 0))
			_, err := w.clew("", "gen", "--size", "3x4", "--loops", "50", "--seed", fmt.Sprint(seed), "--format", "walls", "-o", w.path("levels/2-vault.txt"))
			w.must(err)
			w.replace("items.toml", "[club]", "['lead key']\nkind = 'key'\ndescription = 'Soft.'\n[club]")
			level, keys := "maze = '2-vault.txt'\n", []string{"tin key", "lead key"}
			for _, entry := range slices.Repeat([]string{
				"[[door]]\nkey = %[1]q\nside = %[3]q", "[[door]]\nkey = %[2]q\nside = %[3]q", "[[chest]]\nkey = %[1]q\nitems = [%[2]q]", "[[door]]\nkey = %[1]q\nside = %[3]q",
				"[[monster]]\nkind = 'toad'\nguardian = true # %[1]s", "[[thing]]\nitem = %[1]q",
			}, 3) {
				key := dice.IntN(2)
				more := fmt.Sprintf(entry, keys[key], keys[1-key], []string{"south", "east"}[dice.IntN(2)])
				more += fmt.Sprintf("\nat = [%d, %d]\n", dice.IntN(3), dice.IntN(4))
				w.write("levels/2-vault.toml", level+more)
				if _, err := w.clew("", "check", w.folder); err == nil {
					level += more
				}
			}
			if w.write("levels/2-vault.toml", level); !strings.Contains(level, "[[door]]") {
				t.Errorf("check refused every door:\n%s", level)
			}
			w.wins(2, 25)
		})
	}
}
