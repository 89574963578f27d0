package world_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"clew/world"
	"clew/world/mazefile"
)

const (
	tale       = "story/vault.toml"
	everywhere = "story/everywhere.toml"
)

// lever is a sound story, of 7 lines, for the vault.
const lever = `riddle = [{name = "pulled", question = "What does it do?"}]
prop = [{at = "1,0", name = "lever", description = "Stiff."}]
[[trigger]]
on = "use"
thing = "lever"
set = "pulled"
text = "Clunk."
`

// Pieces of stories, each of one line.
const (
	riddle = "riddle = [{name = 'won', question = 'How?'}]\n"
	token  = "\n[charm]\nkind = 'token'\ndescription = 'Lucky.'\n"
)

func prepend(name, text string) edit { return func(f folder) { f[name] = text + f[name] } }

// told gives the vault a story, and the world a charm to use in it.
func told(text string) edit {
	return all(prepend(vault, "story = '../story/vault.toml'\n"), add(tale, text), add("items.toml", token))
}

func toldEverywhere(text string) edit {
	return all(prepend("world.toml", "story = 'story/everywhere.toml'\n"), add(everywhere, text))
}

// triggers writes a list with one to a line, from the line after its own.
func triggers(keys ...string) string {
	return "trigger = [\n{text = 'So.', " + strings.Join(keys, "},\n{text = 'So.', ") + "}]\n"
}

// onWord gives the keys of a trigger that awaits a word.
func onWord(word, keys string) string { return fmt.Sprintf("on = 'say', words = '%s', %s", word, keys) }

// numbered writes a format once for each number below a count.
func numbered(count int, format string) (all []string) {
	for i := range count {
		all = append(all, strings.ReplaceAll(format, "#", fmt.Sprint(i)))
	}
	return all
}

func repeated(count int, format string) string { return strings.Join(numbered(count, format), "") }

// withCell adds a row to the vault, of rooms that no way leads into.
var withCell = add("levels/2-vault.txt", "|           |\n+---+---+---+\n")

type storyCase struct {
	name   string
	change edit
	// want begins the only remark, and is empty if there must be none.
	want string
}

func checkStories(t *testing.T, cases []storyCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			got := remarks(t, c.change)
			if !strings.HasPrefix(got, c.want) || strings.Contains(got, "\n") || (got == "") != (c.want == "") {
				t.Errorf("got  %.600s\nwant %s", got, c.want)
			}
		})
	}
}

func TestEachMistakeInAStoryIsReportedOnce(t *testing.T) {
	one := func(keys string) edit { return told(triggers(keys)) }
	const hole = "prop = [{name = 'crack', description = 'Thin.', at = '0,1', hole = 'south'}]\n"
	checkStories(t, []storyCase{
		{"none", told(lever), ``},
		{"an empty file", told(""), ``},
		{"a missing file", all(told(""), remove(tale)), `levels/2-vault.toml:1: there is no file story/vault.toml`},
		{"a path out of the folder", prepend(vault, "story = '../../vault.toml'\n"), `levels/2-vault.toml:1: "story" must name a file inside the world's folder`},
		{"a Windows path out of it", prepend(vault, `story = '..\..\vault.toml'`+"\n"), `levels/2-vault.toml:1: "story" must name a file inside`},
		{"an absolute path", prepend("world.toml", "story = '/story.toml'\n"), `world.toml:1: "story" must name a file inside`},
		{"a folder", prepend("town.toml", "story = 'levels'\n"), `town.toml:1: there is no file levels`},
		{"bad TOML", told("[[trigger]\n"), `story/vault.toml:2: expected end of table array name`},

		{"an unknown key", told(lever + "colour = 'red'"), `story/vault.toml:8: unknown key "colour": the keys here are`},
		{"a misspelt key", all(told(lever), swap(tale, "set =", "sett =")), `story/vault.toml:6: unknown key "sett": did you mean "set"?`},
		{"a misspelt table", all(told(lever), swap(tale, "trigger", "triger")), `story/vault.toml:3: unknown key "triger": did you mean "trigger"?`},
		{"an unknown cue", one("on = 'lick'"), `story/vault.toml:2: "on" cannot be "lick": choose from examine,`},
		{"an unknown item", one("on = 'smell', give = 'harp'"), `story/vault.toml:2: unknown item "harp": it is not in items.toml`},
		{"an unknown item carried", one("on = 'smell', if = 'carrying baed'"), `story/vault.toml:2: unknown item "baed": did you mean "bead"?`},
		{"an unknown thing", one("on = 'use', thing = 'harp'"), `story/vault.toml:2: unknown thing "harp"`},
		{"an unknown monster", one("on = 'smell', banish = 'newt'"), `story/vault.toml:2: unknown monster "newt": it is not in monsters.toml`},
		{"an unknown monster alive", one("on = 'smell', if = 'alive tod'"), `story/vault.toml:2: unknown monster "tod": did you mean "toad"?`},
		{"an unknown runner", one("on = 'reach', who = 'newt'"), `story/vault.toml:2: unknown monster or runner "newt"`},
		{"an unknown door", one("on = 'smell', open = 'hatch'"), `story/vault.toml:2: "hatch" is neither a door of this level, nor`},
		{"an unknown ending", one("on = 'smell', end = 'fin'"), `story/vault.toml:2: there is no [[ending]] called "fin"`},
		{"a square outside", one("on = 'smell', at = '0,0 to 9,9'"), `story/vault.toml:2: 9,9 is outside the maze, which ends at 1,2`},
		{"no square", one("on = 'smell', at = 'here'"), `story/vault.toml:2: "here" is not a square`},
		{"a square in a wall", all(prepend(ditch, "story = 'a.txt'\n"), add("levels/a.txt", triggers("on = 'smell', at = '0,0'"))), `levels/a.txt:2: 0,0 is in a wall`},
		{"a route through a wall", one("on = 'route', at = '0,0', steps = ['east', 'south']"), `story/vault.toml:2: the route cannot go "south" from 0,1`},
		{"a hole in no wall", all(told(hole), swap(tale, "south", "west")), `story/vault.toml:1: a hole must be in a wall`},
		{"a hole to the outside", all(told(hole), swap(tale, "south", "north")), `story/vault.toml:1: the hole leads out of the maze`},
		{"an ending nowhere", told("ending = [{name = 'fin', at = '9,9'}]"), `story/vault.toml:1: an ending comes out at a place of the town`},

		{"a misspelt fact", told(triggers("on = 'smell', set = 'gate open'", "on = 'touch', if = 'not gate opne'")), `story/vault.toml:3: nothing sets the fact "gate opne": did you mean "gate open"?`},
		{"a fact of a level taken out", one("on = 'smell', if = 'gate open'"), `story/vault.toml:2: note: nothing sets the fact "gate open"`},
		{"a fact like a condition", one("on = 'smell', set = 'not yet'"), `story/vault.toml:2: "not yet" cannot be a fact`},
		{"a riddle cleared", told(riddle + triggers("on = 'smell', set = 'won'", "on = 'touch', clear = 'won'")), `story/vault.toml:4: "won" is a riddle, which stays solved`},
		{"a riddle twice", all(told(lever), swap(tale, "}]", "}, {name = 'Pulled', question = 'Eh?'}]")), `story/vault.toml:1: the world already has a riddle called "pulled"`},
		{"endless gifts", one("on = 'smell', give = 'bead'"), `story/vault.toml:2: the bead could be had again and again`},
		{"a key taken", one("on = 'smell', take = 'tin key'"), `story/vault.toml:2: the tin key is a key`},
		{"squares everywhere", toldEverywhere(triggers("on = 'arrive'")), `story/everywhere.toml:2: "arrive" needs squares`},
		{"a turn with no cycle", one("on = 'turn', turn = 1"), `story/vault.toml:2: a turn is part of a cycle`},
		{"no fence", one("on = 'fence'"), `story/vault.toml:2: this story has no [fence]`},

		{"a use of the fence", told("fence = {items = 'charm', text = 'Up.'}\n" + triggers("on = 'use', thing = 'charm'")), `story/vault.toml:3: to use the charm is to set the fence`},

		{"a blank ending", told("ending = [{name = ' '}]"), `story/vault.toml:1: "name" is empty`},
		{"an ending that is no name", told("ending = [{name = 'a/b'}]"), `story/vault.toml:1: "a/b" cannot be a name`},
		{"a blank answer", told("trigger = [{on = 'smell', text = ''}]"), `story/vault.toml:1: "text" is empty`},
		{"nobody to await", one("on = 'reach', who = []"), `story/vault.toml:2: "who" is empty`},
		{"no words for a topic", one("on = 'ask', words = []"), `story/vault.toml:2: "words" is empty`},
		{"no squares", one("on = 'smell', at = []"), `story/vault.toml:2: "at" is empty`},
		{"a fence of nothing", told("fence = {items = [], text = 'Up.'}"), `story/vault.toml:1: "items" is empty`},
		{"words that cannot be said", one("on = 'say', words = 'a, b'"), `story/vault.toml:2: "a, b" cannot be said`},
		{"a gesture that cannot be typed", one("on = 'use', gesture = 'bow, wave'"), `story/vault.toml:2: "bow, wave" cannot be said`},
		{"a monster in the town", all(prepend("town.toml", "story = 'a.toml'\n"), add("a.toml", triggers("on = 'smell', summon = 'toad', to = '0,0'"))), `a.toml:2: no monster may come into the town`},
	})
}

func TestTriggersMustFitTheirMaze(t *testing.T) {
	const crack = "prop = [{name = 'crack', description = 'Thin.', at = '1,0', hole = 'south'}]\n"
	const inCell = "on = 'smell', at = '2,1', set = 'won'"
	trapInTown := all(prepend("town.toml", "story = 'a.toml'\n"), add("a.toml", triggers("on = 'arrive', at = '0,0', go = '0,2'")))
	checkStories(t, []storyCase{
		{"go behind a locked door", told(triggers("on = 'smell', go = '0,2'")), `story/vault.toml:2: a player with no key could not walk back from 0,2`},
		{"go, opening the door", told(triggers("on = 'smell', go = '0,2', open = 'door'")), ``},
		{"go to a walled-off room", all(withCell, told(triggers("on = 'smell', go = '2,0'"))), `story/vault.toml:2: a player with no key could not walk back from 2,0`},
		{"go, opening a hole", all(withCell, told(crack+triggers("on = 'smell', go = '2,0', open = 'crack'"))), ``},
		{"go back from the only way", told(triggers("on = 'arrive', at = '0,1', go = '0,0'")), `story/vault.toml:2: this always carries the player off, so the way on at 0,2 cannot be reached`},
		{"go back from every room", told(triggers("on = 'arrive', go = '0,0'")), `story/vault.toml:2: this always carries the player off`},
		{"go back from a side room", told(triggers("on = 'arrive', at = '1,2', go = '0,0'")), ``},
		{"go back until a word is said", told(triggers("on = 'arrive', at = '0,1', if = 'not asked', go = '0,0'", onWord("please", "set = 'asked'"))), ``},

		{"a trap in a town whose gate is misspelt", all(trapInTown, swap("town.toml", "gate =", "gaet =")), `town.toml:7: unknown key "gaet"`},
		{"a riddle that needs a level with no maze", all(told(lever), swap(vault, "maze =", "mase ="), prepend(ditch, "story = 'a.txt'\n"),
			add("levels/a.txt", riddle+triggers("on = 'smell', if = 'pulled', set = 'won'"))), `levels/2-vault.toml:2: unknown key "mase"`},

		{"a walled-off trigger", all(withCell, told(riddle+triggers(inCell))), `story/vault.toml:3: no player can get to 2,1`},
		{"a hole opened from outside", all(withCell, told(riddle+crack+triggers(inCell, "on = 'touch', open = 'crack'"))), ``},
		{"a hole opened only from inside", all(withCell, told(riddle+crack+triggers(inCell+", open = 'crack'"))), `story/vault.toml:4: no player can get to 2,1`},
		{"a prop in another room", told(lever + "at = '1,2'"), `story/vault.toml:5: the lever is never where this trigger is`},
		{"a chest in another room", told(triggers("on = 'touch', thing = 'chest', at = '0,0'")), `story/vault.toml:2: the chest is never where this trigger is`},
		{"a door from its far side", told(triggers("on = 'touch', thing = 'door', at = '0,2'")), ``},
		{"a chamber taken out", told(triggers("on = 'solve', at = '1,0'")), `story/vault.toml:2: note: there is no chamber here`},
		{"a riddle that needs that chamber", told(riddle + triggers("on = 'solve', at = '1,0', set = 'won'")), `story/vault.toml:1: the riddle "won" cannot be reached`},
	})
}

func TestNoFightIsTriedInATownWithNoMaze(t *testing.T) {
	files := hamlet(t)
	files.replace("town.toml", `maze = "town.txt"`, "")
	typable := func(world.Noun, string, []string) bool { return true }
	_, _, err := world.CheckWith(files.fs(), "", typable, func(*world.World, world.Bout) world.Verdict {
		t.Error("the referee was called")
		return world.Verdict{Wins: true}
	})
	if want := `town.toml:1: "maze" is missing`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestTheProofTriesEveryOrder(t *testing.T) {
	const (
		unreachable = `story/vault.toml:1: the riddle "won" cannot be reached in any order`
		shut        = `story/vault.toml:1: the riddle "won" is shut for good by `
		gift        = "on = 'listen', if = 'not given', set = 'given', give = 'charm'"
		spend       = "on = 'touch', if = 'carrying charm', take = 'charm'"
		tame        = "tame = [{monster = 'toad', if = 'calm'}]\n"
	)
	winIf := func(conditions string) string { return "on = 'smell', set = 'won', if = " + conditions }
	story := func(keys ...string) edit { return told(riddle + triggers(keys...)) }
	hidden := riddle + "prop = [{name = 'lever', description = 'Stiff.', if = 'lit'}]\n"
	const pull = "on = 'use', thing = 'lever', set = 'won'"
	checkStories(t, []storyCase{
		{"a chain", story(winIf("'carrying charm'"), gift), ``},
		{"nothing solves it", told(riddle), `story/vault.toml:1: nothing solves this riddle: a trigger needs set = "won"`},
		{"a circle", story(winIf("'lit'"), "on = 'touch', if = 'won', set = 'lit'"), unreachable},
		{"an earlier trigger always answers", story("on = 'smell'", "on = 'smell', set = 'won'"), unreachable},
		{"it costs coins", story("on = 'smell', set = 'won', cost = 1"), unreachable},
		{"its runner costs coins", story("on = 'reach', who = 'rat', set = 'won'", "on = 'touch', cost = 1, run = {who = 'rat', from = '0,0', side = 'south', lost = 'Lost.'}"), unreachable},
		{"it needs what can be sold", story(winIf("'carrying bead'")), unreachable},
		{"it needs a key", story(winIf("'carrying tin key'")), ``},
		{"it is done to what can be sold", story("on = 'use', thing = 'bead', set = 'won'"), unreachable},
		{"it is done to what nobody gives", story("on = 'use', thing = 'charm', set = 'won'"), unreachable},
		{"it is done to a gift", story("on = 'use', thing = 'charm', set = 'won'", gift), ``},
		{"it is done to a prop that never shows", told(hidden + triggers(pull, "on = 'touch', if = 'won', set = 'lit'")), unreachable},
		{"it is done to a prop that can be shown", told(hidden + triggers(pull, "on = 'touch', set = 'lit'")), ``},
		{"it is done to a monster", story("on = 'touch', thing = 'toad', set = 'won'"), shut + "killing the toad"},
		{"it needs what newcomers keep", all(story(winIf("'carrying charm'")), swap("world.toml", `"club"`, `"club", "charm"`)), ``},
		{"it needs the loss of what newcomers keep", all(story(winIf("'not carrying charm'")), swap("world.toml", `"club"`, `"club", "charm"`)), unreachable},
		{"a kept item lies about", all(story(winIf("'not carrying charm'")), swap(ditch, "bead", "charm")), `story/vault.toml:3: the charm is kept, and can be had outside the story`},

		{"a fact that stays", story(winIf("'not broken'"), "on = 'touch', set = 'broken'"), shut + "the trigger at story/vault.toml:4"},
		{"a fact that can be undone", story(winIf("'not broken'"), "on = 'touch', set = 'broken'", "on = 'listen', clear = 'broken'"), ``},
		{"undone only for coins", story(winIf("'not broken'"), "on = 'touch', set = 'broken'", "on = 'listen', clear = 'broken', cost = 1"), shut},
		{"a gift spent", story(winIf("'carrying charm'"), gift, spend), shut + "the trigger at story/vault.toml:4, then the trigger at story/vault.toml:5"},
		{"a reward spent", all(story(winIf("'carrying charm'"), "on = 'listen', set = 'first'", spend), swap(tale, "}]", "}, {name = 'first', question = 'Eh?', items = 'charm'}]")), shut},
		{"a monster killed", story(winIf("'alive toad'")), shut + "killing the toad"},
		{"a monster that can be called back", story(winIf("'alive toad'"), "on = 'touch', summon = 'toad', to = '1,2'"), ``},
		{"spoilt from another file", all(story(winIf("'not broken'")), toldEverywhere(triggers("on = 'touch', set = 'broken'"))), shut + "the trigger at story/everywhere.toml:2"},

		{"two endings", told("ending = [{name = 'good', if = 'kind'}, {name = 'bad'}]\n" + triggers("on = 'smell', set = 'kind'", "on = 'touch', clear = 'kind'")), ``},
		{"an ending behind another", told("ending = [{name = 'bad'}, {name = 'good'}]"), `story/vault.toml:1: the ending "good" cannot be reached in any order`},
		{"an ending shut", told("ending = [{name = 'good', if = 'kind'}, {name = 'bad'}]\n" + triggers("on = 'smell', set = 'kind'")), `story/vault.toml:1: the ending "bad" is shut for good by the trigger at story/vault.toml:3`},
		{"a guardian tamed for good", told(tame + triggers("on = 'smell', set = 'calm'")), `story/vault.toml:1: the way down past the guardian "toad" is shut for good by the trigger at story/vault.toml:3`},
		{"a guardian that no blow reaches", told(triggers("on = 'attack', thing = 'toad'")), `story/vault.toml:1: the way down past the guardian "toad" cannot be reached`},
		{"a guardian that one blow misses", told(triggers("on = 'attack', thing = 'toad', if = 'not missed', set = 'missed'")), ``},
		{"a guardian tamed for a while", told(tame + triggers("on = 'smell', set = 'calm'", "on = 'touch', clear = 'calm'")), ``},
	})
}

// hall makes the vault one room, of a size.
func hall(rows, cols int) edit {
	edge := strings.Repeat("+---", cols) + "+\n"
	row := "|" + strings.Repeat("    ", cols-1) + "   |\n"
	between := strings.Repeat("+   ", cols) + "+\n"
	first := "| S   G" + row[7:]
	return func(f folder) {
		f[vault] = "maze = '2-vault.txt'\n"
		f["levels/2-vault.txt"] = edge + first + strings.Repeat(between+row, rows-1) + edge
	}
}

// switches has a riddle that hangs on some facts, each of which can be set at any time.
func switches(count int, more ...string) edit {
	win := "on = 'smell', set = 'won', if = ['" + strings.Join(numbered(count, "up #"), "', '") + "']"
	keys := append(numbered(count, onWord("word #", "set = 'up #'")), win)
	return told(riddle + triggers(append(keys, more...)...))
}

func TestEachLimitOfAStoryHolds(t *testing.T) {
	files := func(count int) edit {
		return func(f folder) {
			f["a.toml"] = ""
			for _, name := range numbered(count, "levels/3#-moat#.toml") {
				f[name] = "story = '../a.toml'\nmaze = '1-ditch.txt'\nid = 'm" + name[7:strings.Index(name, "-")] + "'"
			}
		}
	}
	holes := func(count int) edit {
		props := repeated(count, "{name = 'crack #', description = 'Thin.', at = '0,#', hole = 'south'},")
		walled := func(f folder) {
			f.replace("levels/2-vault.txt", strings.Repeat("+   ", 5), strings.Repeat("+---", 5))
		}
		return all(hall(2, 6), walled, told("prop = ["+props+"]\n"+triggers(numbered(count, onWord("word #", "open = 'crack #'"))...)))
	}
	run := func(moves int) edit {
		return told(triggers(fmt.Sprintf("on = 'smell', run = {who = 'rat', from = '0,0', side = 'south', lost = 'Lost.', moves = %d}", moves)))
	}
	const person = "[[person]]\nname = 'twin #'\ndescription = 'Alike.'\ngreeting = 'Hello.'\n"
	const topic = "[[person.topic]]\nwords = 'word'\ntext = 'So.'\n"
	const tooLarge = `story/vault.toml:1: the riddle "won" hangs on `
	checkStories(t, []storyCase{
		{"2,500 squares", all(hall(50, 50), told("")), ``},
		{"2,501 squares", all(hall(41, 61), told("")), `levels/2-vault.toml:1: a maze with a story is limited to 2500 squares`},
		{"100 files", files(100), ``},
		{"101 files", files(101), `levels/3100-moat100.toml:1: the world's story files are past the limit of 100`},
		{"101 files with the world's own", all(files(100), toldEverywhere("")), `world.toml:1: the world's story files are past the limit of 100`},
		{"100 triggers", told(triggers(numbered(100, "on = 'smell'")...)), ``},
		{"101 triggers", told(triggers(numbered(101, "on = 'smell'")...)), `story/vault.toml:1: there are 101 of [[trigger]], which is past the limit of 100`},
		{"101 people", told(repeated(101, person)), `story/vault.toml:1: there are 101 of [[person]], which is past the limit of 100`},
		{"101 topics", told(repeated(1, person) + repeated(101, topic)), `story/vault.toml:5: there are 101 of [[topic]], which is past the limit of 100`},
		{"500 topics in all", told(repeated(5, person+repeated(100, topic))), ``},
		{"501 with a trigger", told(triggers("on = 'smell'") + repeated(5, person+repeated(100, topic))), `story/vault.toml:1: there are 501 triggers and topics, which is past the limit of 500`},
		{"4 holes", holes(4), ``},
		{"5 holes", holes(5), `story/vault.toml:7: the holes that are opened in this level are past the limit of 4`},
		{"a run of 1,000", run(1000), ``},
		{"a run of 1,001", run(1001), `story/vault.toml:2: "moves" must be from 1 to 1000, not 1001`},
		{"a cycle of 100", told("cycle = 100"), ``},
		{"a cycle of 101", told("cycle = 101\n" + triggers("on = 'turn', turn = 101")), `story/vault.toml:1: "cycle" must be from 2 to 100, not 101`},
		{"32,769 states", switches(15), ``},
		{"65,537 states", switches(16), tooLarge + `more than 50000 combinations of facts`},
		{"few states, and many triggers to try in each", switches(15, numbered(80, "on = 'touch', if = ['up 1', 'up 2', 'up 3', 'up 4', 'up 5', 'up 6'], set = 'up 0'")...), `story/vault.toml:1: the riddle "won" takes the proof past its limit of`},
	})
}

func TestHolesOfOneNameOpenTogether(t *testing.T) {
	files := hamlet(t)
	props := "{name = 'crack', description = 'Thin.', at = '0,1', hole = 'south'}, {name = 'crack', description = 'Thin.', at = '1,2', hole = 'south'}"
	all(withCell, told("prop = ["+props+"]\n"+triggers("on = 'smell', open = 'crack'")))(files)
	level := files.load(t).Levels[1]
	var p world.Player
	level.OpenGap(&p, "crack")
	opened := level.SeenBy(&p).Maze
	for _, prop := range level.Story.Props {
		if level.Maze.Open(prop.At[0], *prop.Hole) || !opened.Open(prop.At[0], *prop.Hole) {
			t.Errorf("the crack at %v should be open for this character alone", prop.At[0])
		}
	}
}

func TestAnAreaHoldsEachFloorSquareOnce(t *testing.T) {
	files := hamlet(t)
	prepend(ditch, "story = '../a.toml'\n")(files)
	files["a.toml"] = triggers("on = 'smell', at = ['2,2 to 1,1', '1,2']")
	got := files.load(t).Levels[0].Story.Triggers[0].At
	if fmt.Sprint(got) != "[1,1 1,2 2,2]" {
		t.Errorf("got %v", got)
	}
}

func TestPlainMazesHaveNoStory(t *testing.T) {
	files := hamlet(t)
	all(told(lever), toldEverywhere("mouse = {moves = 3}\nending = [{name = 'fin'}]"))(files)
	storied := files.load(t)
	plain, err := storied.WithMazes([]*mazefile.File{{Name: "maze", Maze: storied.Levels[1].Maze}})
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.ValueOf(plain.Story).IsZero() || plain.Levels[0].Story != nil {
		t.Errorf("a plain maze has the story %+v", plain.Story)
	}
	if storied.Story.Riddle("pulled") == nil {
		t.Error("the world that it was made from lost its story")
	}
}

func TestAStoryReadsAlikeHoweverItIsSaved(t *testing.T) {
	clean := strings.Replace(lever, "Clunk.", "Voilà.", 1) + "at = \"1,0 to 1,1\"\nif = \"not carrying bead\"\ngesture = 'plié'\n"
	inUTF16 := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		inUTF16 = append(inUTF16, byte(unit), byte(unit>>8))
	}
	capitals := strings.NewReplacer("trigger", "Trigger", "use", "USE", `"lever"`, `"Lever"`, `set = "pulled"`, `SET = "Pulled"`, " to ", " TO ", "not carrying bead", "Not Carrying Bead")
	read := func(text string) string {
		files := hamlet(t)
		told(text)(files)
		chapter := files.load(t).Levels[1].Story
		trigger := *chapter.Triggers[0]
		trigger.Source = ""
		return fmt.Sprintf("%+v %+v %s", trigger, *chapter.Props[0], chapter.Riddles[0].Name)
	}
	want := read(clean)
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"a BOM":           "\ufeff" + clean,
		"UTF-16":          string(inUTF16),
		"Windows-1252":    strings.NewReplacer("à", "\xe0", "é", "\xe9").Replace(clean),
		"a loose accent":  strings.ReplaceAll(clean, "é", "e\u0301"),
		"blank rows":      "\n" + strings.ReplaceAll(clean, "\n", " \t\n\n"),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"doubled spaces":  strings.ReplaceAll(clean, " ", "  "),
		"capitals":        capitals.Replace(clean),
	} {
		if got := read(text); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}
