package game

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/game/internal/event"
	"clew/game/internal/rules"
	"clew/game/view"
	"clew/world"
	"clew/world/generate"
	"clew/world/maze"
	"clew/world/mazefile"
	"clew/world/testdata/suite"
)

// In these, V is any verb's word, T a word of a thing in sight, and W a word that names nothing.
var muddledShapes = list(`V T, V T, V T, V W, V W T, V T W, W T, W V T, V T to T, V T with W, V W with T, V T T, V T and T, T, T T, W,
	enter T, go T, go to T, x T, take T, open T`)

// muddleAtRandom hands check the reply to each of some lines that are half understood, in the places of random play.
func muddleAtRandom(t *testing.T, check func(g *savedGame, line string, reply *view.View)) {
	w := shippedWorld(t)
	var verbWords []string
	for _, verb := range Grammar() {
		if verb.Name != "quit" {
			verbWords = append(verbWords, verb.Words...)
		}
	}
	suite.Check(t, func(t *rapid.T) {
		g := newSavedGame(t, w)
		defer g.saves.Close()
		g.seed = rapid.Uint64().Draw(t, "seed")
		g.join(Guest{Name: "ada"})
		g.endow("ada")
		g.place("ada", rapid.SampledFrom(busyPlaces(w)).Draw(t, "start"))
		// The words are not drawn from rapid, which would favour the first few of each list.
		random := rand.New(rand.NewPCG(g.seed, rapid.Uint64().Draw(t, "words")))
		for range 40 {
			var nouns []string
			for _, thing := range g.read("ada", "").Things("go") {
				nouns = slices.Concat(nouns, strings.Fields(thing.Name), thing.Words)
			}
			choices := map[string][]string{"V": verbWords, "T": nouns, "W": list("qwerty, pink, tale, bans, east, old")}
			words := strings.Fields(rapid.SampledFrom(muddledShapes).Draw(t, "shape"))
			for i, word := range words {
				if from := choices[word]; from != nil {
					words[i] = from[random.IntN(len(from))]
				}
			}
			line := strings.Join(words, " ")
			t.Logf("> %s", line)
			check(g, line, g.unsavedLine(line))
			if g.seat("ada") == nil {
				return
			}
			g.unsavedLine(rapid.SampledFrom(list("cancel, cancel, cancel, explore")).Draw(t, "next"))
		}
	})
}

// unsavedLine has ada type a line, and skips the store.
func (g *savedGame) unsavedLine(line string) *view.View {
	g.dm.Line(g.seats["ada"], line, g.day)
	return replyIn(g.dm.Outcome().Views)
}

// suggestion is the command that a failure says to try, or "".
func suggestion(reply *view.View) (command string) {
	for _, block := range reply.Blocks {
		text, _ := block.(view.Text)
		at := slices.IndexFunc(text, func(span view.Span) bool { return strings.HasSuffix(span.Text, "Try ") })
		for at >= 0 && at+1 < len(text) && text[at+1].Role == view.Command {
			at++
			command += text[at].Text
		}
	}
	return command
}

func TestEverySuggestionWorks(t *testing.T) {
	t.Parallel()
	tried := 0
	muddleAtRandom(t, func(g *savedGame, line string, reply *view.View) {
		suggested := suggestion(reply)
		if reply.Error == "" || suggested == "" {
			return
		}
		tried++
		// A journey may meet trouble, and a character who was placed in a maze knows no way out of it.
		allowed := []string{"", event.CodeInterrupted, event.CodeBarred, event.CodeNoRoute}
		answer := g.unsavedLine(suggested)
		if !slices.Contains(allowed, answer.Error) {
			g.t.Fatalf("%q suggests %q, which gives %v", line, suggested, blockLines(answer.Blocks))
		}
	})
	if tried == 0 {
		t.Error("nothing was suggested")
	}
}

func TestNoTwoChoicesReadAlike(t *testing.T) {
	t.Parallel()
	asked := 0
	muddleAtRandom(t, func(g *savedGame, line string, reply *view.View) {
		seen := map[string]bool{}
		for _, choice := range reply.Choices {
			asked++
			choice = strings.TrimPrefix(strings.ToLower(choice), "the ")
			if seen[choice] {
				g.t.Fatalf("%q offers %q", line, reply.Choices)
			}
			seen[choice] = true
		}
	})
	if asked == 0 {
		t.Error("nothing was asked")
	}
}

// TestEnglishIsNotRepaired types English words as verbs. One may be a verb, a form of one, or a name, but no slip.
func TestEnglishIsNotRepaired(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("../parser/english/words.txt")
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(string(text))
	if !slices.IsSorted(words) {
		t.Fatal("the words are out of order")
	}
	s := newScript(t)
	s.setUp("new ada; at town 0,0; has cocoa")
	for _, word := range suite.Sample(words, 20) {
		if len(word) < 3 || len(word) > 4 {
			continue
		}
		lines := []string{word, word + " cocoa"}
		if strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "s") {
			lines = lines[:1] // "using cocoa" is as good as "use cocoa"
		}
		for _, line := range lines {
			assumed := s.read("ada", line).Next().Assumed
			if assumed != "" && strings.Fields(assumed)[0] != word {
				t.Errorf("%q is taken for %q", line, assumed)
			}
		}
	}
}

func TestGoHomeFromDeepInALargeMaze(t *testing.T) {
	suite.FullOnly(t)
	t.Parallel()
	rooms, err := generate.Maze(generate.Options{Rows: 100, Cols: 100, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	grid, err := rooms.Squares()
	if err != nil {
		t.Fatal(err)
	}
	w, err := shippedWorld(t).WithMazes([]*mazefile.File{{Name: "maze", Maze: grid}})
	if err != nil {
		t.Fatal(err)
	}
	g := newSavedGame(t, w)
	defer g.saves.Close()
	g.join(Guest{Name: "ada"})
	ada := g.state("ada")
	var farthest maze.Square
	steps := 0
	for square, distance := range grid.Reach(grid.Start()) {
		ada.Visiting.Learn(square, world.Walked)
		farthest, steps = square, distance
	}
	g.place("ada", w.Levels[0].At(farthest))
	for _, journey := range []struct {
		line string
		to   world.Location
	}{{"go home", w.Park()}, {"go back to where I was", w.Levels[0].At(farthest)}} {
		line := journey.line
		for range steps/rules.MaxSteps + 1 {
			g.line("ada", line)
			line = "keep going"
		}
		if ada := g.state("ada"); !ada.IsAt(journey.to) {
			t.Fatalf("%q, which is %d steps, ends at %s", journey.line, steps, ada.Here.ID())
		}
	}
}

// TestAnyTalkGetsAnAnswer strings together the words of speech, in any order, where the story has someone to hear them.
func TestAnyTalkGetsAnAnswer(t *testing.T) {
	t.Parallel()
	w := shippedWorld(t)
	words := strings.Fields(`tell ask give show say talk answer send thank good take a at to about of her him it the , ? "
		owner woman mouse smith minotaur bob stick coin cocoa clew north what who is so that look shake untie descend`)
	suite.Check(t, func(t *rapid.T) {
		g := newSavedGame(t, w)
		defer g.saves.Close()
		g.join(Guest{Name: "ada"})
		g.endow("ada")
		random := rand.New(rand.NewPCG(1, rapid.Uint64().Draw(t, "words")))
		for range 60 {
			g.place("ada", w.Town.At(maze.Square{Row: random.IntN(3), Col: random.IntN(3)}))
			line := words[random.IntN(len(words))]
			for range random.IntN(6) {
				line += " " + words[random.IntN(len(words))]
			}
			if reply := g.unsavedLine(line); len(reply.Blocks) == 0 && reply.Verb != "mouse" {
				t.Fatalf("%q gets no answer", line)
			}
		}
	})
}
