package game

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"clew/game/view"
)

// withStory is the world package's hamlet, with a story for its vault: two rows of three rooms, joined at the west end.
func withStory(t *testing.T, text string) fstest.MapFS {
	files, disk := fstest.MapFS{}, os.DirFS("../world/testdata/hamlet")
	err := fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(disk, name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	add := func(name, before, after string) { files[name].Data = []byte(before + string(files[name].Data) + after) }
	add("levels/2-vault.toml", "story = '../tale.toml'\n", "")
	add("world.toml", "story = 'mouse.toml'\n", "")
	add("items.toml", "", "\n[charm]\nkind = 'token'\ndescription = 'Lucky.'\n")
	files["mouse.toml"] = &fstest.MapFile{Data: []byte("mouse = {moves = 2}")}
	files["tale.toml"] = &fstest.MapFile{Data: []byte("riddle = [{name = 'won', question = 'How?'}]\n" + text)}
	return files
}

func trigger(keys string) string {
	return "[[trigger]]\ntext = 'So.'\n" + strings.ReplaceAll(keys, "; ", "\n") + "\n"
}

func (f *follower) solveByHints() {
	f.obeyUntil(func(view.State) bool {
		solved, all := f.state().RiddlesSolved()
		return solved == all
	})
}

// A story that the check lets through must be one that hints solve, by commands that are typed.
func TestCheckPlaysEachRiddleInItsMaze(t *testing.T) {
	t.Parallel()
	const win = "; set = 'won'"
	rat := func(moves int) string {
		return trigger(fmt.Sprintf("on = 'smell'; run = {who = 'rat', from = '0,0', side = 'south', lost = 'Lost.', moves = %d}", moves)) +
			trigger("on = 'reach'; who = 'rat'; at = '1,2'"+win)
	}
	const lever = "prop = [{name = 'lever', description = 'Stiff.', at = '1,2', if = 'lit'}]\n"
	for _, c := range []struct {
		name, story string
		isSound     bool
	}{
		{"a word", trigger("on = 'say'; words = 'sesame'; at = '1,2'" + win), true},
		{"a word with a curly apostrophe", trigger(`on = 'say'; words = "o’clock"` + win), true},
		{"a word with an accent", trigger("on = 'say'; words = 'Voilà'" + win), true},
		{"a route", trigger("on = 'route'; at = '1,0'; steps = ['east', 'west']" + win), true},
		{"the last turn of the longest cycle", "cycle = 100\n" + trigger("on = 'turn'; turn = 100; at = '1,2'"+win), true},
		{"a prop that must first be shown", lever + trigger("on = 'use'; thing = 'lever'"+win) + trigger("on = 'touch'; set = 'lit'"), true},
		{"a thing that must first be got", trigger("on = 'use'; thing = 'charm'"+win) + trigger("on = 'touch'; give = 'charm'"), true},
		{"a tame monster", "tame = [{monster = 'toad', if = 'not won'}]\n" + trigger("on = 'touch'; thing = 'toad'"+win), true},
		{"the mouse", trigger("on = 'reach'; who = 'mouse'; at = '1,2'" + win), true},
		{"a runner", rat(3), true},
		{"a runner that stops short", rat(2), false},
		{"a runner that is stopped on the way", trigger("on = 'reach'; who = 'rat'; at = '1,1'") + rat(3), false},
		{"a charge by one that never charges", trigger("on = 'charge'; who = 'toad'"+win) + trigger("on = 'touch'; summon = 'toad'; to = '1,2'"), false},
		{"a route broken by a fall", trigger("on = 'route'; at = '1,0'; steps = ['east', 'east']"+win) + trigger("on = 'arrive'; at = '1,1'; if = 'not won'; go = '0,0'"), false},
	} {
		t.Run(c.name, func(t *testing.T) {
			w, _, err := Check(withStory(t, c.story), "")
			const want = `tale.toml:1: the facts allow "won", but no way was found to bring it about in the maze`
			switch {
			case c.isSound && err != nil:
				t.Fatal(err)
			case c.isSound:
				newFollower(t, w, 1).solveByHints()
			case err == nil || !strings.HasPrefix(err.Error(), want):
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

// The parts of stories made at random. # is a square, and @ a fact.
var (
	randomCues = strings.Split(`on = 'smell'|on = 'touch'; at = '#'|on = 'say'; words = 'sesame'|on = 'use'; thing = 'lever'|`+
		`on = 'use'; thing = 'charm'|on = 'arrive'|on = 'arrive'; at = '#'|on = 'turn'; turn = 2|on = 'fence'|on = 'meet'; who = 'toad'|`+
		`on = 'reach'; who = 'mouse'; at = '#'|on = 'reach'; who = 'toad'; at = '#'|on = 'stop'; who = 'toad'|on = 'charge'; who = 'toad'|`+
		`on = 'route'; at = '1,0'; steps = ['east', 'west']|on = 'attack'; thing = 'toad'`, "|")
	randomConditions = strings.Split(`|||if = '@'|if = 'not @'|if = 'carrying charm'|if = 'alive toad'|if = 'not alive toad'`, "|")
	randomEffects    = strings.Split(`set = '@'|set = '@'|clear = '@'|give = 'charm'|take = 'charm'|go = '#'|open = 'door'|open = 'crack'|`+
		`summon = 'toad'; to = '#'|banish = 'toad'|cost = 3|end = 'fin'|run = {who = 'rat', from = '#', side = 'east', lost = 'Lost.'}`, "|")
)

func randomStory(dice *rand.Rand) string {
	pick := func(from ...string) string { return from[dice.IntN(len(from))] }
	text := `cycle = 2
fence = {items = 'charm', text = 'Up.'}
ending = [{name = 'fin'}]
tame = [{monster = 'toad', if = '@', follows = 0}]
prop = [{name = 'lever', description = 'Stiff.', at = '#', if = '@'}, {name = 'crack', description = 'Thin.', at = '0,1', hole = 'south'}]
`
	count := 2 + dice.IntN(4)
	winner := dice.IntN(count)
	for i := range count {
		effect := pick(randomEffects...)
		if i == winner {
			effect = "set = 'won'"
		}
		text += trigger(pick(randomCues...) + "; " + pick(randomConditions...) + "; " + effect)
	}
	for strings.ContainsAny(text, "#@") {
		text = strings.Replace(text, "#", pick("0,0", "0,1", "0,2", "1,0", "1,1", "1,2"), 1)
		text = strings.Replace(text, "@", pick("lit", "open"), 1)
	}
	return text
}

// TestStoriesMadeAtRandomAreRefusedOrCanBePlayed tries 50 for each seed.
func TestStoriesMadeAtRandomAreRefusedOrCanBePlayed(t *testing.T) {
	t.Parallel()
	sound := 0
	for seed := range 50 * seedsToPlay() {
		dice := rand.New(rand.NewPCG(seed, 0))
		text := randomStory(dice)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w, _, err := Check(withStory(t, text), "")
			if err != nil {
				return
			}
			sound++
			t.Log(text)
			f := newFollower(t, w, seed)
			// Neither the check nor hints allow for a trigger that breaks in on a route, or ends the game on the way to a riddle.
			if !strings.Contains(text, "route") && !strings.Contains(text, "end =") {
				f.solveByHints()
			}
			f.blunder(dice, 50)
		})
	}
	if sound == 0 {
		t.Error("every story was refused")
	}
}
